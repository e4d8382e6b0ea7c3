package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.DomainSource;
import org.coverwright.internal.parameter.source.RangeReader;

/**
 * The valid values of a number, a character, a date, a time or a duration.
 *
 * <pre>{@code
 * @Boundaries
 * void borrows(@Range("0.01..5000.00") BigDecimal amount,
 *              @Range("(0..12]") int months,
 *              @Range(">= 2024-01-01") LocalDate day) { }
 * }</pre>
 *
 * <p>Null and NaN are valid only where the set names them: {@code 0..1, NaN, null}.
 *
 * <p>It can stand on a parameter, a record's component, a field or a type argument, at any depth. In {@code
 * List<@Range("1..99") Integer>} it declares the elements, of which the first and the last are varied.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({
    ElementType.PARAMETER,
    ElementType.RECORD_COMPONENT,
    ElementType.FIELD,
    ElementType.TYPE_USE,
    ElementType.ANNOTATION_TYPE
})
@DomainSource(RangeReader.class)
public @interface Range {

    /**
     * A set of values.
     *
     * <ul>
     *   <li>{@code 1..10} has both ends, and a round bracket leaves one out: {@code (1..10]}.
     *   <li>{@code >= 0} and {@code 0..} are unbounded above, and {@code ..} is the whole type.
     *   <li>A comma means "or": {@code 1..5, 8}. {@code not(0)} is all else.
     *   <li>Dates, times and durations are in ISO 8601: {@code 2024-02-29}, {@code 09:30}, {@code PT15M}.
     * </ul>
     *
     * <p>A Java constant goes in by concatenation: {@code "1.." + MAX}.
     */
    String value();

    /**
     * The distance between neighbouring values, which must lead from one end to the other: a number, or for times a
     * duration such as {@code PT15M}. By default it is the type's own; a {@code BigDecimal} takes the last decimal
     * place written in the range.
     */
    String step() default "";
}
