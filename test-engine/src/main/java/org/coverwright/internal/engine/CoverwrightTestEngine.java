package org.coverwright.internal.engine;

import java.util.Optional;
import org.coverwright.internal.junit.discovery.FailingTestDescriptor;
import org.coverwright.internal.junit.discovery.SelectedMethods;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.UniqueId;

/** Expands generated cases at discovery. It takes no part in a request that selects no method with a technique. */
public final class CoverwrightTestEngine implements TestEngine {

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
            return new EngineDiscovery(request, engineId).run();
        }
        // An old Jupiter fails our methods itself, with the version that they need. Where there is none, we must.
        var root = new RootDescriptor(engineId);
        FailingTestDescriptor.addUnrunnable(root, SelectedMethods.of(request));
        return root;
    }

    @Override
    public void execute(ExecutionRequest request) {
        ((RootDescriptor) request.getRootTestDescriptor()).execute(request);
    }
}
