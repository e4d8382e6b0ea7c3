package org.coverwright;

import java.util.List;
import org.junit.jupiter.api.function.ThrowingConsumer;

/**
 * One path through a use case, from its first step to an end. A test must take all of it, with {@link #run} or a loop.
 * In a loop, a step counts once the next is asked for or the loop ends without throwing.
 *
 * <p>An extension comes in the place of the step that it extends: {@code 1, 2a, 2, 3} is a wrong PIN and then the right
 * one. A method that takes the number of an extension or step throws {@code IllegalArgumentException} if there is none.
 *
 * <pre>{@code
 * @Scenarios("""
 *     1. The customer inserts a card.
 *     2. The customer enters the PIN.
 *     Extensions:
 *     2a. Wrong PIN: resume at step 2.
 *     """)
 * void logsIn(Scenario scenario) {
 *     var done = new ArrayList<String>();
 *     scenario.run(step -> done.add(step.id()));
 *     assertEquals(scenario.takes("2a") ? List.of("1", "2a", "2") : List.of("1", "2"), done);
 * }
 * }</pre>
 */
public interface Scenario extends Iterable<Scenario.Step> {
    /**
     * A numbered line of the use case.
     *
     * <pre>{@code
     * @Scenarios("""
     *     1. The customer inserts a card.
     *     2. The customer enters the PIN.
     *     Extensions:
     *     2a. Wrong PIN: resume at step 2.
     *     """)
     * void logsIn(Scenario scenario) {
     *     var atm = new Atm();
     *     for (Scenario.Step step : scenario) {
     *         switch (step.id()) {
     *             case "1" -> atm.press(INSERT);
     *             case "2a" -> atm.press(WRONG_PIN);
     *             default -> atm.press(RIGHT_PIN);
     *         }
     *     }
     *     assertEquals(MENU, atm.state());
     * }
     * }</pre>
     */
    interface Step {
        /** {@code 2} in the main flow, {@code 2a} for an extension's own line, and {@code 2a1} for a step of that. */
        String id();

        /** Its words, without the number, the condition in brackets and the words that end an extension. */
        String text();

        /** The way in which to do it this time, or empty if it has no variations. */
        String variation();

        /** Whether the extension comes up before this step is done again, so that this step may have to cause it. */
        boolean leadsTo(String extension);
    }

    /** Does each step. Whatever the action throws passes through as it is, checked or not. */
    void run(ThrowingConsumer<? super Step> perform);

    /** The numbers of its extensions, in the order in which they come up. Empty for the main flow. */
    List<String> extensions();

    /** Whether the extension with this number, such as {@code 2a}, comes up. */
    boolean takes(String extension);

    /** The variation that the step has in this scenario, or empty. */
    String variation(String step);

    /** False if it ends in failure. */
    boolean succeeds();
}
