package org.coverwright.internal.model.domain;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;

/** Reads the text of a declared range into a domain. */
public final class RangeParser {

    private RangeParser() {}

    /** @param step empty for the type's own */
    public static RangedDomain range(ValueType type, String text, String step, ModelLocation place) {
        NumberScale scale = type.scale();
        if (scale == null) {
            throw place.error(
                    "the range " + DisplayText.quote(text) + " needs an ordered type, and " + type.name()
                            + " is not one",
                    SizedDomains.isSized(type.javaType())
                            ? "Use @Length for a length or a size, or list the values with @Values."
                            : "List the values with @Values, or give the type an order with an OrderedType.");
        }
        SetNotation notation = SetNotation.parse(text, place);
        var valid = (IntervalSet) notation.resolve(new ModelParameter("", type, Domain.of(type)), place);
        RangedDomain range = new RangedDomain(scale, valid);
        if (type.javaType() == BigDecimal.class) {
            int places = Stream.concat(notation.literals().stream(), Stream.of(step))
                    .filter(NumberTypes::isNumber)
                    .map(literal -> Math.max(0, NumberTypes.decimal(literal).scale()))
                    .reduce(0, Math::max);
            range = toDecimalPlaces(type, valid, places, place);
        }
        if (!step.isBlank()) {
            range = onGrid(range, steps(scale, valid, step, text, place), place);
        }
        return nonEmpty(range, type, text, place).withExtras(RangeExtras.named(valid.offLine(), type));
    }

    /** The range of a decimal or floating type that steps by its last decimal place. */
    public static RangedDomain toDecimalPlaces(ValueType type, IntervalSet valid, int places, ModelLocation place) {
        NumberScale scale = requireNonNull(type.scale());
        if (type.javaType() == BigDecimal.class) {
            scale = scale.withInstance(at -> at.toDecimal().setScale(places, RoundingMode.UNNECESSARY));
        }
        var grid = new ValueGrid.Steps(Rational.ZERO, Rational.of(BigDecimal.ONE.movePointLeft(places)));
        return onGrid(new RangedDomain(scale, valid), grid, place);
    }

    /**
     * Puts the range on a grid of steps. A float or a double must be precise enough for them up to the range's ends.
     */
    private static RangedDomain onGrid(RangedDomain range, ValueGrid.Steps grid, ModelLocation place) {
        NumberScale scale = range.scale();
        if (scale.grid() instanceof ValueGrid.Floating floating) {
            Rational unit = grid.origin().gcd(grid.step());
            Rational digit = Rational.of(BigDecimal.ONE.scaleByPowerOfTen(
                    -unit.toDecimal().stripTrailingZeros().scale()));
            int exponent = Math.getExponent(new ValueGrid.Floating(false).nearest(digit.toDecimal()));
            double reach = Math.min(Double.MAX_VALUE, Math.scalb(1.0, exponent + (floating.single() ? 24 : 53)));
            Rational limit = Rational.of(new BigDecimal(reach));
            scale = scale.within(Interval.closed(limit.negate(), limit));
            if (!range.valid().ends().stream().allMatch(scale.limits()::contains)) {
                throw place.error(
                        "a " + (floating.single() ? "float" : "double") + " has too few digits for steps of "
                                + grid.step() + " up to the ends of the range",
                        "Use a larger step, a smaller range or BigDecimal. Nothing is rounded.");
            }
        }
        return new RangedDomain(scale.withGrid(grid), range.valid());
    }

    private static ValueGrid.Steps steps(
            NumberScale scale, IntervalSet valid, String stepText, String text, ModelLocation place) {
        Rational step = stepSize(scale, stepText, place.then("step"));
        boolean fits = !(scale.grid() instanceof ValueGrid.Steps own) || own.contains(step);
        if (step.signum() <= 0 || !fits) {
            throw place.error(
                    "the step " + DisplayText.quote(stepText) + " is not a positive step of this type",
                    "Write one that is above zero and that the type can hold, or leave it out.");
        }
        List<Rational> ends = valid.ends();
        var grid = new ValueGrid.Steps(ends.isEmpty() ? Rational.ZERO : ends.get(0), step);
        if (!ends.stream().allMatch(grid::contains)) {
            throw place.error(
                    "steps of " + stepText + " do not lead from one end of " + DisplayText.quote(text)
                            + " to the other",
                    "Choose a step that divides the range, or move an end. Nothing is rounded.");
        }
        return grid;
    }

    private static Rational stepSize(NumberScale scale, String text, ModelLocation place) {
        if (scale.dimension().difference() == ScaleDimension.DURATION) {
            ValueType durations = ValueTypes.of(Duration.class);
            return (Rational) requireNonNull(durations.datum(durations.parse(text, place)));
        }
        boolean months = scale.dimension() == ScaleDimension.MONTH;
        boolean days = scale.dimension() == ScaleDimension.DATE || scale.dimension() == ScaleDimension.DAY_OF_YEAR;
        if ((months || days) && text.startsWith("P")) {
            var period = (Period) ValueTypes.of(Period.class).parse(text, place);
            long inMonths = period.toTotalMonths();
            long inDays = period.get(ChronoUnit.DAYS);
            if ((months ? inDays : inMonths) != 0) {
                throw place.error(
                        DisplayText.quote(text) + " is no fixed number of " + (months ? "months" : "days"),
                        months ? "Write months or years, as in P3M." : "Write days or weeks, or use a YearMonth.");
            }
            return Rational.of(months ? inMonths : inDays);
        }
        return Rational.of((BigDecimal) ValueTypes.of(BigDecimal.class).parse(text, place));
    }

    private static RangedDomain nonEmpty(RangedDomain domain, ValueType type, String text, ModelLocation place) {
        if (domain.stretches().isEmpty()) {
            throw place.error(
                    "the range " + DisplayText.quote(text) + " holds no value",
                    type.javaType() == BigDecimal.class ? LiteralHints.MORE_DECIMALS : "Widen it.");
        }
        return domain;
    }
}
