package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.edge.SlicingSolver;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * All inputs of a table, as the product of its columns' axes. Axes that an expression or a constraint ties together are
 * <em>linked</em>: only the solver can say whether a box holds an input on them. On the other axes, every segment holds
 * one.
 */
final class TableInputSpace {

    private final InputModel inputs;
    private final List<ColumnAxis> axes = new ArrayList<>();
    /** For each axis, the place of its column in the table. */
    private final List<Integer> columnOfAxis;

    /** For each axis, the parameters that its column reads. */
    private final List<BitSet> readByAxis = new ArrayList<>();

    private final BitSet linked = new BitSet();
    private final List<Term> requirements;
    private final SlicingSolver solver;
    private final Map<List<SegmentSet>, SolverAnswer> answers = new HashMap<>();
    /** Rules that differ only on axes that are not linked ask the same about each approach. */
    private final IdentityHashMap<ComparisonApproach, Map<List<SegmentSet>, SolverAnswer>> answersByApproach =
            new IdentityHashMap<>();

    TableInputSpace(RuleTable table) {
        this.inputs = table.inputs();
        this.solver = new SlicingSolver(inputs.parameters());
        this.requirements = inputs.rules().stream().map(ModelCondition::term).toList();
        BitSet tied = inputs.valid().variables();
        var seen = new BitSet();
        for (ConditionColumn column : table.columns()) {
            BitSet read = column.subject().variables();
            if (column.isComputed() || read.intersects(seen)) {
                tied.or(read);
            }
            seen.or(read);
        }
        // Axes follow the parameters, so that moving a column changes no case.
        this.columnOfAxis = IntStream.range(0, table.columns().size())
                .boxed()
                .sorted(Comparator.comparing(table.columns()::get, ConditionColumn.ORDER))
                .toList();
        for (int place : columnOfAxis) {
            ConditionColumn column = table.columns().get(place);
            int index = axes.size();
            var cells = new LinkedHashSet<ValueSet>();
            table.rules().forEach(rule -> cells.add(rule.cells().get(place)));
            axes.add(new ColumnAxis(
                    column,
                    cells,
                    inputs.parameters(),
                    column.isCondition() && column.isComputed() ? solver.sliced(column.subject()) : null));
            readByAxis.add(column.subject().variables());
            linked.set(index, column.isComputed() || readByAxis.get(index).intersects(tied));
            if (linked.get(index) && axes.get(index).goesBeyondDomain()) {
                throw table.place()
                        .error(
                                "a cell under " + DisplayText.quote(column.name())
                                        + " names null, NaN or an infinity, and an expression reads the same parameter",
                                "List the parameter's values with @Values.");
            }
        }
    }

    List<ModelParameter> parameters() {
        return inputs.parameters();
    }

    List<ColumnAxis> axes() {
        return axes;
    }

    /** The axis of the column that stands at this place in the table. */
    int axisOf(int column) {
        return columnOfAxis.indexOf(column);
    }

    /** The values that a rule's cell on this axis names one by one. */
    SegmentSet namedBy(TableRule rule, int axis) {
        return axes.get(axis).namedBy(rule.cells().get(columnOfAxis.get(axis)));
    }

    RuleRegion whole() {
        return new RuleRegion(axes.stream().map(ColumnAxis::all).toList());
    }

    List<RuleRegion> boxesOf(List<TableRule> rules) {
        List<Map<ValueSet, SegmentSet>> known = axes.stream()
                .<Map<ValueSet, SegmentSet>>map(axis -> new HashMap<>())
                .toList();
        return rules.stream()
                .map(rule -> new RuleRegion(IntStream.range(0, axes.size())
                        .mapToObj(i -> known.get(i)
                                .computeIfAbsent(rule.cells().get(columnOfAxis.get(i)), axes.get(i)::segmentsOf))
                        .toList()))
                .toList();
    }

    /** The box that holds just this input's segments; empty if the input is outside the table's values. */
    RuleRegion locate(List<Value> given) {
        // A rule that matches a holder without a part says nothing of that part, so any value can stand in for it.
        List<Value> values = inputs.unmasked(given);
        var sides = new ArrayList<SegmentSet>();
        for (ColumnAxis axis : axes) {
            int segment = axis.locate(values);
            sides.add(segment < 0 ? SegmentSet.NONE : SegmentSet.only(segment));
        }
        return new RuleRegion(sides);
    }

