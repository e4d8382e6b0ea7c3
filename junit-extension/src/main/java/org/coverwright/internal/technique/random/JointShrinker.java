package org.coverwright.internal.technique.random;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.technique.random.CaseRewriter.PlacedValue;

/**
 * Shrinks related values together. A failure that needs two values to be equal, near each other or made of the same
 * characters goes away when either changes alone.
 */
final class JointShrinker {

    private static final int MOST_GROUPS = 8;
    private static final int SHORT = 16;
    private static final String PLAIN_LETTERS = "abc";

    private interface JointChange extends Function<PlacedValue, Optional<Value>> {}

    private final NestedModel nested;
    private final CaseRewriter rewriter;
    private final Supplier<List<Value>> best;
    private final BiFunction<ShrinkTarget, RemainingSearch, Optional<ShrinkAttempt>> shrinkOne;

    /** @param shrinkOne shrinks a single value, and then goes on with the rest */
    JointShrinker(
            NestedModel nested,
            Supplier<List<Value>> best,
            BiFunction<ShrinkTarget, RemainingSearch, Optional<ShrinkAttempt>> shrinkOne) {
        this.nested = nested;
        this.rewriter = new CaseRewriter(nested);
        this.best = best;
        this.shrinkOne = shrinkOne;
    }

    private List<PlacedValue> values() {
        return rewriter.valuesOf(best.get());
    }

    /** Cuts long texts and containers at the same ends. One at a time, a long near copy would use up all the runs. */
    Optional<ShrinkAttempt> coarsely(RemainingSearch rest) {
        List<Integer> sizes = values().stream()
                .map(each -> SizedDomains.sizeOf(each.value().sample()))
                .filter(size -> size > SHORT)
                .sorted()
                .toList();
        int half = sizes.size() < 2 ? 0 : sizes.get(sizes.size() - 2) / 2;
        return whileFailing(
                IntStream.iterate(half, length -> length >= SHORT / 4, length -> length / 2)
                        .boxed()
                        .flatMap(length -> Stream.of(cutting(-length, length), cutting(0, length)))
                        .iterator(),
                rest);
    }

    /** Drops the same place or character everywhere, renames characters, and shrinks equal and near values as one. */
    Optional<ShrinkAttempt> finely(RemainingSearch rest) {
        List<PlacedValue> values = values();
        List<Integer> sizes = values.stream()
                .map(each -> SizedDomains.sizeOf(each.value().sample()))
                .filter(size -> size > 0)
                .sorted()
                .toList();
        var changes = new ArrayList<JointChange>();
        for (int at = 0; sizes.size() > 1 && at < Math.min(SHORT, sizes.get(sizes.size() - 2)); at++) {
            changes.addAll(List.of(cutting(at, 1), cutting(-1 - at, 1)));
        }
        if (!sizes.isEmpty()) {
            // A number may be an index or a width that must stay at the length.
            changes.add(
                    each -> cutting(-1, 1).apply(each).or(() -> moved(each, ScaleDimension.NUMBER, Rational.of(-1))));
        }
        changes.addAll(characterChanges(values));
        changes.add(this::halved);
        return whileFailing(
                changes.iterator(),
                () -> equalValues(
                        0, () -> nearValues(List.of(ScaleDimension.values()).iterator(), rest)));
    }

    private Optional<ShrinkAttempt> whileFailing(Iterator<JointChange> changes, RemainingSearch rest) {
        return changes.hasNext() ? whileFailing(changes.next(), () -> whileFailing(changes, rest)) : rest.get();
    }

    private Optional<ShrinkAttempt> whileFailing(JointChange change, RemainingSearch rest) {
        return Optional.of(new ShrinkAttempt(
                rewriter.rewritten(best.get(), change), failed -> failed ? whileFailing(change, rest) : rest.get()));
    }

    /** Takes a run out of every text and container that has it. A negative place counts from the end. */
    private JointChange cutting(int place, int length) {
        return each -> each.value().sample() instanceof String text
                ? without(text.codePoints().mapToObj(Character::toString).toList(), place, length)
                        .flatMap(left -> nested.validValue(each.index(), String.join("", left)))
                : without(ContainerBuilder.elementsOf(each.value()), place, length)
                        .flatMap(left -> rewriter.containerOf(each).valueOf(left));
    }

    private static <T> Optional<List<T>> without(List<T> items, int place, int length) {
        int from = place < 0 ? items.size() + place : place;
        if (from < 0 || from + length > items.size()) {
            return Optional.empty();
        }
        var left = new ArrayList<>(items);
        left.subList(from, from + length).clear();
        return Optional.of(left);
    }

    /** Each character is dropped from all texts, or becomes an earlier letter in all of them. */
    private List<JointChange> characterChanges(List<PlacedValue> values) {
        String all = values.stream()
                .filter(each -> !each.value().key().startsWith("length:"))
                .map(each -> each.value().sample() instanceof String text ? text : "")
                .collect(Collectors.joining());
        var changes = new ArrayList<JointChange>();
        all.codePoints().distinct().limit(SHORT).mapToObj(Character::toString).forEach(character -> {
            changes.add(replacing(character, ""));
            PLAIN_LETTERS
                    .chars()
                    .mapToObj(Character::toString)
                    .takeWhile(letter -> !letter.equals(character))
                    .forEach(letter -> changes.add(replacing(character, letter)));
        });
        return changes;
    }

