package org.coverwright.internal.parameter.source;

import static java.util.Objects.requireNonNull;

import java.lang.annotation.Annotation;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.NumberTypes;
import org.coverwright.internal.model.domain.RangeExtras;
import org.coverwright.internal.model.domain.RangeParser;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueSet;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.reflection.AnnotationAttributes;
import org.jspecify.annotations.Nullable;

/** The domain that Bean Validation's constraints leave to a slot. As there, null is valid unless one forbids it. */
final class ConstrainedValues {

    private static final int MOST_DIGITS = 1_000;

    private final ValueSlot slot;
    private final ValueType type;
    private final SampleValues samples;
    private IntervalSet valid = IntervalSet.of(Interval.ALL);
    private ValueSet constants = MemberSet.ALL;
    private boolean nullable = true;
    private boolean onlyNull;
    private final List<PatternValues.PatternConstraint> patterns = new ArrayList<>();
    private boolean blankable = true;
    private @Nullable Annotation email;
    private int decimals = Integer.MAX_VALUE;

    private ConstrainedValues(ValueSlot slot, SampleValues samples) {
        this.slot = slot;
        this.type = ValueTypes.of(slot.type());
        this.samples = samples;
    }

    static Domain of(ValueSlot slot, SampleValues samples) {
        var values = new ConstrainedValues(slot, samples);
        BeanValidation.on(slot.element()).forEach(values::apply);
        return slot.validated() ? values.domain() : values.unchecked();
    }

    /** Where no validator looks, every value is valid. The values at the constraints' ends are still worth a try. */
    private Domain unchecked() {
        Domain checked = domain();
        List<Value> ends = checked.representatives().stream()
                .map(value -> value.withValidity(true))
                .toList();
        if (!(checked instanceof RangedDomain range)) {
            return new Domain.Listed(ends).standingFor(any -> Optional.of(true));
        }
        var whole = new RangedDomain(range.scale(), IntervalSet.of(Interval.ALL));
        Set<String> own = whole.representatives().stream().map(Value::key).collect(Collectors.toSet());
        return whole.withExtras(new RangeExtras(
                ends.stream().filter(value -> !own.contains(value.key())).toList(), RangeExtras.NONE.others()));
    }

    private void apply(Annotation constraint) {
        String name = BeanValidation.nameOf(constraint);
        require(name.startsWith("constraints."), constraint, "only code decides it");
        require(
                Arrays.stream((Class<?>[]) AnnotationAttributes.of(constraint, "groups"))
                        .allMatch(group -> group.getName().endsWith(".validation.groups.Default")),
                constraint,
                "it belongs to a validation group");
        switch (constraint.annotationType().getSimpleName()) {
            case "NotNull" -> nullable = false;
            case "Null" -> onlyNull = true;
            case "AssertTrue" -> truth(constraint, true);
            case "AssertFalse" -> truth(constraint, false);
            case "Min" -> bound(constraint, whole(constraint, "value"), false, true);
            case "Max" -> bound(constraint, whole(constraint, "value"), true, true);
            case "DecimalMin" -> decimalBound(constraint, false);
            case "DecimalMax" -> decimalBound(constraint, true);
            case "Positive" -> bound(constraint, Rational.ZERO, false, false);
            case "PositiveOrZero" -> bound(constraint, Rational.ZERO, false, true);
            case "Negative" -> bound(constraint, Rational.ZERO, true, false);
            case "NegativeOrZero" -> bound(constraint, Rational.ZERO, true, true);
            case "Pattern" ->
                patterns.add(new PatternValues.PatternConstraint(
                        (String) AnnotationAttributes.of(constraint, "regexp"),
                        List.of((Enum<?>[]) AnnotationAttributes.of(constraint, "flags"))));
            case "Email" -> email(constraint);
            case "Digits" -> digits(constraint);
            case "Size" -> size(constraint, whole(constraint, "min"), whole(constraint, "max"));
            case "NotEmpty", "NotBlank" -> {
                size(constraint, Rational.ONE, Rational.of(Integer.MAX_VALUE));
                nullable = false;
                blankable &= name.endsWith("NotEmpty");
                requireFit(blankable || SizedDomains.isText(slot.type()), constraint);
            }
            case "Past", "PastOrPresent", "Future", "FutureOrPresent" ->
                require(false, constraint, "it depends on the clock, and cases must not");
            default -> require(false, constraint, "no values can be derived from it");
        }
    }

