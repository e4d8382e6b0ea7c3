package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.combination.reader.AllCombinationsReader;

/**
 * Runs the method with every allowed combination of its parameters' values. No case has two invalid values.
 *
 * <pre>{@code
 * @AllCombinations
 * void prints(Orientation orientation, boolean duplex, @Values({"1", "2"}) int copies) { }
 * }</pre>
 *
 * <p>It can also stand on a {@code @ParameterizedClass}, as {@link Pairwise} can.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(AllCombinationsReader.class)
public @interface AllCombinations {
    /**
     * A model file in the format of Microsoft's PICT tool, whose parameters bind to the method's by name. By default
     * the values and constraints are those that the method declares.
     */
    String file() default "";

    /** Whether to add cases that the code must reject: values just outside a range, or a broken {@link ValidWhen}. */
    boolean invalid() default true;
}
