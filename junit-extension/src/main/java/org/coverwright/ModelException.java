package org.coverwright;

import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.InertThrowable;
import org.jspecify.annotations.Nullable;

/**
 * A fault in a model, such as a rule that names no parameter or a table with a gap. In a test run it fails the one
 * method that has the model. {@link Coverwright#design} and {@link Coverwright.Inputs} throw it to their caller.
 *
 * <pre>{@code
 * @Test
 * void aRuleMustNameAParameter() {
 *     Coverwright.Inputs inputs = Coverwright.inputs().parameter("jdk", List.of(17, 21)).constraint("java >= 21");
 *     ModelException fault = assertThrows(ModelException.class, inputs::pairwise);
 *     assertTrue(fault.problem().contains("java"));
 * }
 * }</pre>
 *
 * @since 0.2.0
 */
public final class ModelException extends RuntimeException {
    private final String place;
    private final String problem;
    private final String remedy;

    /** Creates a fault whose message is the place and the problem on one line, and the remedy on the next. */
    public ModelException(String place, String problem, String remedy, @Nullable Throwable cause) {
        super(
                DisplayText.inert(place + ": " + problem + ".\n" + remedy),
                cause == null ? null : InertThrowable.of(cause));
        this.place = place;
        this.problem = problem;
        this.remedy = remedy;
    }

    /** Where the fault stands in the model, such as {@code parameter 'age'} or {@code fees.csv, line 3}. */
    public String place() {
        return place;
    }

    /** What is wrong, with the offending text and without a final full stop. */
    public String problem() {
        return problem;
    }

    /** What to change, in whole sentences. */
    public String remedy() {
        return remedy;
    }

    /** The same fault with another remedy, for a caller that knows better what the model's author meant. */
    public ModelException withRemedy(String remedy) {
        return new ModelException(place, problem, remedy, getCause());
    }
}
