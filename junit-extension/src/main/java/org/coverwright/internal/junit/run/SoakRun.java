package org.coverwright.internal.junit.run;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.MappedCriterion;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.design.Soak;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.junit.plan.BodyExecution;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;

/** A case that goes on to call the method with each input of a {@link Soak}. Each is tallied only once it has run. */
final class SoakRun extends CaseRun {

    private final Soak soak;
    private final List<String> names;
    private final @Nullable MethodSearch search;
    private volatile @Nullable BodyExecution failed;
    private volatile boolean anyPassed;
    private @Nullable Throwable assumption;

    SoakRun(MethodRun method, int index, Soak soak) {
        super(method, index);
        this.soak = soak;
        this.search = method.search();
        this.names = testCase().inputs().stream().map(ParameterValue::parameter).toList();
    }

    @Override
    void run(InvocationInterceptor.Invocation<Void> invocation, ReflectiveInvocationContext<Method> call)
            throws Throwable {
        var again = new RepeatedCall(plan(), call, "soak");
        if (passes(this, invocation)) {
            count(this, true);
        }
        long number = 0;
        for (Iterator<Soak.SoakInput> inputs = soak.inputs(); inputs.hasNext(); ) {
            if (Thread.interrupted()) {
                throw new InterruptedException(
                        "The soak was stopped after " + DisplayText.count(number, "input") + ".");
            }
            var next = new SoakExecution(inputs.next(), ++number);
            if (next.isAllowed()) {
                run(next, again);
            }
        }
        if (!anyPassed) {
            throw requireNonNull(assumption);
        }
    }

    private void run(SoakExecution next, RepeatedCall again) throws Throwable {
        AutoCloseable values = next::closeValues;
        try (values) {
            if (passes(next, again.with(next))
                    && (next.input.mayAddCoverage() || !next.trackedArguments().isEmpty() || !anyPassed)) {
                count(next, true);
            }
        }
    }

    private boolean passes(BodyExecution execution, InvocationInterceptor.Invocation<Void> invocation)
            throws Throwable {
        try {
            if (search == null) {
                execution.run(invocation);
            } else {
                search.runLimited(() -> execution.run(invocation));
            }
            return true;
        } catch (Throwable thrown) {
            if (!RejectionRule.isAssumption(thrown)) {
                failed = execution;
                throw thrown;
            }
            assumption = thrown;
            return false;
        }
    }

    private void count(BodyExecution execution, boolean passed) {
        if (passed) {
            anyPassed = true;
        }
        record(
                passed,
                List.of(new MappedCriterion.SubstitutedCase(execution.testCase(), execution.trackedArguments())));
    }

    @Override
    public String heading() {
        return failed instanceof SoakExecution input ? input.heading() : super.heading();
    }

    @Override
    void recordSymptom(Throwable thrown) {
        if (failed instanceof SoakExecution input) {
            tally.recordSymptom(
                    index, FailureSymptom.of(thrown, input.trackedArguments()).onInput(input.toString()));
        } else {
            super.recordSymptom(thrown);
        }
    }

    @Override
    void ended(boolean passed) {
        BodyExecution culprit = failed;
        if (!passed) {
            count(culprit == null ? this : culprit, false);
        }
        if (!passed && culprit != null) {
            requestFollowUp(culprit);
        }
    }

    /**
     * The execution of one input of the soak. The input is turned into a case only on demand, since most never need
     * one.
     */
    private final class SoakExecution extends BodyExecution {

        private final Soak.SoakInput input;
        private final long number;
        private @Nullable Case made;

        SoakExecution(Soak.SoakInput input, long number) {
            super(SoakRun.this.plan());
            this.input = input;
            this.number = number;
        }

        /** Asks the design's oracle, if it has one, which may predict an outcome or rule the input out. */
        boolean isAllowed() {
            Oracle oracle = plan().design().oracle();
            if (oracle.equals(Oracle.NONE)) {
                return true;
            }
            made = oracle.complete(input.toCase()).orElse(null);
            return made != null;
        }

        @Override
        public Case testCase() {
            if (made == null) {
                made = input.toCase();
            }
            return made;
        }

        @Override
        public boolean isValid() {
            return made == null ? input.valid() : made.valid();
        }

        @Override
        protected @Nullable Class<? extends Throwable> predictedThrow() {
            return made == null ? null : made.thrown();
        }

        @Override
        protected void createInto(Map<String, @Nullable Object> instances) {
            if (made != null) {
                super.createInto(instances);
                return;
            }
            for (int i = 0; i < names.size(); i++) {
                Object member = input.member(i);
                instances.put(names.get(i), member instanceof Value value ? create(value) : member);
            }
        }

        @Override
        public String toString() {
            return testCase()
                    .titled("input " + DisplayText.count(number) + " of the soak")
                    .describe();
        }
    }
}
