package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.partition.reader.ErrorGuessingReader;

/**
 * Runs the test with values that often break code, one at a time: blank text, surrogate pairs, NaN, extremes, times
 * that daylight saving skips. The parameter's declared values decide whether each one is valid. If it declares none,
 * everything except null is valid.
 *
 * <pre>{@code
 * @ErrorGuessing
 * void slugs(@Length("1..80") String title, TestCase testCase) { }
 * }</pre>
 *
 * <p>It can also stand on a {@code @ParameterizedClass}, as {@link Pairwise} can.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(ErrorGuessingReader.class)
public @interface ErrorGuessing {

    /** Whether guesses that are invalid are tried too. */
    boolean invalid() default true;

    /**
     * By default one parameter varies at a time. {@link Combine#PAIRWISE} tries each valid guess with each valid guess, end
     * and listed value of the other parameters. So does the default beside a technique that combines in pairs, though
     * it pairs fewer where there are several texts.
     *
     * @since 0.2.0
     */
    Combine combine() default Combine.ONE_AT_A_TIME;

    /**
     * Your own troublesome values, of any types. Each is tried on every parameter of its type. Those that a provider
     * gives as invalid are invalid whatever the parameter declares.
     */
    ValuesFrom[] with() default {};
}
