package org.coverwright.internal.technique.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.validation.constraints.Email;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.Boundaries;
import org.coverwright.Characters;
import org.coverwright.Constraint;
import org.coverwright.Coverwright;
import org.coverwright.EachChoice;
import org.coverwright.ErrorGuessing;
import org.coverwright.Input;
import org.coverwright.Length;
import org.coverwright.Matching;
import org.coverwright.ModelException;
import org.coverwright.RandomCases;
import org.coverwright.Values;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CharactersTest {

    record Glob(@Characters("xy*?") @Length("0..6") String text) {}

    record Form(@Characters("xy*?") @NotBlank @Size(max = 5) String text) {}

    static class Models {
        static final List<String> SEEN = new ArrayList<>();

        @Boundaries
        @ErrorGuessing(invalid = false)
        @RandomCases(count = 30, soak = 200)
        void withLength(@Characters("xy*?") @Length("0..6") String text) {
            SEEN.add(text);
        }

        @RandomCases(count = 1, include = "text=\"a\\u0001\"")
        void notBlank(@NotBlank @Size(max = 5) String text) {
            SEEN.add(text);
            assertThat(text).doesNotContain("\u0001");
        }

        @RandomCases(count = 30)
        void alone(@Characters("xy*?") String text) {
            SEEN.add(text);
        }

        @Boundaries
        @RandomCases(count = 30)
        void nested(
                @Length("0..3") List<Glob> globs,
                @Length("0..4") Set<@Characters("xy*?") @Length("1..3") String> set,
                @Length("0..3")
                        Map<@Characters("xy") @Length("2..4") String, @Characters("*?") @Length("0..2") String> map) {
            globs.forEach(glob -> SEEN.add(glob.text()));
            SEEN.addAll(set);
            SEEN.addAll(map.keySet());
            SEEN.addAll(map.values());
        }

        @Boundaries(invalid = false)
        @RandomCases(count = 30)
        void validated(Form form) {
            assertThat(form.text()).hasSizeBetween(1, 5);
            SEEN.add(form.text());
        }

        @RandomCases(count = 30)
        void narrowedByInput(@Input(path = "text", length = "2..3") Glob glob) {
            assertThat(glob.text()).hasSizeBetween(2, 3);
            SEEN.add(glob.text());
        }

        @RandomCases(count = 30)
        void matching(@Characters("xy*?") @Matching(regex = "[a-z]+\\W*") String text) {
            assertThat(text).matches("[a-z]+\\W*");
            SEEN.add(text);
        }

        @RandomCases(count = 30)
        @Constraint("length(a) == length(b) + 40")
        void solved(@Characters("xy") @Length("0..900") String a, @Characters("*?") @Length("0..900") String b) {
            SEEN.addAll(List.of(a, b));
        }

        @EachChoice
        void single(@Characters("xy*?") char character) {
            SEEN.add(String.valueOf(character));
        }

        @RandomCases(count = 30)
        void pairs(@Characters("x\uD83D\uDE42") @Length("0..5") String text) {
            assertThat(text).hasSizeLessThan(6).matches("[x\uD83D\uDE42]*");
            SEEN.add(text);
        }

        @RandomCases
        void fails(@Characters("xy*?") @Length("3..9") String text) {
            assertThat(text).doesNotContain("*?");
        }

        @RandomCases
        void range(@Characters("a-z") String text) {}

        @RandomCases
        void empty(@Characters("") String text) {}

        @RandomCases
        void number(@Characters("12") int number) {}

        @RandomCases
        void list(@Characters("ab") @Length("0..2") List<String> texts) {}

        @RandomCases
        void listed(@Characters("ab") @Values({"a", "c"}) String text) {}

        @RandomCases
        void unspellable(@Characters("ab") @NotNull @Size(min = 3) @Email String text) {}

        @RandomCases
        void blank(@Characters(" ") @NotBlank String text) {}
    }

    private static List<String> seenBy(String method) {
        Models.SEEN.clear();
        assertThat(Run.ofMethod(Models.class, method).failures()).isEmpty();
        return Models.SEEN;
    }

    @ParameterizedTest
    @CsvSource({"withLength", "alone", "nested", "validated", "narrowedByInput", "matching", "solved", "single"})
    void textsHaveAllTheCharactersAndNoOthers(String method) {
        assertThat(String.join("", seenBy(method)).chars().distinct().mapToObj(Character::toString))
                .containsOnly("x", "y", "*", "?");
    }

    @Test
    void aSurrogatePairStaysWhole() {
        assertThat(seenBy("pairs")).anyMatch(text -> text.contains("\uD83D\uDE42"));
    }

    @Test
    void aFailureShrinksWithinTheAlphabet() {
        List<Throwable> failures = Run.ofMethod(Models.class, "fails").failures();
        assertThat(failures.get(failures.size() - 1)
                        .getMessage()
                        .lines()
                        .findFirst()
                        .orElseThrow())
                .isIn("smallest failure: text=x*?", "smallest failure: text=*?x");
    }

    @Test
    void shrinkingTriesNoTextOnWhichValidatorsDiffer() {
        Models.SEEN.clear();

        assertThat(Run.ofMethod(Models.class, "notBlank").failures()).isNotEmpty();
        assertThat(Models.SEEN)
                .hasSizeGreaterThan(2)
                .noneMatch(text -> text.trim().isEmpty());
    }

    @ParameterizedTest
    @CsvSource({
        "range, looks like a range",
        "empty, is empty",
        "number, needs a String or a char",
        "list, List<@Characters",
        "listed, other characters",
        "unspellable, no valid text",
        "blank, Add a letter"
    })
    void aMistakeIsAnError(String method, String words) {
        assertThatThrownBy(() -> Coverwright.design(Models.class, method))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(words);
    }
}
