package org.coverwright.internal.technique.state.reader;

import java.util.List;
import org.coverwright.internal.design.RejectionRule;
import org.jspecify.annotations.Nullable;

/**
 * How the object under test may refuse an invalid event. Whatever the rule, its state must stay as it was.
 *
 * @param required what the event must throw, or null
 * @param undeclared whether the test never asked for invalid events, and so has not said how they are refused. The far
 *     sides of guards' edges are tried all the same, and may be either ignored or refused with an exception.
 */
record InvalidEventRule(@Nullable RejectionRule required, boolean undeclared) {
    private static final RejectionRule ANY_EXCEPTION = new RejectionRule(Exception.class);

    /** What the JVM throws when code runs on past a check that it should have made. */
    private static final List<Class<? extends RuntimeException>> CRASHES = List.of(
            NullPointerException.class,
            ArrayIndexOutOfBoundsException.class,
            StringIndexOutOfBoundsException.class,
            NegativeArraySizeException.class,
            ArithmeticException.class,
            ClassCastException.class);

    /** Whether the throwable is a refusal that the event is allowed, but not required, to make. */
    boolean tolerates(Throwable thrown) {
        return undeclared
                && ANY_EXCEPTION.isShownBy(thrown)
                && CRASHES.stream().noneMatch(crash -> crash.isInstance(thrown));
    }

    /** Runs what sends the invalid event, and catches its refusal. */
    void send(RejectionRule.ThrowingAction action) throws Throwable {
        if (required != null) {
            required.expectFrom(action);
            return;
        }
        try {
            action.run();
        } catch (Throwable thrown) {
            if (!tolerates(thrown)) {
                throw thrown;
            }
        }
    }
}
