package org.coverwright.internal.technique.tree;

import java.util.List;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ParameterValue;

/** How a tree's classes become a test's values, and values become classes again. */
public interface TreeInputs {

    /** The inputs of a selection, which must have a class in every classification that it reaches. */
    List<ParameterValue> of(ClassSelection selection);

    /** The classes that a case's values lie in. A classification stays open if its value is in none of its classes. */
    ClassSelection classesOf(Case testCase);

    /** Whether only the cases that reach its classification have this input. */
    default boolean isOptional(String input) {
        return false;
    }

    ValueConstraints constraints();
}
