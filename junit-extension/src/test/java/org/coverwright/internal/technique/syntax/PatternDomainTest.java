package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternDomainTest {
    private static List<String> texts(List<String> regexes, int shortest, int longest, boolean valid) {
        return PatternDomain.of(regexes.stream().map(Texts::regex).toList(), shortest, longest).values().stream()
                .filter(value -> value.valid() == valid)
                .map(value -> (String) value.sample())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            [a-z][a-z0-9_]*                                 ; 5  ; 20
            [a-z]{1,6}-\\d{1,6}                             ; 10 ; 12
            [a-z0-9._]{1,64}@[a-z0-9.-]{1,255}\\.[a-z]{2,63} ; 7  ; 254
            [ab]*b[ab]{30}                                  ; 40 ; 10000
            """)
    void reachesBothEndsOfALengthAndBreaksOneThingAtATime(String regex, int shortest, int longest) {
        List<String> invalid = texts(List.of(regex), shortest, longest, false);

        assertThat(texts(List.of(regex), shortest, longest, true))
                .allMatch(text -> text.matches(regex))
                .map(String::length)
                .contains(shortest, longest)
                .allMatch(length -> length >= shortest && length <= longest);
        assertThat(invalid)
                .filteredOn(text -> text.matches(regex))
                .map(String::length)
                .containsExactly(shortest - 1, longest + 1);
        assertThat(invalid)
                .filteredOn(text -> !text.matches(regex) && !text.isEmpty())
                .isNotEmpty()
                .allMatch(text -> text.length() >= shortest && text.length() <= longest);
    }

    @Test
    void meetsSeveralPatternsAndBreaksEachByItself() {
        List<String> password = List.of(".*[A-Z].*", ".*[a-z].*", ".*\\d.*", ".*[!?].*", "\\S+");

        assertThat(texts(password, 8, 64, true))
                .allMatch(text -> password.stream().allMatch(text::matches))
                .map(String::length)
                .contains(8, 64);
        assertThat(texts(password, 8, 64, false))
                .filteredOn(text -> text.length() >= 8 && text.length() <= 64)
                .map(text ->
                        password.stream().filter(regex -> !text.matches(regex)).toList())
                .hasSameElementsAs(password.stream().map(List::of).toList());
    }

    @Test
    void refusesConstraintsThatNoTextMeets() {
        assertThatThrownBy(() -> texts(List.of("\\d{3}"), 5, 9, true))
                .hasMessageContaining("matches the pattern and has an allowed length");
        assertThatThrownBy(() -> texts(List.of("\\d+", "[a-z]+"), 0, Integer.MAX_VALUE, true))
                .hasMessageContaining("matches every pattern");
    }

    @Test
    void theSearchFindsATextExactlyWhereBruteForceDoes() {
        var random = new Random(7);
        List<String> all = Texts.upTo(5, "abc");
        int found = 0;
        for (int round = 0; round < 300; round++) {
            List<String> regexes = List.of(regex(random, 3), regex(random, 3));
            Predicate<String> first = Pattern.compile(regexes.get(0)).asMatchPredicate();
            Predicate<String> second = Pattern.compile(regexes.get(1)).asMatchPredicate();
            int broken = round % 2 == 0 ? LanguageIntersection.NONE : 1;
            int shortest = random.nextInt(5);
            Predicate<String> wanted =
                    first.and(broken == 1 ? second.negate() : second).and(text -> text.length() >= shortest);
            var budget = new GrammarCostLimit(Texts.PLACE);
            List<RuleLanguage> languages = regexes.stream()
                    .map(regex -> new RuleLanguage(Texts.regex(regex), "regex", budget))
                    .toList();

            Optional<String> text = new LanguageIntersection(
                            languages.stream()
                                    .map(each -> new LanguageAutomaton(each, budget))
                                    .toList(),
                            budget)
                    .find(shortest, 5, broken);

            assertThat(text.stream()).as("%s", regexes).allMatch(wanted);
            assertThat(text.map(String::length))
                    .as("%s", regexes)
                    .isEqualTo(all.stream().filter(wanted).findFirst().map(String::length));
            found += text.isPresent() ? 1 : 0;
        }
        assertThat(found).isBetween(50, 250);
    }

    private static String regex(Random random, int depth) {
        if (depth == 0) {
            return List.of("a", "b", "[ab]", "[a-c]", "bc", "").get(random.nextInt(6));
        }
        String left = regex(random, depth - 1);
        return switch (random.nextInt(3)) {
            case 0 -> left + regex(random, depth - 1);
            case 1 -> "(" + left + "|" + regex(random, depth - 1) + ")";
            default -> "(" + left + ")" + List.of("*", "+", "?", "{0,2}").get(random.nextInt(4));
        };
    }
}
