package org.coverwright.internal.technique.decision.table;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.domain.ValueSetLists;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.edge.SlicedCondition;
import org.coverwright.internal.model.expression.ArithmeticOperator;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.expression.TermEvaluator;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * A column's valid values, cut into segments so that each cell of the column holds a segment wholly or not at all.
 * Ordered segments come first, in their order, and the values next to each cell's edge are segments of their own.
 */
final class ColumnAxis {

    /** A segment's values, and the one value that a case takes from the segment. */
    private record ColumnSegment(ValueSet set, Value value) {}

    private final ConditionColumn column;
    private final @Nullable SlicedCondition condition;
    private final ValueType type;
    private final List<ColumnSegment> segments = new ArrayList<>();
    private final List<Interval> orderedSegments = new ArrayList<>();
    private final Map<@Nullable Object, Integer> byDatum = new HashMap<>();
    private final Map<String, Integer> byKey = new HashMap<>();
    private int otherTextSegment = -1;
    private boolean beyondDomain;

    /**
     * @param cells the distinct sets that the rules have in the column
     * @param parameters the table's inputs
     * @param condition the column's subject, if that is a condition
     */
    ColumnAxis(
            ConditionColumn column,
            Collection<ValueSet> cells,
            List<ModelParameter> parameters,
            @Nullable SlicedCondition condition) {
        this.condition = condition;
        this.column = column;
        this.type = column.parameter().type();
        Domain domain = column.parameter().domain();
        if (domain instanceof Domain.Listed listed) {
            addListed(listed);
            if (listed.isSampled() && type.javaType() == String.class) {
                addUnlistedTexts(listed, cells);
            }
            return;
        }
        var refused = new HashSet<@Nullable Object>();
        if (domain instanceof RangedDomain ranged) {
            for (Interval stretch : RangeCuts.of(ranged, cells)) {
                orderedSegments.add(stretch);
                Rational position = stretch.isPoint() ? requireNonNull(stretch.lower()) : ranged.nominalOf(stretch);
                segments.add(new ColumnSegment(IntervalSet.of(stretch), ranged.valueAt(position)));
            }
            for (Value extra : ranged.extras().values()) {
                Object datum = type.datum(extra.sample());
                if (!extra.valid()) {
                    refused.add(datum);
                } else if (!(datum instanceof Rational)) {
                    addSingle(datum, extra);
                }
            }
        }
        int declared = segments.size();
        for (ValueSet cell : cells) {
            cell.offLine().named().stream()
                    .filter(datum -> !refused.contains(datum))
                    .forEach(datum -> addSingle(datum, valueOf(datum)));
        }
        beyondDomain = domain instanceof RangedDomain ? segments.size() > declared : byDatum.containsKey(null);
        boolean readsNonNumber = column.subject() instanceof Term.Arithmetic
                && column.subject().variables().stream()
                        .mapToObj(parameters::get)
                        .anyMatch(ColumnAxis::listsNonNumber);
        if ((divides(column.subject()) || readsNonNumber) && !column.isCondition()) {
            addSingle(
                    TermEvaluator.UNDEFINED,
                    ValueLabels.constant(TermEvaluator.UNDEFINED).withLabel("undefined"));
        }
        if (domain instanceof Domain.Unrestricted) {
            String text = "other";
            for (int i = 2; byDatum.containsKey(text); i++) {
                text = "other" + i;
            }
            addOthers(text);
        }
    }

    private void addListed(Domain.Listed listed) {
        List<Value> valid = listed.values().stream().filter(Value::valid).toList();
        var ordered = new TreeMap<Rational, Value>();
        for (Value value : valid) {
            if (type.datum(value.sample()) instanceof Rational position) {
                ordered.putIfAbsent(position, value);
            }
        }
        ordered.forEach((position, value) -> {
            orderedSegments.add(Interval.point(position));
            addSingle(position, value);
        });
        for (Value value : valid) {
            Object datum = type.datum(value.sample());
            addSingle(datum, value);
            byKey.put(value.key(), requireNonNull(byDatum.get(datum)));
        }
    }

