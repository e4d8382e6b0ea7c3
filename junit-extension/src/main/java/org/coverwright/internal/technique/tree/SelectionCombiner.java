package org.coverwright.internal.technique.tree;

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
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.ConditionSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.technique.combination.CombinationDesigner;
import org.coverwright.internal.util.DisplayText;

/** Evaluates a combination rule from the inside out, into the items that it asks for and few rows that hold them all. */
final class SelectionCombiner {

    /** The limit on items times classifications, which is what the items cost in memory. */
    private static final long MOST_CELLS = 50_000_000;

    private static final long MOST_ITEMS = 2_000_000;

    /**
     * @param items the selections that are asked for, including those that the dependency rules forbid
     * @param rows allowed selections that between them hold every allowed item
     */
    record SelectionSuite(SortedSelections items, List<ClassSelection> rows) {}

    private final TreeModel tree;
    private final DependencySolver dependencies;
    private final DesignOptions options;
    private final Set<ClassSelection> invalid = new TreeSet<>();

    SelectionCombiner(TreeModel tree, DependencySolver dependencies, DesignOptions options) {
        this.tree = tree;
        this.dependencies = dependencies;
        this.options = options;
    }

    /** The invalid classes under the nodes that the rule named. Each gets one case, and is in no combination. */
    Set<ClassSelection> invalid() {
        return invalid;
    }

    SelectionSuite suite(CombinationRule rule) {
        if (rule instanceof CombinationRule.LeafClasses leaves) {
            return leaves(leaves.node());
        }
        var tuples = (CombinationRule.OperandTuples) rule;
        var operands = new ArrayList<SelectionSuite>();
        for (CombinationRule operand : tuples.operands()) {
            operands.add(suite(operand));
        }
        if (tuples.strength() == 1) {
            return sum(operands);
        }
        int strength = Math.min(tuples.strength(), operands.size());
        requireWithinLimits(operands, strength);
        var items = new ArrayList<ClassSelection>();
        combine(operands.stream().map(operand -> operand.items().all()).toList(), strength, items);
        var rows = new ArrayList<ClassSelection>();
        if (strength == operands.size()) {
            combine(operands.stream().map(SelectionSuite::rows).toList(), strength, rows);
        } else {
            List<List<ClassSelection>> nonEmpty = operands.stream()
                    .map(SelectionSuite::rows)
                    .filter(each -> !each.isEmpty())
                    .toList();
            rows.addAll(coveringArray(nonEmpty, strength));
        }
        return covering(new SortedSelections(items), rows);
    }

    private SelectionSuite leaves(TreeNode node) {
        if (node.children().isEmpty()) {
            ClassSelection alone = ClassSelection.empty(tree).with(node);
            if (!node.isValid()) {
                invalid.add(alone);
            }
            return covering(new SortedSelections(node.isValid() ? List.of(alone) : List.of()), List.of());
        }
        var parts = new ArrayList<SelectionSuite>();
        for (TreeNode child : node.children()) {
            parts.add(leaves(child));
        }
        return node.isClassification()
                ? new SelectionSuite(
                        itemsOf(parts),
                        parts.stream().flatMap(part -> part.rows().stream()).toList())
                : sum(parts);
    }

    private static SortedSelections itemsOf(List<SelectionSuite> parts) {
        return new SortedSelections(
                parts.stream().flatMap(part -> part.items().all().stream()).toList());
    }

    /** The suite of {@code A + B}, in which the operands share rows. The operand with the most rows is placed first. */
    private SelectionSuite sum(List<SelectionSuite> operands) {
        var rows = new ArrayList<ClassSelection>();
        for (SelectionSuite operand : operands.stream()
                .sorted(Comparator.comparingInt(each -> -each.rows().size()))
                .toList()) {
            if (rows.isEmpty()) {
                rows.addAll(operand.rows());
            } else {
                int from = 0;
                for (ClassSelection row : operand.rows()) {
                    from = place(row, rows, from) + 1;
                }
            }
        }
        return covering(itemsOf(operands), rows);
    }

    /**
     * Joins a selection to the first row that can take it, from a given row on and round, or adds a row. Returns the
     * row.
     */
    private int place(ClassSelection selection, List<ClassSelection> rows, int from) {
        for (int step = 0; step < rows.size(); step++) {
            int at = (from + step) % rows.size();
            Optional<ClassSelection> joined = joinIfAllowed(rows.get(at), selection);
            if (joined.isPresent()) {
                rows.set(at, joined.get());
                return at;
            }
        }
        rows.add(selection);
        requireCases(BigInteger.valueOf(rows.size()));
        return rows.size() - 1;
    }

