package org.coverwright.internal.technique.partition;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.coverwright.Combine;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ItemIndex;
import org.coverwright.internal.design.PairMatrixSketch;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.design.figure.CrosstabFigure;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.NumberLineFigure;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.TupleKinds;
import org.jspecify.annotations.Nullable;

/** Draws each parameter's classes as stretches of a number line, with its boundaries or its cases' values as points. */
public final class RangeSketch implements FigureSketch {
    /** The caption of a pair matrix whose values stand for classes. */
    public static final String BY_CLASS = "Each value stands for its whole class.";

    private static final Map<String, String> CAPTIONS_OF_PAIRS =
            Map.of(ChoiceKinds.PARTITION_PAIRS, BY_CLASS, ChoiceKinds.BOUNDARY_PAIRS, "");
    private static final int MOST_PER_LINE = 200;

    private final List<ModelParameter> parameters;
    private final IntFunction<List<Value>> points;
    private final List<Criterion> criteria;

    private record ClassStretch(Interval interval, FigureCell label, boolean valid) {}

    /** @param points gives the values to mark on the line of the parameter at an index */
    public RangeSketch(InputModel model, IntFunction<List<Value>> points, List<Criterion> criteria) {
        this.parameters = model.parameters();
        this.points = points;
        this.criteria = criteria;
    }

    /**
     * Adds the number lines to the design, and the picture of its combinations. The points are the boundary values if
     * the design has them, and otherwise the values of its cases.
     */
    static Design addedTo(Design design, InputModel model, List<ParameterChoices> parameterChoices, Combine combine) {
        IntFunction<List<Value>> points =
                index -> parameterChoices.get(index).kind().equals(ChoiceKinds.PARTITIONS)
                        ? design.cases().stream()
                                .map(each -> each.inputs().get(index).value())
                                .toList()
                        : parameterChoices.get(index).choices().stream()
                                .map(ValueChoice::value)
                                .toList();
        Design drawn = design.withSketch(new RangeSketch(model, points, design.criteria()));
        return switch (combine) {
            case PAIRWISE ->
                design.criteria().stream()
                        .filter(each -> CAPTIONS_OF_PAIRS.containsKey(each.kind()) && each.size() > 0)
                        .findFirst()
                        .map(pairs -> drawn.withSketch(
                                new PairMatrixSketch(pairs, requireNonNull(CAPTIONS_OF_PAIRS.get(pairs.kind())))))
                        .orElse(drawn);
            case ALL -> drawn.withSketch(CrosstabFigure.SKETCH);
            case ONE_AT_A_TIME, EACH_CHOICE -> drawn;
        };
    }

    @Override
    public List<ModelFigure> draw(UnaryOperator<String> kinds) {
        var index = new ItemIndex(criteria, kinds);
        var lines = new ArrayList<NumberLineFigure.ParameterLine>();
        var left = new ArrayList<String>();
        int cells = 0;
        for (int i = 0; i < parameters.size(); i++) {
            ModelParameter parameter = parameters.get(i);
            var values = new LinkedHashMap<String, Value>();
            points.apply(i).forEach(value -> values.putIfAbsent(value.key(), value));
            List<ValueChoice> classes = new ParameterPartitioning(parameter).choices();
            int size = values.size() + classes.size();
            if (size > MOST_PER_LINE || cells > ModelFigure.MOST_CELLS) {
                left.add(DisplayText.visible(parameter.name()));
            } else {
                cells += size;
                lines.add(line(i, classes, values.values(), index));
            }
        }
        String caption = "In order, but not to scale. Hatched stretches and hollow points are invalid."
                + (index.has(ChoiceKinds.PARTITIONS)
                        ? " A class counts as a whole, even if it has several stretches."
                        : "")
                + (left.isEmpty() ? "" : " Too large to draw: " + DisplayText.list(left) + ".");
        String title = !index.has(ChoiceKinds.PARTITIONS)
                ? "Boundaries"
                : index.has(ChoiceKinds.BOUNDARIES) ? "Partitions and boundaries" : "Partitions";
        return List.of(new NumberLineFigure(title, caption, lines));
    }

