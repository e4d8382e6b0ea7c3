package org.coverwright.internal.junit.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.InvalidThrows;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.coverwright.internal.junit.run.TakeoverFixtures.Called;
import org.coverwright.internal.junit.run.TakeoverFixtures.CalledOnAnotherThread;
import org.coverwright.internal.junit.run.TakeoverFixtures.Plain;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.support.ReflectionSupport;

/** Verdicts and coverage are the same whoever calls the test method, and whichever class loader has it. */
class FrameworkTakeoverTest {
    private static final SecondLoader SECOND_LOADER = new SecondLoader();

    private static Run plain;

    @BeforeAll
    static void runWithoutAFramework() {
        plain = Run.of(Plain.class);
    }

    private static Class<?> reloaded(Class<?> fixture) throws ClassNotFoundException {
        return SECOND_LOADER.loadClass(fixture.getName());
    }

    private static List<String> verdicts(Run run) {
        return run.outcomes().stream()
                .map(outcome -> outcome.status() + " " + outcome.name()
                        + (outcome.thrown() == null
                                ? ""
                                : outcome.thrown().getMessage().replaceFirst("Rerun: .*", "")))
                .sorted()
                .toList();
    }

    private static List<String> figures(Run run) {
        return Stream.of("tests", "structure")
                .flatMap(array -> run.json().getAsJsonArray(array).asList().stream())
                .map(entry -> entry.getAsJsonObject())
                .map(entry -> entry.get("method") + " " + entry.get("coverage") + entry.get("notMeasured"))
                .map(line -> line.replaceAll("TakeoverFixtures\\$\\w+", "the fixture"))
                .sorted()
                .toList();
    }

    private static void assertSameAsPlain(Run run) {
        assertThat(verdicts(run)).containsExactlyElementsOf(verdicts(plain));
        assertThat(figures(run)).containsExactlyElementsOf(figures(plain));
    }

    @Test
    void theMethodsPassAndFailAsTheyAreMeantTo() {
        assertThat(plain.coverage("rejects", "invalid-pairs")).startsWith("total=2 passed=2");
        assertThat(plain.coverage("neverRejects", "invalid-pairs")).startsWith("total=2 passed=0 failed=2");
        assertThat(plain.coverage("fed", "invalid-pairs")).startsWith("total=2 passed=1 failed=1");
        assertThat(plain.coverage("table", "rules")).startsWith("total=4 passed=2 failed=2");
        assertThat(plain.coverage("walked", "transitions")).startsWith("total=2 passed=2");
        assertThat(plain.coverage("measured", "pairs")).startsWith("total=4 passed=2");
        assertThat(plain.coverage("disabled", "values")).startsWith("total=2 passed=0 failed=0 notRun=2");
        assertThat(String.join("\n", verdicts(plain))).contains("of the soak", "count=123");
        assertThat(plain.file("coverage.json")).doesNotContain("\"error\"");
    }

    @ParameterizedTest
    @ValueSource(classes = {Called.class, CalledOnAnotherThread.class})
    void anInterceptorThatCallsTheMethodItselfChangesNothing(Class<?> fixture) {
        assertSameAsPlain(Run.of(fixture));
    }

    @ParameterizedTest
    @ValueSource(classes = {Plain.class, Called.class})
    void aSecondClassLoaderChangesNothing(Class<?> fixture) throws Exception {
        assertSameAsPlain(Run.of(reloaded(fixture)));
    }

    static class Concurrent {
        @RegisterExtension
        final InvocationInterceptor framework = new TakeoverFixtures.CallsItself();

        @Pairwise
        @InvalidThrows(IllegalArgumentException.class)
        void counts(
                @Values(
                                value = {"1", "2", "3", "4"},
                                invalid = {"0", "-1", "-2", "5"})
                        int count)
                throws Exception {
            Thread.sleep(10);
            Plain.requirePositive(count);
        }
    }

    @Test
    void concurrentCasesKeepTheirOwnVerdicts() {
        Run run = Run.of(
                Concurrent.class,
                "junit.jupiter.execution.parallel.enabled",
                "true",
                "junit.jupiter.execution.parallel.mode.default",
                "concurrent");

        assertThat(run.passed()).hasSize(7);
        assertThat(run.failures()).singleElement().asString().contains("count=~5", "nothing was thrown");
    }

    static class Neighbour {
        @Pairwise
        void beside(boolean member) {}
    }

