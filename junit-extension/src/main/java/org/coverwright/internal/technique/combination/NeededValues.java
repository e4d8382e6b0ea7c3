package org.coverwright.internal.technique.combination;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.WorkBudget;

/**
 * Adds to a slice the unlisted values that its rules need. Under {@code ticket == TEEN implies age in (13..17)} no end
 * or middle of {@code 0..120} goes with TEEN, so 17 joins them, and is then combined like any other value.
 *
 * <p>A new value brings new tuples, which may need further values: under {@code a + b + c == 100} that ends only with
 * the whole range. Where it does not end at once, only the values are kept that single values, pinned cases and the
 * tuples of fully listed parameters need. {@link UnlistedValueCases} then covers the other tuples.
 */
final class NeededValues {

    private static final int ROUNDS = 3;
    private static final int MOST_ADDED_IN_A_LATER_ROUND = 8;
    private static final int MOST_TUPLES_IN_A_ROUND = 300_000;

    /**
     * A rule in Java is called for every combination of the values that it reads, so those combinations are limited.
     */
    private static final int MOST_COMBINATIONS_IN_JAVA = 200_000;

    private final RuleClusters clusters;
    private final ModelSlice slice;
    private final int mostValues;
    private ValueLists lists;
    private final WorkBudget tupleBudget = new WorkBudget(MOST_TUPLES_IN_A_ROUND);

    /** Starts one round, which examines the tuples of the values that the slice has now. */
    private NeededValues(RuleClusters clusters, ModelSlice slice, int mostAdded) {
        this.clusters = clusters;
        this.slice = slice;
        this.lists = slice.lists;
        this.mostValues = lists.count() + mostAdded;
    }

    /** If the slice has no allowed row, adds values from the whole domains that make one. */
    static ModelSlice forAnyRow(ModelSlice slice, RuleClusters clusters) {
        ValueLists lists = slice.lists;
        if (slice.allowedRows.isEmpty()) {
            for (RuleClusters.RuleCluster cluster : clusters.of(slice)) {
                lists = lists.withAdded(cluster.witness(slice, Map.of(), lists));
            }
        }
        return slice.over(lists);
    }

    /** The slice with the values that the pins and the groups' tuples need. */
    static ModelSlice forTuples(
            ModelSlice start, List<ParameterGroup> groups, List<PinnedCase> pins, RuleClusters clusters) {
        ModelSlice slice = forAnyRow(start, clusters);
        List<RuleClusters.RuleCluster> linked = clusters.of(slice);
        if (slice.allowedRows.isEmpty() || linked.isEmpty()) {
            return slice;
        }
        var first = new NeededValues(clusters, slice, MOST_TUPLES_IN_A_ROUND);
        for (RuleClusters.RuleCluster cluster : linked) {
            pins.stream().filter(pin -> PinPlacement.has(slice, pin)).forEach(pin -> first.add(cluster, pin.values()));
            first.visit(cluster, groups, false);
            first.visit(
                    cluster,
                    List.of(ParameterGroup.ofAll(slice.allowedRows.sizes.length, slice.invalidColumn >= 0 ? 2 : 1)),
                    true);
        }
        ModelSlice least = slice.over(first.lists);
        ModelSlice wider = least;
        for (int number = 0; number < ROUNDS; number++) {
            var round =
                    new NeededValues(clusters, wider, number == 0 ? wider.lists.count() : MOST_ADDED_IN_A_LATER_ROUND);
            linked.forEach(cluster -> round.visit(cluster, groups, true));
            if (round.lists.equals(wider.lists)) {
                return wider;
            } else if (round.isOverLimit()) {
                break;
            }
            wider = wider.over(round.lists);
        }
        return least;
    }

    private boolean isOverLimit() {
        return lists.count() > mostValues || tupleBudget.isSpent();
    }

    /** @param withUnlisted whether the tuples include the parameters that have unlisted values */
    private void visit(RuleClusters.RuleCluster cluster, List<ParameterGroup> groups, boolean withUnlisted) {
        for (ParameterGroup group : groups) {
            if (slice.invalidColumn < 0 || group.parameters().contains(slice.invalidColumn)) {
                List<Integer> columns = group.parameters().stream()
                        .filter(column -> cluster.columns.get(column) && column != slice.invalidColumn)
                        .filter(column -> withUnlisted || !clusters.withUnlistedValues.get(column))
                        .sorted(Comparator.comparing(clusters.withUnlistedValues::get))
                        .toList();
                extend(cluster, new TreeMap<>(), columns, group.strength() - (slice.invalidColumn >= 0 ? 1 : 0));
            }
        }
    }

    /** Visits each extension of the tuple by up to {@code room} columns, and stops at infeasible tuples. */
    private void extend(
            RuleClusters.RuleCluster cluster, Map<Integer, Integer> tuple, List<Integer> columns, int room) {
        for (int i = 0; i < columns.size() && room > 0; i++) {
            int column = columns.get(i);
            for (int value = 0; value < slice.allowedRows.sizes[column] && !isOverLimit(); value++) {
                tupleBudget.spend(1);
                tuple.put(column, value);
                if (slice.admits(tuple) || add(cluster, slice.valuesOf(tuple))) {
                    extend(cluster, tuple, columns.subList(i + 1, columns.size()), room - 1);
                }
            }
            tuple.remove(column);
            if (room >= columns.size() && !clusters.withUnlistedValues.get(column)) {
                return; // Each tuple without this column is part of one that has it.
            }
        }
    }

    /** Adds the values that the rules need beside the given ones. Returns false if no values fit them. */
    private boolean add(RuleClusters.RuleCluster cluster, Map<Integer, Value> values) {
        Map<Integer, Value> witness = cluster.witness(slice, values, lists);
        ValueLists longer = lists.withAdded(witness);
        if (longer.equals(lists) || slice.rules.stream().allMatch(rule -> isAffordable(rule.term(), longer))) {
            lists = longer;
        }
        return !witness.isEmpty();
    }

    private static boolean isAffordable(Term term, ValueLists lists) {
        if (term instanceof Term.Opaque code) {
            return code.reads().stream()
                            .mapToDouble(column -> lists.values.get(column).size())
                            .reduce(1, (product, size) -> product * size)
                    <= MOST_COMBINATIONS_IN_JAVA;
        }
        return term.children().stream().allMatch(child -> isAffordable(child, lists));
    }
}