    /** Adds the valid texts that a pattern's samples leave out: each that a cell names, and one segment for the rest. */
    private void addUnlistedTexts(Domain.Listed samples, Collection<ValueSet> cells) {
        for (ValueSet cell : cells) {
            for (Object named : cell.offLine().named()) {
                if (named instanceof String text && samples.admitsUnlisted(text)) {
                    addSingle(text, ValueLabels.constant(text));
                }
            }
        }
        List<String> known = segments.stream()
                .map(segment -> segment.value().sample())
                .filter(String.class::isInstance)
                .map(String.class::cast)
                .toList();
        TextVariants.find(known, text -> !byDatum.containsKey(text) && samples.admitsUnlisted(text))
                .ifPresent(this::addOthers);
    }

    private void addSingle(@Nullable Object datum, Value value) {
        if (byDatum.putIfAbsent(datum, segments.size()) == null) {
            segments.add(new ColumnSegment(type.only(datum), value));
        }
    }

    private Value valueOf(@Nullable Object datum) {
        boolean single = type.javaType() == Float.class && datum != null;
        return ValueLabels.constant(single ? (Object) ((Number) requireNonNull(datum)).floatValue() : datum);
    }

    /** Adds one segment for all the text that has none yet. A case takes the given text from it. */
    private void addOthers(String text) {
        var named = new LinkedHashSet<@Nullable Object>();
        segments.forEach(segment -> named.add(segment.value().sample()));
        named.add(null);
        otherTextSegment = segments.size();
        segments.add(new ColumnSegment(new MemberSet(named, true), ValueLabels.constant(text)));
    }

    private static boolean listsNonNumber(ModelParameter parameter) {
        return parameter.type().scale() != null
                && parameter.domain().representatives().stream()
                        .anyMatch(value ->
                                value.valid() && !(parameter.type().datum(value.sample()) instanceof Rational));
    }

    private static boolean divides(Term term) {
        boolean here = term instanceof Term.Arithmetic arithmetic
                && !List.of(ArithmeticOperator.PLUS, ArithmeticOperator.MINUS, ArithmeticOperator.TIMES)
                        .contains(arithmetic.operator());
        return here || term.children().stream().anyMatch(ColumnAxis::divides);
    }

    ConditionColumn column() {
        return column;
    }

    /** Whether a cell has added null, NaN or an infinity, which the domain lacks and so the solver would never try. */
    boolean goesBeyondDomain() {
        return beyondDomain;
    }

    SegmentSet all() {
        return SegmentSet.range(0, segments.size());
    }

    /** The segments that lie on the number line. Null and NaN, for example, do not. */
    SegmentSet ordered() {
        return SegmentSet.range(0, orderedSegments.size());
    }

    /** The segments that are values named one by one, in the domain or in a cell. */
    SegmentSet listed() {
        return SegmentSet.range(
                column.parameter().domain() instanceof RangedDomain ? orderedSegments.size() : 0, segments.size());
    }

    Value value(int segment) {
        return segments.get(segment).value();
    }

    /** The segments that make up a cell of this column. */
    SegmentSet segmentsOf(ValueSet cell) {
        var found = new BitSet();
        if (cell instanceof IntervalSet intervals) {
            for (Interval part : intervals.parts()) {
                found.set(firstFrom(part), firstBeyond(part));
            }
        }
        MemberSet members = cell.offLine();
        found.set(orderedSegments.size(), segments.size(), members.excluded());
        for (Object datum : members.named()) {
            Integer segment = byDatum.get(datum);
            if (segment != null) {
                found.set(segment, !members.excluded());
            }
        }
        for (double infinity : new double[] {Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY}) {
            Integer segment = byDatum.get(infinity);
            if (segment != null) {
                found.set(segment, cell.contains(infinity));
            }
        }
        return SegmentSet.of(found);
    }

    /** The values that a cell names one by one, whether it lists them or, like {@code not(1, 2)}, leaves them out. */
    SegmentSet namedBy(ValueSet cell) {
        var found = new BitSet();
        if (cell instanceof IntervalSet intervals) {
            Stream.concat(intervals.parts().stream(), intervals.complement().parts().stream())
                    .filter(Interval::isPoint)
                    .mapToInt(point -> Collections.binarySearch(orderedSegments, point, Interval::compareLower))
                    .filter(segment -> segment >= 0)
                    .forEach(found::set);
        }
        cell.offLine().named().stream()
                .map(byDatum::get)
                .filter(Objects::nonNull)
                .forEach(found::set);
        return SegmentSet.of(found);
    }

    private int firstFrom(Interval part) {
        int found = Collections.binarySearch(orderedSegments, part, Interval::compareLower);
        return found >= 0 ? found : -found - 1;
    }

