package org.coverwright.internal.model.domain;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An exact fraction in lowest terms: a position on the number line, and the result of all arithmetic in models. */
public record Rational(BigInteger numerator, BigInteger denominator) implements Comparable<Rational> {
    public static final Rational ZERO = of(0);
    public static final Rational ONE = of(1);

    private static final BigInteger FIVE = BigInteger.valueOf(5);
    private static final double BITS_OF_FIVE = 2.321928094887362;

    public Rational {
        if (!denominator.equals(BigInteger.ONE)) {
            if (denominator.signum() == 0) {
                throw new ArithmeticException("Division by zero");
            }
            BigInteger common = commonDivisor(numerator, denominator);
            common = denominator.signum() < 0 ? common.negate() : common;
            numerator = numerator.divide(common);
            denominator = denominator.divide(common);
        }
    }

    /** BigInteger's own is slow for the small numbers that nearly all models have. */
    private static BigInteger commonDivisor(BigInteger first, BigInteger second) {
        if (first.bitLength() >= Long.SIZE - 1 || second.bitLength() >= Long.SIZE - 1) {
            return first.gcd(second);
        }
        long divisor = Math.abs(first.longValue());
        for (long rest = Math.abs(second.longValue()); rest != 0; ) {
            long next = divisor % rest;
            divisor = rest;
            rest = next;
        }
        return BigInteger.valueOf(divisor);
    }

    public static Rational of(long whole) {
        return of(BigInteger.valueOf(whole));
    }

    public static Rational of(BigInteger whole) {
        return new Rational(whole, BigInteger.ONE);
    }

    public static Rational of(BigDecimal decimal) {
        return decimal.scale() <= 0
                ? of(decimal.toBigInteger())
                : new Rational(decimal.unscaledValue(), BigInteger.TEN.pow(decimal.scale()));
    }

    public Rational plus(Rational other) {
        if (other.signum() == 0) {
            return this;
        } else if (signum() == 0) {
            return other;
        } else if (denominator.equals(other.denominator)) {
            return new Rational(numerator.add(other.numerator), denominator);
        }
        return new Rational(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    public Rational minus(Rational other) {
        if (other.signum() == 0) {
            return this;
        }
        return denominator.equals(other.denominator)
                ? new Rational(numerator.subtract(other.numerator), denominator)
                : plus(other.negate());
    }

    public Rational times(Rational other) {
        if (equals(ONE) || other.equals(ONE)) {
            return equals(ONE) ? other : this;
        }
        return new Rational(
                numerator.multiply(other.numerator),
                isWhole() ? other.denominator : denominator.multiply(other.denominator));
    }

    public Rational dividedBy(Rational other) {
        if (other.isWhole() && other.numerator.equals(BigInteger.ONE)) {
            return this;
        }
        return new Rational(numerator.multiply(other.denominator), denominator.multiply(other.numerator));
    }

    public Rational negate() {
        return new Rational(numerator.negate(), denominator);
    }

    public Rational abs() {
        return signum() < 0 ? negate() : this;
    }

    public int signum() {
        return numerator.signum();
    }

    boolean isWhole() {
        return denominator.equals(BigInteger.ONE);
    }

    public Rational floor() {
        return isWhole()
                ? this
                : of(numerator.subtract(numerator.mod(denominator)).divide(denominator));
    }

    Rational ceiling() {
        return isWhole() ? this : negate().floor().negate();
    }

    /** Rounded toward zero, as Java's division of whole numbers is. */
    public Rational truncate() {
        return of(numerator.divide(denominator));
    }

    public Rational midpoint(Rational other) {
        return plus(other).dividedBy(of(2));
    }

    /** The greatest fraction of which both are whole multiples. */
    public Rational gcd(Rational other) {
        return new Rational(
                numerator.multiply(other.denominator).gcd(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    /** Whether it can be written with finitely many decimal digits, as 1/4 can and 1/3 cannot. */
    public boolean isDecimal() {
        return BigInteger.TEN
                        .modPow(BigInteger.valueOf(denominator.bitLength()), denominator)
                        .signum()
                == 0;
    }

    /** @throws ArithmeticException unless it {@link #isDecimal} */
    public BigDecimal toDecimal() {
        // BigDecimal's exact division is slow. The denominator is 2^twos * 5^fives, and its length gives the fives.
        int twos = denominator.getLowestSetBit();
        BigInteger odd = denominator.shiftRight(twos);
        int fives = (int) Math.ceil((odd.bitLength() - 1) / BITS_OF_FIVE);
        if (!FIVE.pow(fives).equals(odd)) {
            throw new ArithmeticException(numerator + "/" + denominator + " has no last decimal");
        }
        int places = Math.max(twos, fives);
        return new BigDecimal(numerator.multiply(FIVE.pow(places - fives)).shiftLeft(places - twos), places);
    }

    /** @throws ArithmeticException unless it is whole and fits */
    public long toLong() {
        return toWhole().longValueExact();
    }

    /** @throws ArithmeticException unless it is whole */
    BigInteger toWhole() {
        if (!isWhole()) {
            throw new ArithmeticException(this + " is not whole");
        }
        return numerator;
    }

    @Override
    public int compareTo(Rational other) {
        return denominator.equals(other.denominator)
                ? numerator.compareTo(other.numerator)
                : numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
    }

    // A record's own equals and hashCode are slow until they are fully compiled, and searches call them from the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rational that
                && numerator.equals(that.numerator)
                && denominator.equals(that.denominator);
    }

    @Override
    public int hashCode() {
        return 31 * numerator.hashCode() + denominator.hashCode();
    }

    @Override
    public String toString() {
        return isDecimal() ? toDecimal().toPlainString() : numerator + "/" + denominator;
    }
}
