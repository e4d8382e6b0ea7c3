package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.decision.reader.CauseEffectReader;

/**
 * Tests Boolean logic that is written as named conditions (causes) and the outcomes that follow from them (effects).
 * The cases make every effect true and false, and show each cause deciding each of its effects while no other cause
 * hides it. The report shows the cases as a decision table.
 *
 * <pre>{@code
 * @CauseEffect("""
 *     exclusive a, b
 *     letter = a or b
 *     update = letter and digit
 *     badLetter = not letter
 *     """)
 * void command(boolean a, boolean b, boolean digit, @Expected boolean update, @Expected boolean badLetter) { }
 * }</pre>
 *
 * <p>A cause is a boolean parameter or a named condition on other parameters, such as {@code a = first == 'A'}. An
 * effect is an {@link Expected} boolean. The constraints are {@code exclusive a, b}, {@code inclusive a, b}, {@code
 * one-and-only-one a, b}, {@code a requires b} and, between effects, {@code e masks f}.
 *
 * <p>Give exactly one of {@link #value} and {@link #file}.
 *
 * <p>It can also stand on a {@code @ParameterizedClass}, as {@link Pairwise} can.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(CauseEffectReader.class)
public @interface CauseEffect {
    /** The graph, one definition or constraint a line. */
    String value() default "";

    /** A file that holds the graph. */
    String file() default "";

    /**
     * Whether to add cases at the edges of the causes' comparisons, and for each value that a cause lists.
     *
     * @since 0.2.0
     */
    boolean edges() default false;
}
