package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The side of a guard's edge on which no arrow takes the event is tried without {@code invalidEvents}. */
class RefusedEdgesTest {
    enum State {
        OPEN,
        PAID
    }

    record Pay(@Range("0..500") int amount) {}

    static final String DIAGRAM = "[*] --> Open\nOpen --> Paid : pay [amount >= 100]\nPaid --> [*]";

    static class Bill extends Machine<State, Pay, Integer> {
        Bill() {
            super(State.OPEN, 100);
            from(State.OPEN)
                    .on(Pay.class)
                    .when((due, pay) -> pay.amount() >= due)
                    .result((due, pay) -> pay.amount() - due)
                    .to(State.PAID);
            end(State.PAID);
        }
    }

    static class Tills {
        private State state = State.OPEN;

        private int pay(Pay pay, int least, RuntimeException refusal) {
            if (pay.amount() >= least) {
                state = State.PAID;
            } else if (refusal != null) {
                throw refusal;
            }
            return pay.amount() - 100;
        }

        @StateTransitions(DIAGRAM)
        void ignores(Walk<State, Pay> walk) {
            walk.run(pay -> pay(pay, 100, null), () -> state);
        }

        @StateTransitions(machine = Bill.class)
        void refuses(Walk<State, Pay> walk) {
            walk.runAndCompare(pay -> pay(pay, 100, new IllegalArgumentException()), () -> state);
        }

        @StateTransitions(DIAGRAM)
        void takesOneLess(Walk<State, Pay> walk) {
            walk.run(pay -> pay(pay, 99, new IllegalArgumentException()), () -> state);
        }

        @StateTransitions(machine = Bill.class)
        void machineTakesOneLess(Walk<State, Pay> walk) {
            walk.runAndCompare(pay -> pay(pay, 99, null), () -> state);
        }

        @StateTransitions(DIAGRAM)
        void crashes(Walk<State, Pay> walk) {
            walk.run(pay -> pay(pay, 100, new ArrayIndexOutOfBoundsException()), () -> state);
        }

        @StateTransitions(DIAGRAM)
        @InvalidThrows(IllegalArgumentException.class)
        void shouldThrow(Walk<State, Pay> walk) {
            walk.run(pay -> pay(pay, 100, null), () -> state);
        }

        @StateTransitions(value = DIAGRAM, invalidEvents = true)
        void shouldIgnore(Walk<State, Pay> walk) {
            walk.run(pay -> pay(pay, 100, new IllegalArgumentException("too little")), () -> state);
        }

        @StateTransitions(DIAGRAM)
        void throwsOutOfALoop(Walk<State, Pay> walk) {
            for (Step<State, Pay> step : walk) {
                pay(step.event(), 100, new IllegalArgumentException());
                assertEquals(step.to(), state);
            }
        }

        @StateTransitions(machine = Bill.class)
        @InvalidThrows(IllegalStateException.class)
        void asksForAResultFirst(Walk<State, Pay> walk) {
            walk.runSteps(step -> assertEquals(step.result(), pay(step.event(), 0, null)), () -> state);
        }
    }

    @ParameterizedTest
    @CsvSource({"ignores", "refuses"})
    void codeThatIgnoresOrRefusesTheFarSidePasses(String method) {
        Run run = Run.ofMethod(Tills.class, method);

        assertThat(run.failures()).isEmpty();
        assertThat(run.aborts()).isEmpty();
        assertThat(run.passed()).anyMatch(name -> name.matches("(?i).*~pay\\(amount=99\\).*"));
        assertThat(run.console()).contains("covering all", "2 guard edges");
    }

    @ParameterizedTest
    @CsvSource({
        "takesOneLess, 'should be OPEN, but it is PAID'",
        "machineTakesOneLess, 'should be OPEN, but it is PAID'",
        "crashes, it must be ignored or refused",
        "shouldThrow, but nothing was thrown",
        "shouldIgnore, too little",
        "asksForAResultFirst, Ask step.hasResult() first"
    })
    void anyOtherAnswerOnTheFarSideFails(String method, String message) {
        Run run = Run.ofMethod(Tills.class, method);

        assertThat(run.failures()).isNotEmpty();
        assertThat(run.failures().get(0) + run.console()).contains(message);
    }

    @Test
    void aRefusalThatCutsOffTheTestsChecksCountsAsNotRun() {
        Run run = Run.ofMethod(Tills.class, "throwsOutOfALoop");

        assertThat(run.failures()).isEmpty();
        assertThat(run.aborts())
                .isNotEmpty()
                .allMatch(abort -> abort.getMessage().contains("step.run(...)"));
        assertThat(run.console()).contains("1 of 2 guard edges").doesNotContain("covering all");
    }
}
