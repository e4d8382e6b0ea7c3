package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.state.reader.StateTransitionsReader;

/**
 * Tests an object against its state diagram. The method runs once for each {@link Walk}, a sequence of events from the
 * start state. Together the walks take every transition (arrow), or cover what the attributes ask for.
 *
 * <pre>{@code
 * @StateTransitions(variables = "tries = 0", value = """
 *     [*] --> IDLE
 *     IDLE --> PIN : INSERT / tries = 0
 *     PIN --> PIN : WRONG_PIN [tries < 2] / tries = tries + 1
 *     PIN --> IDLE : WRONG_PIN [tries == 2]
 *     PIN --> MENU : RIGHT_PIN
 *     MENU --> IDLE : CANCEL
 *     """)
 * void atm(Walk<State, Event> walk) {
 *     var atm = new Atm();
 *     walk.run(atm::press, atm::state);
 * }
 * }</pre>
 *
 * <p>Give exactly one of {@link #value}, {@link #file} and {@link #machine}.
 *
 * <p>Where the events are a sealed type of records, guards and actions can read their components, and the walks also try
 * both sides of each guard's edges. A side that no arrow takes is an invalid event, which may be ignored or refused with an
 * exception unless {@link #invalidEvents} or {@link InvalidThrows} says which.
 *
 * <p>Other parameters beside the walk are spread over the walks, so that each of their values meets each transition.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Technique(StateTransitionsReader.class)
public @interface StateTransitions {
    /** A Mermaid or PlantUML state diagram. It needs no header. */
    String value() default "";

    /**
     * A file with the diagram, or a Markdown page with it in a fenced block. Where a page has several, add the heading
     * above the one that is meant: {@code "docs/orders.md#Payment"}.
     */
    String file() default "";

    /** The model in Java: a subclass of {@link Machine} with a constructor that takes nothing. */
    @SuppressWarnings("rawtypes") // The default, which means none, can only be written raw.
    Class<? extends Machine> machine() default Machine.class;

    /**
     * A diagram's variables with their first values: {@code "tries = 0, locked = false"}. With them, guards and
     * assignments are expressions that the walks honour. Without them, they are labels that each {@link Step} shows.
     * A {@link Constraint} on the method keeps them within bounds, without making any event invalid.
     */
    String[] variables() default {};

    /** 0 covers each transition, 1 each pair of transitions in a row, 2 each triple, and so on. */
    int switches() default 0;

    /** What to cover. By default that is the transitions, unless {@link #routesUpTo} or {@link #waysOutOf} is given. */
    Cover[] cover() default {};

    /** Covers every route from the start that has at most this many steps. 0 asks for none. */
    int routesUpTo() default 0;

    /** Covers every transition that leaves these states, which may be composite. */
    String[] waysOutOf() default {};

    /**
     * Typical or risky routes from the start, each as {@code "name: event, event, event"}. Where an event is on several
     * arrows, write {@code event -> State} or {@code event [guard]}. Data is written {@code pay(amount=30)}, and a last {@code ~event} is an invalid one. They run first, and other walks add only what they leave uncovered.
     */
    String[] routes() default {};

    /** Whether to make as few walks as possible, with the fewest steps in all. By default each walk is kept short. */
    boolean tour() default false;

    /**
     * Adds a walk for each event in each state where it should cause no transition. The event must throw if the method
     * has {@link InvalidThrows}, and otherwise be ignored. Either way the state must stay as it was.
     */
    boolean invalidEvents() default false;

    /**
     * How many extra runs may go into shortening the first walk that fails. The shortest walk that fails in the same way
     * is then reported, with the text that keeps it as one of the {@link #routes}. 0 turns shortening off.
     *
     * @since 0.2.0
     */
    int shorteningRuns() default 500;

    /**
     * The most steps that a random walk has. {@link RandomCases} on the same method adds such walks.
     *
     * @since 0.2.0
     */
    int randomSteps() default 40;

    /**
     * The choices for {@link #cover}.
     *
     * <pre>{@code
     * @StateTransitions(value = Atm.DIAGRAM, variables = "tries = 0", cover = StateTransitions.Cover.STATES)
     * void visitsEachState(Walk<State, Event> walk) {
     *     var atm = new Atm();
     *     walk.run(atm::press, atm::state);
     * }
     * }</pre>
     */
    enum Cover {
        /** Every state. */
        STATES,
        /** Every state and transition, and the sequences that {@link #switches} asks for. */
        TRANSITIONS,
        /** Also every transition under every value of the variables with which it can fire. */
        TRANSITION_VALUES,
        /** Nothing but the {@link #routes}. */
        NAMED_ROUTES
    }
}
