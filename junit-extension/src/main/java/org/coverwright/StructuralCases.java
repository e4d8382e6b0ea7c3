package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.junit.run.StructureExtension;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.search.reader.StructuralCasesReader;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Searches the declared values for inputs that cover some code, up to MC/DC, and keeps a few of them as cases. The test's
 * body calls the code and judges it. Beside other techniques, it adds only what their cases miss.
 *
 * <pre>{@code
 * @StructuralCases(value = Door.class, methods = "opens")
 * void opens(boolean badge, boolean pin) {
 *     assertEquals(badge && pin, Door.opens(badge, pin));
 * }
 * }</pre>
 *
 * <p>The search is one test, within which the method is called many times on one test instance. Each input that it keeps
 * then runs as a test of its own, and so does the simplest input for each failure that it met. The code is measured as
 * {@link StructuralCoverage} measures it, and what no case reaches counts as undecided.
 *
 * @since 0.2.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Technique(StructuralCasesReader.class)
@ExtendWith(StructureExtension.class)
@Execution(ExecutionMode.SAME_THREAD) // The found cases are known only once the search has ended.
public @interface StructuralCases {

    /** The classes to cover, with their lambdas and the classes within them. */
    Class<?>[] value();

    /** The methods to cover, named as in {@link StructuralCoverage#methods}. By default, all. */
    String[] methods() default {};

    /** How many inputs the search may try. Shrinking a failure takes further runs. */
    int runs() default 10_000;

    /** After how many calls and rounds of loops in one run the code is stopped, and counts as being in an endless loop. */
    long steps() default 10_000_000;
}
