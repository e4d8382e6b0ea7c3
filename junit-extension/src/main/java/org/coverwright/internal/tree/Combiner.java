package org.coverwright.internal.tree;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.coverwright.internal.combination.Combinations;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.logic.Answer;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.Solver;
import org.coverwright.internal.logic.Term;

/** Works a combination rule out from the inside: what it asks for, and few selections that hold all of that. */
final class Combiner {

    /** Items times classifications, which is what they cost in memory. */
    private static final long MOST_CELLS = 50_000_000;

    private static final long MOST_ITEMS = 2_000_000;

    /**
     * @param items including those that the dependency rules forbid
     * @param rows allowed, and between them holding every allowed item
     */
    record Suite(Items items, List<Selection> rows) {}

    private final Tree tree;
    private final Dependencies dependencies;
    private final Options options;
    private final Set<Selection> invalid = new TreeSet<>();

    Combiner(Tree tree, Dependencies dependencies, Options options) {
        this.tree = tree;
        this.dependencies = dependencies;
        this.options = options;
    }

    /** The invalid classes under the nodes that the rule has named. They are combined with nothing. */
    Set<Selection> invalid() {
        return invalid;
    }

    Suite suite(Combination rule) {
        if (rule instanceof Combination.Leaves leaves) {
            return leaves(leaves.node());
        }
        var wise = (Combination.Wise) rule;
        var operands = new ArrayList<Suite>();
        for (Combination operand : wise.operands()) {
            operands.add(suite(operand));
        }
        if (wise.strength() == 1) {
            return sum(operands);
        }
        int strength = Math.min(wise.strength(), operands.size());
        requireWithinLimits(operands, strength);
        var items = new ArrayList<Selection>();
        combine(operands.stream().map(operand -> operand.items().all()).toList(), strength, items);
        var rows = new ArrayList<Selection>();
        if (strength == operands.size()) {
            combine(operands.stream().map(Suite::rows).toList(), strength, rows);
        } else {
            rows.addAll(coveringArray(
                    operands.stream()
                            .map(Suite::rows)
                            .filter(each -> !each.isEmpty())
                            .toList(),
                    strength));
        }
        return covering(new Items(items), rows);
    }

    private Suite leaves(Node node) {
        if (node.children().isEmpty()) {
            Selection alone = Selection.empty(tree).with(node);
            if (!node.isValid()) {
                invalid.add(alone);
            }
            return covering(new Items(node.isValid() ? List.of(alone) : List.of()), List.of());
        }
        var parts = new ArrayList<Suite>();
        for (Node child : node.children()) {
            parts.add(leaves(child));
        }
        return node.isClassification()
                ? new Suite(
                        itemsOf(parts),
                        parts.stream().flatMap(part -> part.rows().stream()).toList())
                : sum(parts);
    }

    private static Items itemsOf(List<Suite> parts) {
        return new Items(
                parts.stream().flatMap(part -> part.items().all().stream()).toList());
    }

    /** The operands' rows side by side, the longest operand first. */
    private Suite sum(List<Suite> operands) {
        var rows = new ArrayList<Selection>();
        for (Suite operand : operands.stream()
                .sorted(Comparator.comparingInt(each -> -each.rows().size()))
                .toList()) {
            if (rows.isEmpty()) {
                rows.addAll(operand.rows());
            } else {
                int from = 0;
                for (Selection row : operand.rows()) {
                    from = place(row, rows, from) + 1;
                }
            }
        }
        return covering(itemsOf(operands), rows);
    }

    /** Adds the selection to the first row that can take it, going round from a start, or else as a new row. */
    private int place(Selection selection, List<Selection> rows, int from) {
        for (int step = 0; step < rows.size(); step++) {
            int at = (from + step) % rows.size();
            Optional<Selection> joined = rows.get(at).join(selection).filter(dependencies::allows);
            if (joined.isPresent()) {
                rows.set(at, joined.get());
                return at;
            }
        }
        rows.add(selection);
        requireCases(BigInteger.valueOf(rows.size()));
        return rows.size() - 1;
    }

