package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.stream.Stream;
import org.coverwright.Mistakes.Fails;
import org.coverwright.Mistakes.InAnnotations;
import org.coverwright.Mistakes.InModels;
import org.coverwright.Mistakes.InRules;
import org.coverwright.Mistakes.InValues;
import org.coverwright.Mistakes.OnAClass;
import org.coverwright.Mistakes.Os;
import org.coverwright.Mistakes.Prints;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs each of the {@link Mistakes}, and those that are made in settings. */
class MistakesTest {
    static class Sound {
        @Pairwise
        void runs(Os os) {}

        @ParameterizedTest
        @CsvSource("1")
        @InputCoverage
        void measured(@Values("1") int n) {}

        static int reference(@Range("1..5") int n) {
            return n;
        }
    }

    static class Forgetful {
        @EachChoice
        void oneRangeMissing(@Range("1") int count, int age) {}
    }

    @TestFactory
    Stream<DynamicTest> eachMistakeSaysWhatToChange() {
        return Stream.of(InRules.class, InValues.class, InAnnotations.class, OnAClass.class, InModels.class)
                .flatMap(fixture -> Stream.of(fixture.getDeclaredMethods()))
                .filter(method -> method.getReturnType() == void.class && !method.isSynthetic())
                .sorted(Comparator.comparing(Method::getName))
                .map(method -> DynamicTest.dynamicTest(method.getName(), () -> check(method)));
    }

    private static void check(Method mistake) {
        Run run = Run.of(mistake.getDeclaringClass(), mistake);
        if (mistake.isAnnotationPresent(Prints.class)) {
            assertPrinted(run, mistake.getAnnotation(Prints.class).value());
        } else {
            Stream<String> messages = run.failures().stream()
                    .map(failure -> String.valueOf(failure.getMessage())
                            .replaceFirst("\nRerun: .*", "")
                            .replace(System.getProperty("user.dir") + File.separator, "./"));
            assertThat(messages).contains(mistake.getAnnotation(Fails.class).value());
        }
    }

    private static void assertPrinted(Run run, String lines) {
        assertThat(run.console().lines().map(String::strip))
                .containsSequence(lines.lines().toList());
    }

    @Test
    void aParameterWithoutValuesIsNamed() {
        assertThat(Run.of(Forgetful.class).failures().get(0))
                .hasMessageContaining(
                        "\nTo have 'age' generated, put @Values, @ValuesFrom, @Range or @Length on it, or name it in the model.\n");
    }

    @Test
    void aMisspeltSettingIsNamed() {
        assertPrinted(Run.of(Sound.class, "coverwright.strenght", "3"), """
                Coverwright: WARNING: there is no setting named 'coverwright.strenght', so it has no effect.
                Use one of: coverwright.case, coverwright.strength, coverwright.effort, coverwright.seed, \
                coverwright.shard, coverwright.maxCases, coverwright.minimumCoverage, coverwright.diagnose, coverwright.update, \
                coverwright.report.dir, coverwright.structure.packages, coverwright.structure.sources, \
                coverwright.structure.classPath, coverwright.structure.encoding, coverwright.structure.cache.""");
    }

    @Test
    void aFractionIsNoPercentage() {
        assertThat(Run.ofMethod(Sound.class, "runs", "coverwright.minimumCoverage", "0.8")
                        .failures()
                        .get(0))
                .hasMessage(
                        "coverwright.minimumCoverage: '0.8' is less than one percent.\nWrite 80, or 0.8% if that is meant.");
    }

    @Test
    void whatIsNoMistakeGetsNoMessage() {
        Run run = Run.of(Sound.class, "coverwright.version", "1.0", "coverwright.minimumCoverage", "0.8%");

        assertThat(run.passed()).hasSize(3);
        assertThat(run.console()).doesNotContainIgnoringCase("warning").doesNotContain("ERROR");
    }
}
