package org.coverwright;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.coverwright.internal.technique.state.MachineDraft;
import org.jspecify.annotations.Nullable;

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
 * <p>Every constant of the two enums is a state or an event, whether an arrow names it or not. For events that carry
 * data, make {@code E} a sealed type of records, and see {@link EventArrow}.
 *
 * @param <S> the states
 * @param <E> the events: an enum, or a sealed type of records
 * @param <V> the variables: any immutable value with {@code equals}, such as a number, a map or a record; or {@code
 *     Void}. Guards and updates must depend on nothing else.
 */
public abstract class Machine<S extends Enum<S>, E, V> {
    private final MachineDraft draft;

    /** A machine without variables. */
    protected Machine(S start) {
        this.draft = new MachineDraft(start, null);
    }

    /** A machine whose variables begin with this value, which is not null. */
    protected Machine(S start, V variables) {
        this.draft = new MachineDraft(start, requireNonNull(variables, "variables"));
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // The draft gives back only the values of V, which are null for Void.
    private V variables(Object values) {
        return (V) draft.shown(values);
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
    protected final void constrain(Predicate<? super V> condition) {
        draft.constrain(values -> condition.test(variables(values)));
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

        /** The event is this constant. */
        public Arrow on(E event) {
            return new Arrow(arrow.on(event));
        }

        /**
         * The event is any record of this class.
         *
         * @since 0.2.0
         */
        public <T extends E> EventArrow<T> on(Class<T> event) {
            return new EventArrow<>(arrow.on(event), event);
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
            return new Arrow(arrow.when(name, (values, event) -> guard.test(variables(values)), false));
        }

        /** Gives the variables after the step from those before it: a new value, and never null. */
        public Arrow update(UnaryOperator<V> update) {
            return new Arrow(arrow.update((values, event) -> update.apply(variables(values)), false));
        }

        /**
         * Gives what the event must return, from the variables before the step. See {@link Walk#runAndCompare}.
         *
         * @since 0.2.0
         */
        public Arrow result(Function<? super V, ? extends @Nullable Object> result) {
            return new Arrow(arrow.result((values, event) -> result.apply(variables(values))));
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

    /**
     * An {@link Arrow} whose event is a record. Its guards, updates and result take the variables, and may take the event
     * after them. With a collection as its variables, the machine is a reference model of the real object:
     *
     * <pre>{@code
     * sealed interface Call {
     *     record Add(@Range("1..9") int number) implements Call {}
     *     record Size() implements Call {}
     * }
     *
     * static class SetModel extends Machine<State, Call, java.util.Set<Integer>> {
     *     SetModel() {
     *         super(IDLE, java.util.Set.of());
     *         from(IDLE).on(Call.Add.class)
     *                 .result((set, add) -> !set.contains(add.number()))
     *                 .update((set, add) -> java.util.stream.Stream.concat(set.stream(), java.util.stream.Stream.of(add.number()))
     *                         .collect(java.util.stream.Collectors.toUnmodifiableSet()))
     *                 .stay();
     *         from(IDLE).on(Call.Size.class).result(set -> set.size()).stay();
     *     }
     * }
     *
     * @StateTransitions(machine = SetModel.class)
     * void behavesAsASet(Walk<State, Call> walk) {
     *     var bits = new java.util.TreeSet<Integer>();
     *     walk.runAndCompare(call -> call instanceof Call.Add add ? bits.add(add.number()) : bits.size());
     * }
     * }</pre>
     *
     * @param <T> the record
     * @since 0.2.0
     */
    public final class EventArrow<T> {
        private final MachineDraft.PartialArrow arrow;
        private final Class<T> type;

        private EventArrow(MachineDraft.PartialArrow arrow, Class<T> type) {
            this.arrow = arrow;
            this.type = type;
        }

        /** Adds a guard over the variables, as {@link Arrow#when(Predicate)} does. */
        public EventArrow<T> when(Predicate<? super V> guard) {
            return when("", guard);
        }

        /** A guard over the variables, which reports call by this name unless it is blank. */
        public EventArrow<T> when(String name, Predicate<? super V> guard) {
            return new EventArrow<>(arrow.when(name, (values, event) -> guard.test(variables(values)), false), type);
        }

        /** Adds a guard over the variables and the event. */
        public EventArrow<T> when(BiPredicate<? super V, ? super T> guard) {
            return when("", guard);
        }

        /** A guard over the variables and the event, which reports call by this name unless it is blank. */
        public EventArrow<T> when(String name, BiPredicate<? super V, ? super T> guard) {
            return new EventArrow<>(
                    arrow.when(name, (values, event) -> guard.test(variables(values), type.cast(event)), true), type);
        }

        /** Gives the variables after the step from those before it: a new value, and never null. */
        public EventArrow<T> update(UnaryOperator<V> update) {
            return new EventArrow<>(arrow.update((values, event) -> update.apply(variables(values)), false), type);
        }

        /** Gives the variables after the step from those before it and the event. */
        public EventArrow<T> update(BiFunction<? super V, ? super T, ? extends V> update) {
            return new EventArrow<>(
                    arrow.update((values, event) -> update.apply(variables(values), type.cast(event)), true), type);
        }

        /** Gives what the event must return, from the variables before the step. See {@link Walk#runAndCompare}. */
        public EventArrow<T> result(Function<? super V, ? extends @Nullable Object> result) {
            return new EventArrow<>(arrow.result((values, event) -> result.apply(variables(values))), type);
        }

        /** Gives what the event must return, from the variables before the step and the event. */
        public EventArrow<T> result(BiFunction<? super V, ? super T, ? extends @Nullable Object> result) {
            return new EventArrow<>(
                    arrow.result((values, event) -> result.apply(variables(values), type.cast(event))), type);
        }

        /** Gives the arrow an output, which a test reads from {@link Step#output}. */
        public EventArrow<T> output(String output) {
            return new EventArrow<>(arrow.output(output), type);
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
