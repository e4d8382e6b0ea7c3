package org.coverwright.internal.model.domain;

import java.math.BigDecimal;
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
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The ordered types of {@code java.time}: their ISO literals and their scales. */
final class TimeTypes {
    private static final Rational NANOSECOND = Rational.of(new BigDecimal("1E-9"));
    private static final ValueGrid NANOSECONDS = new ValueGrid.Steps(Rational.ZERO, NANOSECOND);
    private static final LocalDateTime ORDINARY = LocalDateTime.of(2021, 6, 15, 12, 0);

    private static final Year LEAP = Year.of(2020);
    private static final YearMonth FIRST_MONTH = YearMonth.of(1970, 1);
    private static final long DAY = Duration.ofDays(1).toSeconds();

    private static final List<ValueType> TYPES = List.of(
            type(
                    ScaleDimension.MONTH,
                    List.of(YearMonth.from(LocalDate.MIN), YearMonth.from(ORDINARY), YearMonth.from(LocalDate.MAX)),
                    text -> YearMonth.parse(text.matches("\\d{5,}-.*") ? "+" + text : text),
                    month -> Rational.of(FIRST_MONTH.until(month, ChronoUnit.MONTHS)),
                    at -> FIRST_MONTH.plusMonths(at.toLong())),
            type(
                    ScaleDimension.DAY_OF_YEAR,
                    List.of(MonthDay.of(1, 1), MonthDay.from(ORDINARY), MonthDay.of(12, 31)),
                    MonthDay::parse,
                    day -> Rational.of(LEAP.atMonthDay(day).getDayOfYear()),
                    at -> MonthDay.from(LEAP.atDay((int) at.toLong()))),
            type(
                    ScaleDimension.OFFSET_TIME,
                    List.of(OffsetTime.MIN, LocalTime.NOON.atOffset(ZoneOffset.UTC), OffsetTime.MAX),
                    OffsetTime::parse,
                    time -> position(
                            (long) time.toLocalTime().toSecondOfDay()
                                    - time.getOffset().getTotalSeconds(),
                            time.get(ChronoField.NANO_OF_SECOND)),
                    TimeTypes::offsetTime),
            type(
                    ScaleDimension.DATE,
                    List.of(LocalDate.MIN, ORDINARY.toLocalDate(), LocalDate.MAX),
                    LocalDate::parse,
                    date -> Rational.of(date.toEpochDay()),
                    at -> LocalDate.ofEpochDay(at.toLong())),
            type(
                    ScaleDimension.TIME,
                    List.of(LocalTime.MIN, LocalTime.NOON, LocalTime.MAX),
                    LocalTime::parse,
                    time -> position(time.toSecondOfDay(), time.get(ChronoField.NANO_OF_SECOND)),
                    at -> LocalTime.ofSecondOfDay(seconds(at)).withNano(nanos(at))),
            type(
                    ScaleDimension.DATE_TIME,
                    List.of(LocalDateTime.MIN, ORDINARY, LocalDateTime.MAX),
                    LocalDateTime::parse,
                    moment -> position(moment.toEpochSecond(ZoneOffset.UTC), moment.get(ChronoField.NANO_OF_SECOND)),
                    at -> LocalDateTime.ofEpochSecond(seconds(at), nanos(at), ZoneOffset.UTC)),
            type(
                    ScaleDimension.INSTANT,
                    List.of(Instant.MIN, ORDINARY.toInstant(ZoneOffset.UTC), Instant.MAX),
                    Instant::parse,
                    instant -> position(instant.getEpochSecond(), instant.getNano()),
                    at -> Instant.ofEpochSecond(seconds(at), nanos(at))),
            zoned(OffsetDateTime::parse, moment -> moment, moment -> moment),
            zoned(ZonedDateTime::parse, ZonedDateTime::toOffsetDateTime, OffsetDateTime::toZonedDateTime),
            type(
                    ScaleDimension.NUMBER,
                    List.of(Year.of(Year.MIN_VALUE), Year.from(ORDINARY), Year.of(Year.MAX_VALUE)),
                    text -> Year.of(Integer.parseInt(text)),
                    year -> Rational.of(year.getValue()),
                    at -> Year.of((int) at.toLong())),
            type(
                    ScaleDimension.DURATION,
                    List.of(
                            Duration.ofSeconds(Long.MIN_VALUE),
                            Duration.ofSeconds(10),
                            Duration.ofSeconds(Long.MAX_VALUE, 999_999_999)),
                    Duration::parse,
                    duration -> position(duration.getSeconds(), duration.getNano()),
                    at -> Duration.ofSeconds(seconds(at), nanos(at))));

    private TimeTypes() {}

    static Optional<ValueType> find(Class<?> type) {
        return TYPES.stream().filter(known -> known.javaType() == type).findFirst();
    }

    /** @param landmarks the least value, an ordinary one and the greatest */
    private static <T> ValueType type(
            ScaleDimension dimension,
            List<T> landmarks,
            Function<String, T> parser,
            Function<T, Rational> position,
            Function<Rational, Object> instance) {
        @SuppressWarnings("unchecked") // All these types are final.
        var type = (Class<T>) landmarks.get(0).getClass();
        var scale = new NumberScale(
                dimension,
                dimension.difference() == ScaleDimension.NUMBER ? ValueGrid.Steps.WHOLE : NANOSECONDS,
                Interval.closed(position.apply(landmarks.get(0)), position.apply(landmarks.get(2))),
                position.apply(landmarks.get(1)),
                value -> position.apply(type.cast(value)),
                instance);
        String form = dimension.noun() + " in ISO form, such as " + landmarks.get(1);
        return NumberTypes.ordered(type, form, text -> parser.apply(text.strip()), scale);
    }

    /** Values are ordered as instants, and those made for a position are in UTC. */
    private static <T> ValueType zoned(
            Function<String, T> parser, Function<T, OffsetDateTime> to, Function<OffsetDateTime, T> from) {
        return type(
                ScaleDimension.INSTANT,
                Stream.of(LocalDateTime.MIN, ORDINARY, LocalDateTime.MAX)
                        .map(local -> from.apply(local.atOffset(ZoneOffset.UTC)))
                        .toList(),
                parser,
                value -> position(
                        to.apply(value).toEpochSecond(), to.apply(value).get(ChronoField.NANO_OF_SECOND)),
                at -> from.apply(LocalDateTime.ofEpochSecond(seconds(at), nanos(at), ZoneOffset.UTC)
                        .atOffset(ZoneOffset.UTC)));
    }

    /** In UTC, or at the nearest whole hours from it that keep the time within the day. */
    private static OffsetTime offsetTime(Rational at) {
        long hour = Duration.ofHours(1).toSeconds();
        long seconds = seconds(at);
        long hours = seconds < 0 ? -Math.floorDiv(seconds, hour) : -Math.max(0, Math.floorDiv(seconds - DAY, hour) + 1);
        return LocalTime.ofSecondOfDay(seconds + hours * hour)
                .withNano(nanos(at))
                .atOffset(ZoneOffset.ofHours((int) hours));
    }

    private static Rational position(long seconds, int nanos) {
        return Rational.of(seconds).plus(NANOSECOND.times(Rational.of(nanos)));
    }

    private static long seconds(Rational at) {
        return at.floor().toLong();
    }

    private static int nanos(Rational at) {
        return (int) at.minus(at.floor()).dividedBy(NANOSECOND).toLong();
    }
}
