package org.coverwright.internal.technique.decision.table;

import java.util.List;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.util.IntList;

/**
 * The criterion {@code rule-edges}, whose items are the edges and the listed values of a table's cells.
 *
 * @param needed for each target, the least exposure that exercises it
 * @param items the numbers of the targets that are items, ascending
 * @param itemByTarget for each target, its place among the items, or -1
 */
record EdgeCoverage(
        EdgeTargets targets,
        List<EdgeExposure> needed,
        List<Integer> items,
        IntList itemByTarget,
        List<Integer> infeasibleTargets,
        int undecided)
        implements Criterion {

    @Override
    public String kind() {
        return "rule-edges";
    }

    @Override
    public int size() {
        return items.size();
    }

    @Override
    public String describe(int item) {
        return targets.describe(items.get(item));
    }

    @Override
    public void planned(Case testCase, IntConsumer exercised) {
        if (testCase.valid()) {
            targets.forEachMet(testCase.values(), (target, exposure) -> {
                int item = exposure.compareTo(needed.get(target)) < 0 ? -1 : itemByTarget.get(target);
                if (item >= 0) {
                    exercised.accept(item);
                }
            });
        }
    }

    @Override
    public List<InfeasibleItem> infeasible() {
        return infeasibleTargets.stream()
                .map(target -> new InfeasibleItem(
                        targets.describe(target),
                        targets.get(target).inside()
                                ? "the rule decides no allowed input there"
                                : "no allowed input there has an outcome"))
                .toList();
    }
}
