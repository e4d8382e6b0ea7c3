package org.coverwright.internal.technique.partition;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;
import org.jspecify.annotations.Nullable;

/**
 * The edges that a type has of its own, such as zero or a leap day. They are boundaries wherever a range spans them.
 */
final class TypeBoundaries {

    private static final Rational DAY = Rational.of(Duration.ofDays(1).toSeconds());
    private static final Rational PAST_LONG = Rational.of(BigInteger.ONE.shiftLeft(Long.SIZE));
    // Leap days are at most eight years apart.
    private static final int MONTHS_AROUND = 8 * 12;

    private final RangedDomain range;
    private final ValueGrid grid;
    private final List<Rational> found = new ArrayList<>();

    private TypeBoundaries(RangedDomain range) {
        this.range = range;
        this.grid = range.scale().grid();
    }

    static List<Rational> of(RangedDomain range) {
        var edges = new TypeBoundaries(range);
        switch (range.scale().dimension()) {
            case NUMBER, DURATION -> range.stretches().forEach(edges::addNumbers);
            case DATE -> edges.addCalendar(Rational.ONE);
            case DATE_TIME, INSTANT -> edges.addCalendar(DAY);
            case MONTH -> range.stretches().forEach(edges::addMonths);
            case DAY_OF_YEAR ->
                Stream.of(MonthDay.of(2, 28), MonthDay.of(2, 29), MonthDay.of(3, 1))
                        .map(range::positionOf)
                        .forEach(edges::add);
            default -> {}
        }
        return edges.found;
    }

    private void addNumbers(Interval stretch) {
        Rational lower = stretch.lower();
        Rational upper = stretch.upper();
        if ((lower == null || lower.signum() < 0) && (upper == null || upper.signum() > 0)) {
            Stream.of(-1, 0, 1).map(Rational::of).forEach(this::add);
            add(grid.floor(Rational.ZERO, true));
            add(grid.ceiling(Rational.ZERO, true));
        }
        // A type without limits gets a value that no long can hold.
        if (lower == null) {
            add(grid.floor(PAST_LONG.negate(), false));
        }
        if (upper == null) {
            add(grid.ceiling(PAST_LONG, false));
        }
    }

    /** Adds the turn of the year and the leap-year February that are nearest to the stretch's nominal value. */
    private void addMonths(Interval stretch) {
        Rational nominal = range.nominalOf(stretch);
        List<Rational> near = IntStream.rangeClosed(0, 2 * MONTHS_AROUND)
                .mapToObj(i -> nominal.plus(Rational.of(outward(i))))
                .filter(at -> stretch.contains(at) && grid.contains(at))
                .toList();
        Function<Rational, YearMonth> month =
                at -> (YearMonth) range.scale().instance().apply(at);
        near.stream().filter(at -> isLeapFebruary(month.apply(at))).findFirst().ifPresent(this::add);
        near.stream()
                .filter(at -> month.apply(at).getMonthValue() == 12)
                .findFirst()
                .ifPresent(december -> {
                    add(december);
                    add(grid.ceiling(december, true));
                });
    }

    /** Maps 0, 1, 2, 3, 4 to 0, -1, 1, -2, 2 and so on, for a search that moves outward from a centre. */
    private static int outward(int index) {
        return index % 2 == 0 ? index / 2 : -(index + 1) / 2;
    }

    private static boolean isLeapFebruary(YearMonth month) {
        return month.getMonthValue() == 2 && month.isLeapYear();
    }

    private void addCalendar(Rational day) {
        addMonthEnd(day, TypeBoundaries::isLeapFebruary);
        addMonthEnd(day, month -> month.getMonthValue() == 12);
        if (!addMonthEnd(day, month -> month.lengthOfMonth() == 30)) {
            addMonthEnd(day, month -> true);
        }
    }

    /** Adds the last value of the wanted month nearest to a nominal value, and the next. False if there is none. */
    private boolean addMonthEnd(Rational day, Predicate<YearMonth> wanted) {
        for (Interval stretch : range.stretches()) {
            long nominal = range.nominalOf(stretch).dividedBy(day).floor().toLong();
            long margin = 31L * (MONTHS_AROUND + 1);
            YearMonth centre = YearMonth.from(LocalDate.ofEpochDay(Math.max(
                    LocalDate.MIN.toEpochDay() + margin, Math.min(LocalDate.MAX.toEpochDay() - margin, nominal))));
            for (int i = 0; i <= 2 * MONTHS_AROUND; i++) {
                YearMonth month = centre.plusMonths(outward(i));
                if (wanted.test(month) && addEndOf(month, day)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean addEndOf(YearMonth month, Rational day) {
        Rational lastDay = Rational.of(month.atEndOfMonth().toEpochDay()).times(day);
        Rational last = requireNonNull(grid.floor(lastDay.plus(day), true));
        boolean added = last.compareTo(lastDay) >= 0 && add(last);
        if (added) {
            add(grid.ceiling(last, true));
        }
        return added;
    }

    private boolean add(@Nullable Rational position) {
        return position != null
                && range.valid().contains(position)
                && range.scale().holds(position)
                && found.add(position);
    }
}
