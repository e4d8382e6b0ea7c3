package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.DomainSource;
import org.coverwright.internal.parameter.source.ValuesReader;

/**
 * Lists a parameter's values. Each entry is one literal of the parameter's type, taken as it stands: never a range, and
 * never null. An enum or a boolean needs this only to narrow its values, to mark some invalid or to add null.
 *
 * <pre>{@code
 * @EachChoice
 * void splits(@Values(value = {",", ";"}, invalid = "\n") char delimiter,
 *             @Values(value = {"", " ", "null"}, withNull = true) String field) { }
 * }</pre>
 *
 * <p>So an empty or a blank entry is that text, and {@code "null"} is a word of four letters.
 *
 * <p>It can stand on a parameter, a record's component, a field or a type argument, at any depth: {@code
 * Optional<@Values("TEN") String>}.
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
@DomainSource(ValuesReader.class)
public @interface Values {

    /** The valid values. For an enum or a boolean, leaving this out means all that are not listed as invalid. */
    String[] value() default {};

    /** Values that the code under test must reject. A case has at most one. */
    String[] invalid() default {};

    /** Whether null is a valid value too. */
    boolean withNull() default false;
}
