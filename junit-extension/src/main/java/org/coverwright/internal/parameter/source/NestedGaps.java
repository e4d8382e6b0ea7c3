package org.coverwright.internal.parameter.source;

import java.util.LinkedHashSet;
import java.util.Set;
import org.coverwright.internal.design.InfeasibleItem;

/** Collects the declared values of elements that no case can be given. */
public final class NestedGaps {
    private final Set<InfeasibleItem> infeasible = new LinkedHashSet<>();
    private final Set<String> undecided = new LinkedHashSet<>();

    void ruleOut(String item, String cause) {
        infeasible.add(new InfeasibleItem(item, cause));
    }

    void leaveUndecided(String item) {
        undecided.add(item);
    }

    public Set<InfeasibleItem> infeasible() {
        return infeasible;
    }

    public Set<String> undecided() {
        return undecided;
    }
}
