package org.coverwright.internal.junit.discovery;

import org.coverwright.internal.junit.platform.JupiterIds;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.PostDiscoveryFilter;

/**
 * When our engine is absent, adds a failing test to Jupiter's tree for each method that Jupiter would ignore. It
 * excludes nothing. It is a filter because only filters are shown that tree, and those that select tests come after it.
 */
public final class UnrunnableMethodFilter implements PostDiscoveryFilter {
    private static final UniqueId JUPITER = UniqueId.forEngine(JupiterIds.ENGINE);
    private static final FilterResult INCLUDED = FilterResult.included(null);

    @Override
    public FilterResult apply(TestDescriptor node) {
        if (node.isRoot() && node.getUniqueId().equals(JUPITER)) {
            FailingTestDescriptor.addUnrunnable(node, UnrunnableMethodListener.takeUnreported());
        }
        return INCLUDED;
    }
}
