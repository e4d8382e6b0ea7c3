package org.coverwright.internal.technique.state.reader;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.coverwright.Step;
import org.coverwright.Walk;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.design.StepTrace;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.technique.state.MachineEffect;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.PlannedWalk.WalkMove;
import org.coverwright.internal.technique.state.StateTransition;
import org.coverwright.internal.technique.state.WalkProgress;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** The {@link Walk} that one run of one test gets. It records how far the test follows the steps. */
final class RunningWalk<S, E> implements Walk<S, E>, WalkProgress.TrackedWalk {

    private final PlannedWalk plan;
    private final StateVocabulary states;
    private final StateVocabulary events;
    private final InvalidEventRule refusing;
    private final List<WalkMove> moves;
    private final WalkProgress progress;
    private volatile boolean rejected;

    RunningWalk(PlannedWalk plan, StateVocabulary states, StateVocabulary events, InvalidEventRule refusing) {
        this.plan = plan;
        this.states = states;
        this.events = events;
        this.refusing = refusing;
        this.moves = plan.moves();
        this.progress = new WalkProgress(moves.size(), "walk");
    }

    @SuppressWarnings("unchecked") // The vocabulary was made for S.
    private S state(int index) {
        return (S)
                states.valueOf(plan.model().drawn().namesOf(index), plan.model().place());
    }

    @Override
    public S start() {
        return state(plan.startState());
    }

    @Override
    public int size() {
        return moves.size();
    }

    @Override
    public boolean isValid() {
        return plan.isValid();
    }

    @Override
    public Iterator<Step<S, E>> iterator() {
        rejected = false;
        return progress.follow(IntStream.range(0, moves.size())
                .<Step<S, E>>mapToObj(WalkStep::new)
                .toList());
    }

    @Override
    public void run(ThrowingConsumer<? super E> send) {
        for (Step<S, E> step : this) {
            step.run(() -> send.accept(step.event()));
        }
    }

    @Override
    public void run(ThrowingConsumer<? super E> send, Supplier<? extends S> state) {
        runSteps(step -> send.accept(step.event()), state);
    }

    @Override
    public void runSteps(ThrowingConsumer<? super Step<S, E>> take, Supplier<? extends S> state) {
        Iterator<Step<S, E>> steps = iterator();
        check(start(), state.get(), "At the start");
        while (steps.hasNext()) {
            Step<S, E> step = steps.next();
            step.run(() -> take.accept(step));
            check(
                    step.to(),
                    state.get(),
                    step.isValid() ? "After the step" : "An invalid event must leave the state as it was, so");
        }
    }

    @Override
    public void runAndCompare(Function<? super E, ? extends @Nullable Object> send) {
        requireResults();
        for (Step<S, E> step : this) {
            step.run(() -> compare(step, send));
        }
    }

    @Override
    public void runAndCompare(Function<? super E, ? extends @Nullable Object> send, Supplier<? extends S> state) {
        requireResults();
        runSteps(step -> compare(step, send), state);
    }

    private void requireResults() {
        if (plan.model().transitions().stream().noneMatch(RunningWalk::givesResult)) {
            throw plan.model()
                    .place()
                    .error(
                            "results are to be compared, and no arrow gives a result",
                            "Write the model as a Machine with result(...) on its arrows, or call walk.run(...).");
        }
    }

    private static boolean givesResult(StateTransition transition) {
        return transition.effect() instanceof MachineEffect effect && effect.result() != null;
    }

    private void compare(Step<S, E> step, Function<? super E, ? extends @Nullable Object> send) {
        Object actual = send.apply(step.event());
        Object expected = step.hasResult() ? step.result() : actual;
        if (!Objects.deepEquals(expected, actual)) {
            boolean alike = shown(expected).equals(shown(actual));
            throw new AssertionFailedError(
                    "The event should return " + shown(expected)
                            + (alike ? " (" + ValueLabels.typeOf(expected) + ")" : "") + ", but it returned "
                            + shown(actual) + (alike ? " (" + ValueLabels.typeOf(actual) + ")" : "") + ".",
                    expected,
                    actual);
        }
    }

    private static String shown(@Nullable Object value) {
        return ValueLabels.of(value).orElseGet(() -> String.valueOf(value));
    }

    private void check(S expected, @Nullable Object actual, String when) {
        if (!Objects.equals(expected, actual)) {
            throw new AssertionFailedError(
                    when + " the state should be " + expected + ", but it is " + actual + ".", expected, actual);
        }
    }