    /**
     * Whether every input in the box has the parts that the axis reads, and keeps the parts that the box asks about when it
     * moves along the axis. Elsewhere a value on the axis may never reach the test, and so is no edge.
     *
     * @param inside whether the input stays in the box
     */
    boolean isSureOfParts(RuleRegion box, int axis, boolean inside) {
        PartNesting nesting = inputs.nesting();
        if (nesting.isFlat()) {
            return true;
        }
        BitSet read = readByAxis.get(axis);
        for (int other = 0; other < axes.size(); other++) {
            BitSet otherReads = readByAxis.get(other);
            boolean askedAbout = !box.side(other).equals(axes.get(other).all());
            if (!inside
                    && askedAbout
                    && otherReads.stream().anyMatch(part -> holdersOf(part).anyMatch(read::get))) {
                return false;
            }
        }
        return read.stream().allMatch(part -> nesting.holderOf(part) == PartNesting.NONE)
                || !box.side(axis).equals(axes.get(axis).all());
    }

    private IntStream holdersOf(int part) {
        PartNesting nesting = inputs.nesting();
        return IntStream.iterate(nesting.holderOf(part), holder -> holder != PartNesting.NONE, nesting::holderOf);
    }

    boolean isLinked() {
        return !linked.isEmpty() || !requirements.isEmpty();
    }

    /** Asks for an allowed input in a box, which must not be empty. */
    SolverAnswer inputIn(RuleRegion box, @Nullable ComparisonApproach approach) {
        var solved = (BitSet) linked.clone();
        SolverAnswer answer;
        if (approach != null) {
            BitSet read = approach.condition().variables();
            IntStream.range(0, axes.size())
                    .filter(axis -> readByAxis.get(axis).intersects(read))
                    .forEach(solved::set);
            answer = answersByApproach
                    .computeIfAbsent(approach, key -> new HashMap<>())
                    .computeIfAbsent(solved.stream().mapToObj(box::side).toList(), key -> solve(box, solved, approach));
        } else if (isLinked()) {
            answer = answers.computeIfAbsent(
                    linked.stream().mapToObj(box::side).toList(), key -> solve(box, linked, null));
        } else {
            answer = new SolverAnswer.Found(
                    Collections.nCopies(inputs.parameters().size(), ValueLabels.constant(null)));
        }
        return answer instanceof SolverAnswer.Found found
                ? new SolverAnswer.Found(moved(found.values(), box, solved))
                : answer;
    }

    /** The condition that an input lies in the box. */
    Term within(RuleRegion box) {
        return box.isEmpty()
                ? Term.Constant.FALSE
                : new Term.And(IntStream.range(0, axes.size())
                        .filter(axis -> !box.side(axis).equals(axes.get(axis).all()))
                        .mapToObj(axis -> axes.get(axis).within(box.side(axis)))
                        .toList());
    }

    /** Whether cells that are expressions have columns of their own, most of whose combinations hold no input. */
    boolean hasCellColumns() {
        return axes.stream().anyMatch(axis -> axis.column().cell() != null);
    }

    private SolverAnswer solve(RuleRegion box, BitSet solvedAxes, @Nullable ComparisonApproach approach) {
        var terms = new ArrayList<>(requirements);
        var preferred = new TreeMap<Integer, Value>();
        solvedAxes.stream().forEach(index -> {
            ColumnAxis axis = axes.get(index);
            terms.add(axis.within(box.side(index)));
            if (axis.column().subject() instanceof Term.Variable variable) {
                preferred.put(variable.index(), axis.value(axis.typicalSegment(box.side(index))));
            }
        });
        if (approach != null) {
            terms.add(approach.condition());
            if (approach.line() != null) {
                return solver.closest(new Term.And(terms), approach.line(), preferred);
            }
        }
        return solver.solve(new Term.And(terms), preferred);
    }

    /** The part of the box to which the input can be {@linkplain #moved moved} without asking the solver again. */
    RuleRegion roomToMove(List<Value> values, RuleRegion box) {
        RuleRegion free = box;
        for (int axis = linked.nextSetBit(0); axis >= 0; axis = linked.nextSetBit(axis + 1)) {
            free = free.with(axis, SegmentSet.only(axes.get(axis).locate(values)));
        }
        return free;
    }

    /** The input with a typical value of the box on each axis that is not linked. */
    List<Value> moved(List<Value> values, RuleRegion box) {
        return moved(values, box, linked);
    }

    private List<Value> moved(List<Value> values, RuleRegion box, BitSet kept) {
        var result = new ArrayList<>(values);
        for (int index = kept.nextClearBit(0); index < axes.size(); index = kept.nextClearBit(index + 1)) {
            ColumnAxis axis = axes.get(index);
            result.set(
                    ((Term.Variable) axis.column().subject()).index(),
                    axis.value(axis.typicalSegment(box.side(index))));
        }
        return result;
    }

    /** The values as a test gets them, in which a part is absent if its holder lacks it. */
    List<Value> masked(List<Value> values) {
        return inputs.nesting().masked(values);
    }

    /** An input as messages show it. */
    String describe(List<Value> values) {
        return inputs.caseOf(values).inputs().stream()
                .map(ParameterValue::toString)
                .collect(Collectors.joining(", "));
    }
}