    private void require(boolean condition, Annotation constraint, String otherwise) {
        if (!condition) {
            throw BeanValidation.unhonoured(constraint, slot.place(), otherwise);
        }
    }

    private void requireFit(boolean fits, Annotation constraint) {
        require(fits, constraint, "it is on the type " + slot.type().getSimpleName());
    }

    private static Rational whole(Annotation constraint, String attribute) {
        return Rational.of(((Number) AnnotationAttributes.of(constraint, attribute)).longValue());
    }

    private void truth(Annotation constraint, boolean wanted) {
        requireFit(type.javaType() == Boolean.class, constraint);
        constants = constants.intersect(MemberSet.of(wanted));
    }

    private void email(Annotation constraint) {
        requireFit(type.javaType().isAssignableFrom(String.class), constraint);
        email = constraint;
    }

    private List<Value> addresses(Annotation constraint) {
        require(
                patterns.isEmpty()
                        && AnnotationAttributes.of(constraint, "regexp").equals(".*"),
                constraint,
                "it is narrowed by a pattern");
        return EmailAddresses.within(valid);
    }

    private void decimalBound(Annotation constraint, boolean upper) {
        // Validators widen a float before they compare it, which moves it off its decimal.
        requireFit(type.javaType() != Float.class, constraint);
        var text = (String) AnnotationAttributes.of(constraint, "value");
        require(NumberTypes.isNumber(text), constraint, DisplayText.quote(text) + " is not a number");
        boolean inclusive = (Boolean) AnnotationAttributes.of(constraint, "inclusive");
        bound(constraint, Rational.of(NumberTypes.decimal(text)), upper, inclusive);
    }

    private void bound(Annotation constraint, Rational end, boolean upper, boolean inclusive) {
        requireFit(Number.class.isAssignableFrom(type.javaType()) && type.scale() != null, constraint);
        valid = valid.intersect(IntervalSet.of(
                upper ? new Interval(null, true, end, !inclusive) : new Interval(end, !inclusive, null, true)));
    }

    private void digits(Annotation constraint) {
        int integer = (int) whole(constraint, "integer").toLong();
        int fraction = (int) whole(constraint, "fraction").toLong();
        boolean zeroHasNoDigit = type.javaType() == BigDecimal.class && fraction > 0;
        require(
                integer >= (zeroHasNoDigit ? 0 : 1) && fraction >= 0 && Math.max(integer, fraction) <= MOST_DIGITS,
                constraint,
                "it allows too few digits or too many");
        Rational limit = Rational.of(BigInteger.TEN.pow(integer));
        bound(constraint, limit, true, false);
        bound(constraint, limit.negate(), false, false);
        decimals = Math.min(decimals, fraction);
    }

    private void size(Annotation constraint, Rational least, Rational most) {
        requireFit(SizedDomains.isSized(slot.type()), constraint);
        valid = valid.intersect(IntervalSet.of(
                Interval.closed(least.signum() == 0 ? null : least, most.toLong() == Integer.MAX_VALUE ? null : most)));
    }

