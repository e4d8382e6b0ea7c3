package org.coverwright.internal.junit.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.TestCase;
import org.coverwright.Violation;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.parameter.RefusedValue;
import org.coverwright.internal.util.HeldMoment;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterResolutionException;

/**
 * One execution of a test method with one case. It creates fresh values for the arguments, runs the method, checks that
 * any expected exception is thrown, and closes the values.
 */
public abstract class BodyExecution implements TestCase {

    private final MethodPlan plan;
    private final List<TrackedArgument> trackedArguments = new ArrayList<>(0);
    private final Deque<AutoCloseable> closeables = new ArrayDeque<>(0);
    private final HeldMoment moment = new HeldMoment();
    private @Nullable Map<String, @Nullable Object> instances;
    private final List<RefusedValue> refusals = new ArrayList<>(0);

    protected BodyExecution(MethodPlan plan) {
        this.plan = plan;
    }

    public abstract Case testCase();

    public MethodPlan plan() {
        return plan;
    }

    public List<TrackedArgument> trackedArguments() {
        return trackedArguments;
    }

    @Override
    public String id() {
        return testCase().id();
    }

    @Override
    public boolean isValid() {
        return testCase().valid();
    }

    @Override
    public Optional<Violation> violation() {
        return moment.during(() -> plan.binding().violation(testCase(), this::instances));
    }

    /** The exception that the model predicts, whether the case is valid or not. Null if it predicts none. */
    protected @Nullable Class<? extends Throwable> predictedThrow() {
        return testCase().thrown();
    }

    @Override
    public Map<String, @Nullable Object> values() {
        return moment.during(() -> plan.binding().values(testCase(), instances()));
    }

    @Override
    public Optional<String> partition(String parameter) {
        ParameterValue input = new NameMatcher<ParameterValue>(testCase().inputs(), ParameterValue::parameter)
                .require(parameter, "parameter", new ModelLocation("TestCase.partition"));
        return input.value().isAbsent() ? Optional.empty() : plan.method().partitionOf(input);
    }

    private synchronized Map<String, @Nullable Object> instances() {
        if (instances == null) {
            var made = new HashMap<String, @Nullable Object>();
            createInto(made);
            plan.observers().forEach(observer -> made.put(observer.parameter(), create(observer.value())));
            instances = made;
        }
        return instances;
    }

    protected void createInto(Map<String, @Nullable Object> made) {
        testCase().inputs().forEach(input -> made.put(input.parameter(), create(input.value())));
        testCase().expected().forEach(outcome -> made.put(outcome.parameter(), create(outcome.value())));
    }

    protected @Nullable Object create(Value value) {
        Object instance = value.fresh().create();
        if (instance instanceof TrackedArgument tracked) {
            trackedArguments.add(tracked);
        }
        if (value.owned() && instance instanceof AutoCloseable closeable) {
            closeables.push(closeable);
        }
        return instance;
    }

    /** The argument at a position. If its constructor throws, a placeholder is returned and {@link #run} rethrows. */
    public @Nullable Object argument(int position) {
        return moment.<@Nullable Object>during(() -> makeArgument(position));
    }

    private @Nullable Object makeArgument(int position) {
        try {
            Object argument = plan.binding().argument(position, instances(), this::testCase);
            if (argument instanceof RefusedValue refusal) {
                refusals.add(refusal);
                return refusal.placeholder();
            }
            return argument;
        } catch (ReflectiveOperationException e) {
            throw new ParameterResolutionException("Cannot make the record for parameter " + (position + 1), e);
        }
    }

    /** What a constructor threw when {@link #argument} gave it the case's values. */
    public Optional<Throwable> refusal() {
        return RefusedValue.among(refusals).map(RefusedValue::thrown);
    }

    /** Runs the test method, and fails unless it throws the exception that the case expects, if any. */
    public void run(InvocationInterceptor.Invocation<Void> invocation) throws Throwable {
        Optional<RejectionRule> expected = expectedRejection();
        RejectionRule.ThrowingAction body = () -> {
            if (!refusals.isEmpty()) {
                invocation.skip();
                RefusedValue refusal = RefusedValue.among(refusals).orElseThrow();
                throw refusal.ofOwnValues() || isValid() ? refusal.thrown() : wrongRefusalError(refusal);
            }
            try {
                invocation.proceed();
            } catch (Throwable thrown) {
                throw outcomeOf(thrown);
            }
            trackedArguments.forEach(TrackedArgument::finish);
        };
        if (expected.isPresent()) {
            expected.get().expectFrom(body);
        } else {
            body.run();
        }
    }

    private Throwable outcomeOf(Throwable thrown) {
        Throwable outcome = thrown;
        for (TrackedArgument tracked : trackedArguments) {
            outcome = tracked.outcomeOf(outcome);
        }
        return outcome;
    }

    /** An AssertionError, because that is never mistaken for the expected rejection of an invalid case. */
    private static AssertionError wrongRefusalError(RefusedValue refusal) {
        String type = refusal.type().getSimpleName();
        return new AssertionError(
                type + " refused values that the model calls valid, with " + refusal.thrown()
                        + "\nWhat makes this case invalid is not in " + type + ", and was never tried. Mend " + type
                        + ", or declare those values invalid.",
                refusal.thrown());
    }

    public Optional<RejectionRule> expectedRejection() {
        Class<? extends Throwable> thrown = predictedThrow();
        if (thrown != null) {
            return Optional.of(new RejectionRule(thrown));
        }
        return isValid() || trackedArguments.stream().anyMatch(TrackedArgument::checksRejection)
                ? Optional.empty()
                : plan.rejection();
    }

    /** The first lines of a failure's message: the case's name, and how far a walk or scenario had got. */
    public String heading() {
        return Stream.concat(Stream.of(toString()), trackedArguments.stream().map(TrackedArgument::progress))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    public void closeValues() throws Exception {
        AutoCloseable last = closeables.poll();
        if (last != null) {
            try (last) {
                closeValues();
            }
        }
    }
}