    private static FigureCell cellOf(int column, ValueChoice partition, String text, ItemIndex index) {
        ChoiceKey key = ChoiceKey.ofClass(column, partition.value());
        // An invalid class is no item where invalid cases are switched off.
        return partition.value().valid()
                ? index.cell(text, ChoiceKinds.PARTITIONS, key)
                : index.cellIfItem(text, ChoiceKinds.PARTITIONS, key);
    }

    private NumberLineFigure.ParameterLine line(
            int column, List<ValueChoice> classes, Collection<Value> values, ItemIndex index) {
        ModelParameter parameter = parameters.get(column);
        var parts = new ArrayList<ClassStretch>();
        var others = new ArrayList<FigureCell>();
        for (ValueChoice each : classes) {
            String name = requireNonNull(each.value().partition());
            boolean valid = each.value().valid();
            if (each.members() instanceof RangedDomain members) {
                for (Interval stretch : members.stretches()) {
                    String extent = members.over(IntervalSet.of(stretch)).describe();
                    boolean named = parameter.domain().partitions().stream()
                            .anyMatch(own -> own.name().equals(name));
                    String text = named && !name.equals(extent) ? name + " (" + extent + ")" : name;
                    parts.add(new ClassStretch(stretch, cellOf(column, each, text, index), valid));
                }
            } else if (index.has(ChoiceKinds.PARTITIONS)) {
                others.add(cellOf(column, each, valid ? name : name + " (invalid)", index));
            }
        }
        RangedDomain range = parameter.domain() instanceof RangedDomain ranged ? ranged.stepped() : null;
        var points = new TreeMap<Rational, FigureCell>();
        for (Value value : values) {
            Rational position = range == null ? null : placeOnLine(value, range);
            String text = range == null || position == null
                    ? value.label() + (value.valid() ? "" : " (invalid)")
                    : range.label(position);
            // A nominal value is no item, and the picture of a class may show any of its members.
            ChoiceKey key = ChoiceKey.ofValue(column, value);
            FigureCell cell = index.cellIfItem(text, ChoiceKinds.BOUNDARIES, key)
                    .and(index.cellIfItem(text, TupleKinds.VALUES, key));
            if (cell.isPlain() && index.has(ChoiceKinds.PARTITIONS) && index.has(ChoiceKinds.BOUNDARIES)) {
                // The cases are only measured by these criteria, so they have no reason to visit a nominal value.
                continue;
            }
            if (position != null) {
                points.merge(position, cell, FigureCell::and);
                if (parts.stream().noneMatch(part -> part.interval().contains(position))) {
                    parts.add(new ClassStretch(Interval.point(position), FigureCell.plain("no class"), value.valid()));
                }
            } else if (!cell.isPlain() || !index.has(ChoiceKinds.PARTITIONS)) {
                others.add(cell);
            }
        }
        parts.sort(Comparator.comparing(ClassStretch::interval, Interval::compareLower));
        List<NumberLineFigure.LineStretch> stretches = parts.stream()
                .map(part -> stretch(part, points, requireNonNull(range)))
                .toList();
        boolean bySize = range != null && range.scale().dimension() == ScaleDimension.SIZE;
        return new NumberLineFigure.ParameterLine(
                (bySize ? "length of " : "") + DisplayText.visible(parameter.name()), stretches, others);
    }

    /** Null for a value that the line has no place for: null, NaN, or one that is invalid for having too many decimals. */
    private static @Nullable Rational placeOnLine(Value value, RangedDomain range) {
        Rational position = range.positionOf(value.sample());
        return position == null || value.valid() || range.scale().holds(position) ? position : null;
    }

    private static NumberLineFigure.LineStretch stretch(
            ClassStretch part, SortedMap<Rational, FigureCell> points, RangedDomain range) {
        var cells = new ArrayList<FigureCell>();
        Rational next = part.interval().lower();
        for (Map.Entry<Rational, FigureCell> point : points.entrySet()) {
            if (part.interval().contains(point.getKey())) {
                if (!point.getKey().equals(next)) {
                    cells.add(FigureCell.ELISION);
                }
                cells.add(point.getValue());
                next = range.neighbour(point.getKey(), true);
            }
        }
        if (cells.isEmpty() || (next != null && part.interval().contains(next))) {
            cells.add(FigureCell.ELISION);
        }
        return new NumberLineFigure.LineStretch(part.label(), part.valid(), cells);
    }
}
