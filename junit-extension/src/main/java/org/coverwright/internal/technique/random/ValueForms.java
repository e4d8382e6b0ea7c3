package org.coverwright.internal.technique.random;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;

/**
 * Shrinks what a value's position does not say: its zone, and its decimals. A failure may need those, and then keeps them
 * while its position shrinks.
 */
final class ValueForms {

    private static final int MOST_DECIMALS_TRIED = 4;

    private ValueForms() {}

    /** The value in UTC, or cut to fewer decimals. The plainest comes first. */
    static List<Value> plainer(RangedDomain range, Value value) {
        Object sample = value.sample();
        Rational position = range.positionOf(sample);
        if (position == null) {
            return List.of();
        } else if (sample instanceof ZonedDateTime || sample instanceof OffsetDateTime) {
            return range.scale().holds(position) ? List.of(range.valueAt(position)) : List.of();
        } else if (range.scale().grid() instanceof ValueGrid.Steps) {
            return List.of();
        }
        BigDecimal number = sample instanceof BigDecimal decimal ? decimal : position.toDecimal();
        Stream<BigDecimal> cut = IntStream.range(
                        0, Math.min(MOST_DECIMALS_TRIED, number.scale() < 0 ? 1 : number.scale()))
                .mapToObj(decimals -> number.setScale(decimals, RoundingMode.DOWN));
        return Stream.concat(cut, Stream.of(number.stripTrailingZeros()).filter(each -> each.scale() > 0))
                .map(each -> range.valueOf(
                        sample instanceof Float
                                ? (Object) each.floatValue()
                                : sample instanceof Double ? (Object) each.doubleValue() : each))
                .toList();
    }

    /** The range with steps that are fine enough to hold the value. */
    static RangedDomain stepsFor(RangedDomain range, Value value) {
        return range.stepped(value.sample() instanceof BigDecimal decimal ? decimal.scale() : 0);
    }

    /** The value at a position, in the zone of another value, or with its decimals if those lose nothing. */
    static Value like(Value other, RangedDomain range, Rational position) {
        Value plain = range.valueAt(position);
        if (other.sample() instanceof BigDecimal old && plain.sample() instanceof BigDecimal number) {
            boolean exact = number.signum() == 0 || number.stripTrailingZeros().scale() <= old.scale();
            return exact ? range.valueOf(number.setScale(old.scale(), RoundingMode.UNNECESSARY)) : plain;
        } else if (other.sample() instanceof ZonedDateTime old && plain.sample() instanceof ZonedDateTime moment) {
            return range.valueOf(ZoneTransitions.sameInstant(moment, old.getZone()));
        } else if (other.sample() instanceof OffsetDateTime old && plain.sample() instanceof OffsetDateTime moment) {
            return range.valueOf(ZoneTransitions.inZone(moment, old.getOffset()));
        }
        return plain;
    }
}
