package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.DomainSource;
import org.coverwright.internal.parameter.source.CharactersReader;

/**
 * The characters of which a string is made. A small alphabet of the characters that mean something to the code makes
 * random texts reach its special cases. Texts with other characters are not tried.
 *
 * <pre>{@code
 * @RandomCases
 * void matches(@Characters("ab*?") @Length("0..6") String pattern, @Characters("ab") @Length("0..6") String name) {
 *     assertTrue(pattern.matches("[ab*?]*") && name.matches("[ab]*"));
 * }
 * }</pre>
 *
 * <p>It stands alone, or narrows the texts of {@link Length}, {@link Matching} or Bean Validation's constraints. It can
 * stand on a parameter, a record's component, a field or a type argument, at any depth. On a {@code char} it lists the
 * values.
 *
 * @since 0.2.0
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
@DomainSource(CharactersReader.class)
public @interface Characters {
    /** Each character stands for itself: there are no ranges and no escapes. */
    String value();
}
