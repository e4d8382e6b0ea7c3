package org.coverwright;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * Maps a type of your own to numbers, so that {@link Range}, {@link Partition} and rules work on it. Name the
 * implementing class in {@code META-INF/services/org.coverwright.OrderedType} among the test resources.
 *
 * <pre>{@code
 * record Money(BigDecimal amount) { }
 *
 * public static class MoneyType implements OrderedType<Money> {
 *     public Class<Money> type() { return Money.class; }
 *     public BigDecimal position(Money money) { return money.amount(); }
 *     public Money valueAt(BigDecimal position) { return new Money(position); }
 *     public BigDecimal step() { return new BigDecimal("0.05"); }
 * }
 *
 * @Boundaries(invalid = false)
 * void pays(@Range("0.05..20") Money price) {
 *     assertEquals(1, price.amount().signum());
 * }
 * }</pre>
 *
 * <p>The class must be public, with a public constructor that takes nothing. No method may return null.
 */
public interface OrderedType<T> {

    /** The type that is mapped. Only parameters of exactly this type are served, not those of its subtypes. */
    Class<T> type();

    /** The number that stands for a value: the inverse of {@link #valueAt}. Ranges and rules use these numbers. */
    BigDecimal position(T value);

    /** Makes the value at a multiple of the step that is within the limits. The position has the step's scale. */
    T valueAt(BigDecimal position);

    /** The distance between neighbouring values, which is above zero. By default it is 1. */
    default BigDecimal step() {
        return BigDecimal.ONE;
    }

    /** The least position that the type can hold. By default there is none. */
    default Optional<BigDecimal> least() {
        return Optional.empty();
    }

    /** The greatest position that the type can hold. By default there is none. */
    default Optional<BigDecimal> greatest() {
        return Optional.empty();
    }
}
