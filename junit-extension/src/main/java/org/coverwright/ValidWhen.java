package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A rule that tells valid cases from invalid ones. Unlike with a {@link Constraint}, cases that break it are generated,
 * and are marked invalid. It goes beside a technique on a method or a class, or on a record, where it speaks of that
 * record's components.
 *
 * <pre>{@code
 * @Boundaries
 * @ValidWhen("end >= start")
 * @InvalidThrows(IllegalArgumentException.class)
 * void books(@Range("1..31") int start, @Range("1..31") int end) {
 *     assertEquals(end - start, new Stay(start, end).nights());
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
@Repeatable(ValidWhen.List.class)
public @interface ValidWhen {

    /** An {@linkplain Constraint#value expression} over the parameters. */
    String value();

    /**
     * Holds repeated rules, which a valid case must all keep. The compiler writes it.
     *
     * <pre>{@code
     * @Boundaries
     * @ValidWhen("end >= start")
     * @ValidWhen("end - start <= 14")
     * void books(@Range("1..31") int start, @Range("1..31") int end, TestCase testCase) { }
     * }</pre>
     */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.METHOD, ElementType.TYPE})
    @interface List {
        ValidWhen[] value();
    }
}
