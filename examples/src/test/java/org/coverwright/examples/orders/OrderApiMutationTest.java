package org.coverwright.examples.orders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.test.web.servlet.setup.MockMvcBuilders.standaloneSetup;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.TestCase;
import org.coverwright.examples.testing.Launched;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.validation.Errors;
import org.springframework.validation.Validator;
import org.springframework.validation.beanvalidation.SpringValidatorAdapter;

/** Runs the cases of {@link OrderApiTest} against servers whose constraints differ from the request classes' in one place. */
class OrderApiMutationTest {
    private static final List<ServerConstraint> CONSTRAINTS = ServerConstraint.within(OrderRequest.class);
    private static final Set<Class<?>> CLASSES =
            CONSTRAINTS.stream().map(each -> each.field().getDeclaringClass()).collect(Collectors.toSet());
    private static final List<RecordedCase> CASES = new ArrayList<>();

    private static OrderApiTest example;
    private static Validator serversValidator;

    private record RecordedCase(OrderRequest order, TestCase testCase) {}

    @ExtendWith(CaseRecorder.class)
    static class Recorded extends OrderApiTest {}

    static class CaseRecorder implements InvocationInterceptor {
        @Override
        public void interceptTestTemplateMethod(
                Invocation<Void> invocation, ReflectiveInvocationContext<Method> call, ExtensionContext context)
                throws Throwable {
            List<Object> arguments = call.getArguments();
            CASES.add(new RecordedCase((OrderRequest) arguments.get(0), (TestCase) arguments.get(1)));
            invocation.proceed();
        }
    }

    @BeforeAll
    static void recordTheCases(@TempDir Path reports) {
        CASES.clear();
        Launched run = Launched.of(Recorded.class, reports, Map.of());
        assertThat(run.failures()).isZero();
        assertThat(CASES).isNotEmpty().hasSize((int) run.tests());

        example = new OrderApiTest();
        example.server = standaloneSetup(new OrderController())
                .setValidator(Validator.forInstanceOf(OrderRequest.class, OrderApiMutationTest::validate))
                .build();
    }

    private static void validate(OrderRequest order, Errors errors) {
        serversValidator.validate(order, errors);
    }

    /** The server reads no annotation, so a constraint that the list lacked would fail a case here. */
    @Test
    void noCaseFailsOnTheUnchangedConstraints() throws Exception {
        assertThat(firstFailure(CONSTRAINTS, CASES)).isEmpty();
    }

    @Test
    void removingAnyConstraintFailsACase() throws Exception {
        var unnoticed = new ArrayList<ServerConstraint>();
        for (ServerConstraint removed : CONSTRAINTS) {
            if (firstFailure(without(removed), likeliestFirst(removed)).isEmpty()) {
                unnoticed.add(removed);
            }
        }

        assertThat(unnoticed).isEmpty();
        assertThat(CONSTRAINTS).hasSize(33);
    }

    @Test
    void movingAnyLimitByOneFailsACase() throws Exception {
        var unnoticed = new ArrayList<ServerConstraint>();
        for (ServerConstraint original : CONSTRAINTS) {
            for (ServerConstraint moved : original.movedByOne()) {
                List<ServerConstraint> changed = without(original);
                changed.add(moved);
                if (firstFailure(changed, likeliestFirst(moved)).isEmpty()) {
                    unnoticed.add(moved);
                }
            }
        }

        assertThat(unnoticed).isEmpty();
        assertThat(CONSTRAINTS).flatMap(ServerConstraint::movedByOne).hasSize(35);
    }

    private static List<ServerConstraint> without(ServerConstraint constraint) {
        var others = new ArrayList<>(CONSTRAINTS);
        others.remove(constraint);
        return others;
    }

    /** All the cases. To save time, those that vary the constraint's field come first: their names start with its path. */
    private static List<RecordedCase> likeliestFirst(ServerConstraint changed) {
        String field = changed.field().getName();
        return CASES.stream()
                .sorted(Comparator.comparing(
                        each -> !each.testCase().toString().split("=", 2)[0].contains(field)))
                .toList();
    }

    /** Only a failed assertion counts. An exception from a broken server fails this test instead. */
    private static Optional<String> firstFailure(List<ServerConstraint> constraints, List<RecordedCase> cases)
            throws Exception {
        serversValidator = new SpringValidatorAdapter(ServerConstraint.validatorOf(constraints, CLASSES));
        for (RecordedCase each : cases) {
            try {
                example.rejectsJustTheWrongField(each.order(), each.testCase());
            } catch (AssertionError failure) {
                return Optional.of(each.testCase() + ": " + failure.getMessage());
            }
        }
        return Optional.empty();
    }
}
