package org.coverwright.internal.junit.discovery;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.coverwright.internal.junit.discovery.SelectedMethods.SelectedMethod;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;

/**
 * Sees to it that no method with a technique is passed over in silence. The engine fails such a method, and otherwise
 * {@link UnrunnableMethodFilter} does. Where neither takes part, it is named on the console.
 */
public final class UnrunnableMethodListener implements LauncherDiscoveryListener {
    private static final UniqueId ENGINE = UniqueId.forEngine("coverwright");
    private static final Set<String> PRINTED = ConcurrentHashMap.newKeySet();
    private static final ThreadLocal<@Nullable LauncherDiscoveryRequest> UNREPORTED = new ThreadLocal<>();

    @Override
    public void launcherDiscoveryStarted(LauncherDiscoveryRequest request) {
        UNREPORTED.set(request);
    }

    @Override
    public void engineDiscoveryStarted(UniqueId engineId) {
        if (engineId.equals(ENGINE)) {
            UNREPORTED.remove();
        }
    }

    /** The selected methods of the discovery under way on this thread, unless someone has seen to them. */
    static Set<SelectedMethod> takeUnreported() {
        LauncherDiscoveryRequest request = UNREPORTED.get();
        UNREPORTED.remove();
        return request == null ? Set.of() : SelectedMethods.of(request);
    }

    @Override
    public void launcherDiscoveryFinished(LauncherDiscoveryRequest request) {
        takeUnreported().stream()
                .flatMap(selected -> selected.fault().stream())
                .map(fault -> "Coverwright: ERROR: " + fault.getMessage())
                .filter(PRINTED::add)
                .forEach(System.out::println);
    }
}
