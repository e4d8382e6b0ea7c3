package org.coverwright.internal.model.domain;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.jspecify.annotations.Nullable;

/**
 * A domain that is one or more stretches of a scale: a range of values, or of lengths.
 *
 * @param scale with the grid of the declared step
 * @param valid as declared, so an end may be open or unbounded
 * @param partitions the classes that the user named, which do not overlap
 */
public record RangedDomain(NumberScale scale, IntervalSet valid, List<EquivalenceClass> partitions, RangeExtras extras)
        implements Domain {

    private static final Rational MARGIN = Rational.of(10);
    private static final int SHOWN_LENGTH = 12;
    private static final int FEWEST_DECIMALS = 2;
    private static final int MOST_UNINDEXED = 16;

    public RangedDomain {
        if (partitions.size() > MOST_UNINDEXED && !(partitions instanceof StretchIndex)) {
            partitions = new StretchIndex<>(partitions, each -> (IntervalSet) each.members());
        }
    }

    public RangedDomain(NumberScale scale, IntervalSet valid) {
        this(scale, valid, List.of(), RangeExtras.NONE);
    }

    public RangedDomain withExtras(RangeExtras newExtras) {
        return new RangedDomain(scale, valid, partitions, newExtras);
    }

    public RangedDomain withScale(NumberScale newScale) {
        return new RangedDomain(newScale, valid, partitions, extras);
    }

    /** The domain whose valid values are those of a set, on the same scale. */
    public RangedDomain over(ValueSet set) {
        return new RangedDomain(scale, (IntervalSet) set);
    }

    /** The valid stretches, cut to what the type holds and with their ends on the grid. */
    public List<Interval> stretches() {
        return stretchesWithin(IntervalSet.ALL);
    }

    /** As {@link #stretches}, for the part of the domain that is in the set. */
    public List<Interval> stretchesWithin(IntervalSet set) {
        var stretches = new ArrayList<Interval>();
        for (Interval part : valid.intersect(set).parts()) {
            Interval snapped = scale.grid().snap(part.intersect(scale.limits()));
            if (snapped != null) {
                stretches.add(snapped);
            }
        }
        return stretches;
    }

    /** Whether no upper (or lower) end was declared for the stretch, so that it reaches as far as the type does. */
    public boolean isUnbounded(Interval stretch, boolean above) {
        Rational end = above ? stretch.upper() : stretch.lower();
        Interval outermost = valid.parts().get(above ? valid.parts().size() - 1 : 0);
        return end == null
                || ((above ? outermost.upper() : outermost.lower()) == null && neighbour(end, above) == null);
    }

    /**
     * The domain with a neighbour for every value. Where decimals are continuous, it steps by hundredths, or by as much
     * less as it takes to reach every declared end and a value between any two.
     */
    public RangedDomain stepped() {
        return stepped(FEWEST_DECIMALS);
    }

    /** As {@link #stepped()}, with steps of at least this many decimals. */
    public RangedDomain stepped(int decimals) {
        if (!(scale.grid() instanceof ValueGrid.Continuous)) {
            return this;
        }
        List<Rational> ends = Stream.concat(
                        Stream.of(valid), partitions.stream().map(each -> (IntervalSet) each.members()))
                .flatMap(set -> set.ends().stream())
                .filter(Rational::isDecimal)
                .distinct()
                .sorted()
                .toList();
        int places = ends.stream()
                .map(end -> end.toDecimal().scale())
                .reduce(Math.max(FEWEST_DECIMALS, decimals), Math::max);
        Rational step = Rational.of(BigDecimal.ONE.movePointLeft(places));
        boolean crowded = IntStream.range(1, ends.size())
                .anyMatch(i -> ends.get(i).minus(ends.get(i - 1)).equals(step));
        var grid = new ValueGrid.Steps(Rational.ZERO, crowded ? step.dividedBy(Rational.of(10)) : step);
        return withScale(scale.withGrid(grid));
    }

    /** The value at a position that the scale {@linkplain NumberScale#holds holds}, marked by whether it is in the range. */
    public Value valueAt(Rational position) {
        Object instance = scale.instance().apply(position);
        Value.InstanceFactory fresh = () -> scale.instance().apply(position);
        Value value;
        if (scale.dimension() != ScaleDimension.SIZE) {
            value = ValueLabels.isPlain(instance)
                    ? ValueLabels.constant(instance)
                    : Value.made(
                            "at:" + position, ValueLabels.of(instance).orElseGet(position::toString), instance, fresh);
        } else if (!(instance instanceof String)) {
            value = Value.made("size:" + position, "<size " + position + ">", instance, fresh);
        } else if (position.toLong() > SHOWN_LENGTH) {
            value = Value.constant("length:" + position, "<length " + position + ">", instance);
        } else {
            value = ValueLabels.constant(instance);
        }
        return classified(value.withValidity(valid.contains(position)), position);
    }

    /** Any instance of the type as a value, marked by its membership. Null and NaN are valid only if they are named. */
    public Value valueOf(@Nullable Object instance) {
        for (Value extra : extras.values()) {
            if (Objects.equals(extra.sample(), instance)) {
                return extra;
            }
        }
        Rational position = positionOf(instance);
        if (instance == null || position == null) {
            return ValueLabels.constant(instance)
                    .withValidity(instance instanceof Number number && admitsInfinity(number));
        }
        SequenceType sequence = scale.sequence();
        boolean itsOwn = ValueLabels.isPlain(instance) || sequence != null;
        if (!itsOwn) {
            return scale.dimension() == ScaleDimension.SIZE || scale.holds(position)
                    ? valueAt(position)
                    : Value.constant("at:" + position, position.toString(), instance)
                            .withValidity(false);
        }
        boolean canonical = scale.holds(position)
                && ((sequence == null || instance instanceof String)
                        ? scale.instance().apply(position).equals(instance)
                        : sequence.elements()
                                .apply(scale.instance().apply(position))
                                .equals(sequence.elements().apply(instance)));
        if (canonical) {
            return valueAt(position);
        }
        Value value;
        if (sequence == null || instance instanceof String) {
            value = ValueLabels.constant(instance);
        } else {
            List<Object> elements = sequence.elements().apply(instance);
            String label = ValueLabels.of(elements)
                    .orElseGet(() -> elements.stream()
                            .map(sequence.element()::datum)
                            .toList()
                            .toString());
            value = Value.made(
                    "elements:" + label, label, instance, () -> sequence.build().apply(elements));
        }
        return classified(
                value.withValidity(valid.contains(position)
                        && extras.others().admits(instance).orElse(true)),
                position);
    }

    private boolean admitsInfinity(Number infinity) {
        List<Interval> stretches = stretches();
        boolean above = infinity.doubleValue() > 0;
        return Double.isInfinite(infinity.doubleValue())
                && isUnbounded(stretches.get(above ? stretches.size() - 1 : 0), above);
    }

    /** Where an instance lies, or null if it is null, NaN or infinite. */
    public @Nullable Rational positionOf(@Nullable Object instance) {
        boolean floating = instance instanceof Double || instance instanceof Float;
        return instance == null || (floating && !Double.isFinite(((Number) instance).doubleValue()))
                ? null
                : scale.position().apply(instance);
    }

    private Value classified(Value value, Rational position) {
        List<EquivalenceClass> near = partitions.size() > MOST_UNINDEXED
                ? ((StretchIndex<EquivalenceClass>) partitions).near(position)
                : partitions;
        for (EquivalenceClass each : near) {
            if (each.valid() == value.valid() && each.members().contains(position)) {
                return value.inPartition(each.name());
            }
        }
        return value;
    }

    /** The position of the domain's nominal value, which lies in its first stretch. */
    public Rational nominal() {
        return nominalOf(stretches().get(0));
    }

    /** A stretch's lower midpoint, or a small ordinary position where the declaration left it unbounded. */
    public Rational nominalOf(Interval stretch) {
        Rational lower = stretch.lower();
        Rational upper = stretch.upper();
        boolean noLower = isUnbounded(stretch, false);
        boolean noUpper = isUnbounded(stretch, true);
        Rational wanted = scale.ordinary();
        if (!noLower && !noUpper) {
            wanted = requireNonNull(lower).midpoint(requireNonNull(upper));
        } else if (!noLower && requireNonNull(lower).compareTo(wanted) >= 0) {
            wanted = rounded(lower.plus(margin()));
        } else if (!noUpper && requireNonNull(upper).compareTo(wanted) <= 0) {
            wanted = rounded(upper.minus(margin()));
        }
        if (scale.dimension() == ScaleDimension.SIZE) {
            // An empty text is no ordinary one, and a collection needs two elements to have a first and a last.
            Rational least = Rational.of(scale.instance().apply(Rational.ZERO) instanceof String ? 1 : 2);
            least = upper != null && upper.compareTo(least) < 0 ? upper : least;
            wanted = wanted.compareTo(least) < 0 ? least : wanted;
        }
        Rational found = scale.grid().floor(wanted, false);
        if (found != null && stretch.contains(found)) {
            return found;
        }
        return lower == null || upper == null
                ? requireNonNull(lower == null ? upper : lower)
                : requireNonNull(scale.grid().floor(lower.midpoint(upper), false));
    }

    /** Rounds a floating position to a whole number, since an open end lies a tiny step off the number written. */
    private Rational rounded(Rational position) {
        return scale.grid() instanceof ValueGrid.Floating
                ? position.midpoint(position.plus(Rational.ONE)).floor()
                : position;
    }

    private Rational margin() {
        return scale.grid() instanceof ValueGrid.Steps steps && steps.step().compareTo(Rational.ONE) > 0
                ? MARGIN.times(steps.step())
                : MARGIN;
    }

    /** The next position that the type holds, upward or downward, or null if there is none. */
    public @Nullable Rational neighbour(Rational position, boolean above) {
        Rational next =
                above ? scale.grid().ceiling(position, true) : scale.grid().floor(position, true);
        return next != null && scale.limits().contains(next) ? next : null;
    }

    /** The declared partitions, and a class for each valid stretch that they leave out, named by its ends. */
    public List<EquivalenceClass> classes() {
        var classes = new ArrayList<>(partitions);
        if (partitions.stream().anyMatch(EquivalenceClass::valid)) {
            IntervalSet left =
                    valid.intersect(ValueSetLists.membersOf(partitions.stream()).complement());
            RangedDomain stepped = stepped();
            for (Interval hole : left.parts()) {
                if (!stepped.over(IntervalSet.of(hole)).stretches().isEmpty()) {
                    classes.add(
                            new EquivalenceClass(over(IntervalSet.of(hole)).describe(), IntervalSet.of(hole), true, 1));
                }
            }
        }
        return classes;
    }

    /** One value of each of the {@link #classes}; or else each stretch's ends and nominal, and the invalid neighbours of the ends. */
    @Override
    public List<Value> representatives() {
        RangedDomain stepped = stepped();
        var positions = new LinkedHashSet<Rational>();
        var names = new HashMap<Rational, String>();
        for (EquivalenceClass each : classes()) {
            RangedDomain members = stepped.over(each.members());
            if (!members.stretches().isEmpty()) {
                positions.add(members.nominal());
                names.put(members.nominal(), each.name());
            }
        }
        if (positions.stream().noneMatch(valid::contains)) {
            positions.addAll(stepped.endsAndNominals());
        }
        return Stream.concat(
                        positions.stream()
                                .map(at ->
                                        names.containsKey(at) ? valueAt(at).inPartition(names.get(at)) : valueAt(at)),
                        extras.values().stream())
                .sorted(Comparator.comparing(value -> !value.valid()))
                .toList();
    }

    private Set<Rational> endsAndNominals() {
        var positions = new TreeSet<Rational>();
        for (Interval stretch : stretches()) {
            positions.add(nominalOf(stretch));
            addEnd(stretch.lower(), false, positions);
            addEnd(stretch.upper(), true, positions);
        }
        return positions;
    }

    private void addEnd(@Nullable Rational end, boolean upper, Set<Rational> positions) {
        if (end != null) {
            positions.add(end);
            Optional.ofNullable(neighbour(end, upper)).ifPresent(positions::add);
        }
    }

    /** The stretches as the notation writes them, such as {@code 1..5, 8, >= 10}. */
    public String describe() {
        return stretches().stream().map(this::describe).collect(Collectors.joining(", "));
    }

    private String describe(Interval stretch) {
        boolean noLower = isUnbounded(stretch, false);
        boolean noUpper = isUnbounded(stretch, true);
        if (stretch.isPoint()) {
            return label(stretch.lower());
        } else if (noLower && noUpper) {
            return "..";
        } else if (noLower) {
            return (stretch.upperOpen() ? "< " : "<= ") + label(stretch.upper());
        } else if (noUpper) {
            return (stretch.lowerOpen() ? "> " : ">= ") + label(stretch.lower());
        }
        String ends = label(stretch.lower()) + ".." + label(stretch.upper());
        return stretch.lowerOpen() || stretch.upperOpen()
                ? (stretch.lowerOpen() ? "(" : "[") + ends + (stretch.upperOpen() ? ")" : "]")
                : ends;
    }

    /** A position as the notation writes it. */
    public String label(@Nullable Rational end) {
        Rational position = requireNonNull(end);
        return scale.dimension() == ScaleDimension.SIZE
                ? position.toString()
                : valueAt(position).label();
    }
}
