package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenGrammarTest {
    private static final String RULES = "query ::= 'select' NAME (',' NAME)* ('limit' NUMBER)? ';'\n";
    private static final String TOKENS = "NAME ::= [a-z]+\nNUMBER ::= [0-9]+\n";
    private static final String QUERIES = RULES + "@terminals\n" + TOKENS;

    /** Possessive quantifiers and lookaheads give the longest match. */
    private static final String BY_HAND =
            "\\s*select(?![a-z])\\s*[a-z]++(\\s*,\\s*[a-z]++)*(\\s*limit\\s*[0-9]++)?\\s*;\\s*"
                    .replace("\\s", "[ \t\r\n]");

    @ParameterizedTest
    @ValueSource(
            strings = {
                QUERIES,
                RULES + "<?TOKENS?>\n" + TOKENS,
                RULES + "Productions for terminals\n" + TOKENS,
                RULES + TOKENS + "@pass [#x20#x9#xA#xD]+",
                RULES + TOKENS + "WS ::= #x20 | #x9 | #xA | #xD",
                RULES + "NAME ::= [a-z]+ /* ws: explicit */\nNUMBER ::= [0-9]+",
                RULES + TOKENS + "Blank ::= [#x20#x9#xA#xD] /* ws: definition */"
            })
    void tokensAreApartWhereTheyWouldRunTogether(String grammar) {
        Design design = Texts.design(grammar);

        assertThat(Texts.valid(design))
                .contains("select a;", "select a,a;", "select a limit 0;")
                .allMatch(text -> text.matches(BY_HAND));
        assertThat(Texts.invalid(design)).contains("select;").noneMatch(text -> text.matches(BY_HAND));
        assertThat(design.warnings()).isEmpty();
        Texts.assertFullCoverage(design);
    }

    @Test
    void eachSequenceIsAlsoTriedWithWhiteSpaceEverywhere() {
        Design design = Texts.design(QUERIES);

        assertThat(Designs.criterion(design, "token-spacing").size()).isEqualTo(3);
        assertThat(Texts.valid(design)).contains("select a , a limit 0 ;", "select\na\n,\na\n;");
    }

    @Test
    void otherTextsAreJudgedByLongestMatch() {
        Predicate<String> recogniser = Texts.recogniser(Texts.grammar(QUERIES));
        List<String> words = List.of("select", "limit", "a", "0", ",", ";", " ", " ", "\n");
        var random = new Random(1);
        int valid = 0;
        for (int i = 0; i < 20_000; i++) {
            String text = "select"
                    + random.ints(random.nextInt(7), 0, words.size())
                            .mapToObj(words::get)
                            .collect(Collectors.joining()) + ";";
            assertThat(recogniser.test(text)).as(text).isEqualTo(text.matches(BY_HAND));
            valid += text.matches(BY_HAND) ? 1 : 0;
        }
        assertThat(valid).isGreaterThan(500);
    }

    @Test
    void randomTextsKeepTheirTokensApart() {
        var sampler = new SentenceSampler(Texts.grammar(QUERIES), "query");
        var random = new Random(2);

        assertThat(Stream.generate(() -> sampler.draw(random)).limit(200)).allMatch(text -> text.matches(BY_HAND));
    }

    @Test
    void aCommentThatEndsWithItsLineDoesNotSwallowTheNextToken() {
        Design design = Texts.design(QUERIES + "@pass ([#x20#xA] | '#' [^#xA]*)+");

        assertThat(Texts.valid(design))
                .contains("#a\nselect a;")
                .allMatch(text -> text.replaceAll("#[^\n]*", " ").matches(BY_HAND));
        assertThat(Texts.invalid(design))
                .noneMatch(text -> text.replaceAll("#[^\n]*", " ")
                        .replaceAll("[\t\r]", "?")
                        .matches(BY_HAND));
    }

    @Test
    void aNarrowedTokenIsKeptApartAsTheParserNeeds() {
        var narrowing = new RuleNarrowing(Texts.regex("_|x").first(), true);
        Grammar grammar = Texts.grammar("pair ::= regex '-' regex\n@terminals\nregex ::= [_a-z] [a-z-]*");
        var model = new SyntaxModel(grammar, "pair", List.of(narrowing), List.of(), false, 2, 100);

        assertThat(Texts.valid(SyntaxDesigner.design(model, "text", DesignOptions.DEFAULT)))
                .contains("x -x")
                .noneMatch(text -> text.contains("x-"));
    }

    @Test
    void whatLongestMatchRulesOutIsUndecided() {
        Design design = Texts.design("s ::= '(' 'a'? ')' | NIL '!'\n@terminals\nNIL ::= '(' [#x20#x9#xA#xD]* ')'");

        assertThat(Texts.valid(design)).contains("(a)", "()!").noneMatch(text -> text.matches("\\(\\s*\\)"));
        assertThat(Designs.criterion(design, "repetitions").undecided()).isEqualTo(1);
    }

    @Test
    void aGrammarThatSpellsItsWhiteSpaceGetsNoMore() {
        assertThat(Texts.valid(Texts.design("s ::= A SP A A\n@terminals\nA ::= 'a'\nSP ::= #x20")))
                .containsExactly("a aa");
        assertThat(Texts.valid(Texts.design("s ::= AA WS AA AA\nAA ::= 'a'\nWS ::= #x20")))
                .containsExactly("a aa");
        assertThat(Texts.valid(Texts.design(Texts.grammar(QUERIES), "NAME"))).allMatch(text -> text.matches("[a-z]+"));
    }

    @Test
    void keywordsThatTouchNamesGetAWarningUntilTheGrammarSaysWhich() {
        assertThat(Texts.design(RULES + TOKENS).warnings())
                .singleElement()
                .asString()
                .contains("\"select\" and NAME", "@terminals");

        Design touching = Texts.design(RULES + TOKENS + "@pass \"\"");
        assertThat(touching.warnings()).isEmpty();
        assertThat(Texts.valid(touching)).contains("selecta;");
    }
}
