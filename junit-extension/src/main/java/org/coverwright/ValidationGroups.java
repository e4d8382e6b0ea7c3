package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the Bean Validation groups whose constraints count for a parameter, as they are given to {@code Validator.validate}
 * or to Spring's {@code @Validated}. Without it, those of {@code Default} count.
 *
 * <pre>{@code
 * interface Update {}
 * record Account(@NotNull(groups = Update.class) Long id, @NotBlank String name) {}
 *
 * @Boundaries
 * void updates(@ValidationGroups(Update.class) Account account, TestCase testCase) {
 *     assertEquals(testCase.isValid(), account.id() != null);
 * }
 * }</pre>
 *
 * <p>Groups that extend others, {@code @GroupSequence} and {@code @ConvertGroup} mean what they do to a validator.
 *
 * @since 0.2.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.FIELD})
public @interface ValidationGroups {

    /** The groups. {@code Default} counts only if it is among them, or if one of them extends it. */
    Class<?>[] value();
}
