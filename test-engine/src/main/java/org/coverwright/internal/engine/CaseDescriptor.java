package org.coverwright.internal.engine;

import java.util.Set;
import org.coverwright.internal.junit.plan.AnnouncedCases;
import org.coverwright.internal.junit.platform.JupiterIds;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;

/** One listed case, with the id, names, source and tags that Jupiter will give its invocation. */
final class CaseDescriptor extends AbstractTestDescriptor {
    private final ExpandedMethod method;
    private final int index;
    private final String caseId;

    CaseDescriptor(ExpandedMethod method, int index, String caseId, String name) {
        super(
                method.getUniqueId().append(JupiterIds.METHOD_INVOCATION, "#" + (index + 1)),
                name,
                method.getSource().orElse(null));
        this.method = method;
        this.index = index;
        this.caseId = caseId;
    }

    String announcement() {
        return AnnouncedCases.entry(index, caseId);
    }

    @Override
    public Type getType() {
        return Type.TEST;
    }

    @Override
    public Set<TestTag> getTags() {
        return method.getTags();
    }

    // Surefire's retry tells tests apart by this name, and would merge tests whose names are equal.
    @Override
    public String getLegacyReportingName() {
        return method.getLegacyReportingName() + "[" + (index + 1) + "]";
    }
}
