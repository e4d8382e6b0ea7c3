package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which items of a failed walk or scenario have passed, have failed and did not run. */
class FailingStepTest {
    static final String CHAIN = """
            [*] --> A
            A --> B : one
            B --> C : two
            C --> D : three
            D --> E : four
            """;
    static final String USE_CASE = """
            1. Choose.
            2. Pay.
            3. Pack.
            4. Ship.
            Variations:
            2. by card | in cash
            """;

    static void breaksAtThree(String event) {
        assertNotEquals("three", event);
    }

    static class Walks {
        @StateTransitions(CHAIN)
        void run(Walk<String, String> walk) {
            walk.run(FailingStepTest::breaksAtThree);
        }

        @StateTransitions(CHAIN)
        void wrongState(Walk<String, String> walk) {
            var states = List.of("A", "B", "C", "A").iterator();
            walk.run(event -> {}, states::next);
        }

        @StateTransitions(CHAIN)
        void loop(Walk<String, String> walk) {
            walk.forEach(step -> breaksAtThree(step.event()));
        }

        @StateTransitions(CHAIN)
        void collected(Walk<String, String> walk) {
            var steps = new ArrayList<Step<String, String>>();
            walk.forEach(steps::add);
            steps.forEach(step -> step.run(() -> breaksAtThree(step.event())));
        }

        @StateTransitions(CHAIN)
        void caught(Walk<String, String> walk) {
            for (Step<String, String> step : walk) {
                if (step.event().equals("three")) {
                    assertThrows(AssertionError.class, () -> step.run(() -> fail()));
                }
            }
        }

        @StateTransitions(CHAIN)
        void afterTheEnd(Walk<String, String> walk) {
            walk.run(event -> {});
            fail();
        }

        @StateTransitions(CHAIN)
        void atTheStart(Walk<String, String> walk) {
            walk.run(event -> {}, () -> "E");
        }

        @StateTransitions(CHAIN)
        void leftEarly(Walk<String, String> walk) {
            for (Step<String, String> step : walk) {
                if (step.event().equals("three")) {
                    return;
                }
            }
        }

        @StateTransitions(
                value = CHAIN,
                switches = 1,
                routesUpTo = 4,
                cover = StateTransitions.Cover.TRANSITION_VALUES,
                routes = {"short: one, two", "long: one, two, three, four"})
        void everyKind(Walk<String, String> walk) {
            walk.run(FailingStepTest::breaksAtThree);
        }

        @StateTransitions(value = "[*] --> A\nA --> A : tick\nA --> B : stop", routes = "r: tick, tick, stop")
        void secondTime(Walk<String, String> walk) {
            var seen = new ArrayList<String>();
            walk.run(event -> {
                assertThat(seen).doesNotContain(event);
                seen.add(event);
            });
        }

        @Scenarios(USE_CASE)
        void scenario(Scenario scenario) {
            scenario.run(step -> assertNotEquals("3", step.id()));
        }

        @Scenarios(USE_CASE)
        void afterTheScenario(Scenario scenario) {
            scenario.run(step -> {});
            fail();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "wrongState", "loop", "collected", "caught"})
    void onlyTheFailingStepFailsHoweverTheWalkIsTaken(String method) {
        Run run = Run.ofMethod(Walks.class, method);

        assertThat(run.coverage(method, "transitions")).contains("passed=2 failed=1 notRun=1");
        assertThat(run.coverage(method, "states")).contains("passed=3 failed=1 notRun=1");
    }

    @ParameterizedTest
    @CsvSource({
        "afterTheEnd, transitions, 0, 4, 0",
        "afterTheEnd, states, 0, 5, 0",
        "atTheStart, transitions, 0, 0, 4",
        "atTheStart, states, 0, 1, 4",
        "leftEarly, transitions, 2, 0, 2",
        "everyKind, transition-pairs, 1, 1, 1",
        "everyKind, transition-values, 2, 1, 1",
        "everyKind, routes, 2, 1, 1",
        "everyKind, named-routes, 1, 1, 0",
        "scenario, steps, 2, 1, 1",
        "scenario, variations, 2, 0, 0",
        "scenario, flows, 0, 1, 0",
        "afterTheScenario, steps, 0, 4, 0",
        "afterTheScenario, variations, 0, 2, 0"
    })
    void eachKindCountsByItsSteps(String method, String kind, int passed, int failed, int notRun) {
        assertThat(Run.ofMethod(Walks.class, method).coverage(method, kind))
                .contains("passed=%d failed=%d notRun=%d".formatted(passed, failed, notRun));
    }

    @Test
    void aTransitionThatFailsTheSecondTimeHasFailed() {
        assertThat(Run.ofMethod(Walks.class, "secondTime").coverage("secondTime", "transitions"))
                .contains("passed=0 failed=1 notRun=1");
    }
}
