package org.coverwright.internal.technique.tree;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.InfeasibleItem;

/**
 * A tree's criterion. Its items are either what the combination rule asks for, which only valid cases exercise, or the
 * invalid classes, which only invalid cases exercise.
 *
 * @param undecided how many items no case has, although a text outside a pattern's samples might allow them
 */
record TreeClassCriterion(
        String kind,
        boolean valid,
        TreeModel tree,
        TreeInputs inputs,
        SortedSelections items,
        List<InfeasibleItem> infeasible,
        int undecided)
        implements Criterion {

    private static final int EXPLAINED = 1_000;

    static TreeClassCriterion of(
            String kind,
            boolean valid,
            Collection<ClassSelection> asked,
            TreeModel tree,
            TreeInputs inputs,
            DependencySolver dependencies) {
        var allowed = new ArrayList<ClassSelection>();
        var infeasible = new ArrayList<InfeasibleItem>();
        int undecided = 0;
        for (ClassSelection item : asked) {
            if (dependencies.allows(item)) {
                allowed.add(item);
            } else if (dependencies.mayAllowWithOtherTexts(item)) {
                allowed.add(item);
                undecided++;
            } else {
                infeasible.add(new InfeasibleItem(
                        item.describe(tree),
                        infeasible.size() < EXPLAINED ? dependencies.causeAgainst(item) : "ruled out by the rules",
                        item));
            }
        }
        return new TreeClassCriterion(kind, valid, tree, inputs, new SortedSelections(allowed), infeasible, undecided);
    }

    @Override
    public int size() {
        return items.all().size();
    }

    @Override
    public String describe(int item) {
        return items.all().get(item).describe(tree);
    }

    @Override
    public void planned(Case testCase, IntConsumer exercised) {
        if (testCase.valid() == valid) {
            items.forEachIn(inputs.classesOf(testCase), exercised);
        }
    }
}