    @Test
    void bothCopiesAddToOneReport() throws Exception {
        Run run = Run.of(List.of(selectClass(Neighbour.class), selectClass(reloaded(Concurrent.class))));

        assertThat(run.coverage("beside", "values")).startsWith("total=2 passed=2");
        assertThat(run.coverage("counts", "values")).startsWith("total=8 passed=7 failed=1");
        assertThat(run.json().getAsJsonArray("problems")).isEmpty();
    }

    @Test
    void theMinimumHoldsInASecondClassLoader() throws Exception {
        String minimum = "coverwright.minimumCoverage";

        assertThat(Run.ofMethod(reloaded(Called.class), "rejects", minimum, "100")
                        .failures())
                .isEmpty();
        assertThat(Run.ofMethod(reloaded(Called.class), "aborts", minimum, "100")
                        .failures())
                .singleElement()
                .asString()
                .contains(minimum);
    }

    static class NeverStarts extends Neighbour {
        @BeforeAll
        static void aborts() {
            Assumptions.abort();
        }
    }

    @Test
    void theMinimumHoldsThereForAClassThatAnAssumptionStops() throws Exception {
        Run run = Run.of(reloaded(NeverStarts.class), "coverwright.minimumCoverage", "100");

        assertThat(run.failures()).singleElement().asString().contains("beside", "minimumCoverage");
        assertThat(run.coverage("beside", "values")).startsWith("total=2 passed=0 failed=0 notRun=2");
    }

    /** As Quarkus did before 3.22: Jupiter has one copy of the class, and the method is called in another. */
    static class CallsInACopy implements InvocationInterceptor {
        @Override
        public void interceptTestTemplateMethod(
                Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
                throws Throwable {
            invocation.skip();
            Class<?> copy = reloaded(context.getRequiredTestClass());
            ReflectionSupport.invokeMethod(
                    copy.getDeclaredMethod("counts", int.class),
                    ReflectionSupport.newInstance(copy),
                    call.getArguments().toArray());
        }
    }

    @ExtendWith(CallsInACopy.class)
    static class Copied {
        @Pairwise
        @InvalidThrows(IllegalArgumentException.class)
        void counts(
                @Values(
                                value = "1",
                                invalid = {"0", "5"})
                        int count) {
            Plain.requirePositive(count);
        }
    }

    @Test
    void theMethodMayBeCalledInACopyOfItsClass() {
        Run run = Run.of(Copied.class);

        assertThat(run.passed()).containsExactly("count=1", "[invalid] count=~0");
        assertThat(run.coverage("counts", "values")).startsWith("total=3 passed=2 failed=1");
    }

    static class Skips implements InvocationInterceptor {
        @Override
        public void interceptTestTemplateMethod(
                Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
            invocation.skip();
        }
    }

    /** Its own code shows no sign of skipping. */
    static class SkipsUnforeseen implements InvocationInterceptor {
        @Override
        public void interceptTestTemplateMethod(
                Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
                throws Throwable {
            if (call.getArguments().isEmpty()) {
                invocation.proceed();
            } else {
                new TakeoverFixtures.CallsItself().interceptTestTemplateMethod(invocation, call, context);
            }
        }
    }

    static class Unseen {
        @ExtendWith(Skips.class)
        @Pairwise
        void skipped(boolean member) {}

        @ExtendWith(Skips.class)
        @ParameterizedTest
        @Pairwise
        void skippedRows(boolean member) {}

        @ExtendWith(SkipsUnforeseen.class)
        @Pairwise
        void unforeseen(boolean member) {}
    }

    @ParameterizedTest
    @ValueSource(strings = {"skipped", "skippedRows", "unforeseen"})
    void aBodyThatWasNotSeenFailsWithTheReasonAndCoversNothing(String method) {
        Run run = Run.ofMethod(Unseen.class, method);

        assertThat(run.failures())
                .hasSize(2)
                .allSatisfy(failure -> assertThat(failure).hasMessageContaining("cannot tell what the method did"));
        assertThat(run.coverage(method, "values")).startsWith("total=2 passed=0 failed=0 notRun=2");
    }

    static class ThrowsItself implements InvocationInterceptor {
        @Override
        public void interceptTestTemplateMethod(
                Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context) {
            throw new IllegalArgumentException("no such bean");
        }
    }

    @ExtendWith(ThrowsItself.class)
    static class Failing extends Plain {}

    @Test
    void aFrameworksOwnExceptionIsNoRejection() {
        Run run = Run.ofMethod(Failing.class, "rejects");

        assertThat(run.passed()).isEmpty();
        assertThat(run.failures())
                .anySatisfy(failure -> assertThat(failure).hasMessageContainingAll("count=~0", "it is no rejection"));
    }
}
