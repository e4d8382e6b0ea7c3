package org.coverwright.internal.jupiter;

import java.util.Collections;
import java.util.List;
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
        if (JupiterVersion.isSupported()) {
            remember(request.getConfigurationParameters(), request.getSelectorsByType(DiscoverySelector.class));
        }
    }

    static void remember(ConfigurationParameters ofRequest, List<DiscoverySelector> selectors) {
        var picks = new InvocationPicks(selectors);
        if (!picks.isEmpty()) {
            PICKS.put(ofRequest, picks);
        }
    }

    static InvocationPicks picksOf(TestPlan plan) {
        return PICKS.getOrDefault(plan.getConfigurationParameters(), InvocationPicks.NONE);
    }
}
