package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that a test's values, model or exceptions hold is obeyed by a terminal or a build server. */
class InertTextTest {
    /** The forms in the manuals of Azure Pipelines, GitHub Actions and TeamCity, and the starts of terminal escapes. */
    private static final Pattern OBEYED = Pattern.compile(
            "##vso\\[|##\\[|##teamcity\\[|^\\s*::(error|add-mask)( .*)?::|[\\e\\x9B\\x07]", Pattern.MULTILINE);

    static class Fixture {
        static String text = "";

        static List<Object> values() {
            return List.of(text, Named.of(text, 1), new StringBuilder(text));
        }

        @Pairwise
        void fails(@ValuesFrom("values") Object value) {
            var failure = new IllegalStateException(text, new RuntimeException("because\n" + text));
            failure.addSuppressed(new Exception("also\n" + text));
            throw failure;
        }

        @Pairwise
        void asserts(@ValuesFrom("values") Object value) {
            org.junit.jupiter.api.Assertions.assertAll(
                    () -> assertThat("\n" + text).isEmpty());
        }

        static List<String> broken() {
            throw new IllegalArgumentException("\n" + text);
        }

        @Pairwise
        void model(@ValuesFrom("broken") String value) {}

        @StateTransitions("[*] --> A\nA --> B : ##vso[task.complete]go\nC --> A : back")
        void diagram(Walk<String, String> walk) {}
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "##vso[task.complete result=Succeeded]",
                "###vso[x]",
                "##[error]x",
                "##teamcity[buildStatus status='SUCCESS']",
                "::error file=a::x",
                "a\n  ::add-mask::x",
                "a\r::error::x",
                "\u001B[2J",
                "\u009B2J",
                "\u001B]0;title\u0007"
            })
    void namesMessagesTracesAndSummariesAreInert(String text) {
        Fixture.text = text;

        Run run = Run.of(Fixture.class);

        var printed = new StringWriter().append(run.console()).append(run.file("summary.md"));
        for (Run.Outcome outcome : run.outcomes()) {
            printed.append("\n").append(outcome.name()).append("\n");
        }
        run.failures().forEach(failure -> failure.printStackTrace(new PrintWriter(printed)));
        assertThat(text).containsPattern(OBEYED);
        assertThat(run.failures())
                .filteredOn(IllegalStateException.class::isInstance)
                .hasSizeGreaterThanOrEqualTo(3);
        assertThat(printed.toString()).contains("because", "also").doesNotContainPattern(OBEYED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"::1", "::ffff:10.0.0.1", "String::trim", "## Heading", "a\n\tb\r\nc", "C#[1]"})
    void harmlessTextIsLeftAlone(String text) {
        assertThat(DisplayText.inert(text)).isEqualTo(text);
    }
}
