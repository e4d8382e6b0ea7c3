package org.coverwright.internal.junit.launcher;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.coverwright.internal.junit.platform.JupiterVersion;
import org.coverwright.internal.junit.session.ReportingSession;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Opens and closes our session with the launcher's. */
public final class SessionListener implements LauncherSessionListener {
    private final Map<LauncherSession, ReportingSession> sessions = new ConcurrentHashMap<>();

    @Override
    public void launcherSessionOpened(LauncherSession launcherSession) {
        if (JupiterVersion.isSupported()) {
            sessions.put(launcherSession, ReportingSession.open());
        }
    }

    @Override
    public void launcherSessionClosed(LauncherSession launcherSession) {
        Optional.ofNullable(sessions.remove(launcherSession)).ifPresent(ReportingSession::close);
    }
}
