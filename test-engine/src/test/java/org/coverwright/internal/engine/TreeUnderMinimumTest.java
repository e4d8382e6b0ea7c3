package org.coverwright.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.coverwright.internal.engine.Launch.ids;

import org.junit.jupiter.api.Test;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;

/** What a minimum does to the tree that tools see. */
class TreeUnderMinimumTest {

    private static LauncherDiscoveryRequestBuilder withMinimum() {
        return Launch.request(Mixed.class).configurationParameter("coverwright.minimumCoverage", "100");
    }

    @Test
    void theEngineAddsNothing() {
        assertThat(ids(Launch.of(withMinimum()).ended)).isEqualTo(ids(Launch.of(Mixed.class).ended));
    }

    @Test
    void theExtensionAloneUsesOnlyJupitersSegmentTypes() {
        assertThat(Launch.underJupiter(withMinimum()).ended)
                .flatMap(node -> node.getUniqueIdObject().getSegments())
                .extracting(UniqueId.Segment::getType)
                .containsOnly("engine", "class", "method", "test-template", "test-template-invocation");
    }
}
