package org.coverwright.internal.engine;

import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.launcher.PostDiscoveryFilter;

/** Removes from Jupiter's own tree the tests that our engine will have Jupiter run. */
public final class DuplicateFilter implements PostDiscoveryFilter {

    @Override
    public FilterResult apply(TestDescriptor descriptor) {
        TakeoverClaim.removeDuplicates(descriptor);
        return FilterResult.included(null);
    }
}
