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
 * Passes on what the launcher must hear of our call to Jupiter's discovery. Where Jupiter takes part itself, it reports
 * its own warnings. But an issue that keeps Jupiter's tests from running must keep them from running under us too.
 *
 * @param alone whether Jupiter is excluded from the request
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
