package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the cases that a known bug makes fail. They still run. One that fails is skipped with the reason, and the report
 * counts it apart. One that passes fails the test, so that the mark goes when the bug does. Further cases cover what the
 * marked ones would have, as far as any can.
 *
 * <pre>{@code
 * @Pairwise
 * @KnownFailure(when = "tier == GOLD and gift", reason = "SHOP-12")
 * void delivers(Tier tier, boolean gift, boolean abroad) {
 *     assertTrue(tier != Tier.GOLD || !gift);
 * }
 * }</pre>
 *
 * @since 0.2.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Repeatable(KnownFailure.List.class)
public @interface KnownFailure {

    /** An {@linkplain Constraint#value expression} over the parameters that holds for just the cases that fail. */
    String when();

    /** Why they fail, such as a ticket's number. */
    String reason();

    /**
     * Holds repeated marks. The compiler writes it.
     *
     * <pre>{@code
     * @Pairwise
     * @KnownFailure(when = "tier == GOLD and gift", reason = "SHOP-12")
     * @KnownFailure(when = "tier == BASIC and not gift", reason = "SHOP-31")
     * void delivers(Tier tier, boolean gift) {
     *     assertTrue(gift ? tier != Tier.GOLD : tier != Tier.BASIC);
     * }
     * }</pre>
     */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
    @interface List {
        KnownFailure[] value();
    }
}
