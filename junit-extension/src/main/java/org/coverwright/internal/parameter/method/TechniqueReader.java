package org.coverwright.internal.parameter.method;

import java.lang.annotation.Annotation;
import java.util.Optional;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.ValueSlot;

/** Reads one technique's annotation into its model, and has the technique design it. It needs no constructor arguments. */
public interface TechniqueReader<A extends Annotation> {

    /**
     * The cases' assignments reach the method's parameters by {@linkplain ValueSlot#name name}, loosely matched; those that
     * match none are seen through {@code TestCase} only.
     *
     * @throws ModelException for any fault in the model
     */
    Design design(A annotation, TestMethod method, DesignOptions options);

    /**
     * What the technique would cover if it were one step stronger, as a measure of the cases that it did choose.
     *
     * @param design the whole method's
     */
    default Optional<SideCriterion> nextStrength(A annotation, TestMethod method, Design design) {
        return Optional.empty();
    }

    /**
     * The model of the technique's inputs, if its cases are rows of values that a diagnosis may change one at a time.
     */
    default Optional<InputModel> modelOfRows(A annotation, TestMethod method) {
        return Optional.empty();
    }

    /** Whether this technique takes in another on its method, so that its design holds the cases of both. */
    default boolean absorbs(Annotation other) {
        return false;
    }

    /** Whether the model specifies behaviour by rules, which then measure the other tests of the same records too. */
    default boolean statesRules() {
        return false;
    }
}
