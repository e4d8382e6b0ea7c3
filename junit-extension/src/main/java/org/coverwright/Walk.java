package org.coverwright;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.ThrowingConsumer;

/**
 * One path through a state model, from a fresh start. A test must take all of it, with {@link #run} or a loop:
 *
 * <pre>{@code
 * @StateTransitions(value = Atm.DIAGRAM, variables = "tries = 0", invalidEvents = true)
 * @InvalidThrows(IllegalStateException.class)
 * void atm(Walk<State, Event> walk) {
 *     var atm = new Atm();
 *     for (Step<State, Event> step : walk) {
 *         step.run(() -> atm.press(step.event()));
 *         assertEquals(step.to(), atm.state());
 *     }
 * }
 * }</pre>
 *
 * <p>In a loop, a step counts once the next is asked for or the loop ends without throwing. Whatever the code that
 * is given to {@code run} throws passes through as it is, checked or not.
 *
 * @param <S> an enum with a constant for each state, or {@code String} for the names in the diagram; for a diagram
 *     with concurrent regions, a {@code Set} of either
 * @param <E> an enum or {@code String} for the events; or a sealed type with a record for each, which holds its data
 */
public interface Walk<S, E> extends Iterable<Step<S, E>> {

    /** The state in which the object under test must begin. */
    S start();

    /** The number of steps. */
    int size();

    /** False if its last step is an invalid event. Where events carry data, that may be so without {@code invalidEvents}. */
    boolean isValid();

    /**
     * Sends each event, and checks the state at the start and after each step. Under {@link InvalidThrows} an invalid
     * event must throw, which is caught so that the state can still be checked.
     */
    void run(ThrowingConsumer<? super E> send, Supplier<? extends S> state);

    /** Sends each event to an object that does not show its state. */
    void run(ThrowingConsumer<? super E> send);

    /**
     * As {@link #run(ThrowingConsumer, Supplier)}, for a test that needs the whole step: its guard, its target or its
     * output.
     */
    void runSteps(ThrowingConsumer<? super Step<S, E>> take, Supplier<? extends S> state);

    /**
     * Sends each event, and checks that it returns what the {@link Machine}'s arrow gives as its result. They are compared
     * by {@code equals}, and arrays by their elements. What an event returns is ignored if its arrow gives no result.
     *
     * @throws ModelException if no arrow of the model gives a result
     * @since 0.2.0
     */
    void runAndCompare(Function<? super E, ? extends @Nullable Object> send);

    /**
     * As {@link #runAndCompare(Function)}, and also checks the state at the start and after each step.
     *
     * @since 0.2.0
     */
    void runAndCompare(Function<? super E, ? extends @Nullable Object> send, Supplier<? extends S> state);
}
