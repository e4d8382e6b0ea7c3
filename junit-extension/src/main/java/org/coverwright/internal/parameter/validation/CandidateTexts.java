package org.coverwright.internal.parameter.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Texts to put to a constraint that only code decides, in the hope that some pass and some do not. */
public final class CandidateTexts {
    private static final Set<String> OF_EVERY_CONSTRAINT = Set.of("message", "groups", "payload");

    /** Each kind of character, and then the formats that constraints most often check. */
    private static final List<String> COMMON = List.of(
            "abcdefghij",
            "ABCDEFGHIJ",
            "1234567890",
            "Abcdef1!gh2#",
            "Ada Lovelace",
            "abc-123",
            "ABC-123",
            "a",
            "A",
            "1",
            "US",
            "en",
            "EUR",
            "ada@example.com",
            "https://example.com/a",
            "example.com",
            "192.0.2.1",
            "+14155550123",
            "2021-06-15",
            "12:00",
            "UTC",
            "123e4567-e89b-42d3-a456-426614174000",
            "123E4567-E89B-42D3-A456-426614174000",
            "4111111111111111",
            "5555555555554444",
            "9780306406157",
            "0306406152",
            "GB82WEST12345698765432",
            "{}",
            "e\u0301",
            "\u00e9",
            "<b>a</b>",
            " ");

    private static final int FEWEST_DIGITS = 8;
    private static final int MOST_DIGITS = 14;
    private static final int LAST_UUID_VERSION = 15;
    private static final List<String> UUID_VARIANTS = List.of("a", "0", "c");

    private CandidateTexts() {}

    /** The texts and the enum constants that the constraints' own attributes name, and then common ones. */
    public static List<String> forCode(List<ValueConstraint> constraints) {
        var texts = new ArrayList<String>();
        for (ValueConstraint constraint : constraints) {
            constraint.attributes().forEach((name, value) -> {
                if (!OF_EVERY_CONSTRAINT.contains(name)) {
                    namedBy(value).filter(text -> !text.isEmpty()).forEach(texts::add);
                }
            });
            if (constraint.attributes().containsKey("variant")) {
                texts.addAll(uuids());
            }
        }
        texts.addAll(COMMON);
        return texts;
    }

    private static Stream<String> namedBy(Object attribute) {
        if (attribute instanceof Object[] several) {
            return Stream.of(several).flatMap(CandidateTexts::namedBy);
        } else if (attribute instanceof Class<?> type && type.isEnum()) {
            return Stream.of(type.getEnumConstants()).map(constant -> ((Enum<?>) constant).name());
        }
        return attribute instanceof String text ? Stream.of(text) : Stream.empty();
    }

    /** A UUID of each version and variant, in either case, for Hibernate's {@code @UUID}. */
    private static List<String> uuids() {
        var texts = new ArrayList<String>();
        for (int version = 1; version <= LAST_UUID_VERSION; version++) {
            for (String variant : UUID_VARIANTS) {
                String text = "123e4567-e89b-" + Integer.toHexString(version) + "2d3-" + variant + "456-426614174000";
                texts.addAll(List.of(text, text.toUpperCase(Locale.ROOT)));
            }
        }
        return texts;
    }

    /** Digits of the usual lengths with every pair of last two, so that any scheme of check digits has one that passes. */
    public static Stream<String> withCheckDigits() {
        return IntStream.rangeClosed(FEWEST_DIGITS, MOST_DIGITS)
                .mapToObj(length -> "850101123456".substring(0, length - 2))
                .flatMap(start -> IntStream.range(0, 100).mapToObj(last -> start + last / 10 + last % 10));
    }

    /** The text, cut short or padded with repetitions of the filler, which is not empty. */
    public static String fitted(String text, String filler, int length) {
        return (text + filler.repeat(length / filler.length() + 1)).substring(0, length);
    }
}
