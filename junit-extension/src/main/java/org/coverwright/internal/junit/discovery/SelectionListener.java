package org.coverwright.internal.junit.discovery;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.coverwright.internal.junit.settings.RunSettings;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestPlan;

/** Remembers how a request selected its tests, which Jupiter shows to no extension. */
public final class SelectionListener implements LauncherDiscoveryListener {
    // Global, because Eclipse discovers in one session and executes in another. A request and its plan share the
    // parameters object that is the weak key, so an entry lasts as long as either does.
    private static final Map<ConfigurationParameters, InvocationPicks> PICKS =
            Collections.synchronizedMap(new WeakHashMap<>());
    private static final Map<ConfigurationParameters, List<PostDiscoveryFilter>> FILTERS =
            Collections.synchronizedMap(new WeakHashMap<>());

    @Override
    public void launcherDiscoveryFinished(LauncherDiscoveryRequest request) {
        if (JupiterVersion.isSupported()) {
            remember(request.getConfigurationParameters(), request.getSelectorsByType(DiscoverySelector.class));
            if (RunSettings.of(request.getConfigurationParameters()).hasCaseIds()) {
                FILTERS.put(request.getConfigurationParameters(), request.getPostDiscoveryFilters());
            }
        }
    }

    public static void remember(ConfigurationParameters ofRequest, List<DiscoverySelector> selectors) {
        PICKS.put(ofRequest, new InvocationPicks(selectors));
    }

    /** The filters that the build tool gave the plan's request. They are kept only under {@code coverwright.case}. */
    public static List<PostDiscoveryFilter> filtersOf(TestPlan plan) {
        return FILTERS.getOrDefault(plan.getConfigurationParameters(), List.of());
    }

    public static InvocationPicks picksOf(TestPlan plan) {
        return PICKS.getOrDefault(plan.getConfigurationParameters(), InvocationPicks.NONE);
    }
}
