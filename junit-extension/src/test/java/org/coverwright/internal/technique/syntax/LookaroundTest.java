package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.technique.syntax.format.RegexParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Regular expressions with lookarounds and atomic groups. The oracle is {@code java.util.regex}. */
class LookaroundTest {
    private static final ModelLocation PLACE = new ModelLocation("the pattern");
    private static final String PASSWORD = "^(?=.*[A-Z])(?=.*\\d).{8,}$";

    private static Grammar grammar(String regex) {
        return new Grammar(Map.of("regex", RegexParser.read("regex", regex, PLACE)), PLACE);
    }

    private static Design design(String regex) {
        return SyntaxDesigner.design(SyntaxModel.of(grammar(regex), "regex"), "text", DesignOptions.DEFAULT);
    }

    private static String text(Case testCase) {
        return (String) testCase.values().get(0).sample();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                PASSWORD,
                "^(?=.*[0-9])(?=.*[a-z])(?=.*[A-Z])(?=.*[@#$%^&+=])(?=\\S+$).{8,20}$",
                "(?=^.{6,12}$)(?!.*\\s)(?=.*\\d)\\w*",
                "^(?!000|666)[0-8]\\d{2}-(?!00)\\d{2}-(?!0000)\\d{4}$",
                "^(?![_.])(?!.*[_.]{2})[a-z0-9._]{3,16}(?<![_.])$",
                "^(?=.{1,253}$)((?!-)[a-z0-9-]{1,63}(?<!-)\\.)+[a-z]{2,6}$",
                "^(?=.{1,64}@)[a-z0-9_-]+(\\.[a-z0-9_-]+)*@[^-][a-z0-9-]+\\.[a-z]{2,}$",
                "((?!ab).)*",
                "(?i)(?!admin$|root$)[a-z]{4,5}",
                "(?>\\d+)-[a-z]++",
                "(?>a|bc)(?>x*)y"
            })
    void everyTextIsMarkedAsJavaJudgesItAndEveryOptionIsTaken(String regex) {
        Design design = design(regex);

        assertThat(design.cases())
                .allSatisfy(each -> assertThat(each.valid())
                        .as(text(each))
                        .isEqualTo(text(each).matches(regex)));
        for (Criterion criterion : design.criteria()) {
            var covered = new BitSet();
            design.cases().forEach(each -> criterion.planned(each, covered::set));
            assertThat(covered.cardinality()).as(criterion.kind()).isEqualTo(criterion.size());
        }
        assertThat(SyntaxDomain.of(SyntaxModel.of(grammar(regex), "regex"), true)
                        .values())
                .allSatisfy(value -> assertThat(value.valid()).isEqualTo(((String) value.sample()).matches(regex)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "^(?=.*\\d).{8,}$",
                "^(?=.*[A-Z]).{8,}$",
                "^(?=.*[A-Z])(?=.*\\d).{7,}$",
                "^(?=.*[A-Z])(?=.*\\d).{9,}$"
            })
    void aCheckThatIsMissingOrOffByOneFailsACase(String faulty) {
        assertThat(design(PASSWORD).cases())
                .anyMatch(each -> each.valid() != text(each).matches(faulty));
        assertThat(PatternDomain.of(List.of(grammar(PASSWORD)), 0, Integer.MAX_VALUE)
                        .values())
                .anyMatch(value -> value.valid() != ((String) value.sample()).matches(faulty));
    }

    @Test
    void eachLookaroundIsBrokenAloneAtAnAllowedLength() {
        List<Value> values =
                PatternDomain.of(List.of(grammar(PASSWORD)), 12, 14).values();

        assertThat(values)
                .allSatisfy(value -> assertThat(value.valid())
                        .isEqualTo(((String) value.sample()).matches("(?=.{12,14}$)" + PASSWORD)));
        assertThat(values.stream().map(value -> (String) value.sample()))
                .anyMatch(text -> text.matches("(?=.*\\d)[^A-Z]{12,14}"))
                .anyMatch(text -> text.matches("(?=.*[A-Z])\\D{12,14}"));
    }

    @Test
    void anOptionThatALookaroundForbidsIsInfeasible() {
        assertThat(design("(?!b)(a|b)").criteria().stream().flatMap(each -> each.infeasible().stream()))
                .extracting(InfeasibleItem::item)
                .containsExactly("\"b\" in regex");
    }

    @Test
    void anOptionThatAnAtomicGroupHidesIsUndecided() {
        assertThat(design("(?>a|ab)c").criteria())
                .filteredOn(each -> each.undecided() == 1)
                .extracting(Criterion::kind)
                .containsExactly("alternatives");
    }

    @Test
    void aPatternThatNothingMatchesIsRefused() {
        assertThatThrownBy(() -> design("(?=a)b"))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining("no text was found");
    }

    @Test
    void theAutomatonAgreesWithJavaOnAllShortTexts() {
        var random = new Random(1);
        var texts = new ArrayList<>(List.of(""));
        for (int i = 0; texts.get(i).length() < 4; i++) {
            Stream.of("a", "b", "\n", "\r").map(texts.get(i)::concat).forEach(texts::add);
        }
        int matches = 0;
        for (int round = 0; round < 300; round++) {
            String regex = randomRegex(random, 3, false, false) + "[ab\\n\\r]{0,2}";
            var budget = new GrammarCostLimit(PLACE);
            var automaton = new LanguageAutomaton(new RuleLanguage(grammar(regex), "regex", budget), budget);
            Pattern pattern = Pattern.compile(regex);
            for (String text : texts) {
                boolean expected = pattern.matcher(text).matches();
                matches += expected ? 1 : 0;
                assertThat(automaton.accepts(text))
                        .as("%s on '%s'", regex, text)
                        .isEqualTo(expected);
            }
        }
        assertThat(matches).isGreaterThan(1_000);
    }

    private static String randomRegex(Random random, int depth, boolean inLookaround, boolean behind) {
        var regex = new StringBuilder();
        for (int part = random.nextInt(3); part >= 0; part--) {
            regex.append(
                    switch (random.nextInt(depth == 0 ? 3 : 8)) {
                        case 0 -> random.nextBoolean() ? "a" : "b?";
                        case 1 -> behind ? "." : ".*";
                        case 2 -> !inLookaround ? "[ab]" : behind || random.nextBoolean() ? "^" : "$";
                        case 3 -> "(?:" + randomRegex(random, depth - 1, inLookaround, behind) + "|b)";
                        case 4 -> behind ? "b" : "(?:[ab]" + randomRegex(random, depth - 1, inLookaround, false) + ")*";
                        case 5 ->
                            (random.nextBoolean() ? "(?<=" : "(?<!") + randomRegex(random, depth - 1, true, true) + ")";
                        default ->
                            behind
                                    ? "a"
                                    : (random.nextBoolean() ? "(?=" : "(?!")
                                            + randomRegex(random, depth - 1, true, false) + ")";
                    });
        }
        return regex.toString();
    }
}
