package org.coverwright.internal.engine;

import java.util.Optional;
import org.coverwright.internal.junit.discovery.FailingTestDescriptor;
import org.coverwright.internal.junit.discovery.SelectedMethods;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.UniqueId;

/**
 * The engine that lists generated cases at discovery, so that filters and IDEs see each case as a test. Jupiter still
 * runs every test.
 *
 * <ol>
 *   <li>{@link EngineDiscovery} looks for a selected method with a technique. If there is none, the engine's tree is
 *       empty.
 *   <li>{@link JupiterDelegate} has Jupiter discover the whole request, and {@link CaseListing} expands the methods.
 *   <li>{@link RootDescriptor} shows that tree to the launcher, and {@link DuplicateFilter} empties Jupiter's own.
 *   <li>{@link #execute} hands what the filters kept back to Jupiter. {@link EventRelay} passes the events to the
 *       launcher.
 * </ol>
 */
public final class CoverwrightTestEngine implements TestEngine {

    private @Nullable TestEngine jupiter;

    @Override
    public String getId() {
        return "coverwright";
    }

    @Override
    public Optional<String> getGroupId() {
        return Optional.of("org.coverwright");
    }

    @Override
    public Optional<String> getArtifactId() {
        return Optional.of("coverwright-test-engine");
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId engineId) {
        if (JupiterVersion.isSupported()) {
            return new EngineDiscovery(request, engineId).run(this::jupiter);
        }
        // Under an old Jupiter, our extension fails the methods. With no Jupiter at all, the engine must fail them.
        var root = new RootDescriptor(engineId);
        FailingTestDescriptor.addUnrunnable(root, SelectedMethods.of(request));
        return root;
    }

    /** Jupiter's engine, which is looked for once, since Surefire makes a request for each class. */
    private synchronized TestEngine jupiter() {
        if (jupiter == null) {
            jupiter = JupiterDelegate.findEngine();
        }
        return jupiter;
    }

    @Override
    public void execute(ExecutionRequest request) {
        ((RootDescriptor) request.getRootTestDescriptor()).execute(request);
    }
}
