package org.coverwright.internal.junit.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;

class FailureMessageTest {

    static class Odd extends RuntimeException {
        Odd(int code) {
            super("code " + code);
        }
    }

    static class Fixture {
        @Pairwise
        void differs(@Values("7") int n) {
            Assertions.assertEquals("left", "right");
        }

        @Pairwise
        void several(@Values("7") int n) {
            Assertions.assertAll(() -> Assertions.assertEquals(1, 2), () -> Assertions.assertEquals(3, 4));
        }

        @Pairwise
        void breaks(@Values("7") int n) throws SQLException {
            throw new SQLException("locked");
        }

        @Pairwise
        void odd(@Values("7") int n) {
            throw new Odd(n);
        }

        @Pairwise
        void aborts(@Values("7") int n) {
            Assumptions.abort("not today");
        }

        @Pairwise
        void forgotten(boolean flag, int count) {}

        @Test
        @Pairwise
        void twice(boolean flag) {}
    }

    private static Throwable failureOf(String method, String... settings) {
        return Run.ofMethod(Fixture.class, method, settings).failures().get(0);
    }

    @Test
    void startsWithTheCaseAndEndsWithItsCommand() {
        String id = Designs.of(Fixture.class, "differs").cases().get(0).id();

        assertThat(failureOf(
                        "differs",
                        "coverwright.seed",
                        "5",
                        "coverwright.strength",
                        "3",
                        "coverwright.effort",
                        "thorough"))
                .hasMessageStartingWith("n=7\nexpected: <left> but was: <right>\nRerun: mvn test \"-Dtest="
                        + Fixture.class.getName().replace('$', '?') + "#differs\"")
                .hasMessageEndingWith(
                        " \"-Dcoverwright.seed=5\" \"-Dcoverwright.strength=3\" \"-Dcoverwright.effort=thorough\""
                                + " \"-Dcoverwright.case=" + id + "\"");
    }

    @Test
    void aRandomSeedIsPrintedAndItsNumberIsInTheCommand() {
        Run run = Run.ofMethod(Fixture.class, "differs", "coverwright.seed", "random");
        Matcher printed = Pattern.compile("coverwright.seed=\\d+").matcher(run.console());

        assertThat(printed.find()).isTrue();
        assertThat(run.failures().get(0)).hasMessageContaining("-D" + printed.group() + "\" ");
    }

    @Test
    void anAssertionKeepsItsDiffItsLineAndItsCause() {
        assertThat(failureOf("differs")).isInstanceOfSatisfying(AssertionFailedError.class, failure -> {
            assertThat(failure.getExpected().getValue()).isEqualTo("left");
            assertThat(failure.getActual().getValue()).isEqualTo("right");
            assertThat(failure.getCause()).hasMessage("expected: <left> but was: <right>");
            assertThat(failure.getStackTrace())
                    .anyMatch(frame -> frame.getMethodName().equals("differs"));
        });
        assertThat(failureOf("several"))
                .hasMessageStartingWith("n=7\n")
                .isInstanceOfSatisfying(
                        MultipleFailuresError.class,
                        failure -> assertThat(failure.getFailures()).hasSize(2));
    }

    @Test
    void anErrorStaysAnErrorOfItsOwnTypeWhereThatCanBeMade() {
        assertThat(failureOf("breaks"))
                .isInstanceOf(SQLException.class)
                .hasMessageStartingWith("n=7\nlocked\n")
                .hasCauseInstanceOf(SQLException.class);
        assertThat(failureOf("odd"))
                .isInstanceOf(Odd.class)
                .hasMessageStartingWith("n=7\ncode 7\n")
                .hasCauseInstanceOf(Odd.class);
    }

    @Test
    void anAbortStaysAnAbort() {
        assertThat(Run.ofMethod(Fixture.class, "aborts").aborts())
                .singleElement()
                .asString()
                .contains("n=7\nnot today\n");
    }

    @Test
    void aParameterWithoutValuesSaysWhatToAdd() {
        assertThat(failureOf("forgotten")).hasMessageContaining("put @Values");
    }

    @Test
    void testBesideATechniqueSaysWhatToRemove() {
        Run run = Run.ofMethod(Fixture.class, "twice");

        assertThat(run.passed()).isEmpty();
        assertThat(run.failures())
                .isNotEmpty()
                .allSatisfy(failure -> assertThat(failure).hasMessageContaining("Remove @Test"));
    }

    @ParameterizedTest
    @CsvSource({"seed, often", "strength, 7", "effort, high", "maxCases, 0", "maxCases, 99999999999999999999"})
    void aBadSettingIsNamed(String key, String value) {
        assertThat(failureOf("differs", "coverwright." + key, value))
                .hasMessageStartingWith("coverwright." + key + ": '" + value + "'");
    }

    static class Unrunnable {
        @Pairwise
        private void hidden(boolean flag) {}
    }

    @Test
    void aMethodThatJupiterPassesOverFails() {
        assertThat(Run.of(Unrunnable.class).failures())
                .singleElement()
                .asString()
                .contains("Unrunnable.hidden: the method is private");
    }

    static class Unmakeable {
        Unmakeable() {
            throw new IllegalStateException("no room");
        }

        @Pairwise
        void any(@Values("7") int n) {}
    }

    @Test
    void whatAConstructorThrowsHasTheCase() {
        assertThat(Run.of(Unmakeable.class).failures().get(0))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageStartingWith("n=7\nno room\nRerun: ")
                .hasNoSuppressedExceptions();
    }

    static class Watched {
        @RegisterExtension
        final AfterEachCallback strict = context -> {
            throw new IllegalStateException("unused");
        };

        @Pairwise
        void any(@Values("7") int n) {}
    }

    @Test
    void whatAnotherExtensionThrowsCarriesTheCase() {
        Throwable failure = Run.of(Watched.class).failures().get(0);

        assertThat(failure).hasMessage("unused");
        assertThat(failure.getSuppressed()).singleElement().asString().contains("n=7\nRerun: ");
    }
}
