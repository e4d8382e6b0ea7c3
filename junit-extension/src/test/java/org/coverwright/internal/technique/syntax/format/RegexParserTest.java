package org.coverwright.internal.technique.syntax.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.technique.syntax.Texts;
import org.coverwright.internal.util.DisplayText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegexParserTest {
    private static final List<String> ATOMS = List.of(
            "a",
            "b",
            "Z",
            "0",
            "-",
            " ",
            "]",
            "}",
            "\u00E9",
            "\uD83D\uDE42",
            ".",
            "\\.",
            "\\\\",
            "\\d",
            "\\D",
            "\\w",
            "\\W",
            "\\s",
            "\\S",
            "\\h",
            "\\H",
            "\\v",
            "\\t",
            "\\n",
            "\\x41",
            "\\x{1F642}",
            "\\u0416",
            "\\0101",
            "\\cA",
            "\\uD83D\\uDE42",
            "\\p{Alpha}",
            "\\P{Punct}",
            "\\p{Lower}",
            "\\Qa.\\E",
            "[a-c]",
            "[^a-c]",
            "[]a]",
            "[^]a]",
            "[a-]",
            "[\\d_]",
            "[^\\W\\d]",
            "[a-z&&[^m-p]]",
            "[a-c[x-z]]",
            "[\\Q]-\\E]",
            "[\\u0410-\\u042F]",
            "[(|]",
            "[\u03B1-\u03C9]",
            "[\\x{10000}-\\x{10010}]",
            "[X-c]");
    private static final List<String> QUANTIFIERS =
            List.of("", "", "", "", "?", "*", "+", "??", "+?", "{2}", "{0}", "{1,3}", "{2,}", "{0,2}?");
    private static final List<String> GROUPS = List.of("(", "(?:", "(?i:", "(?s:", "(?-i:", "((?i)", "(?d:");

    @Test
    void javaAgreesOnEveryCaseOfRandomPatterns() {
        var random = new Random(11);
        int invalid = 0;
        for (int round = 0; round < 600; round++) {
            String regex = (round % 5 == 0 ? "(?i)^" : "") + alternatives(random, 2) + (round % 7 == 0 ? "$" : "");
            Design design = round % 30 == 0 ? Texts.design(Texts.regex(regex)) : Texts.plain(Texts.regex(regex));
            Predicate<String> java = Pattern.compile(regex).asMatchPredicate();

            assertThat(design.cases().stream()
                            .filter(each -> java.test(Texts.of(each)) != each.valid())
                            .map(Case::describe))
                    .as(regex)
                    .isEmpty();
            Texts.assertFullCoverage(design);
            invalid += Texts.invalid(design).size();
        }
        assertThat(invalid).isGreaterThan(5_000);
    }

    private static String alternatives(Random random, int depth) {
        var regex = new StringBuilder();
        for (int i = random.nextInt(3); i >= 0; i--) {
            regex.append(
                            depth > 0 && random.nextInt(4) == 0
                                    ? pick(GROUPS, random) + alternatives(random, depth - 1) + ")"
                                    : pick(ATOMS, random))
                    .append(pick(QUANTIFIERS, random))
                    .append(random.nextInt(6) == 0 ? "|" : "");
        }
        return regex.toString();
    }

    private static String pick(List<String> from, Random random) {
        return from.get(random.nextInt(from.size()));
    }

    @ParameterizedTest
    @ValueSource(strings = {".", "\\H", "\\v", "[^\\u0410-\\u042F&&\\S]", "[\\uD83D\\uDE00-\\x{1F642}\u03B1]"})
    void aClassHasExactlyJavasMembers(String atom) {
        Matcher java = Pattern.compile(atom).matcher("");
        var members = new BitSet();
        RegexCharacters.matchedBy(atom, 0).spans().forEach(span -> members.set(span.first(), span.last() + 1));

        assertThat(IntStream.range(0, 0x20000)
                        .filter(point -> java.reset(Character.toString(point)).matches() != members.get(point)))
                .isEmpty();
    }

    @Test
    void drawsOnlyLatinCharactersFromAUnicodeProperty() {
        String regex = "\\p{Lu}[\\p{L}\\p{M}'-]*\\PL?.";
        Design design = Texts.plain(Texts.regex(regex));

        assertThat(design.cases()).allMatch(each -> Texts.of(each).matches(regex) == each.valid());
        assertThat(Texts.valid(Texts.plain(Texts.regex("\\p{L}"))))
                .containsExactlyInAnyOrder("AZaz\u00AA\u00B5\u00BA\u00C0\u00D6\u00D8\u00F6\u00F8\u024F".split("", 13));
    }

    @Test
    void aSpoiltPatternIsRefusedOrStillReadAsJavaDoes() {
        var random = new Random(5);
        String signs = "()[]{}|^$\\?*+-&,QE1bz";
        for (int round = 0; round < 1_000; round++) {
            var spoilt = new StringBuilder(alternatives(random, 1));
            spoilt.insert(random.nextInt(spoilt.length() + 1), signs.charAt(random.nextInt(signs.length())));
            spoilt.deleteCharAt(random.nextInt(spoilt.length()));
            Design design;
            try {
                design = Texts.plain(Texts.regex(spoilt.toString()));
            } catch (ModelException e) {
                assertThat(e).hasMessageStartingWith("grammar");
                continue;
            }
            Predicate<String> java = Pattern.compile(spoilt.toString()).asMatchPredicate();
            assertThat(design.cases().stream()
                            .filter(each -> java.test(Texts.of(each)) != each.valid())
                            .map(Case::describe))
                    .as(DisplayText.literal(spoilt.toString()))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            (a)\\1      ; column 4: a back reference
            a(?<=a(?=b))b ; column 7: a lookahead or an end anchor inside a lookbehind
            a{2}{3}     ; column 5: a doubled
            a\\b        ; column 2: a boundary
            a^b         ; column 2: an anchor
            (a$|b)c     ; column 3: an anchor
            (^a)+       ; column 2: an anchor
            a\\p{IsHan} ; column 2: a Unicode property with no Latin member
            (?x)a b     ; column 1: the flag x
            a(b         ; java.util.regex refuses the pattern (Unclosed group)
            [a&&b]      ; matches no character
            """)
    void refusesWhatItCannotHonourWithThePlace(String regex, String message) {
        assertThatThrownBy(() -> Texts.design(Texts.regex(regex)))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }
}
