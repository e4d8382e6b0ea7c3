package org.coverwright.internal.technique.random;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Year;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;

/**
 * Proposes dates, date-times and instants at the edges of the calendar: the turns of months and years, leap days, the
 * transitions of time zones, and whole days, months or years from another moment of the case.
 */
final class MomentSampler {

    private static final long DAY = Duration.ofDays(1).toSeconds();
    /** Where a calendar, a count of digits, an epoch or a count of seconds or nanoseconds begins or ends. */
    private static final List<Integer> NOTABLE_YEARS = List.of(
            -1, 0, 1, 100, 1000, 1582, 1600, 1677, 1900, 1969, 1970, 1970, 2000, 2038, 2100, 2262, 9999, 10_000);

    private static final List<ChronoUnit> DISTANCES = List.of(
            ChronoUnit.DAYS, ChronoUnit.DAYS, ChronoUnit.WEEKS, ChronoUnit.MONTHS, ChronoUnit.MONTHS, ChronoUnit.YEARS);
    private static final Rational MILLISECOND = Rational.of(new BigDecimal("0.001"));
    // Arithmetic on a date within this many days of the epoch cannot leave the years that java.time has.
    private static final long FARTHEST_DAY = 365L * (Year.MAX_VALUE - 100);

    private final ScaleDimension dimension;
    private final Interval stretch;
    private final RangeSampler plain;
    private final Rational day;

    MomentSampler(ScaleDimension dimension, Interval stretch, RangeSampler plain) {
        this.dimension = dimension;
        this.stretch = stretch;
        this.plain = plain;
        this.day = dimension == ScaleDimension.DATE ? Rational.ONE : Rational.of(DAY);
    }

    static boolean draws(ScaleDimension dimension) {
        return dimension == ScaleDimension.DATE
                || dimension == ScaleDimension.DATE_TIME
                || dimension == ScaleDimension.INSTANT;
    }

    /** A position that may lie outside the stretch, or between its steps. */
    Rational draw(CaseMemory memory) {
        Rational other = memory.positions(dimension).any();
        if (other != null && memory.random().nextInt(5) < 2) {
            return near(other, memory);
        }
        LocalDate date = anyDate(memory);
        int roll = memory.random().nextInt(10);
        if (roll < (dimension == ScaleDimension.DATE ? 1 : 4)) {
            return atTransition(date, memory);
        }
        Rational midnight = positionOf(roll < 9 ? edgeNear(date, memory) : date);
        if (dimension == ScaleDimension.DATE || memory.oneIn(2)) {
            return midnight;
        }
        long second = memory.random().nextInt((int) DAY);
        return midnight.plus(Rational.of(memory.oneIn(2) ? second : second - second % (DAY / 24)))
                .plus(
                        memory.oneIn(3)
                                ? MILLISECOND.times(Rational.of(memory.random().nextInt(1_000)))
                                : Rational.ZERO);
    }

    /** Mostly a date of our own times, where the stretch has them, since few tests are about the year 300 million. */
    private LocalDate anyDate(CaseMemory memory) {
        int roll = memory.random().nextInt(10);
        int year = roll < 2
                ? memory.pick(NOTABLE_YEARS)
                : roll < 7
                        ? ZoneTransitions.settledYear(memory.random())
                        : 1900 + memory.random().nextInt(200);
        LocalDate date = LocalDate.ofYearDay(year, 1 + memory.random().nextInt(365));
        return roll < 9 && stretch.contains(positionOf(date)) ? date : dateAt(plain.position(memory.random()));
    }

    private static LocalDate edgeNear(LocalDate date, CaseMemory memory) {
        LocalDate newYear = date.withDayOfYear(1);
        return switch (memory.random().nextInt(10)) {
            case 0, 1 -> date.with(TemporalAdjusters.lastDayOfMonth());
            case 2 -> date.withDayOfMonth(1);
            // The days that some months lack.
            case 3 ->
                date.withDayOfMonth(
                        Math.min(date.lengthOfMonth(), 28 + memory.random().nextInt(4)));
            case 4 -> newYear.withMonth(3).minusDays(1);
            case 5, 6 ->
                newYear.minusYears(Math.floorMod(date.getYear(), 4))
                        .withMonth(3)
                        .minusDays(1);
            case 7 -> memory.oneIn(2) ? newYear : newYear.plusYears(1).minusDays(1);
            // The days whose week may belong to the other year.
            case 8 -> newYear.plusDays(memory.random().nextInt(7) - 3L);
            default -> date.with(DayOfWeek.SUNDAY);
        };
    }

    /** At a transition of the case's zone, or within the hours around it. A local time falls into the gap or the overlap. */
    private Rational atTransition(LocalDate date, CaseMemory memory) {
        ZoneOffsetTransition transition = ZoneTransitions.near(date, memory.zone(), memory.random());
        LocalDateTime local = memory.oneIn(2) ? transition.getDateTimeBefore() : transition.getDateTimeAfter();
        if (dimension == ScaleDimension.DATE) {
            return positionOf(local.toLocalDate());
        }
        long second =
                dimension == ScaleDimension.INSTANT ? transition.toEpochSecond() : local.toEpochSecond(ZoneOffset.UTC);
        long halfHours = memory.oneIn(4) ? memory.random().nextInt(97) - 48 : memory.nudge();
        return Rational.of(second + halfHours * (DAY / 48));
    }

    private Rational near(Rational other, CaseMemory memory) {
        int count = memory.oneIn(4) ? memory.random().nextInt(25) - 12 : memory.nudge();
        if (dimension != ScaleDimension.DATE && memory.oneIn(3)) {
            return other.plus(Rational.of(count * memory.pick(List.of(1L, DAY / 24 / 60, DAY / 24))));
        }
        LocalDate date = dateAt(other);
        return other.plus(positionOf(date.plus(count, memory.pick(DISTANCES))).minus(positionOf(date)));
    }

    private Rational positionOf(LocalDate date) {
        return Rational.of(date.toEpochDay()).times(day);
    }

    private LocalDate dateAt(Rational position) {
        long days = position.dividedBy(day).floor().toLong();
        return LocalDate.ofEpochDay(Math.max(-FARTHEST_DAY, Math.min(FARTHEST_DAY, days)));
    }
}
