package org.coverwright.internal.junit.run;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;

/**
 * Keeps each case's invocation number, and so its unique id, when other cases are left out.
 *
 * <p>Jupiter numbers the contexts that it is given, and has no call that skips a number. But it counts a context and
 * asks for its name before any listener hears of it. So a case that is left out is given as a gap, whose name throws
 * back into this stream: the number is used up, and no test appears.
 */
final class InvocationNumbering {
    private static final TestTemplateInvocationContext GAP = new TestTemplateInvocationContext() {
        @Override
        public String getDisplayName(int invocationIndex) {
            throw new NumberUsedUp();
        }
    };

    private static final class NumberUsedUp extends RuntimeException {
        NumberUsedUp() {
            super("This version of Jupiter does not let Coverwright skip an invocation's number", null, false, false);
        }
    }

    private InvocationNumbering() {}

    /** A context for each of {@code count} cases, of which only those at the selected indexes become invocations. */
    static Stream<TestTemplateInvocationContext> withGaps(
            int count, List<Integer> selected, IntFunction<TestTemplateInvocationContext> invocation) {
        var runs = new BitSet();
        selected.forEach(runs::set);
        return IntStream.range(0, count).boxed().mapMulti((index, jupiter) -> {
            if (runs.get(index)) {
                jupiter.accept(invocation.apply(index));
            } else {
                useUpNumber(jupiter);
            }
        });
    }

    static void useUpNumber(Consumer<TestTemplateInvocationContext> jupiter) {
        try {
            jupiter.accept(GAP);
        } catch (NumberUsedUp expected) {
            // Jupiter has counted the gap.
        }
    }
}
