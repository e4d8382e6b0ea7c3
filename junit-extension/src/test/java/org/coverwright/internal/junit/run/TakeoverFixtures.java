package org.coverwright.internal.junit.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.reflect.Method;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.coverwright.AllCombinations;
import org.coverwright.Boundaries;
import org.coverwright.DecisionTable;
import org.coverwright.Expected;
import org.coverwright.InputCoverage;
import org.coverwright.InvalidThrows;
import org.coverwright.Pairwise;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.Scenario;
import org.coverwright.Scenarios;
import org.coverwright.StateTransitions;
import org.coverwright.StructuralCoverage;
import org.coverwright.Values;
import org.coverwright.Walk;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** One set of test methods, and the ways in which a framework may take over their calls. */
final class TakeoverFixtures {
    private TakeoverFixtures() {}

    static class Fee {
        static int of(boolean member, int total) {
            return member && total > 1000 ? 0 : 5;
        }
    }

    enum Door {
        OPEN,
        SHUT
    }

    record Count(@Values(value = "1", invalid = "0") int count) {
        Count {
            Plain.requirePositive(count);
        }
    }

    static class Stackless extends IllegalArgumentException {
        @Override
        public synchronized Throwable fillInStackTrace() {
            return this;
        }
    }

    static class Plain {
        static void requirePositive(int count) {
            if (count <= 0) {
                throw new Stackless();
            }
        }

        @Pairwise
        @InvalidThrows(IllegalArgumentException.class)
        void rejects(@Values(value = "1", invalid = "0") int count, Door door) {
            requirePositive(count);
        }

        @Pairwise
        @InvalidThrows(IllegalArgumentException.class)
        void neverRejects(@Values(value = "1", invalid = "0") int count, Door door) {}

        @Pairwise
        @InvalidThrows(IllegalArgumentException.class)
        void constructorRejects(Count amount) {
            assertNotNull(amount);
        }

        @ParameterizedTest
        @CsvSource("7000, 7.5")
        @Pairwise
        @InvalidThrows(IllegalArgumentException.class)
        void fed(
                @Values(
                                value = "1000",
                                invalid = {"-1000", "2000"})
                        int count,
                @Values("0.5") double weight) {
            requirePositive(count);
        }

        @ParameterizedTest
        @CsvSource({"true, OPEN", "false, OPEN"})
        @InputCoverage
        void measured(boolean member, Door door) {}

        @DecisionTable("""
                | count | result |
                | 1     | 1      |
                | 2     | 5      |
                | 0     | throws IllegalArgumentException |
                | 3     | throws IllegalArgumentException |
                """)
        void table(@Values({"0", "1", "2", "3"}) int count, @Expected int result) {
            requirePositive(count);
            assertTrue(count == 3 || count == result);
        }

        @Boundaries(reference = "twice")
        void referred(@Range("1..9") int count, @Expected int result) {
            assertEquals(result, count == 9 ? 0 : count + count);
        }

        static int twice(int count) {
            return 2 * count;
        }

        @StateTransitions("[*] --> OPEN\nOPEN --> SHUT : shut\nSHUT --> OPEN : open")
        void walked(Walk<Door, String> walk) {
            Door[] door = {Door.OPEN};
            walk.run(event -> door[0] = event.equals("shut") ? Door.SHUT : Door.OPEN, () -> door[0]);
        }

        @StateTransitions("[*] --> OPEN\nOPEN --> SHUT : shut")
        void neverWalked(Walk<Door, String> walk) {}

        @Scenarios("1. The customer pays.\n2. The shop sends the goods.")
        void neverPlayed(Scenario scenario) {}

        @RandomCases(count = 2, soak = 500)
        void soaked(@Range("0..999") int count) {
            assertTrue(count % 100 != 37);
        }

        @RandomCases(count = 20)
        void shrunk(@Range("0..999") int count) {
            assertTrue(count < 123);
        }

        @AllCombinations
        @StructuralCoverage(Fee.class)
        void structure(boolean member, @Values({"1000", "1001"}) int total) {
            assertEquals(member && total == 1001, Fee.of(member, total) == 0);
        }

        @Pairwise
        void aborts(boolean member) {
            assumeTrue(member);
        }

        @Pairwise
        @Disabled
        void disabled(boolean member) {}
    }

    /** As Quarkus does: it calls the method on an instance of its own making. */
    static class CallsItself implements InvocationInterceptor {
        @Override
        public void interceptTestTemplateMethod(
                Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
                throws Throwable {
            invocation.skip();
            within(() -> ReflectionSupport.invokeMethod(
                    call.getExecutable(),
                    ReflectionSupport.newInstance(context.getRequiredTestClass()),
                    call.getArguments().toArray()));
        }

        void within(Callable<Object> call) throws Throwable {
            call.call();
        }
    }

    static class CallsOnAnotherThread extends CallsItself {
        @Override
        void within(Callable<Object> call) throws Throwable {
            var task = new FutureTask<>(call);
            new Thread(task).start();
            try {
                task.get();
            } catch (ExecutionException e) {
                throw e.getCause();
            }
        }
    }

    @ExtendWith(CallsItself.class)
    static class Called extends Plain {}

    @ExtendWith(CallsOnAnotherThread.class)
    static class CalledOnAnotherThread extends Plain {}
}
