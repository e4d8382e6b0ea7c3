package org.coverwright.internal.decision;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Assignment;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Labels;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.ValueSet;
import org.coverwright.internal.logic.Answer;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.NearestSolver;
import org.coverwright.internal.logic.Term;
import org.jspecify.annotations.Nullable;

/**
 * A table's inputs, as the product of its axes. Axes that expressions or constraints tie together are <em>linked</em>:
 * only the solver can say whether a box holds an input there. On the others, every segment does.
 */
final class Space {

    private final InputModel inputs;
    private final List<Axis> axes = new ArrayList<>();
    /** For each axis, the place of its column in the table. */
    private final List<Integer> written;

    private final BitSet linked = new BitSet();
    private final List<Term> requirements;
    private final NearestSolver solver;
    private final Map<List<Segments>, Answer> answers = new HashMap<>();

    Space(Table table) {
        this.inputs = table.inputs();
        this.solver = new NearestSolver(inputs.parameters());
        this.requirements = inputs.rules().stream().map(Condition::term).toList();
        var tied = new BitSet();
        var seen = new BitSet();
        requirements.forEach(term -> tied.or(term.variables()));
        for (Column column : table.columns()) {
            BitSet read = column.subject().variables();
            if (column.isComputed() || read.intersects(seen)) {
                tied.or(read);
            }
            seen.or(read);
        }
        // Axes follow the parameters, so that moving a column changes no case.
        this.written = IntStream.range(0, table.columns().size())
                .boxed()
                .sorted(Comparator.comparing(table.columns()::get, Column.ORDER))
                .toList();
        for (int place : written) {
            Column column = table.columns().get(place);
            int index = axes.size();
            var cells = new LinkedHashSet<ValueSet>();
            table.rules().forEach(rule -> cells.add(rule.cells().get(place)));
            axes.add(new Axis(column, cells, inputs.parameters()));
            linked.set(
                    index, column.isComputed() || column.subject().variables().intersects(tied));
            if (linked.get(index) && axes.get(index).goesBeyondDomain()) {
                throw table.place()
                        .error(
                                "a cell under " + Text.quote(column.name())
                                        + " names null, NaN or an infinity, and an expression reads the same parameter",
                                "List the parameter's values with @Values.");
            }
        }
    }

    List<Parameter> parameters() {
        return inputs.parameters();
    }

    List<Axis> axes() {
        return axes;
    }

    /** The axis of the table's column at this position. */
    Axis axisOfColumn(int column) {
        return axes.get(written.indexOf(column));
    }

    /** The axis of the column that stands at this place in the table. */
    int axisOf(int column) {
        return written.indexOf(column);
    }

    /** The values that a rule's cell on this axis names one by one. */
    Segments namedBy(Rule rule, int axis) {
        return axes.get(axis).namedBy(rule.cells().get(written.get(axis)));
    }

    Box whole() {
        return new Box(axes.stream().map(Axis::all).toList());
    }

    List<Box> boxesOf(List<Rule> rules) {
        List<Map<ValueSet, Segments>> known = axes.stream()
                .<Map<ValueSet, Segments>>map(axis -> new HashMap<>())
                .toList();
        return rules.stream()
                .map(rule -> new Box(IntStream.range(0, axes.size())
                        .mapToObj(i ->
                                known.get(i).computeIfAbsent(rule.cells().get(written.get(i)), axes.get(i)::segmentsOf))
                        .toList()))
                .toList();
    }

    /** The box of one input; empty if the input is outside the table's values. */
    Box locate(List<Value> values) {
        var sides = new ArrayList<Segments>();
        for (Axis axis : axes) {
            int segment = axis.locate(values);
            sides.add(segment < 0 ? Segments.NONE : Segments.only(segment));
        }
        return new Box(sides);
    }

    boolean isLinked() {
        return !linked.isEmpty() || !requirements.isEmpty();
    }

    /** An allowed input in a box that is not empty. */
    Answer inputIn(Box box, @Nullable Approach approach) {
        Answer answer;
        if (!isLinked()) {
            answer = new Answer.Found(Collections.nCopies(inputs.parameters().size(), Labels.constant(null)));
        } else if (approach == null) {
            answer = answers.computeIfAbsent(linked.stream().mapToObj(box::side).toList(), key -> solve(box, null));
        } else {
            answer = solve(box, approach);
        }
        return answer instanceof Answer.Found found ? new Answer.Found(moved(found.values(), box)) : answer;
    }

    private Answer solve(Box box, @Nullable Approach approach) {
        var terms = new ArrayList<>(requirements);
        var preferred = new TreeMap<Integer, Value>();
        linked.stream().forEach(index -> {
            Axis axis = axes.get(index);
            terms.add(axis.within(box.side(index)));
            if (axis.column().subject() instanceof Term.Variable variable) {
                preferred.put(variable.index(), axis.value(axis.typical(box.side(index))));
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
    Box freedom(List<Value> values, Box box) {
        Box free = box;
        for (int axis = linked.nextSetBit(0); axis >= 0; axis = linked.nextSetBit(axis + 1)) {
            free = free.with(axis, Segments.only(axes.get(axis).locate(values)));
        }
        return free;
    }

    /** The input with a typical value of the box on each axis that is not linked. */
    List<Value> moved(List<Value> values, Box box) {
        var result = new ArrayList<>(values);
        for (int index = linked.nextClearBit(0); index < axes.size(); index = linked.nextClearBit(index + 1)) {
            Axis axis = axes.get(index);
            result.set(((Term.Variable) axis.column().subject()).index(), axis.value(axis.typical(box.side(index))));
        }
        return result;
    }

    /** An input as messages show it. */
    String describe(List<Value> values) {
        return inputs.caseOf(values).inputs().stream().map(Assignment::toString).collect(Collectors.joining(", "));
    }
}
