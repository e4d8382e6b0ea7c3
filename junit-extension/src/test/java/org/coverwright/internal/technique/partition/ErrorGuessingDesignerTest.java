package org.coverwright.internal.technique.partition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.coverwright.Boundaries;
import org.coverwright.Characters;
import org.coverwright.Combine;
import org.coverwright.Constraint;
import org.coverwright.Coverage;
import org.coverwright.Coverwright;
import org.coverwright.ErrorGuessing;
import org.coverwright.Length;
import org.coverwright.Matching;
import org.coverwright.Pairwise;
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

        @ErrorGuessing(invalid = false)
        void free(String text) {}

        @ErrorGuessing(invalid = false)
        void spelt(@Characters("x*") @Length("0..4") String text) {}

        @Pairwise
        @ErrorGuessing(invalid = false)
        void oneText(@Length("0..20") String text, @Range(">= 0") int width) {}

        @Boundaries(combine = Combine.PAIRWISE)
        @ErrorGuessing(invalid = false)
        @Constraint("day == MONDAY implies escape")
        void twoTexts(@Length("0..20") String first, @Length("0..20") String second, DayOfWeek day, boolean escape) {}

        @Boundaries
        @ErrorGuessing(invalid = false)
        void unpaired(@Length("0..20") String text, @Range(">= 0") int width) {}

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

    private static List<Object> guessesOf(String method) {
        return Designs.rows(Designs.of(Models.class, method)).stream()
                .map(row -> row.get(0))
                .toList();
    }

    @Test
    void anAwkwardCharacterIsTriedAloneAndWithinAText() {
        List<Object> guesses = guessesOf("free");
        "\"'\\#|,;/%$&<{*.-\n\r\t\0"
                .chars()
                .mapToObj(Character::toString)
                .forEach(character -> assertThat(guesses)
                        .contains(character)
                        .anyMatch(text ->
                                text.toString().length() > 1 && text.toString().contains(character)));
    }

    @Test
    void guessesKeepToADeclaredAlphabet() {
        assertThat(guessesOf("spelt")).containsExactlyInAnyOrder("", "x", "xx", "xxx", "*", "**", "x*x");
        assertThat(Designs.of(Models.class, "spelt").notes()).isEmpty();
    }

    @Test
    void besidePairsEachGuessMeetsTheGuessesOfANumber() {
        List<List<Object>> rows = Designs.rows(Designs.of(Models.class, "oneText"));
        guessesOf("free").stream()
                .filter(text -> text.toString().length() <= 20)
                .forEach(text -> assertThat(rows).contains(List.of(text, 1), List.of(text, Integer.MAX_VALUE)));
        assertThat(Designs.rows(Designs.of(Models.class, "unpaired"))).doesNotContain(List.of("\"", 1));
    }

    @Test
    void besidePairsEachGuessMeetsEachListedValueAndAFewMeetEachOther() {
        List<List<Object>> rows = Designs.rows(Designs.of(Models.class, "twoTexts"));
        for (Object text : guessesOf("free")) {
            for (int column = 0; column < 2 && text.toString().length() <= 20; column++) {
                int at = column;
                assertThat(rows.stream().filter(row -> text.equals(row.get(at))).map(row -> row.get(2)))
                        .contains((Object[]) DayOfWeek.values());
            }
        }
        assertThat(rows)
                .hasSizeLessThan(500)
                .anyMatch(row -> row.get(0).equals("\uD83D\uDE42") && row.get(1).equals("\uD83D\uDE42"))
                .noneMatch(row -> row.get(2) == DayOfWeek.MONDAY && row.get(3).equals(false));
        assertThat(Coverwright.design(Models.class, "twoTexts").coverage()).allMatch(Coverage::isComplete);
    }

    @Test
    void pairsThatNobodyAskedForGiveWayToTheLimitOnCases() {
        Design design = Designs.of(Models.class, "oneText", "coverwright.maxCases", "100");
        assertThat(design.notes()).singleElement().asString().startsWith("The guesses are tried one at a time");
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
