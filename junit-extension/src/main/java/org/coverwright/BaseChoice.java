package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.combination.reader.BaseChoiceReader;

/**
 * Runs the method with one typical case, the base, and then changes one parameter at a time to each of its other
 * values. Where a constraint forbids that, other values change too, so that every allowed value appears.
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
    /** The base case, whole or partial. A parameter left out takes its first value, or an ordinary one of its range. */
    String base() default "";

    /**
     * A model file in the format of Microsoft's PICT tool, whose parameters bind to the method's by name. By default
     * the values and constraints are those that the method declares.
     */
    String file() default "";

    /** Whether to add cases that the code must reject: values just outside a range, or a broken {@link ValidWhen}. */
    boolean invalid() default true;
}
