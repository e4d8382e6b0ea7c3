package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a technique's cases in a CSV file, the lock, so that they stay the same when the model or Coverwright changes.
 * Rows that still hold keep their places, a new parameter is filled into them, and few rows are added at the end.
 *
 * <pre>{@code
 * @Pairwise
 * @LockedCases("delivery.csv")
 * void delivers(Tier tier, boolean gift, @Expected int days) {
 *     assertEquals(days, Shipping.days(tier));
 * }
 * }</pre>
 *
 * <p>If the lock is missing or no longer fits the model, the topped-up cases run and the test then fails with what changed.
 * {@code -Dcoverwright.update=true} writes the lock instead.
 *
 * <p>A row may hold any value of a parameter's domain. A column for an {@link Expected} parameter is yours to fill in, and any
 * other column holds {@linkplain TestCase#notes notes}. Walks and scenarios are no rows, and cannot be locked.
 *
 * @since 0.2.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface LockedCases {

    /** The file: a name within the test's package under {@code src/test/resources}, or an absolute path. */
    String value();
}
