package org.coverwright;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;

/**
 * One event of a {@link Walk}, with the arrow that the test must bring about and what the model expects of it.
 *
 * <pre>{@code
 * @StateTransitions("""
 *     [*] --> locked
 *     locked --> open : coin / unlock
 *     open --> locked : push / lock
 *     """)
 * void turnstile(Walk<String, String> walk) {
 *     for (Step<String, String> step : walk) {
 *         assertEquals(step.event().equals("coin") ? "unlock" : "lock", step.output());
 *     }
 * }
 * }</pre>
 *
 * <p>A text or a collection that the model leaves out is empty, and never null.
 */
public interface Step<S, E> {

    S from();

    /** The event, with its data if it is a record. As a {@code String}, it is empty for an arrow that has none. */
    E event();

    /** The state afterwards. After an invalid event it is {@link #from} again. */
    S to();

    /** False if the event should cause no transition here. */
    boolean isValid();

    /**
     * The guard without its brackets, or empty. Where it is only words, the test must make it true. For an invalid
     * event that such a guard stops, it is {@code not} and those words.
     */
    String guard();

    /** The arrow's whole label, as {@code event [guard] / action}. */
    String label();

    /** The arrow's output: the text after its slash, without assignments to variables. It may be empty. */
    String output();

    /** The output that the model gives to the state afterwards. It may be empty. */
    String stateOutput();

    /** The outputs of the states that are left, of the arrow, and of the states that are entered, in that order. */
    List<String> outputs();

    /**
     * The variables afterwards, by name. A diagram's are {@code Integer}, {@code Long}, {@code BigDecimal}, {@code
     * Boolean} or {@code String}. A {@link Machine}'s are its record's components, or else one entry named {@code
     * value}.
     */
    Map<String, @Nullable Object> variables();

    /** A {@link Machine}'s variables afterwards. */
    <V> V variables(Class<V> type);

    /**
     * Whether a {@link Machine}'s arrow says what this event returns.
     *
     * @since 0.2.0
     */
    boolean hasResult();

    /**
     * What a {@link Machine}'s arrow says that this event returns, which may be null.
     *
     * @throws IllegalStateException unless it {@link #hasResult}
     * @since 0.2.0
     */
    @Nullable
    Object result();

    /**
     * Runs the action. If this is an invalid event under {@link InvalidThrows}, the action must throw that type, which
     * is caught. So is the refusal of an event with data where the method has not said how events are refused.
     * Anything else that it throws passes through as it is, checked or not.
     */
    void run(Executable action);
}
