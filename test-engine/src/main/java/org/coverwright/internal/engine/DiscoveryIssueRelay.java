package org.coverwright.internal.engine;

import java.util.Locale;
import org.junit.platform.engine.DiscoveryIssue;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.EngineDiscoveryListener;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.SelectorResolutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.UniqueIdSelector;

/**
 * Forwards to the launcher the issues found by our own call of Jupiter's discovery. If Jupiter takes part in the
 * request, it reports warnings itself. Critical issues are always forwarded, since they must stop the tests under our
 * engine too.
 */
record DiscoveryIssueRelay(EngineDiscoveryRequest request, boolean jupiterExcluded) implements EngineDiscoveryListener {
    private static final String CRITICAL_SEVERITY = "junit.platform.discovery.issue.severity.critical";

    @Override
    public void selectorProcessed(UniqueId engineId, DiscoverySelector selector, SelectorResolutionResult result) {
        boolean critical = result.getStatus() == SelectorResolutionResult.Status.FAILED
                || (result.getStatus() == SelectorResolutionResult.Status.UNRESOLVED
                        && selector instanceof UniqueIdSelector);
        if (jupiterExcluded || critical) {
            request.getDiscoveryListener().selectorProcessed(engineId, selector, result);
        }
    }

    // Only JUnit 5.13 and later call this.
    @Override
    public void issueEncountered(UniqueId engineId, DiscoveryIssue issue) {
        String critical = request.getConfigurationParameters()
                .get(CRITICAL_SEVERITY)
                .map(name -> name.strip().toUpperCase(Locale.ROOT))
                .orElse("ERROR");
        boolean isCritical = issue.severity() == DiscoveryIssue.Severity.ERROR
                || issue.severity().name().equals(critical)
                || critical.equals("INFO");
        if (jupiterExcluded || isCritical) {
            request.getDiscoveryListener().issueEncountered(engineId, issue);
        }
    }
}
