package org.coverwright.internal.technique.partition;

import java.util.List;
import java.util.Optional;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueLabels;
import org.jspecify.annotations.Nullable;

/** A trusted implementation, which says what the result for some inputs should be. */
@FunctionalInterface
public interface ReferenceFunction {

    /**
     * What a call gave: a value, or else an exception.
     *
     * @param called false if an argument's constructor threw, so that the reference was never called
     */
    record ReferenceResult(@Nullable Object value, @Nullable Class<? extends Throwable> thrown, boolean called) {
        public ReferenceResult(@Nullable Object value, @Nullable Class<? extends Throwable> thrown) {
            this(value, thrown, true);
        }
    }

    /**
     * Calls the reference on fresh instances of the inputs, of which there is one for each of the model's parameters.
     */
    ReferenceResult apply(List<Value> inputs);

    /**
     * Predicts each case's outcome.
     *
     * @param outcome the name of the parameter that takes the result
     * @param rejectsInvalid whether invalid cases are already held to throw, and so need no prediction
     */
    default Oracle asOracle(String outcome, boolean rejectsInvalid) {
        return testCase -> {
            if (!testCase.valid() && rejectsInvalid) {
                return Optional.of(testCase);
            }
            List<Value> inputs = testCase.values();
            ReferenceResult result = apply(inputs);
            if (!result.called() && testCase.valid()) {
                return Optional.of(testCase); // No prediction: an object that refuses valid values fails the case.
            }
            if (result.thrown() != null) {
                return Optional.of(testCase.throwing(result.thrown()));
            }
            Object sample = result.value();
            String label = ValueLabels.of(sample).orElseGet(() -> ValueLabels.typeOf(sample));
            Value value = ValueLabels.isPlain(sample)
                    ? ValueLabels.constant(sample)
                    : Value.made(label, label, sample, () -> apply(inputs).value());
            return Optional.of(testCase.expecting(List.of(new ParameterValue(outcome, value))));
        };
    }
}