    @Override
    public WalkProgress tracker() {
        return progress;
    }

    @Override
    public boolean checksRejection() {
        // Beside a valid walk, what makes a case invalid is another parameter.
        return !isValid();
    }

    @Override
    public void finish() {
        progress.requireEnded("Call walk.run(...), or loop over its steps.");
        if (progress.firstFailed() > 0) {
            throw new AssertionError("The test went on after step " + progress.firstFailed()
                    + " had failed. Let what step.run(...) throws reach JUnit.");
        }
        RejectionRule required = refusing.required();
        if (required != null && !isValid() && !rejected) {
            throw new AssertionError("The invalid event was never seen to throw "
                    + required.type().getName() + ". Send it through walk.run(...) or step.run(...).");
        }
    }

    /** An exception that leaves a loop has cut off the test's own checks, so the refusal can neither pass nor fail. */
    @Override
    public Throwable outcomeOf(Throwable thrown) {
        if (!isInInvalidStep() || progress.firstFailed() > 0 || rejected || !refusing.tolerates(thrown)) {
            return thrown;
        }
        return new TestAbortedException(
                "The invalid event ended the test with " + thrown
                        + ", so what it left behind was not checked. Send each event through step.run(...).",
                thrown);
    }

    private boolean isInInvalidStep() {
        return !isValid() && progress.begun() == size() && !progress.isEnded();
    }

    @Override
    public String progress() {
        String position = new WalkNarrator(plan, moves, progress).position();
        return refusing.undeclared() && progress.begun() > 0 && isInInvalidStep()
                ? position
                        + "\nNo arrow takes this event here, so it must be ignored or refused. step.isValid() is false."
                : position;
    }

    @Override
    public @Nullable StepTrace trace(boolean passed, int mostSteps) {
        return new WalkNarrator(plan, moves, progress).trace(passed, mostSteps);
    }

    @Override
    public String toString() {
        return plan.label();
    }

    private static final class MissingResultException extends IllegalStateException {
        private static final long serialVersionUID = 1L;

        MissingResultException(WalkMove move) {
            super("The model gives no result for " + move.description() + ". Ask step.hasResult() first.");
        }
    }

    private final class WalkStep implements Step<S, E> {
        private final WalkMove move;
        private final int position;
        private @Nullable Object event;

        WalkStep(int position) {
            this.move = moves.get(position);
            this.position = position;
        }

        @Override
        public S from() {
            return state(move.transition().from());
        }

        @Override
        @SuppressWarnings("unchecked") // The vocabulary was made for E.
        public E event() {
            // Made when it is first asked for, so that what its constructor throws comes from inside the step.
            if (event == null) {
                event = plan.model().hasData()
                        ? move.data().create()
                        : events.valueOf(move.transition().event());
            }
            return (E) event;
        }

        @Override
        public S to() {
            return state(move.transition().to());
        }

        @Override
        public boolean isValid() {
            return move.valid();
        }

        @Override
        public String guard() {
            return move.transition().guard().text();
        }

        @Override
        public String label() {
            return move.transition().label();
        }

        @Override
        public String output() {
            return move.transition().output();
        }

        @Override
        public String stateOutput() {
            return plan.model().states().get(move.transition().to()).output();
        }

        @Override
        public List<String> outputs() {
            return move.transition().outputs();
        }

        @Override
        public Map<String, @Nullable Object> variables() {
            return Collections.unmodifiableMap(plan.model().variableStore().byName(move.after()));
        }

        @Override
        public <V> V variables(Class<V> type) {
            return type.cast(move.after());
        }

        @Override
        public boolean hasResult() {
            return givesResult(move.transition());
        }

        @Override
        public @Nullable Object result() {
            if (!hasResult()) {
                throw new MissingResultException(move);
            }
            return ((MachineEffect) move.transition().effect()).resultFor(move.before(), move.data());
        }

        @Override
        public void run(Executable action) {
            progress.attempt(position + 1, () -> {
                if (move.valid()) {
                    UncheckedThrow.run(action::execute);
                } else {
                    UncheckedThrow.run(() -> refusing.send(() -> sendInvalid(action)));
                    rejected = true;
                }
            });
        }

        /** Only the object under test can refuse an event, so a mistake in the test must not pass for that. */
        private void sendInvalid(Executable action) throws Throwable {
            try {
                action.execute();
            } catch (MissingResultException mistake) {
                throw new AssertionError(mistake.getMessage(), mistake);
            }
        }

        @Override
        public String toString() {
            return move.description();
        }
    }
}
