package org.coverwright.internal.technique.partition;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.SequenceType;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.TextAlphabet;
import org.coverwright.internal.model.domain.ValueLabels;
import org.jspecify.annotations.Nullable;

/** The values of each type that often break code. docs/error-guessing.md lists them. */
final class GuessCatalogue {

    private static final int MANY = 1_025;

    private static final List<GuessedValue> BERLIN_TIMES = List.of(
            new GuessedValue("in Europe's daylight-saving gap", LocalDateTime.of(2021, 3, 28, 2, 30)),
            new GuessedValue("in Europe's repeated hour", LocalDateTime.of(2021, 10, 31, 2, 30)));

    private static final List<GuessedValue> NEW_YORK_TIMES = List.of(
            new GuessedValue("in America's daylight-saving gap", LocalDateTime.of(2021, 3, 14, 2, 30)),
            new GuessedValue("in America's repeated hour", LocalDateTime.of(2021, 11, 7, 1, 30)));

    private static final List<GuessedValue> UTC_TIMES = List.of(
            new GuessedValue("a leap day", LocalDateTime.of(2020, 2, 29, 0, 0)),
            new GuessedValue("a leap day in a century's year", LocalDateTime.of(2000, 2, 29, 0, 0)),
            new GuessedValue("the end of February 1900", LocalDateTime.of(1900, 2, 28, 0, 0)),
            new GuessedValue("in the next year's first week", LocalDateTime.of(2019, 12, 30, 0, 0)),
            new GuessedValue("the end of a leap year", LocalDateTime.of(2020, 12, 31, 23, 59, 59, 999_999_999)),
            new GuessedValue("the epoch", LocalDateTime.of(1970, 1, 1, 0, 0)),
            new GuessedValue("before the epoch", LocalDateTime.of(1969, 12, 31, 23, 59, 59)),
            new GuessedValue("past 32-bit seconds", LocalDateTime.of(2038, 1, 19, 3, 14, 8)),
            new GuessedValue("skipped by the Gregorian reform", LocalDateTime.of(1582, 10, 10, 0, 0)),
            new GuessedValue("in a year of five digits", LocalDateTime.of(10_000, 1, 1, 0, 0)));

    private static final List<GuessedValue> OTHERS = List.of(
            new GuessedValue("NaN", Double.NaN),
            new GuessedValue("NaN", Float.NaN),
            new GuessedValue("infinite", Double.POSITIVE_INFINITY),
            new GuessedValue("infinite", Float.POSITIVE_INFINITY),
            new GuessedValue("minus infinity", Double.NEGATIVE_INFINITY),
            new GuessedValue("minus infinity", Float.NEGATIVE_INFINITY),
            new GuessedValue("minus zero", -0.0),
            new GuessedValue("minus zero", -0.0f),
            new GuessedValue("the least above zero", Double.MIN_VALUE),
            new GuessedValue("the least above zero", Float.MIN_VALUE),
            new GuessedValue("zero with decimals", new BigDecimal("0.00")),
            new GuessedValue("written with an exponent", new BigDecimal("1E+3")),
            new GuessedValue("a space", ' '),
            new GuessedValue("a line break", '\n'),
            new GuessedValue("a quote", '"'),
            new GuessedValue("a backslash", '\\'),
            new GuessedValue("dotless i", '\u0131'),
            new GuessedValue("half a surrogate pair", '\uD83D'),
            new GuessedValue("February of a leap year", YearMonth.of(2020, 2)),
            new GuessedValue("February 1900", YearMonth.of(1900, 2)),
            new GuessedValue("a year's last month", YearMonth.of(2020, 12)),
            new GuessedValue("a leap day", MonthDay.of(2, 29)),
            new GuessedValue("at an offset with minutes", OffsetTime.parse("12:00+05:45")),
            new GuessedValue("noon", LocalTime.NOON),
            new GuessedValue("in a daylight-saving gap", LocalTime.of(2, 30)),
            new GuessedValue("less than a millisecond", Duration.ofNanos(1)),
            new GuessedValue("a negative fraction of a second", Duration.ofMillis(-500)),
            new GuessedValue("too long for an int of milliseconds", Duration.ofDays(25)),
            new GuessedValue("Turkish", Locale.forLanguageTag("tr-TR")),
            new GuessedValue("a locale with decimal commas", Locale.GERMANY),
            new GuessedValue("a locale with other digits", Locale.forLanguageTag("ar-EG")));

