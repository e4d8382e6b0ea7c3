package org.coverwright.internal.technique.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.ErrorGuessing;
import org.coverwright.Syntax;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargeInputsTest {
    static class Stacked {
        @Syntax(regex = "[a-z]*[a-z0-9]*\\w*")
        @ErrorGuessing
        void ambiguous(String text) {}

        @Syntax(regex = "(\\w+\\.?)+@x")
        @ErrorGuessing
        void nested(String text) {}

        @Syntax("word ::= [a-z] | [a-z] word")
        @ErrorGuessing
        void recursive(String text) {}
    }

    @ParameterizedTest
    @CsvSource({"ambiguous, \\w*", "nested, \\w(?!.*\\.\\.)[\\w.]*@x", "recursive, [a-z]+"})
    void longGuessesAreJudgedWithinTheLimit(String method, String sameLanguage) {
        Design design = Designs.of(Stacked.class, method);

        assertThat(design.cases())
                .anyMatch(each -> Texts.of(each) != null && Texts.of(each).length() >= 10_000)
                .allMatch(each -> each.valid()
                        == (Texts.of(each) != null && Texts.of(each).matches(sameLanguage)));
        Texts.assertFullCoverage(design);
    }

    @Test
    void theStepsOfALargeGrammarDoNotLetItsSentencesFillTheMemory() {
        assertThatThrownBy(() -> Texts.design("s ::=" + " [0-9]+".repeat(10_000)))
                .hasMessageContaining("more than 30,000,000 steps");
    }

    @Test
    void aLargeGrammarLowersItsStrengthAndSaysSo() {
        int rules = 400;
        Design design = Texts.design(IntStream.range(0, rules)
                        .mapToObj(i -> "r" + i)
                        .collect(Collectors.joining(" / ", "s = \"http://example.org/service/\" 1*(", ")\n"))
                + IntStream.range(0, rules)
                        .mapToObj(i -> "r" + i + " = name \"(" + i + "\" [\"-\"] 1*DIGIT *(\",\" name) \")\"\n")
                        .collect(Collectors.joining())
                + "name = ALPHA *(ALPHA / DIGIT)");

        assertThat(Texts.earned(Designs.criterion(design, "rules"), design.cases()))
                .hasSize(rules + 2);
        assertThat(design.warnings()).singleElement().asString().contains("no room to combine choices at strength 2");
        assertThat(Designs.criterion(design, "choice-combinations").undecided()).isPositive();
    }
}