    private int firstBeyond(Interval part) {
        int found = Collections.binarySearch(orderedSegments, part, Interval::compareUpper);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The segment in which a case's values lie, or -1 if they are outside the column's values. */
    int locate(List<Value> inputs) {
        if (column.subject() instanceof Term.Variable variable) {
            Integer known = byKey.get(inputs.get(variable.index()).key());
            if (known != null) {
                return known;
            }
        }
        ParameterValuation values = ParameterValuation.of(inputs);
        Object datum = condition == null ? column.subject().evaluate(values) : (Object) condition.holds(values);
        if (datum instanceof Rational position) {
            int after = firstFrom(new Interval(position, true, null, true));
            return after > 0 && orderedSegments.get(after - 1).contains(position) ? after - 1 : -1;
        }
        if (datum instanceof Double special
                && special.isInfinite()
                && !byDatum.containsKey(datum)
                && !orderedSegments.isEmpty()) {
            // An infinity that has no segment of its own goes with the numbers of a range that is unbounded toward it.
            boolean reached = column.parameter().domain() instanceof RangedDomain range
                    && range.valid().contains(datum);
            return !reached ? -1 : special > 0 ? orderedSegments.size() - 1 : 0;
        }
        return byDatum.getOrDefault(datum, otherTextSegment);
    }

    /** A segment from the middle of the set, and not one beside an edge if there is a choice. */
    int typicalSegment(SegmentSet side) {
        int size = side.size();
        for (int rank = (size - 1) / 2; rank < Math.min(size, size / 2 + 2); rank++) {
            int segment = side.get(rank);
            if (segment < orderedSegments.size()
                    && !orderedSegments.get(segment).isPoint()) {
                return segment;
            }
        }
        return side.get((size - 1) / 2);
    }

    /** The condition that the column's subject lies in these segments. */
    Term within(SegmentSet side) {
        if (column.isCondition() && column.isComputed()) {
            boolean wanted = Boolean.TRUE.equals(value(side.first()).sample());
            Term holds = wanted ? column.subject() : new Term.Not(column.subject());
            return side.size() > 1 ? Term.Constant.TRUE : holds;
        }
        List<Interval> parts =
                side.intersect(ordered()).runs().stream().map(this::stretchOf).toList();
        var sets = new ArrayList<ValueSet>();
        sets.add(type.scale() == null ? MemberSet.NONE : new IntervalSet(parts, MemberSet.NONE));
        for (int segment : side.minus(ordered()).toArray()) {
            sets.add(segments.get(segment).set());
        }
        return new Term.In(column.subject(), ValueSetLists.union(sets));
    }

    private Interval stretchOf(SegmentSet run) {
        Interval from = orderedSegments.get(run.first());
        Interval to = orderedSegments.get(run.last());
        return new Interval(from.lower(), from.lowerOpen(), to.upper(), to.upperOpen());
    }

    /** What is true of every value in these segments, to follow the column's name: {@code =5} or {@code in 6..9}. */
    String describe(SegmentSet side) {
        var parts = new ArrayList<String>();
        side.intersect(ordered()).runs().forEach(run -> parts.add(describeRun(run)));
        for (int segment : side.minus(ordered()).toArray()) {
            parts.add(
                    segment == otherTextSegment
                            ? "any other text"
                            : value(segment).label());
        }
        if (parts.size() > 1) {
            return " in (" + DisplayText.list(parts) + ")";
        }
        boolean single = side.size() == 1
                && (!ordered().contains(side.first()) || stretchOf(side).isPoint());
        return (single ? "=" : parts.get(0).matches("[<>]=? .*") ? " " : " in ") + parts.get(0);
    }

    private String describeRun(SegmentSet run) {
        if (!(column.parameter().domain() instanceof RangedDomain range)) {
            return value(run.first()).label()
                    + (run.size() == 1 ? "" : ".." + value(run.last()).label());
        }
        // A run that reaches an end of the axis takes that end as it was declared, which may be unbounded.
        Interval stretch = stretchOf(run);
        var declared = new Interval(
                run.first() == 0 ? null : stretch.lower(),
                stretch.lowerOpen(),
                run.last() == orderedSegments.size() - 1 ? null : stretch.upper(),
                stretch.upperOpen());
        return range.over(range.valid().intersect(IntervalSet.of(declared))).describe();
    }
}