    private static final List<GuessedValue> NUMBERS = List.of(
            new GuessedValue("zero", Rational.ZERO),
            new GuessedValue("one", Rational.ONE),
            new GuessedValue("minus one", Rational.of(-1)),
            new GuessedValue("past the cached boxes", Rational.of(128)),
            new GuessedValue("the first whose square no int holds", Rational.of(46_341)),
            new GuessedValue("past what an int holds", Rational.of(1L << 31)),
            new GuessedValue("past what a double counts", Rational.of((1L << 53) + 1)),
            new GuessedValue("past what a long holds", Rational.of(BigInteger.ONE.shiftLeft(63))),
            new GuessedValue("a tenth", Rational.of(new BigDecimal("0.1"))),
            new GuessedValue("a tie for rounding", Rational.of(new BigDecimal("2.5"))));

    private final List<GuessedValue> guesses = new ArrayList<>();

    private GuessCatalogue() {}

    static List<GuessedValue> of(ModelParameter parameter, boolean nullable) {
        var catalogue = new GuessCatalogue();
        Class<?> type = parameter.type().javaType();
        RangedDomain range = parameter.domain() instanceof RangedDomain ranged ? ranged : null;
        if (nullable) {
            catalogue.add("null", null);
        }
        if (type == String.class || (range != null && SizedDomains.isText(type))) {
            catalogue.guesses.addAll(TextGuesses.of(
                    range == null ? 0 : leastSize(range),
                    TextAlphabet.of(parameter.domain()).orElse(null)));
        } else if (range != null && range.scale().dimension() == ScaleDimension.SIZE) {
            catalogue.addCollections(range);
        }
        NumberScale scale = parameter.type().scale();
        if (scale != null
                && (range != null
                        || ValueLabels.isPlain(parameter.domain().nominalValue().sample()))) {
            catalogue.addOrdered(scale, type);
        }
        OTHERS.stream()
                .filter(guess -> requireNonNull(guess.instance()).getClass() == type)
                .forEach(catalogue.guesses::add);
        return catalogue.guesses;
    }

    private void add(String name, @Nullable Object instance) {
        guesses.add(new GuessedValue(name, instance));
    }

    private static int leastSize(RangedDomain range) {
        return (int) requireNonNull(range.stretches().get(0).lower()).toLong();
    }

    private void addCollections(RangedDomain range) {
        NumberScale scale = range.scale();
        Function<Integer, Object> ofSize = size -> scale.instance().apply(Rational.of(size));
        add("empty", ofSize.apply(0));
        if (!scale.holds(Rational.ONE)) {
            return; // No element can be made.
        }
        add("a single element", ofSize.apply(1));
        SequenceType sequence = scale.sequence();
        if (sequence == null) {
            return;
        }
        add("very long", ofSize.apply(MANY));
        List<Object> elements = new ArrayList<>(sequence.elements().apply(ofSize.apply(Math.max(2, leastSize(range)))));
        if (!(ofSize.apply(0) instanceof Set)) {
            add("one element repeated", sequence.build().apply(Collections.nCopies(elements.size(), elements.get(0))));
        }
        Collections.reverse(elements);
        add("in descending order", sequence.build().apply(elements));
        if (sequence.element().javaType() == String.class) {
            elements.set(0, "");
            add("holding an empty element", sequence.build().apply(elements));
        }
    }

    private void addOrdered(NumberScale scale, Class<?> type) {
        addAt("the least of its type", scale.limits().lower(), scale);
        addAt("the greatest of its type", scale.limits().upper(), scale);
        switch (scale.dimension()) {
            case NUMBER -> NUMBERS.forEach(guess -> addAt(guess.name(), (Rational) guess.instance(), scale));
            case DURATION -> addAt("zero", Rational.ZERO, scale);
            case DATE, DATE_TIME, INSTANT -> {
                BERLIN_TIMES.forEach(guess -> addMoment(guess, ZoneId.of("Europe/Berlin"), type));
                NEW_YORK_TIMES.forEach(guess -> addMoment(guess, ZoneId.of("America/New_York"), type));
                UTC_TIMES.forEach(guess -> addMoment(guess, ZoneOffset.UTC, type));
            }
            default -> {}
        }
    }

    private void addAt(String name, @Nullable Rational position, NumberScale scale) {
        if (position != null && scale.holds(position)) {
            add(name, scale.instance().apply(position));
        }
    }

    private void addMoment(GuessedValue guess, ZoneId zone, Class<?> type) {
        var local = (LocalDateTime) requireNonNull(guess.instance());
        ZonedDateTime zoned = local.atZone(zone);
        Stream.of(local, local.toLocalDate(), zoned, zoned.toOffsetDateTime(), zoned.toInstant())
                .filter(type::isInstance)
                .forEach(moment -> add(guess.name(), moment));
    }
}