    private Domain domain() {
        List<Value> absent = !slot.holdsNull()
                ? List.of()
                : List.of(ValueLabels.constant(null).withValidity(nullable));
        if (email != null || !patterns.isEmpty()) {
            List<Value> derived =
                    email != null ? addresses(email) : PatternValues.ofPatterns(patterns, valid, blankable, slot);
            Stream<Value> texts = derived.stream().map(text -> text.withValidity(text.valid() && !onlyNull));
            return Domain.Listed.checked(Stream.concat(texts, absent.stream()).toList(), slot.place())
                    .standingFor(this::admits);
        }
        if (slot.type() == Optional.class) {
            // A null Optional is valid to a validator, but no code expects one.
            Stream<Value> optionals =
                    samples.optionals(slot).stream().map(value -> value.withValidity(value.valid() && !onlyNull));
            return Domain.Listed.checked(
                    Stream.concat(optionals, absent.stream().filter(value -> !nullable || onlyNull))
                            .toList(),
                    slot.place());
        }
        boolean free = nullable && valid.ends().isEmpty();
        if (onlyNull
                || (type.scale() == null && !SizedDomains.isSized(slot.type()))
                || (free && !samples.canFill(slot))) {
            var values = new ArrayList<Value>();
            for (Value value : samples.few(slot, !nullable)) {
                values.add(value.withValidity(!onlyNull && constants.contains(value.sample())));
            }
            values.addAll(absent);
            return Domain.Listed.checked(values, slot.place());
        }
        RangedDomain range = type.scale() == null ? sized() : numbers(requireNonNull(type.scale()));
        return range.withExtras(
                absent.isEmpty() ? range.extras() : range.extras().with(absent.get(0)));
    }

    private RangedDomain sized() {
        RangedDomain range = samples.sized(slot, valid);
        if (blankable) {
            return range;
        }
        String blank = " "
                .repeat((int) requireNonNull(range.stretches().get(0).lower()).toLong());
        return range.withExtras(range.extras()
                .with(ValueLabels.constant(blank).withValidity(false))
                .requiring(ConstrainedValues::isFilled));
    }

    /** Validators differ on whether control characters and Unicode's spaces are blank. */
    private static Optional<Boolean> isFilled(Object instance) {
        String text = instance.toString();
        return text.isBlank() == text.trim().isEmpty() ? Optional.of(!text.isBlank()) : Optional.empty();
    }

    /** Judges a text that was not derived from the patterns. */
    private Optional<Boolean> admits(Object text) {
        if (onlyNull || !valid.contains(Rational.of(text.toString().length()))) {
            return Optional.of(false);
        }
        if (email != null) {
            return EmailAddresses.isPlain(text.toString()) ? Optional.of(true) : Optional.empty();
        }
        for (PatternValues.PatternConstraint pattern : patterns) {
            Optional<Boolean> matches =
                    ValidityTest.matching(pattern.regexp(), flags(pattern)).admits(text);
            if (!matches.orElse(false)) {
                return matches;
            }
        }
        return blankable ? Optional.of(true) : isFilled(text);
    }

    private static int flags(PatternValues.PatternConstraint pattern) {
        return pattern.flags().stream()
                .mapToInt(flag -> (Integer) AnnotationAttributes.call(flag, flag.getDeclaringClass(), "getValue"))
                .reduce(0, (first, second) -> first | second);
    }

    private RangedDomain numbers(NumberScale scale) {
        boolean stepped = decimals != Integer.MAX_VALUE && !(scale.grid() instanceof ValueGrid.Steps);
        RangedDomain range = stepped
                ? RangeParser.toDecimalPlaces(type, valid, decimals, slot.place())
                : new RangedDomain(scale, valid);
        if (range.stretches().isEmpty()) {
            throw slot.place().error("its constraints leave no valid value", "Loosen one of them.");
        }
        if (scale.grid() instanceof ValueGrid.Floating && valid.ends().contains(Rational.ZERO)) {
            // Validators differ on which side of a bound at zero -0.0 lies.
            range = range.withExtras(RangeExtras.NONE.requiring(
                    number -> number.equals(-0.0) || number.equals(-0.0f) ? Optional.empty() : Optional.of(true)));
        }
        Rational tooFine =
                stepped ? range.nominal().plus(Rational.of(BigDecimal.ONE.movePointLeft(decimals + 1))) : null;
        return tooFine == null || !scale.holds(tooFine)
                ? range
                : range.withExtras(range.extras()
                        .with(ValueLabels.constant(scale.instance().apply(tooFine))
                                .withValidity(false)));
    }
}
