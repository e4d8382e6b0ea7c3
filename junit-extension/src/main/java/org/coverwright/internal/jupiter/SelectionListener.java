package org.coverwright.internal.jupiter;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestPlan;

/** Remembers which single invocations a request selected, which Jupiter shows to no extension. */
public final class SelectionListener implements LauncherDiscoveryListener {
    // Eclipse discovers in one session and executes in another. A request and its plan share their parameters, so an
    // entry lasts as long as either does.
    private static final Map<ConfigurationParameters, InvocationPicks> PICKS =
            Collections.synchronizedMap(new WeakHashMap<>());

    @Override
    public void launcherDiscoveryFinished(LauncherDiscoveryRequest request) {
        var picks = new InvocationPicks(request.getSelectorsByType(DiscoverySelector.class));
        if (!picks.isEmpty()) {
            PICKS.put(request.getConfigurationParameters(), picks);
        }
    }

    static InvocationPicks picksOf(TestPlan plan) {
        return PICKS.getOrDefault(plan.getConfigurationParameters(), InvocationPicks.NONE);
    }
}
