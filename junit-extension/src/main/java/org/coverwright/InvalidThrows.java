package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes each invalid case pass only by throwing this type or a subtype. A failed assertion or assumption is never taken
 * for it, and a valid case that throws it fails as usual.
 *
 * <pre>{@code
 * @Boundaries
 * @InvalidThrows(DateTimeException.class)
 * void findsMonth(@Range("1..12") int number) {
 *     assertEquals(number, Month.of(number).getValue());
 * }
 * }</pre>
 *
 * <p>The constructor of a record or bean that a case is put into may throw it too, but only for an invalid value or a broken
 * {@link ValidWhen} of that object's own. If it refuses valid values, the case fails.
 *
 * <p>Without it, an invalid case passes as any other does, and the test asks {@link TestCase#isValid}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface InvalidThrows {
    Class<? extends Throwable> value();
}
