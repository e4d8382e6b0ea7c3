package org.coverwright;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.coverwright.internal.technique.state.MachineDraft;

/**
 * A state model in Java, for {@link StateTransitions#machine}. A subclass draws its arrows in its constructor:
 *
 * <pre>{@code
 * static class AtmModel extends Machine<State, Event, Integer> {
 *     AtmModel() {
 *         super(IDLE, 0);
 *         from(IDLE).on(INSERT).update(tries -> 0).to(PIN);
 *         from(PIN).on(WRONG_PIN).when("tries left", tries -> tries < 2).update(tries -> tries + 1).stay();
 *         from(PIN).on(WRONG_PIN).when("last try", tries -> tries == 2).to(IDLE);
 *         from(PIN).on(RIGHT_PIN).to(MENU);
 *         from(MENU).on(CANCEL).to(IDLE);
 *     }
 * }
 *
 * @StateTransitions(machine = AtmModel.class)
 * void atm(Walk<State, Event> walk) {
 *     var atm = new Atm();
 *     walk.run(atm::press, atm::state);
 * }
 * }</pre>
 *
 * <p>Every constant of the two enums is a state or an event, whether an arrow names it or not.
 *
 * @param <S> the states
 * @param <E> the events
 * @param <V> the variables: any immutable value with {@code equals}, such as a number, a list or a record; or {@code
 *     Void}. Guards and updates must depend on nothing else.
 */
public abstract class Machine<S extends Enum<S>, E extends Enum<E>, V> {
    private final MachineDraft draft;

    /** A machine without variables. */
    protected Machine(S start) {
        this.draft = new MachineDraft(start, null);
    }

    /** A machine whose variables begin with this value, which is not null. */
    protected Machine(S start, V variables) {
        this.draft = new MachineDraft(start, requireNonNull(variables, "variables"));
    }

    /** Begins an arrow, or the same arrow from each of several states. */
    @SafeVarargs
    protected final Source from(S state, S... more) {
        var states = new ArrayList<Enum<?>>(List.of(state));
        for (S each : more) {
            states.add(each);
        }
        return new Source(draft.begin(states));
    }

    /** Limits the walks to variables that meet the condition. Unlike a guard, it makes no event invalid. */
    @SuppressWarnings("unchecked") // The draft gives back only the values of V that it was given.
    protected final void constrain(Predicate<? super V> condition) {
        draft.constrain(variables -> condition.test((V) variables));
    }

    /** Marks a state as final, so that having no way out of it causes no warning. */
    protected final void end(S state) {
        draft.end(state);
    }

    /** Gives the state an output, which a test reads from {@link Step#stateOutput}. */
    protected final void output(S state, String output) {
        draft.output(state, output);
    }

    /**
     * An arrow that still needs its event.
     *
     * <pre>{@code
     * static class Cancelling extends Machine<State, Event, Void> {
     *     Cancelling() {
     *         super(IDLE);
     *         from(IDLE).on(INSERT).to(PIN);
     *         from(PIN).on(RIGHT_PIN).to(MENU);
     *         from(PIN, MENU).on(CANCEL).to(IDLE);
     *     }
     * }
     *
     * @StateTransitions(machine = Cancelling.class)
     * void cancels(Walk<State, Event> walk) {
     *     walk.run(new Atm()::press);
     * }
     * }</pre>
     */
    public final class Source {
        private final MachineDraft.PartialArrow arrow;

        private Source(MachineDraft.PartialArrow arrow) {
            this.arrow = arrow;
        }

        public Arrow on(E event) {
            return new Arrow(arrow.on(event));
        }
    }

    /**
     * An arrow that is drawn once {@link #to} or {@link #stay} is called. It is an error to call neither.
     *
     * <pre>{@code
     * static class Counting extends Machine<State, Event, Integer> {
     *     Counting() {
     *         super(IDLE, 0);
     *         from(IDLE).on(INSERT).output("ask for PIN").to(PIN);
     *         from(PIN).on(WRONG_PIN).when(tries -> tries < 2).update(tries -> tries + 1).stay();
     *     }
     * }
     *
     * @StateTransitions(machine = Counting.class)
     * void counts(Walk<State, Event> walk) {
     *     walk.run(new Atm()::press);
     * }
     * }</pre>
     */
    @SuppressWarnings("unchecked") // The draft gives back only the values of V that it was given.
    public final class Arrow {
        private final MachineDraft.PartialArrow arrow;

        private Arrow(MachineDraft.PartialArrow arrow) {
            this.arrow = arrow;
        }

        /**
         * Adds a guard, a condition for taking the arrow. Reports number it among the guards of this state and event.
         */
        public Arrow when(Predicate<? super V> guard) {
            return when("", guard);
        }

        /** A guard, which reports call by this name unless it is blank. Several guards must all hold. */
        public Arrow when(String name, Predicate<? super V> guard) {
            return new Arrow(arrow.when(name, variables -> guard.test((V) variables)));
        }

        /** Gives the variables after the step from those before it: a new value, and never null. */
        public Arrow update(UnaryOperator<V> update) {
            return new Arrow(arrow.update(variables -> update.apply((V) variables)));
        }

        /** Gives the arrow an output, which a test reads from {@link Step#output}. */
        public Arrow output(String output) {
            return new Arrow(arrow.output(output));
        }

        public void to(S state) {
            draft.draw(arrow, requireNonNull(state, "state"));
        }

        /** Makes it an internal transition, which does not leave its state. */
        public void stay() {
            draft.draw(arrow, null);
        }
    }
}