    /** Keeps the candidate rows that are allowed and hold a new item, and then places the items that those rows miss. */
    private SelectionSuite covering(SortedSelections items, List<ClassSelection> candidates) {
        var covered = new BitSet();
        var rows = new ArrayList<ClassSelection>();
        for (ClassSelection row : candidates) {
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
        return new SelectionSuite(items, rows);
    }

    /** Adds to {@code joins} every join of one selection each from any {@code strength} of the lists. */
    private void combine(List<List<ClassSelection>> lists, int strength, List<ClassSelection> joins) {
        var ofSize = new ArrayList<List<ClassSelection>>(List.of(List.of(ClassSelection.empty(tree))));
        IntStream.range(0, strength).forEach(size -> ofSize.add(size == strength - 1 ? joins : new ArrayList<>()));
        for (int at = 0; at < lists.size(); at++) {
            int least = Math.max(1, strength - (lists.size() - 1 - at));
            for (int size = Math.min(strength, at + 1); size >= least; size--) {
                for (ClassSelection shorter : ofSize.get(size - 1)) {
                    for (ClassSelection next : lists.get(at)) {
                        shorter.join(next).ifPresent(ofSize.get(size)::add);
                    }
                }
            }
        }
    }

    /**
     * Rows from a covering array in which each operand is a parameter, its rows are values, and clashes are
     * constraints.
     */
    private List<ClassSelection> coveringArray(List<List<ClassSelection>> operands, int strength) {
        var parameters = new ArrayList<ModelParameter>();
        var constraints = new ArrayList<ModelCondition>();
        for (int second = 0; second < operands.size(); second++) {
            parameters.add(DependencySolver.numbers(
                    "operand " + (second + 1), operands.get(second).size()));
            for (int first = 0; first < second; first++) {
                for (int i = 0; i < operands.get(first).size(); i++) {
                    ClassSelection row = operands.get(first).get(i);
                    for (int j = 0; j < operands.get(second).size(); j++) {
                        if (joinIfAllowed(row, operands.get(second).get(j)).isEmpty()) {
                            Term apart = new Term.Not(
                                    Term.and(DependencySolver.is(first, i), DependencySolver.is(second, j)));
                            constraints.add(new ModelCondition("the tree", tree.place(), apart));
                        }
                    }
                }
            }
        }
        var model = new InputModel(tree.place(), parameters, constraints, List.of());
        if (parameters.isEmpty()
                || !(new ConditionSolver(parameters).solve(model.allowed()) instanceof SolverAnswer.Found)) {
            return List.of();
        }
        var rows = new ArrayList<ClassSelection>();
        for (Case row : CombinationDesigner.design(model, strength, options).cases()) {
            ClassSelection joined = ClassSelection.empty(tree);
            for (int i = 0; i < operands.size(); i++) {
                // A rule between three operands may forbid the whole row, which then keeps the operands that fit.
                int number =
                        (Integer) requireNonNull(row.inputs().get(i).value().sample());
                joined = joinIfAllowed(joined, operands.get(i).get(number)).orElse(joined);
            }
            rows.add(joined);
        }
        return rows;
    }

    private Optional<ClassSelection> joinIfAllowed(ClassSelection first, ClassSelection second) {
        return first.join(second).filter(dependencies::allows);
    }

    private void requireWithinLimits(List<SelectionSuite> operands, int strength) {
        var ofSize = new BigInteger[strength + 1];
        Arrays.fill(ofSize, BigInteger.ZERO);
        ofSize[0] = BigInteger.ONE;
        for (int at = 0; at < operands.size(); at++) {
            SelectionSuite operand = operands.get(at);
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
                            "the combination rule asks for up to " + DisplayText.count(ofSize[strength])
                                    + " combinations, and the limit for this tree is " + DisplayText.count(most),
                            "Use twowise(...) or + in place of *, or combine fewer classifications.");
        }
    }

    void requireCases(BigInteger count) {
        options.requireCasesWithinLimit(
                count, tree.place(), "the combination rule asks for them", "Use twowise(...) or + in place of *");
    }
}
