package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.combination.reader.BaseChoiceReader;

/**
 * Runs the method with a base case, and with each other value in place of its parameter's base value. Where a
 * constraint forbids that, other values change with it, so that every feasible value appears.
 *
 * <pre>{@code
 * @BaseChoice(base = "browser=CHROME, os=WINDOWS")
 * void opens(Browser browser, Os os, boolean guest) { }
 * }</pre>
 *
 * <p>It can also stand on a {@code @ParameterizedClass}, as {@link Pairwise} can.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(BaseChoiceReader.class)
public @interface BaseChoice {
    /** The base case, whole or partial. A parameter that it leaves out takes its first value, or a range's nominal. */
    String base() default "";

    /**
     * A PICT model to take the parameters and constraints from. They bind to the method's parameters by name. By
     * default they are those that the method declares.
     */
    String file() default "";

    /** Whether invalid cases are generated too: with a range's outside neighbours, say, or against a {@link ValidWhen}. */
    boolean invalid() default true;
}
