package org.coverwright.internal.parameter.source;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.RangeExtras;
import org.coverwright.internal.model.domain.RangeParser;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.validation.ClockValues;
import org.coverwright.internal.parameter.validation.ConstraintBounds;
import org.coverwright.internal.parameter.validation.ConstraintJudge;
import org.coverwright.internal.parameter.validation.ConstraintKind;
import org.coverwright.internal.parameter.validation.ValueConstraint;
import org.jspecify.annotations.Nullable;

/**
 * The domain that Bean Validation's constraints leave to a slot. As there, null is valid unless one forbids it.
 *
 * <p>Bounds and sizes give a range. Any other constraint gives a list of values, which {@link JudgedValues} picks.
 */
final class ConstrainedValues {
    private static final int MOST_DIGITS = 1_000;

    private final ValueSlot slot;
    private final ValueType type;
    private final SampleValues samples;
    private final ConstraintJudge judge;
    private final @Nullable RangedDomain narrowed;

    private ConstrainedValues(ValueSlot slot, SampleValues samples, @Nullable RangedDomain narrowed) {
        this.slot = slot;
        this.type = ValueTypes.of(slot.type());
        this.samples = samples;
        this.narrowed = narrowed;
        // What only code decides of a value whose contents vary is a rule over those contents.
        List<ValueConstraint> constraints = BeanValidation.on(slot.element()).stream()
                .filter(each -> slot.contents().isEmpty() || each.kind().isKnownOn(slot.type()))
                .toList();
        this.judge = new ConstraintJudge(
                constraints, slot.genericType(), samples.method().userCode()::requireCall);
        judge.known().forEach(this::requireWellFormed);
    }

    static Domain of(ValueSlot slot, SampleValues samples) {
        return within(null, slot, samples);
    }

    /** @param narrowed the values or lengths outside which no valid value is to be tried; null for all */
    static Domain within(@Nullable RangedDomain narrowed, ValueSlot slot, SampleValues samples) {
        Domain checked = new ConstrainedValues(slot, samples, narrowed).domain();
        return slot.validated() ? checked : unchecked(checked, narrowed == null, slot);
    }

    /** Where no validator looks, every value is valid. The values at the constraints' ends are still worth a try. */
    private static Domain unchecked(Domain checked, boolean widened, ValueSlot slot) {
        List<Value> ends = checked.representatives().stream()
                .map(value -> value.withValidity(true))
                .toList();
        if (!widened || !(checked instanceof RangedDomain range)) {
            return new Domain.Listed(ends).standingFor(JudgedValues.forType(any -> Optional.of(true), slot));
        }
        var whole = new RangedDomain(range.scale(), IntervalSet.of(Interval.ALL));
        Set<String> own = whole.representatives().stream().map(Value::key).collect(Collectors.toSet());
        return whole.withExtras(new RangeExtras(
                ends.stream().filter(value -> !own.contains(value.key())).toList(), RangeExtras.NONE.others()));
    }

    private void requireWellFormed(ValueConstraint constraint) {
        String fault = null;
        if (constraint.kind() == ConstraintKind.DIGITS) {
            long integer = constraint.number("integer");
            long fraction = constraint.number("fraction");
            // Zero counts as one digit, unless it is written with decimals.
            boolean zeroHasNoDigit = type.javaType() == BigDecimal.class && fraction > 0;
            boolean fits = integer >= (zeroHasNoDigit ? 0 : 1) && fraction >= 0;
            fault = fits && Math.max(integer, fraction) <= MOST_DIGITS ? null : "allows too few digits or too many";
        } else {
            try {
                ConstraintBounds.ofValue(constraint, slot.type());
            } catch (NumberFormatException e) {
                fault = "has a bound that is not a number";
            }
        }
        if (fault != null) {
            throw slot.place().error("the constraint @" + constraint.name() + " " + fault, "Mend it.");
        }
    }

    private boolean has(ConstraintKind kind) {
        return judge.known().stream().anyMatch(constraint -> constraint.kind() == kind);
    }

    private Domain domain() {
        var judged = new JudgedValues(slot, judge, narrowed);
        Optional<ConstraintKind> clock = judge.known().stream()
                .map(ValueConstraint::kind)
                .filter(ConstraintKind::dependsOnClock)
                .findFirst();
        if (slot.type() == Optional.class) {
            return optionals();
        } else if (has(ConstraintKind.NULL)) {
            return judged.among(samples.few(slot, false), Stream.empty());
        } else if (clock.isPresent() && narrowed == null) {
            return judged.ofClock(ClockValues.around(clock.get(), slot.type()));
        } else if (SizedDomains.isText(slot.type()) && ConstrainedTexts.areListed(judge)) {
            var texts = new ConstrainedTexts(slot, judge, allowed(ConstraintBounds::ofLength), narrowed);
            return texts.domain(judged);
        }
        boolean required = BeanValidation.forbidsNull(slot.element());
        boolean free = !required
                && narrowed == null
                && allowed(ConstraintBounds::ofLength).ends().isEmpty();
        if ((type.scale() == null && !SizedDomains.isSized(slot.type())) || (free && !samples.canFill(slot))) {
            return judged.ofFew(samples.few(slot, required));
        }
        RangedDomain range = type.scale() == null ? sized() : numbers();
        if (clock.isPresent()
                || !judge.coded().isEmpty()
                || (narrowed != null && narrowed.stretches().size() > 1)) {
            return judged.ofRange(range);
        }
        RangeExtras extras = range.extras().requiring(judged::admitsOther);
        return range.withExtras(
                slot.holdsNull() ? extras.with(ValueLabels.constant(null).withValidity(!required)) : extras);
    }