    private JointChange replacing(String character, String replacement) {
        return each -> each.value().sample() instanceof String text && isRanged(each)
                ? nested.validValue(each.index(), text.replace(character, replacement))
                : Optional.empty();
    }

    private boolean isRanged(PlacedValue placed) {
        return nested.parameter(placed.index()).domain() instanceof RangedDomain;
    }

    /** Shrinks the values of the nth group of equal ones as one value, and then the later groups. */
    private Optional<ShrinkAttempt> equalValues(int nth, RemainingSearch rest) {
        List<PlacedValue> values = values();
        var firstByKey = new HashMap<String, Integer>();
        Optional<Integer> first = IntStream.range(0, values.size())
                .filter(at -> values.get(at).value().sample() != null
                        && ValueLabels.isPlain(values.get(at).value().sample()))
                .mapToObj(at -> firstByKey.putIfAbsent(values.get(at).value().key(), at))
                .flatMap(Stream::ofNullable)
                .distinct()
                .limit(MOST_GROUPS)
                .skip(nth)
                .findFirst();
        if (first.isEmpty()) {
            return rest.get();
        }
        return shrinkOne.apply(
                together(
                        values.get(first.get()),
                        (old, value) -> each -> each.value().key().equals(old.key())
                                ? Optional.ofNullable(value.sample())
                                        .flatMap(sample -> nested.validValue(each.index(), sample))
                                : Optional.empty()),
                () -> equalValues(nth + 1, rest));
    }

    /** For each dimension, shrinks the value that is nearest to zero, and moves all the others as far. */
    private Optional<ShrinkAttempt> nearValues(Iterator<ScaleDimension> dimensions, RemainingSearch rest) {
        if (!dimensions.hasNext()) {
            return rest.get();
        }
        ScaleDimension dimension = dimensions.next();
        List<PlacedValue> movable = values().stream()
                .filter(each -> movablePosition(each, dimension).isPresent())
                .sorted(Comparator.comparing(
                        each -> movablePosition(each, dimension).orElseThrow().abs()))
                .toList();
        if (movable.size() < 2) {
            return nearValues(dimensions, rest);
        }
        RangedDomain range = rangeOf(movable.get(0));
        Function<Value, Rational> positionOf = value -> requireNonNull(range.positionOf(value.sample()));
        ShrinkTarget target = together(
                movable.get(0),
                (old, value) ->
                        each -> moved(each, dimension, positionOf.apply(value).minus(positionOf.apply(old))));
        return PositionShrinker.shrink(
                target,
                range,
                positionOf.apply(movable.get(0).value()),
                at -> Optional.of(range.valueAt(at)),
                () -> nearValues(dimensions, rest));
    }

    /** A target whose every change is a joint one, which is given by the value that it has and the one that it gets. */
    private ShrinkTarget together(PlacedValue start, BiFunction<Value, Value, JointChange> change) {
        List<Value> row = best.get();
        // Each attempt starts from this row. The attempt that the smallest case came from tells the value that it has
        // now.
        var valueByRow = new HashMap<List<String>, Value>();
        return new ShrinkTarget(
                start.index(),
                () -> valueByRow.getOrDefault(keysOf(best.get()), start.value()),
                value -> rewriter.rewritten(row, change.apply(start.value(), value))
                        .map(changed -> {
                            valueByRow.putIfAbsent(
                                    keysOf(nested.model().nesting().masked(changed)), value);
                            return changed;
                        }));
    }

    private static List<String> keysOf(List<Value> row) {
        return row.stream().map(Value::key).toList();
    }

    private RangedDomain rangeOf(PlacedValue placed) {
        return ValueForms.stepsFor(
                (RangedDomain) nested.parameter(placed.index()).domain(), placed.value());
    }

    /** The position of a value of the dimension that lies on steps, and is not yet the simplest of its stretch. */
    private Optional<Rational> movablePosition(PlacedValue placed, ScaleDimension dimension) {
        if (dimension == ScaleDimension.SIZE
                || !(nested.parameter(placed.index()).domain() instanceof RangedDomain declared)
                || declared.scale().dimension() != dimension
                || declared.scale().grid() instanceof ValueGrid.Floating) {
            return Optional.empty();
        }
        RangedDomain range = rangeOf(placed);
        return Optional.ofNullable(range.positionOf(placed.value().sample()))
                .filter(position -> range.stretches().stream()
                        .anyMatch(stretch -> stretch.contains(position)
                                && !RangeSampler.simplest(range, stretch).equals(position)));
    }

    private Optional<Value> moved(PlacedValue placed, ScaleDimension dimension, Rational distance) {
        return movablePosition(placed, dimension)
                .filter(position -> position.plus(distance).abs().compareTo(position.abs()) < 0)
                .flatMap(position -> valueAt(placed, position.plus(distance)));
    }

    /** Keeps one number the double or the negation of another. */
    private Optional<Value> halved(PlacedValue placed) {
        return movablePosition(placed, ScaleDimension.NUMBER)
                .flatMap(position ->
                        valueAt(placed, position.dividedBy(Rational.of(2)).truncate()));
    }

    private Optional<Value> valueAt(PlacedValue placed, Rational position) {
        RangedDomain range = rangeOf(placed);
        return range.scale().holds(position)
                ? Optional.of(ValueForms.like(placed.value(), range, position))
                : Optional.empty();
    }
}