    /** Keeps the candidates that are allowed and add something, and then finds room for the items that they miss. */
    private Suite covering(Items items, List<Selection> candidates) {
        var covered = new BitSet();
        var rows = new ArrayList<Selection>();
        for (Selection row : candidates) {
            var fresh = new ArrayList<Integer>();
            items.forEachIn(row, item -> {
                if (!covered.get(item)) {
                    fresh.add(item);
                }
            });
            if (!fresh.isEmpty() && dependencies.allows(row)) {
                fresh.forEach(covered::set);
                rows.add(row);
            }
        }
        for (int item = covered.nextClearBit(0); item < items.all().size(); item = covered.nextClearBit(item + 1)) {
            if (dependencies.allows(items.all().get(item))) {
                items.forEachIn(rows.get(place(items.all().get(item), rows, 0)), covered::set);
            }
        }
        return new Suite(items, rows);
    }

    /** Adds every join of one selection each from so many of the lists. */
    private void combine(List<List<Selection>> lists, int strength, List<Selection> joins) {
        var ofSize = new ArrayList<List<Selection>>(List.of(List.of(Selection.empty(tree))));
        IntStream.range(0, strength).forEach(size -> ofSize.add(size == strength - 1 ? joins : new ArrayList<>()));
        for (int at = 0; at < lists.size(); at++) {
            int least = Math.max(1, strength - (lists.size() - 1 - at));
            for (int size = Math.min(strength, at + 1); size >= least; size--) {
                for (Selection shorter : ofSize.get(size - 1)) {
                    for (Selection next : lists.get(at)) {
                        shorter.join(next).ifPresent(ofSize.get(size)::add);
                    }
                }
            }
        }
    }

    /** Each operand is a parameter whose values are its rows. What is forbidden between two of them is a constraint. */
    private List<Selection> coveringArray(List<List<Selection>> operands, int strength) {
        var parameters = new ArrayList<Parameter>();
        var constraints = new ArrayList<Condition>();
        for (int second = 0; second < operands.size(); second++) {
            parameters.add(Dependencies.numbers(
                    "operand " + (second + 1), operands.get(second).size()));
            for (int first = 0; first < second; first++) {
                for (int i = 0; i < operands.get(first).size(); i++) {
                    for (int j = 0; j < operands.get(second).size(); j++) {
                        if (operands.get(first)
                                .get(i)
                                .join(operands.get(second).get(j))
                                .filter(dependencies::allows)
                                .isEmpty()) {
                            Term apart = new Term.Not(Term.and(Dependencies.is(first, i), Dependencies.is(second, j)));
                            constraints.add(new Condition("the tree", tree.place(), apart));
                        }
                    }
                }
            }
        }
        Term allowed = new Term.And(constraints.stream().map(Condition::term).toList());
        if (parameters.isEmpty() || !(new Solver(parameters).solve(allowed) instanceof Answer.Found)) {
            return List.of();
        }
        var rows = new ArrayList<Selection>();
        for (Case row : Combinations.design(
                        new InputModel(tree.place(), parameters, constraints, List.of()), strength, options)
                .cases()) {
            Selection joined = Selection.empty(tree);
            for (int i = 0; i < operands.size(); i++) {
                // A rule between three operands may forbid the row. It then keeps what it can.
                Selection next = operands.get(i).get((Integer)
                        requireNonNull(row.inputs().get(i).value().sample()));
                joined = joined.join(next).filter(dependencies::allows).orElse(joined);
            }
            rows.add(joined);
        }
        return rows;
    }

    private void requireWithinLimits(List<Suite> operands, int strength) {
        var ofSize = new BigInteger[strength + 1];
        Arrays.fill(ofSize, BigInteger.ZERO);
        ofSize[0] = BigInteger.ONE;
        for (int at = 0; at < operands.size(); at++) {
            Suite operand = operands.get(at);
            int least = Math.max(1, strength - (operands.size() - 1 - at));
            for (int size = Math.min(strength, at + 1); size >= least; size--) {
                ofSize[size] = ofSize[size].add(ofSize[size - 1].multiply(
                        BigInteger.valueOf(Math.max(1, operand.items().all().size()))));
            }
        }
        long most = Math.min(MOST_ITEMS, MOST_CELLS / tree.classifications().size());
        if (ofSize[strength].compareTo(BigInteger.valueOf(most)) > 0) {
            throw tree.place()
                    .error(
                            "the combination rule asks for up to " + Text.count(ofSize[strength])
                                    + " combinations, and the limit for this tree is " + Text.count(most),
                            "Use twowise(...) or + in place of *, or combine fewer classifications.");
        }
    }

    void requireCases(BigInteger count) {
        options.requireCasesWithinLimit(
                count, tree.place(), "the combination rule asks for them", "Use twowise(...) or + in place of *");
    }
}
