package org.coverwright.internal.parameter.validation;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.chrono.HijrahDate;
import java.time.chrono.JapaneseDate;
import java.time.chrono.MinguoDate;
import java.time.chrono.ThaiBuddhistDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.util.HeldMoment;

/**
 * Values for {@code @Past}, {@code @Future} and their {@code OrPresent} forms. A value is named by its distance from now, and
 * is made when its case starts, so that names and ids stay the same from day to day.
 */
public final class ClockValues {
    /** How long a value keeps its validity at least, once it is made. */
    static final Duration STEADY = Duration.ofMinutes(10);

    private static final String KEY_PREFIX = "clock:";

    // More than the hour by which the local time can jump.
    private static final int NEAREST_HOURS = 2;

    /** @param unit what the type cannot divide; hours for the types that are finer, and forever for those that recur */
    private record TimeType(ChronoUnit unit, Function<ZonedDateTime, Object> at) {}

    private static final Map<Class<?>, TimeType> TYPES = Map.ofEntries(
            type(LocalDate.class, ChronoUnit.DAYS, LocalDate::from),
            type(HijrahDate.class, ChronoUnit.DAYS, HijrahDate::from),
            type(JapaneseDate.class, ChronoUnit.DAYS, JapaneseDate::from),
            type(MinguoDate.class, ChronoUnit.DAYS, MinguoDate::from),
            type(ThaiBuddhistDate.class, ChronoUnit.DAYS, ThaiBuddhistDate::from),
            type(YearMonth.class, ChronoUnit.MONTHS, YearMonth::from),
            type(Year.class, ChronoUnit.YEARS, Year::from),
            type(Instant.class, ChronoUnit.HOURS, Instant::from),
            type(LocalDateTime.class, ChronoUnit.HOURS, LocalDateTime::from),
            type(OffsetDateTime.class, ChronoUnit.HOURS, OffsetDateTime::from),
            type(ZonedDateTime.class, ChronoUnit.HOURS, moment -> moment),
            type(Date.class, ChronoUnit.HOURS, moment -> Date.from(moment.toInstant())),
            type(Calendar.class, ChronoUnit.HOURS, GregorianCalendar::from),
            type(LocalTime.class, ChronoUnit.FOREVER, LocalTime::from),
            type(OffsetTime.class, ChronoUnit.FOREVER, OffsetTime::from),
            type(MonthDay.class, ChronoUnit.FOREVER, MonthDay::from));

    /** A type that recurs each day or each year has only its ends to offer: any other value is past now and future later. */
    private static final Map<Class<?>, List<Object>> ENDS = Map.of(
            LocalTime.class, List.of(LocalTime.MIN, LocalTime.MAX),
            OffsetTime.class, List.of(OffsetTime.MIN, OffsetTime.MAX),
            MonthDay.class, List.of(MonthDay.of(1, 1), MonthDay.of(12, 31)));

    private ClockValues() {}

    private static Map.Entry<Class<?>, TimeType> type(
            Class<?> type, ChronoUnit unit, Function<ZonedDateTime, Object> at) {
        return Map.entry(type, new TimeType(unit, at));
    }

    static boolean knows(Class<?> type) {
        return TYPES.containsKey(type);
    }

    /** A value well inside what the constraint allows, and those on each side of now, each marked by its validity. */
    public static List<Value> around(ConstraintKind kind, Class<?> type) {
        return around(kind, type, HeldMoment::now);
    }

    static List<Value> around(ConstraintKind kind, Class<?> type, Supplier<ZonedDateTime> clock) {
        TimeType time = typeOf(type);
        if (time.unit == ChronoUnit.FOREVER) {
            return ENDS.getOrDefault(type, List.of()).stream()
                    .map(end -> ValueLabels.constant(end).withValidity(holdsAt(kind, end, clock.get())))
                    .toList();
        }
        boolean past = allows(kind, -1);
        var values = new ArrayList<Value>();
        Function<UnaryOperator<ZonedDateTime>, Value.InstanceFactory> shifted =
                shift -> () -> time.at.apply(shift.apply(clock.get().truncatedTo(ChronoUnit.SECONDS)));
        values.add(
                relative(past ? "30 years ago" : "in 2 years", true, shifted.apply(now -> nominal(past, time, now))));
        int step = time.unit == ChronoUnit.HOURS ? NEAREST_HOURS : 1;
        List<String> names = namesOf(time.unit);
        values.add(relative(names.get(0), past, shifted.apply(now -> now.minus(step, time.unit))));
        if (time.unit != ChronoUnit.HOURS) {
            // Just before midnight, a value that must not turn past is taken from the day that is about to begin.
            boolean sameAsFuture = allows(kind, 0) == allows(kind, 1);
            values.add(relative(
                    names.get(1), allows(kind, 0), shifted.apply(now -> sameAsFuture ? now.plus(STEADY) : now)));
        }
        values.add(relative(
                names.get(2),
                !past,
                shifted.apply(now -> (time.unit == ChronoUnit.HOURS ? now : now.plus(STEADY)).plus(step, time.unit))));
        return values;
    }

