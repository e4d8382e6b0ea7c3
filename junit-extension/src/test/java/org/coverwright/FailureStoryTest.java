package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.List;
import java.util.UUID;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.coverwright.internal.report.MergeCommand;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ArgumentsSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** A failure is told as one story on the console, in {@code summary.md} and in {@code coverage.json}. */
class FailureStoryTest {
    static final String LONG = "a".repeat(3_000);
    static final String LOOPS = """
            [*] --> A
            A --> A : idle
            A --> B : open
            B --> B : read
            B --> C : close
            """;
    static boolean healthy;

    static class Fixture {
        @AllCombinations
        void longMessage(boolean gift, boolean paid, boolean fast) {
            assertEquals(LONG, gift ? "b" : LONG);
        }

        @EachChoice
        void markup(boolean flag) {
            assertTrue(flag, "two  spaces\n```\n# <b>bold</b> | [x](y)\n\n::error::no");
        }

        @RandomCases
        void twoBugs(@Range("0..1000") int x, @Range("0..1000") int y) {
            if (y >= 900) {
                throw new IllegalStateException("y is " + y);
            }
            assertTrue(x < 500, "x is " + x);
        }

        @ParameterizedTest
        @ArgumentsSource(CoverwrightArgumentsProvider.class)
        @RandomCases
        void unshrunk(@Range("0..1000") int x, @Range("0..1000") int y) {
            assertTrue(x < 500);
        }

        @StateTransitions(LOOPS)
        void walks(Walk<String, String> walk) {
            walk.run(event -> assertNotEquals("close", event));
        }

        @Scenarios("1. Choose.\n2. Pay.\n3. Ship.")
        void shops(Scenario scenario) {
            scenario.run(step -> assertNotEquals("2", step.id()));
        }

        @EachChoice
        @KnownFailure(when = "gift", reason = "SHOP-12")
        void known(boolean gift) {
            assertFalse(gift, "no wrapping");
        }

        @AllCombinations
        void flaky(boolean gift, boolean paid) {
            assertTrue(healthy || !gift, "timed out");
        }

        @EachChoice
        void skips(boolean online) {
            assumeTrue(online, "no network");
        }

        @AllCombinations
        void floods(@Range("1..60") int n) {
            if (n == 60) {
                throw new IllegalStateException(LONG + "!");
            }
            fail("x".repeat(40_000) + n);
        }

        @AllCombinations
        void thousands(DayOfWeek day, Month from, Month to, boolean gift) {
            fail("y".repeat(1_000));
        }
    }

    private static List<JsonObject> objects(JsonObject parent, String array) {
        return parent.getAsJsonArray(array).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static String text(JsonObject json, String field) {
        return json.get(field).getAsString();
    }

    @Test
    void theSuspectComesFirstAndTheMessageIsWhole() {
        Run run = Run.ofMethod(Fixture.class, "longMessage");
        String message = "expected: <" + LONG + "> but was: <b>";
        JsonObject group = objects(run.test("longMessage"), "diagnosis").get(0);

        assertThat(text(group, "message")).isEqualTo(message);
        assertThat(run.failures().get(0).getMessage()).endsWith("Rerun: " + text(group, "rerun"));
        assertThat(List.of(run.console(), run.file("summary.md")))
                .allSatisfy(each -> assertThat(each)
                        .containsSubsequence(
                                "4 failures: AssertionFailedError at FailureStoryTest.java:",
                                "suspect, in 4 of them: gift=true",
                                "case: gift=true, ",
                                "message: " + message,
                                "rerun: " + text(group, "rerun")));
    }

    @Test
    void aMessageStaysTextInTheSummary() {
        String summary = Run.ofMethod(Fixture.class, "markup").file("summary.md");
        String html =
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(summary));

        assertThat(html.substring(html.indexOf("<pre><code>"), html.indexOf("</code></pre>")))
                .containsSubsequence("two  spaces", "```", "# &lt;b&gt;bold&lt;/b&gt; | [x](y)", "rerun: ");
        assertThat(summary.lines()).noneMatch(line -> line.strip().startsWith("::error::"));
    }

    @Test
    void eachRandomBugIsToldOnceByItsSmallestCaseAndItsOwnCommandFindsItAgain() {
        Run run = Run.ofMethod(Fixture.class, "twoBugs");
        List<JsonObject> groups = objects(run.test("twoBugs"), "diagnosis");

        assertThat(groups)
                .map(group -> text(group.getAsJsonObject("smallest"), "name"))
                .containsExactly("x=500, y=0", "x=0, y=900");
        assertThat(run.console())
                .containsSubsequence("smallest case: x=500, y=0", "message: x is 500", "message: y is 900")
                .doesNotContain("suspect");
        for (JsonObject group : groups) {
            assertThat(group.getAsJsonArray("suspects")).isEmpty();
            String smallest = "smallest failure: " + text(group.getAsJsonObject("smallest"), "name");
            assertThat(run.failures())
                    .filteredOn(failure -> failure.getMessage().startsWith(smallest))
                    .singleElement()
                    .satisfies(failure -> assertThat(failure.getMessage()).endsWith(text(group, "rerun")));
            assertThat(Run.ofMethod(Fixture.class, "twoBugs", "coverwright.case", text(group, "case"))
                            .failures())
                    .anyMatch(failure -> failure.getMessage().startsWith(smallest));
        }
    }