    /** A null {@code Optional} is valid to a validator, but no code expects one, so it is tried only where it is special. */
    private Domain optionals() {
        boolean onlyNull = has(ConstraintKind.NULL);
        var values = new ArrayList<Value>();
        samples.optionals(slot)
                .forEach(value -> values.add(value.withValidity(
                        value.valid() && judge.admits(value.sample()).orElse(true))));
        if (slot.holdsNull() && (onlyNull || has(ConstraintKind.NOT_NULL))) {
            values.add(ValueLabels.constant(null).withValidity(!has(ConstraintKind.NOT_NULL)));
        }
        return Domain.Listed.checked(values, slot.place()).standingFor(ValidityTest.UNTRIED);
    }

    private IntervalSet allowed(Function<ValueConstraint, Optional<Interval>> boundsOf) {
        return judge.known().stream()
                .flatMap(constraint -> boundsOf.apply(constraint).stream())
                .map(IntervalSet::of)
                .reduce(IntervalSet.of(Interval.ALL), IntervalSet::intersect);
    }

    private RangedDomain sized() {
        IntervalSet lengths = allowed(ConstraintBounds::ofLength);
        RangedDomain range = narrowed == null ? samples.sized(slot, lengths) : cut(narrowed.scale(), lengths);
        if (has(ConstraintKind.NOT_BLANK)) {
            int shortest =
                    (int) requireNonNull(range.stretches().get(0).lower()).toLong();
            range = withInvalid(range, ValueLabels.constant(" ".repeat(shortest)));
        }
        List<Interval> roomy = range.stretchesWithin(IntervalSet.of(Interval.closed(Rational.of(2), null)));
        if (has(ConstraintKind.UNIQUE_ELEMENTS) && !Set.class.isAssignableFrom(slot.type()) && !roomy.isEmpty()) {
            range = withInvalid(
                    range, repeating(range.scale(), requireNonNull(roomy.get(0).lower())));
        }
        return range;
    }

    private Value repeating(NumberScale sizes, Rational size) {
        Value.InstanceFactory fresh = () -> {
            List<Object> elements = SizedDomains.elementsOf(sizes.instance().apply(size));
            Collections.fill(elements, elements.get(0));
            return SizedDomains.holding(slot.type(), elements);
        };
        return Value.made("repeated:" + size, "<" + size + " equal elements>", fresh.create(), fresh);
    }

    private static RangedDomain withInvalid(RangedDomain range, Value value) {
        return range.withExtras(range.extras().with(value.withValidity(false)));
    }

    private RangedDomain numbers() {
        NumberScale scale = requireNonNull(type.scale());
        IntervalSet valid = allowed(constraint -> ConstraintBounds.ofValue(constraint, slot.type()));
        Optional<Integer> decimals = judge.known().stream()
                .filter(constraint -> constraint.kind() == ConstraintKind.DIGITS)
                .map(digits -> (int) digits.number("fraction"))
                .min(Integer::compare)
                .filter(places -> !(scale.grid() instanceof ValueGrid.Steps));
        RangedDomain range = decimals.map(places -> RangeParser.toDecimalPlaces(type, valid, places, slot.place()))
                .orElseGet(() -> new RangedDomain(scale, valid));
        if (range.stretches().isEmpty()) {
            throw slot.place().error("its constraints leave no valid value", "Loosen one of them.");
        }
        if (narrowed != null) {
            range = cut(decimals.isPresent() ? range.scale() : narrowed.scale(), valid);
        }
        if (decimals.isEmpty()) {
            return range;
        }
        Rational tooFine = range.nominal().plus(Rational.of(BigDecimal.ONE.movePointLeft(decimals.get() + 1)));
        return scale.holds(tooFine)
                ? withInvalid(range, ValueLabels.constant(scale.instance().apply(tooFine)))
                : range;
    }

    /** The narrowed range. Its scale ends with it on each side where the next value would be valid. */
    private RangedDomain cut(NumberScale scale, IntervalSet valid) {
        RangedDomain range =
                new RangedDomain(scale, valid.intersect(requireNonNull(narrowed).valid())).stepped();
        List<Interval> stretches = range.stretches();
        if (stretches.isEmpty()) {
            throw slot.place()
                    .error(
                            "its constraints allow nothing of the " + narrowed.describe() + " that its @Input gives",
                            "Give a range or a length that they allow.");
        }
        Rational lower = endBeforeValid(range, stretches.get(0).lower(), false, valid);
        Rational upper =
                endBeforeValid(range, stretches.get(stretches.size() - 1).upper(), true, valid);
        return new RangedDomain(range.scale().within(Interval.closed(lower, upper)), range.valid());
    }

    private static @Nullable Rational endBeforeValid(
            RangedDomain range, @Nullable Rational end, boolean upper, IntervalSet valid) {
        Rational next = end == null ? null : range.neighbour(end, upper);
        return next != null && valid.contains(next) ? end : null;
    }
}
