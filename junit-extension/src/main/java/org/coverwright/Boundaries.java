package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.partition.reader.BoundariesReader;

/**
 * Looks for off-by-one errors (boundary value analysis). It runs the test at both ends of each range and partition,
 * just inside and just outside them, and likewise at each limit in a {@link ValidWhen} or a {@link Constraint}.
 *
 * <pre>{@code
 * @Boundaries
 * void eligible(@Range("18..65") int age, @Length("1..30") String name, TestCase testCase) {
 *     assertEquals(testCase.isValid(), Loan.accepts(age, name));
 * }
 * }</pre>
 *
 * <p>An object or a collection has the boundaries of all its parts, at any depth. An element's are tried both first and
 * last in its collection.
 *
 * <p>It can also stand on a {@code @ParameterizedClass}, as {@link Pairwise} can.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(BoundariesReader.class)
public @interface Boundaries {

    /** Whether to add cases that the code must reject, such as 17 and 66 for {@code 18..65}. */
    boolean invalid() default true;

    /** By default one parameter varies at a time. {@link Combine#ALL} tries all combinations of boundary values. */
    Combine combine() default Combine.ONE_AT_A_TIME;

    /** By default each end comes with both of its neighbours. */
    Points points() default Points.THREE_VALUE;

    /**
     * Whether to take the edges that the type itself has inside a range: -1, 0 and 1, the type's limits where the range
     * is unbounded, and a leap day, a month's end and a year's end.
     */
    boolean innerEdges() default true;

    /**
     * A static method that takes the generated parameters and gives the right result. Coverwright searches for
     * neighbouring inputs whose results fall in different classes, and makes them cases. The classes are those of the
     * test's {@link Output}; without one, each result is a class. An {@link Expected} parameter gets the result. By
     * default there is no search.
     */
    String reference() default "";
}