    @Test
    void aRandomValueThatHappensToBeInAFailureIsNoSuspect() {
        JsonObject test = Run.ofMethod(Fixture.class, "unshrunk").test("unshrunk");

        assertThat(objects(test, "diagnosis").get(0).getAsJsonArray("suspects")).isEmpty();
    }

    @Test
    void aWalkIsToldWithItsFailingStepAndItsShortestForm() {
        Run run = Run.ofMethod(Fixture.class, "walks");
        JsonObject group = objects(run.test("walks"), "diagnosis").get(0);
        JsonObject shortest = group.getAsJsonObject("smallest");

        assertThat(group.get("failedStep").getAsInt()).isEqualTo(4);
        assertThat(objects(group, "steps"))
                .map(step -> text(step, "event"))
                .containsExactly("idle", "open", "read", "close");
        assertThat(shortest.get("failedStep").getAsInt()).isEqualTo(2);
        assertThat(objects(shortest, "steps")).map(step -> text(step, "event")).containsExactly("open", "close");
        assertThat(run.file("summary.md"))
                .containsSubsequence(
                        "smallest case: walk=open, close -> C",
                        "At step 2 of 2",
                        "Path so far: A -open-> B",
                        "first seen in: walk=idle, open, read, close -> C",
                        "At step 4 of 4",
                        "rerun: ");
    }

    @Test
    void aScenarioIsToldWithItsFailingStep() {
        Run run = Run.ofMethod(Fixture.class, "shops");
        JsonObject group = objects(run.test("shops"), "diagnosis").get(0);

        assertThat(group.get("failedStep").getAsInt()).isEqualTo(2);
        assertThat(objects(group, "steps"))
                .map(step -> text(step, "text"))
                .containsExactly("1. Choose", "2. Pay", "3. Ship");
        assertThat(run.file("summary.md")).contains("At step 2. Pay");
    }

    @Test
    void aKnownFailureIsToldApartFromNewOnes() {
        Run run = Run.ofMethod(Fixture.class, "known");
        JsonObject group = objects(run.test("known"), "knownFailures").get(0);

        assertThat(objects(run.test("known"), "diagnosis")).isEmpty();
        assertThat(text(group, "reason")).isEqualTo("SHOP-12");
        assertThat(text(group, "message")).startsWith("no wrapping");
        assertThat(run.file("summary.md"))
                .containsSubsequence(
                        "1 known failure (SHOP-12): ", "case: gift=true", "message: no wrapping", "rerun: ");
    }

    @Test
    void aFlakyFailureKeepsItsMessageAndSuspectsNoValue() {
        String folder = "target/runs/" + UUID.randomUUID();
        try (var session = LauncherFactory.openSession()) {
            for (boolean attempt : List.of(false, true)) {
                healthy = attempt;
                session.getLauncher()
                        .execute(LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectMethod(Fixture.class, "flaky", "boolean, boolean"))
                                .configurationParameter("coverwright.report.dir", folder)
                                .build());
            }
        }
        var run = new Run(List.of(), "", Path.of(folder));
        JsonObject group = objects(run.test("flaky"), "diagnosis").get(0);

        assertThat(group.get("flaky").getAsBoolean()).isTrue();
        assertThat(run.file("summary.md"))
                .containsSubsequence("2 flaky failures: ", "message: timed out", "rerun: ")
                .doesNotContain("suspect");
    }

    @Test
    void aSkippedCaseSaysWhy() {
        assertThat(objects(Run.ofMethod(Fixture.class, "skips").test("skips"), "cases"))
                .filteredOn(each -> each.has("reason"))
                .map(each -> text(each, "name") + ": " + text(each, "reason"))
                .containsExactly("online=false: Assumption failed: no network");
    }

    @Test
    void manyLongMessagesAreNotAllKeptButTheFirstOfEachKindIs() {
        Run run = Run.ofMethod(Fixture.class, "floods");

        assertThat(objects(run.test("floods"), "diagnosis"))
                .map(group -> text(group, "message"))
                .containsExactly("x".repeat(40_000) + 1, LONG + "!");
        assertThat(run.file("coverage.json").getBytes(StandardCharsets.UTF_8).length)
                .isLessThan(1_200_000);
    }

    @Test
    void failuresBeyondThoseThatKeepAMessageStillMergeIntoTheirGroup() {
        Run run = Run.ofMethod(Fixture.class, "thousands");
        Path merged = run.reportDir().resolveSibling(UUID.randomUUID().toString());
        MergeCommand.run(
                List.of("merge", "--out", merged.toString(), run.reportDir().toString()),
                new PrintStream(OutputStream.nullOutputStream()));

        assertThat(objects(run.test("thousands"), "diagnosis").get(0).getAsJsonArray("cases"))
                .hasSize(7 * 12 * 12 * 2);
        assertThat(new Run(List.of(), "", merged).test("thousands")).isEqualTo(run.test("thousands"));
    }

    @Test
    void aTraceKeepsItsRunnersFramesIfPruningIsOff() {
        Run run = Run.ofMethod(Fixture.class, "markup", "junit.platform.stacktrace.pruning.enabled", "false");
        StackTraceElement[] own = new Throwable().getStackTrace();

        assertThat(run.failures().get(0).getStackTrace())
                .hasSizeGreaterThan(own.length)
                .endsWith(own[own.length - 1]);
    }
}
