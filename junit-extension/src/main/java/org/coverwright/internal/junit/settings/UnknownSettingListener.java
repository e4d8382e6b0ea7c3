package org.coverwright.internal.junit.settings;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.coverwright.internal.util.DisplayText;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;

/**
 * Warns of a configuration parameter that starts as ours do and is none of them. It is no error, because builds pass
 * their own properties on as well.
 */
public final class UnknownSettingListener implements LauncherDiscoveryListener {
    private static final String PREFIX = "coverwright.";
    private static final String DEPENDENCY_VERSION = PREFIX + "version";
    // Lasts for the JVM, so that each warning is printed once although build tools discover many times.
    private static final Set<String> REPORTED = ConcurrentHashMap.newKeySet();

    @Override
    public void launcherDiscoveryStarted(LauncherDiscoveryRequest request) {
        if (!JupiterVersion.isSupported()) {
            return;
        }
        request.getConfigurationParameters().keySet().stream()
                .filter(key -> key.regionMatches(true, 0, PREFIX, 0, PREFIX.length()))
                .filter(key -> !key.equals(DEPENDENCY_VERSION) && !RunSettings.KEYS.contains(key) && REPORTED.add(key))
                .sorted()
                .forEach(key ->
                        System.out.println("Coverwright: WARNING: there is no setting named " + DisplayText.quote(key)
                                + ", so it has no effect.\nUse one of: " + String.join(", ", RunSettings.KEYS) + "."));
    }
}
