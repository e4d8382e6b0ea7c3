package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.DomainSource;
import org.coverwright.internal.parameter.source.LengthReader;

/**
 * The valid lengths of a string, or sizes of a collection, a map or an array. A string's length is counted as {@link
 * String#length} does, in UTF-16 units. Strings made for a boundary are ASCII, so that it is the same in code points and
 * UTF-8 bytes.
 *
 * <pre>{@code
 * @Boundaries
 * void registers(@Length("1..30") String name, @Length("0..5") List<String> tags, TestCase testCase) {
 *     assertEquals(testCase.isValid(), !name.isEmpty() && name.length() <= 30 && tags.size() <= 5);
 * }
 * }</pre>
 *
 * <p>It can stand on a parameter, a record's component, a field or a type argument, at any depth. On a list it gives
 * the size, and in {@code List<@Length("1..30") String>} the length of each element.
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
@DomainSource(LengthReader.class)
public @interface Length {

    /** A {@linkplain Range#value set} of whole numbers. With no upper end, it stops at 1,000 or at twice its lower end. */
    String value();
}
