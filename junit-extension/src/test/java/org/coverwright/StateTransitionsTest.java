package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.design.Design;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opentest4j.AssertionFailedError;

class StateTransitionsTest {
    enum State {
        IDLE,
        PIN,
        MENU
    }

    enum Event {
        INSERT,
        WRONG_PIN,
        RIGHT_PIN,
        CANCEL
    }

    static final String ATM = """
            [*] --> IDLE
            IDLE --> PIN : INSERT / tries = 0
            PIN --> PIN : WRONG_PIN [tries < 2] / tries = tries + 1
            PIN --> IDLE : WRONG_PIN [tries == 2]
            PIN --> MENU : RIGHT_PIN
            MENU --> IDLE : CANCEL
            """;

    static class Atm {
        final int allowed;
        State state = State.IDLE;
        int tries;

        Atm(int allowed) {
            this.allowed = allowed;
        }

        void press(Event event) {
            switch (state + " " + event) {
                case "IDLE INSERT" -> {
                    tries = 0;
                    state = State.PIN;
                }
                case "PIN WRONG_PIN" -> state = ++tries == allowed ? State.IDLE : State.PIN;
                case "PIN RIGHT_PIN" -> state = State.MENU;
                case "MENU CANCEL" -> state = State.IDLE;
                default -> throw new IllegalStateException(event + " in " + state);
            }
        }
    }

    static class Sound {
        @StateTransitions(variables = "tries = 0", value = ATM, switches = 1, invalidEvents = true)
        @InvalidThrows(IllegalStateException.class)
        void atm(Walk<State, Event> walk) {
            var atm = new Atm(3);
            walk.run(atm::press, () -> atm.state);
        }
    }

