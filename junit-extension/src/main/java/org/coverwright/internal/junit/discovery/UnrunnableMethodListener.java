package org.coverwright.internal.junit.discovery;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.coverwright.internal.junit.discovery.SelectedMethods.SelectedMethod;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;

/**
 * Makes sure that no method with a technique is silently ignored. Our engine fails such a method, or else {@link
 * UnrunnableMethodFilter} does. If the launcher uses neither, this listener prints the error.
 */
public final class UnrunnableMethodListener implements LauncherDiscoveryListener {
    private static final UniqueId ENGINE = UniqueId.forEngine("coverwright");
    // Lasts for the JVM, so that each error is printed once although build tools discover many times.
    private static final Set<String> PRINTED = ConcurrentHashMap.newKeySet();
    // Lasts for one discovery. The filter is a separate instance, and shares only the thread with this listener.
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

    /** The selected methods of this thread's discovery. Empty if the engine or the filter has handled them. */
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
                .map(DisplayText::inert)
                .forEach(System.out::println);
    }
}
