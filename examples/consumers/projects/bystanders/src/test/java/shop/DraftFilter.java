package shop;

import org.junit.jupiter.engine.descriptor.MethodBasedTestDescriptor;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.launcher.PostDiscoveryFilter;

/** Leaves out the methods named draft, which it knows by the type of Jupiter's descriptor. */
public class DraftFilter implements PostDiscoveryFilter {
    @Override
    public FilterResult apply(TestDescriptor node) {
        return FilterResult.includedIf(!(node instanceof MethodBasedTestDescriptor method
                && method.getTestMethod().getName().equals("draft")));
    }
}
