package org.coverwright.examples.structure;

/** Prices a parcel. Its special cases are in the code, and in no specification. */
public final class Postage {
    private Postage() {}

    public static int fee(boolean member, int total, String coupon) {
        if (coupon.startsWith("SHIP-") || (member && total >= 7500)) {
            return 0;
        }
        return total % 1000 == 777 ? 1 : 495;
    }
}
