package org.coverwright.internal.engine;

import java.util.List;
import java.util.Set;
import org.coverwright.internal.design.NamedCases;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;

/**
 * Stands for Jupiter's template of a method between discovery and execution, with the method's cases as its children.
 * Unlike the template it promises no further tests, so the launcher prunes it when filters have removed all its cases.
 */
final class ExpandedMethod extends AbstractTestDescriptor {
    private final TestDescriptor template;
    private final Set<TestTag> tags;
    private volatile String legacyName = "";

    ExpandedMethod(TestDescriptor template, NamedCases namedCases, List<Integer> indexes) {
        super(
                template.getUniqueId(),
                template.getDisplayName(),
                template.getSource().orElse(null));
        this.template = template;
        this.tags = template.getTags(); // A template inherits its class's tags only while it is in the tree.
        for (int index : indexes) {
            addChild(new CaseDescriptor(
                    this, index, namedCases.ids().get(index), namedCases.names().get(index)));
        }
    }

    TestDescriptor template() {
        return template;
    }

    /** The cases that the filters have left, in order. */
    List<CaseDescriptor> cases() {
        return getChildren().stream().map(CaseDescriptor.class::cast).toList();
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }

    @Override
    public Set<TestTag> getTags() {
        return tags;
    }

    @Override
    public String getLegacyReportingName() {
        if (legacyName.isEmpty()) {
            legacyName = template.getLegacyReportingName(); // Jupiter formats it anew each time, and each case asks.
        }
        return legacyName;
    }
}
