package org.coverwright.internal.junit.discovery;

import java.util.List;
import java.util.Optional;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.MethodSelector;

/**
 * The unique ids of the tests that fail in place of methods which Jupiter passes over. They have the form {@code
 * [engine:coverwright]/[engine:junit-jupiter]/[class:C]/[method:m()]}, with either jar.
 *
 * <p>Jupiter stops a whole run that selects an id which starts with its own and which it cannot resolve, as a retry of
 * failed tests would. VS Code shows a result only for an id that names Jupiter's engine, in any place.
 */
final class UnrunnableIds {
    private static final String OUR_ENGINE = "coverwright";
    private static final int OWN_SEGMENTS = 4;

    private UnrunnableIds() {}

    /**
     * @param root the id of Jupiter's root or of ours, which may be within a suite
     * @param method the method's name and its parameters' types in brackets
     */
    static UniqueId of(UniqueId root, String className, String method) {
        UniqueId ours = root.getSegments().size() == 1
                ? UniqueId.forEngine(OUR_ENGINE)
                : root.removeLastSegment().appendEngine(OUR_ENGINE);
        return ours.appendEngine(JupiterIds.ENGINE).append("class", className).append("method", method);
    }

    /** The method that such an id names. Empty for any other id. */
    static Optional<MethodSelector> methodOf(UniqueId id) {
        List<UniqueId.Segment> segments = id.getSegments();
        int start = segments.size() - OWN_SEGMENTS;
        if (start < 0
                || !segments.get(start).getValue().equals(OUR_ENGINE)
                || !segments.get(start + 1).getValue().equals(JupiterIds.ENGINE)) {
            return Optional.empty();
        }
        return Optional.of(DiscoverySelectors.selectMethod(
                segments.get(start + 2).getValue() + "#" + id.getLastSegment().getValue()));
    }
}
