package org.coverwright.internal.technique.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.coverwright.ErrorGuessing;
import org.coverwright.Length;
import org.coverwright.Matching;
import org.coverwright.Partitions;
import org.coverwright.Range;
import org.coverwright.ValuesFrom;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

class ErrorGuessingDesignerTest {

    @Retention(RetentionPolicy.RUNTIME)
    @ErrorGuessing(with = @ValuesFrom(value = "ours", invalid = "banned"))
    @interface TeamGuesses {}

    static class Models {
        static List<Object> ours() {
            return List.of(
                    Named.of("a name with an apostrophe", "O'Neil"), 42, 4_200, UUID.nameUUIDFromBytes(new byte[0]));
        }

        static List<String> banned() {
            return List.of("admin");
        }

        @ErrorGuessing
        void text(@Length("3..10") String name) {}

        @ErrorGuessing
        void undeclared(double x, LocalDateTime when, List<Integer> list, ZonedDateTime zoned, TestInfo info) {}

        @ErrorGuessing(invalid = false)
        void validOnly(@Range("0..1") double x) {}

        @ErrorGuessing
        void nothingToGuess(boolean flag) {}

        @ErrorGuessing
        void pattern(@Matching(regex = "[a-z]+") String word) {}

        @ErrorGuessing
        void grammar(@Matching("word = 1*ALPHA") String word) {}

        @Partitions
        void noInvalidSample(@Matching(regex = "[a-z]+", invalid = false) String word) {}

        @TeamGuesses
        void team(@Length("1..10") String name, @Range("0..100") int count) {}
    }

    @Test
    void textIsMarkedByItsLengthAndFilledUpToBeValid() {
        assertThat(Cases.names(Designs.of(Models.class, "text")))
                .contains(
                        "[invalid] name is null: name=~null",
                        "[invalid] name is empty: name=~\"\"",
                        "name is blank: name=\"   \"",
                        "name is a surrogate pair: name=\uD83D\uDE42a",
                        "name is dotless i and dotted I: name=\u0131\u0130a");
    }

    @Test
    void aParameterWithoutADeclarationTakesItsWholeType() {
        List<List<Object>> rows = Designs.rows(Designs.of(Models.class, "undeclared"));
        assertThat(rows.stream().map(row -> row.get(0))).contains(Double.NaN, -0.0, Double.MAX_VALUE, Double.MIN_VALUE);
        assertThat(rows.stream().map(row -> (LocalDateTime) row.get(1)).filter(Objects::nonNull))
                .anyMatch(when -> ZoneId.of("Europe/Berlin")
                        .getRules()
                        .getValidOffsets(when)
                        .isEmpty())
                .anyMatch(when -> ZoneId.of("America/New_York")
                                .getRules()
                                .getValidOffsets(when)
                                .size()
                        == 2);
        assertThat(rows.stream().map(row -> row.get(2))).contains(List.of(), List.of(1, 1), List.of(2, 1));
        Run run = Run.ofMethod(Models.class, "undeclared");
        assertThat(run.passed()).hasSize(rows.size());
        assertThat(run.coverage("undeclared", "guesses")).contains("failed=0 notRun=0");
    }

    @Test
    void invalidGuessesCanBeLeftOut() {
        assertThat(Cases.labels(Designs.of(Models.class, "validOnly"), 0))
                .containsExactlyInAnyOrder("0.0", "1.0", "0.1", "-0.0", "5E-324");
    }

    @Test
    void aPatternJudgesTextsThatWereNotDerivedFromIt() {
        assertThat(Cases.labels(Designs.of(Models.class, "pattern"), 0)).contains("\"null\"", "~<a>&", "~null");
        assertThat(Cases.labels(Designs.of(Models.class, "noInvalidSample"), 0))
                .noneMatch(label -> label.startsWith("~"));
    }

    @Test
    void aGrammarJudgesGuessesAsItsRegularExpressionDoes() {
        Design design = Designs.of(Models.class, "grammar");
        assertThat(Cases.labels(design, 0)).contains("\"null\"", "~<a>&");
        assertThat(design.cases())
                .hasSizeGreaterThan(15)
                .allSatisfy(each -> assertThat(each.valid())
                        .isEqualTo(each.values().get(0).sample() instanceof String text && text.matches("[a-zA-Z]+")));
    }

    @Test
    void aGuessThatCannotBeJudgedIsNamedAndNotTried() {
        assertThat(Designs.of(Models.class, "pattern").notes())
                .singleElement()
                .asString()
                .startsWith("These guesses are not tried on 'word'")
                .contains("very long");
    }

    @Test
    void aTeamAddsItsOwn() {
        Design design = Designs.of(Models.class, "team");
        assertThat(Cases.labels(design, 0)).contains("O'Neil", "~admin");
        assertThat(Cases.labels(design, 1)).contains("42", "~4200");
        assertThat(design.notes()).singleElement().asString().startsWith("No parameter has the type of these guesses");
    }

    @Test
    void havingNothingToGuessIsAnError() {
        assertThatThrownBy(() -> Designs.of(Models.class, "nothingToGuess")).hasMessageContaining("there is no guess");
    }
}
