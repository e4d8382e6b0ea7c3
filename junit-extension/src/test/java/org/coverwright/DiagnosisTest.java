package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosisTest {

    private static final String[] CONFIRM = {"coverwright.diagnose", "true"};

    enum Level {
        LOW,
        MID,
        HIGH
    }

    static class Fixture {

        static int calls;
        static Predicate<Map<String, Object>> fault = values -> false;

        @AllCombinations
        void twoFaults(Level a, Level b, boolean c, boolean d) {
            if (a == Level.HIGH && c) {
                throw new IllegalStateException("too high");
            }
            assertThat(a == Level.LOW && b == Level.MID && d).isFalse();
        }

        @Pairwise(strength = 3)
        @Constraint("a == HIGH implies c")
        @Constraint("e == f or b != LOW")
        void planted(Level a, Level b, boolean c, Level d, boolean e, boolean f, TestCase testCase) {
            assertThat(fault.test(testCase.values())).isFalse();
        }

        @AllCombinations
        void twoAssertions(Level a, Level b, boolean c) {
            assertThat(a).isNotEqualTo(Level.LOW);
            assertThat(b).isNotEqualTo(Level.LOW);
        }

        @Pairwise
        void flaky(Level a, Level b, boolean c) {
            assertThat(calls++).isPositive();
        }

        @Pairwise
        void always(Level a, Level b, boolean c) {
            throw new IllegalStateException();
        }

        @EachChoice
        @RandomCases(count = 1, soak = 50)
        void soaked(Level a, Level b, boolean c, TestCase testCase) {
            assertThat(testCase.toString().contains("of the soak")).isFalse();
        }

        @AllCombinations
        void alike(@ValuesFrom("documents") String document, Level a) {
            assertThat(document).doesNotContain("bad");
        }

        static List<String> documents() {
            return List.of("x".repeat(200) + "good" + "x".repeat(200), "x".repeat(200) + "bad" + "x".repeat(200));
        }

        @AllCombinations
        void aborting(boolean a, boolean b, boolean c) {
            Assumptions.assumeTrue(a);
            assertThat(b).isFalse();
        }
    }

    private static List<JsonObject> objects(JsonObject parent, String field) {
        return parent.getAsJsonArray(field).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private static List<String> strings(JsonArray array) {
        return array.asList().stream().map(JsonElement::getAsString).toList();
    }

    private static List<List<String>> causes(Run run, String method) {
        return objects(run.test(method), "diagnosis").stream()
                .flatMap(group -> objects(group, "verdicts").stream())
                .filter(verdict -> verdict.get("confirmed").getAsBoolean())
                .map(verdict -> strings(verdict.getAsJsonArray("cause")))
                .toList();
    }

    @Test
    void likeFailuresAreGroupedWithTheirSuspectsAndNothingMoreRuns() {
        Run run = Run.ofMethod(Fixture.class, "twoFaults");

        assertThat(run.outcomes()).hasSize(36);
        assertThat(objects(run.test("twoFaults"), "diagnosis"))
                .map(group -> group.getAsJsonArray("cases").size() + " " + group.get("suspects"))
                .containsExactly(
                        "6 [{\"values\":[\"a=HIGH\",\"c=true\"],\"failures\":6}]",
                        "2 [{\"values\":[\"a=LOW\",\"b=MID\",\"d=true\"],\"failures\":2}]");
        assertThat(run.console())
                .containsPattern("6 failures: IllegalStateException at DiagnosisTest.java:\\d+")
                .contains("suspect, in 6 of them: a=HIGH, c=true");
    }

    @Test
    void aCaseThatFailsOnlyInItsSoakIsGroupedAndItsOwnValuesAreNoSuspects() {
        Run run = Run.ofMethod(Fixture.class, "soaked");

        assertThat(objects(run.test("soaked"), "diagnosis")).singleElement().satisfies(group -> {
            assertThat(strings(group.getAsJsonArray("cases"))).hasSize(1);
            assertThat(group.get("name").getAsString()).contains("input 1 of the soak: a=");
            assertThat(group.getAsJsonArray("suspects")).isEmpty();
        });
    }

    @Test
    void aValueThatReadsLikeOneThatPassesIsStillConfirmedAsTheCause() {
        Run run = Run.ofMethod(Fixture.class, "alike", CONFIRM);

        assertThat(causes(run, "alike"))
                .singleElement()
                .satisfies(cause -> assertThat(cause).singleElement().asString().endsWith("x #2"));
        assertThat(run.passed()).isNotEmpty().anyMatch(name -> name.contains("good"));
    }

    @Test
    void extraRunsConfirmEachCauseAndChangeNoFigure() {
        Run plain = Run.ofMethod(Fixture.class, "twoFaults");
        Run run = Run.ofMethod(Fixture.class, "twoFaults", CONFIRM);

        assertThat(causes(run, "twoFaults"))
                .containsExactly(List.of("a=HIGH", "c=true"), List.of("a=LOW", "b=MID", "d=true"));
        assertThat(run.failures()).hasSameSizeAs(plain.failures());
        assertThat(run.test("twoFaults").get("coverage"))
                .isEqualTo(plain.test("twoFaults").get("coverage"));
        assertThat(run.console()).contains("cause, confirmed by 1 extra run: a=HIGH, c=true");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "d=MID",
                "a=HIGH e=true",
                "b=LOW f=true",
                "a=LOW c=false d=HIGH",
                "b=MID e=true f=false",
                "c=true d=LOW"
            })
    void aPlantedCauseIsFoundAmongConstraints(String planted) {
        List<String> cause = List.of(planted.split(" "));
        Fixture.fault = values ->
                values.entrySet().stream().map(Object::toString).toList().containsAll(cause);

        Run run = Run.ofMethod(Fixture.class, "planted", CONFIRM);

        // Where b is LOW, e equals f, so either names the same cases.
        assertThat(causes(run, "planted"))
                .singleElement()
                .isIn(cause, planted.startsWith("b=LOW") ? List.of("b=LOW", "e=true") : cause);
        assertThat(run.outcomes())
                .map(Run.Outcome::name)
                .noneMatch(name -> name.contains("a=HIGH") && name.contains("c=false"));
    }

    @Test
    void oneCauseDoesNotHideAnotherThatFailsAlike() {
        Fixture.fault = values ->
                values.get("d") == Level.LOW || (values.get("a") == Level.LOW && values.get("b") == Level.HIGH);

        assertThat(causes(Run.ofMethod(Fixture.class, "planted", CONFIRM), "planted"))
                .containsExactlyInAnyOrder(List.of("d=LOW"), List.of("a=LOW", "b=HIGH"));
    }

    @Test
    void eachAssertionGetsItsOwnCauseThoughBothThrowOneType() {
        Run run = Run.ofMethod(Fixture.class, "twoAssertions", CONFIRM);

        assertThat(objects(run.test("twoAssertions"), "diagnosis"))
                .map(group -> group.getAsJsonArray("cases").size() + " "
                        + objects(group, "verdicts").stream()
                                .map(verdict -> verdict.get("cause"))
                                .toList())
                .containsExactly("6 [[\"a=LOW\"]]", "4 [[\"b=LOW\"]]");
    }

    @Test
    void aFlakyFailureGetsNoCause() {
        Fixture.calls = 0;

        assertThat(Run.ofMethod(Fixture.class, "flaky", CONFIRM).console())
                .contains("no cause confirmed by 1 extra run: it did not fail in the same way when it was run again");
    }

    @Test
    void aTestThatAlwaysFailsBlamesNoValue() {
        assertThat(Run.ofMethod(Fixture.class, "always").console())
                .contains("9 failures")
                .doesNotContain("suspect");
        assertThat(causes(Run.ofMethod(Fixture.class, "always", CONFIRM), "always"))
                .containsExactly(List.of());
    }

    @Test
    void anAbortedRunIsNotTakenForAPass() {
        Run run = Run.ofMethod(Fixture.class, "aborting", CONFIRM);

        assertThat(causes(run, "aborting")).isEmpty();
        assertThat(run.console()).contains("each other value of 'a' aborts the test");
    }

    @Test
    void concurrentCasesAreSaidToBeOutOfReach() {
        Run run = Run.ofMethod(
                Fixture.class,
                "always",
                "coverwright.diagnose",
                "true",
                "junit.jupiter.execution.parallel.enabled",
                "true",
                "junit.jupiter.execution.parallel.mode.default",
                "concurrent");

        assertThat(run.outcomes()).hasSize(9);
        assertThat(run.console()).contains("no cause confirmed", "@Execution(SAME_THREAD)");
    }

    @Test
    void aBadSettingIsRefused() {
        assertThat(Run.ofMethod(Fixture.class, "always", "coverwright.diagnose", "yes")
                        .failures())
                .singleElement()
                .asString()
                .contains("coverwright.diagnose: 'yes'", "Write true or false.");
    }
}
