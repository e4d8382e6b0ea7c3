package org.coverwright;

import org.jspecify.annotations.Nullable;

/**
 * Records the results of the code under test, so that the report can say which classes and boundaries of them occurred.
 * Declare it as a parameter, beside any technique, with a {@link Range}, a {@link Length}, {@link Values} or
 * {@link Partition}s. An enum, a boolean or a sealed type needs none.
 *
 * <pre>{@code
 * @Boundaries(invalid = false)
 * void basicFee(@Range("0..500") BigDecimal total, @Partition("0") @Partition("1..10") Output<Integer> fee) {
 *     assertTrue(fee.observe(Shipping.fee(BASIC, total)) <= 5);
 * }
 * }</pre>
 *
 * <p>It predicts nothing: for that, use {@link Expected}.
 */
public interface Output<T extends @Nullable Object> {

    /**
     * Counts the result, and returns it. Null is a result like any other.
     *
     * @throws AssertionError if it is not among the valid values declared for it
     */
    T observe(T result);
}