    private static ZonedDateTime nominal(boolean past, TimeType time, ZonedDateTime now) {
        // Counted from now itself, "in 2 years" would be the same as "next year" in the last minutes of a year.
        return past ? now.minusYears(30) : (time.unit == ChronoUnit.YEARS ? now.plus(STEADY) : now).plusYears(2);
    }

    /**
     * Further valid values without end, to fill a set. They lie beyond the nominal value and move with it, so that they never
     * meet each other or those {@linkplain #around around now}.
     */
    public static Stream<Value> beyondNominal(ConstraintKind kind, Class<?> type) {
        TimeType time = typeOf(type);
        boolean past = allows(kind, -1);
        ChronoUnit unit = time.unit == ChronoUnit.HOURS ? ChronoUnit.DAYS : time.unit;
        return Stream.iterate(1L, steps -> steps + 1)
                .map(steps -> relative(
                        steps + " steps beyond",
                        true,
                        () -> time.at.apply(nominal(past, time, HeldMoment.now().truncatedTo(ChronoUnit.SECONDS))
                                .plus(past ? -steps : steps, unit))));
    }

    /** Whether the value is made from the clock, so that its sample grows stale. */
    public static boolean isRelative(Value value) {
        return value.key().startsWith(KEY_PREFIX);
    }

    private static List<String> namesOf(ChronoUnit unit) {
        return switch (unit) {
            case YEARS -> List.of("last year", "this year", "next year");
            case MONTHS -> List.of("last month", "this month", "next month");
            case DAYS -> List.of("yesterday", "today", "tomorrow");
            default -> List.of(NEAREST_HOURS + " hours ago", "now", "in " + NEAREST_HOURS + " hours");
        };
    }

    private static Value relative(String name, boolean valid, Value.InstanceFactory fresh) {
        return Value.made(KEY_PREFIX + name, "<" + name + ">", fresh.create(), fresh)
                .withValidity(valid);
    }

    /** Empty for a value so near to now that its validity is about to change. */
    static Optional<Boolean> holds(ConstraintKind kind, Object value) {
        ZonedDateTime now = now();
        boolean holds = holdsAt(kind, value, now);
        boolean recurs = typeOf(value.getClass()).unit == ChronoUnit.FOREVER;
        boolean steady = recurs
                ? ENDS.getOrDefault(value.getClass(), List.of()).contains(value)
                : holds == holdsAt(kind, value, now.plus(STEADY));
        return steady ? Optional.of(holds) : Optional.empty();
    }

    @SuppressWarnings({"unchecked", "JavaUtilDate"}) // Each of the types is comparable with itself.
    static boolean holdsAt(ConstraintKind kind, Object value, ZonedDateTime now) {
        Object present = typeOf(value.getClass()).at.apply(now);
        return allows(kind, ((Comparable<Object>) value).compareTo(present));
    }

    /** @param side negative for the past, zero for the present and positive for the future */
    private static boolean allows(ConstraintKind kind, int side) {
        return switch (kind) {
            case PAST -> side < 0;
            case PAST_OR_PRESENT -> side <= 0;
            case FUTURE -> side > 0;
            default -> side >= 0;
        };
    }

    private static TimeType typeOf(Class<?> type) {
        TimeType known = TYPES.get(type);
        return known != null ? known : typeOf(type.getSuperclass());
    }

    /** A validator's clock is in the JVM's time zone, unless it is given another. */
    private static ZonedDateTime now() {
        return ZonedDateTime.now(ZoneId.systemDefault());
    }
}
