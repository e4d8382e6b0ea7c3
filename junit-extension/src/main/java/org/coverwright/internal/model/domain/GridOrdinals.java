package org.coverwright.internal.model.domain;

import java.math.BigInteger;

/** Numbers the positions of a grid in order, so that a search can halve the count of values between two of them. */
public final class GridOrdinals {

    private GridOrdinals() {}

    /** @param grid not continuous */
    public static BigInteger of(ValueGrid grid, Rational position) {
        if (grid instanceof ValueGrid.Steps steps) {
            return position.minus(steps.origin()).dividedBy(steps.step()).toWhole();
        }
        var floating = (ValueGrid.Floating) grid;
        double size = floating.nearest(position.abs().toDecimal());
        long bits = floating.single() ? Float.floatToIntBits((float) size) : Double.doubleToLongBits(size);
        return BigInteger.valueOf(position.signum() * bits);
    }

    /** The inverse of {@link #of}. */
    public static Rational position(ValueGrid grid, BigInteger ordinal) {
        if (grid instanceof ValueGrid.Steps steps) {
            return steps.origin().plus(steps.step().times(Rational.of(ordinal)));
        }
        var floating = (ValueGrid.Floating) grid;
        long bits = ordinal.abs().longValueExact();
        double size = floating.single() ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
        return Rational.of(floating.shortest(ordinal.signum() * size));
    }
}