    @Test
    void walksCoverTheModel() {
        Run run = Run.of(Sound.class);

        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("atm", "transitions"))
                .isEqualTo("total=5 passed=5 failed=0 notRun=0 undecided=0 infeasible=0");
        assertThat(run.coverage("atm", "transition-pairs"))
                .isEqualTo("total=8 passed=8 failed=0 notRun=0 undecided=0 infeasible=1");
        assertThat(run.coverage("atm", "invalid-events"))
                .isEqualTo("total=8 passed=8 failed=0 notRun=0 undecided=0 infeasible=0");
    }

    static class Faulty {
        @StateTransitions(
                variables = "tries = 0",
                value = ATM,
                cover = StateTransitions.Cover.NAMED_ROUTES,
                routes = "r: INSERT, WRONG_PIN, WRONG_PIN, WRONG_PIN")
        void locksEarly(Walk<State, Event> walk) {
            var atm = new Atm(2);
            walk.run(atm::press, () -> atm.state);
        }

        @StateTransitions(value = CHAIN)
        void failsAtTheSecondStep(Walk<String, String> walk) {
            walk.run(event -> {
                if (event.equals("two")) {
                    throw new IOException("disk full");
                }
            });
        }

        @StateTransitions(value = CHAIN)
        void neverWalks(Walk<String, String> walk) {}

        @StateTransitions(value = CHAIN)
        void breaksAtTheLastStep(Walk<String, String> walk) {
            for (Step<String, String> step : walk) {
                if (step.event().equals("three")) {
                    break;
                }
            }
        }

        @StateTransitions(value = CHAIN)
        void startsElsewhere(Walk<String, String> walk) {
            walk.run(event -> {}, () -> "B");
        }

        @StateTransitions(value = CHAIN)
        void swallowsAFailedStep(Walk<String, String> walk) {
            for (Step<String, String> step : walk) {
                assertThatThrownBy(() -> step.run(() -> Assertions.fail("broken")))
                        .hasMessage("broken");
            }
        }
    }

    static final String CHAIN = "[*] --> A\nA --> B : one\nB --> C : two\nC --> D : three\nD --> [*]";

    @Test
    void aFailureShowsTheStepTheVariablesTheStatesAndThePath() {
        assertThat(Run.ofMethod(Faulty.class, "locksEarly").failures())
                .first()
                .isInstanceOfSatisfying(AssertionFailedError.class, failure -> {
                    assertThat(failure).hasMessageStartingWith("""
                            r: walk=INSERT, WRONG_PIN x3 -> IDLE
                            At step 3 of 4: PIN -WRONG_PIN [tries < 2]-> PIN
                            Variables: tries=1 before it, tries=2 after
                            Path so far: IDLE -INSERT-> PIN -WRONG_PIN [tries < 2]-> PIN
                            After the step the state should be PIN, but it is IDLE.
                            Rerun:""");
                    assertThat(failure.getExpected().getStringRepresentation()).isEqualTo("PIN");
                    assertThat(failure.getActual().getStringRepresentation()).isEqualTo("IDLE");
                });
    }

    @ParameterizedTest
    @CsvSource({
        "failsAtTheSecondStep, disk full, passed=1 failed=1 notRun=1",
        "neverWalks, never took its walk, passed=0 failed=0 notRun=3",
        "breaksAtTheLastStep, after completing 2 of 3 steps, passed=2 failed=0 notRun=1",
        "startsElsewhere, At the start the state should be A, passed=0 failed=0 notRun=3",
        "swallowsAFailedStep, went on after step 1 had failed, passed=0 failed=1 notRun=2"
    })
    void onlyCompletedStepsCount(String method, String message, String figures) {
        Run run = Run.ofMethod(Faulty.class, method);

        assertThat(run.failures())
                .first()
                .satisfies(failure -> assertThat(failure).hasMessageContaining(message));
        assertThat(run.coverage(method, "transitions")).startsWith("total=3 " + figures);
    }

    static class Ghost {
        @StateTransitions("[*] --> Idle\nIdle --> Idle : tick\nGhost --> Idle : wake")
        void ticks(Walk<String, String> walk) {
            walk.run(event -> assertThat(event).isEqualTo("tick"), () -> "Idle");
        }
    }

    @Test
    void anUnreachableArrowIsNamedAndNotWaitedFor() {
        Run run = Run.of(Ghost.class);

        assertThat(run.passed()).containsExactly("walk=tick -> Idle");
        assertThat(run.console())
                .contains("Unreachable states: Ghost.", "Unreachable transitions: Ghost -wake-> Idle.");
        assertThat(run.coverage("ticks", "transitions"))
                .isEqualTo("total=1 passed=1 failed=0 notRun=0 undecided=0 infeasible=1");
    }

    static class Labelled {
        static final List<String> SEEN = new ArrayList<>();

        @StateTransitions(tour = true, variables = "n = 0", value = """
                [*] --> Red
                Red --> Green : tick ["road is clear"] / n++; click
                Green : / go
                """)
        void steps(Walk<String, String> walk) {
            for (Step<String, String> step : walk) {
                SEEN.addAll(List.of(
                        step.guard(),
                        step.label(),
                        step.output(),
                        step.stateOutput(),
                        step.variables().toString()));
            }
        }

        @ParameterizedTest
        @StateTransitions("```mermaid\nstateDiagram-v2\n" + CHAIN + "\n```")
        void fed(Walk<String, String> walk) {
            walk.run(event -> assertThat(event).isIn("one", "two", "three"));
        }
    }

    @Test
    void aStepShowsItsGuardItsOutputsAndTheVariables() {
        assertThat(Run.ofMethod(Labelled.class, "steps").failures()).isEmpty();
        assertThat(Labelled.SEEN)
                .containsExactly("road is clear", "tick [road is clear] / n++; click", "click", "go", "{n=1}");
    }

    @Test
    void walksFeedAParameterizedTest() {
        assertThat(Run.ofMethod(Labelled.class, "fed").coverage("fed", "transitions"))
                .startsWith("total=3 passed=3");
    }

    static class Misdeclared {
        @StateTransitions(CHAIN)
        void noWalk() {}

        @StateTransitions(CHAIN)
        void numbers(Walk<Integer, String> walk) {}

        @StateTransitions("[*] --> IDLE\nIDLE --> MENUE : INSERT")
        void misspeltState(Walk<State, Event> walk) {}

        @StateTransitions("[*] --> IDLE\nIDLE --> MENU : INSRT")
        void misspeltEvent(Walk<State, Event> walk) {}

        @StateTransitions("[*] --> IDLE\nIdle --> MENU : INSERT")
        void twoSpellings(Walk<State, Event> walk) {}

        @StateTransitions("[*] --> Idle\nIdle --> On : Start\nOn --> idle : start")
        void spellings(Walk<String, String> walk) {}

        @StateTransitions("[*] --> IDLE\nIDLE --> MENU")
        void noEvent(Walk<State, Event> walk) {}

        @StateTransitions("[*] --> IDLE\nIDLE --> [*] : CANCEL")
        void namelessEnd(Walk<State, Event> walk) {}

        @StateTransitions(CHAIN)
        @Constraint("true")
        void constrained(Walk<String, String> walk) {}

        @StateTransitions(value = ATM, variables = "tries = 0")
        @Constraint(method = "few")
        void constrainedInJava(Walk<String, String> walk) {}

        @StateTransitions(
                value = "[*] --> Idle\nIdle --> Pin : insert()\nPin --> Idle : Cancel\nIdle --> Idle : cancel",
                invalidEvents = true)
        void partial(Walk<State, Event> walk) {}
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '"', textBlock = """
            noWalk # no Walk parameter
            numbers # of type java.lang.Integer
            misspeltState # line 2: there is no constant of State named 'MENUE'
            misspeltEvent # line 2: there is no constant of Event named 'INSRT'
            twoSpellings # the two states 'IDLE' and 'Idle'
            noEvent # line 2: the arrow has no event
            namelessEnd # add the constant FINAL or END
            constrained # the model has no variables
            constrainedInJava # a method cannot constrain
            """)
    void aModelThatDoesNotFitItsMethodIsAnError(String method, String message) {
        assertThatThrownBy(() -> Designs.of(Misdeclared.class, method))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }

    @Test
    void textsThatAreSpeltNearlyAlikeAreWarnedOf() {
        assertThat(Designs.of(Misdeclared.class, "spellings").warnings())
                .contains(
                        "These are different states, though spelt nearly alike: 'Idle' and 'idle'.",
                        "These are different events, though spelt nearly alike: 'Start' and 'start'.");
    }

    @Test
    void constantsThatTheDiagramLacksAreWarnedOfAndInvalidEverywhere() {
        Design design = Designs.of(Misdeclared.class, "partial");

        assertThat(design.warnings())
                .containsExactly(
                        "The diagram lacks these constants of State: MENU.",
                        "The diagram lacks these constants of Event: WRONG_PIN, RIGHT_PIN.");
        assertThat(Designs.criterion(design, "invalid-events").size()).isEqualTo(2 * 4 - 3);
    }
}
