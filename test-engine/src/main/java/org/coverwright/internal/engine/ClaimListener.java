package org.coverwright.internal.engine;

import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.LauncherDiscoveryRequest;

/** Forgets the claim of a discovery that was aborted, which would otherwise empty the next one. */
public final class ClaimListener implements LauncherDiscoveryListener {

    @Override
    public void launcherDiscoveryStarted(LauncherDiscoveryRequest request) {
        TakeoverClaim.forget();
    }

    @Override
    public void launcherDiscoveryFinished(LauncherDiscoveryRequest request) {
        TakeoverClaim.forget();
    }
}
