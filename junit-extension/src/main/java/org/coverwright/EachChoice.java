package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.combination.reader.EachChoiceReader;

/**
 * Runs the method with few cases that hold each value of each parameter. An invalid value gets a case of its own.
 *
 * <pre>{@code
 * @EachChoice
 * void opens(Browser browser, Os os, boolean guest) { }
 * }</pre>
 *
 * <p>It can also stand on a {@code @ParameterizedClass}, as {@link Pairwise} can.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(EachChoiceReader.class)
public @interface EachChoice {
    /**
     * A PICT model to take the parameters and constraints from. They bind to the method's parameters by name. By
     * default they are those that the method declares.
     */
    String file() default "";

    /** Whether invalid cases are generated too: with a range's outside neighbours, say, or against a {@link ValidWhen}. */
    boolean invalid() default true;
}
