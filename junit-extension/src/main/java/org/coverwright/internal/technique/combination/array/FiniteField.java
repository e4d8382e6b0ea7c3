package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.List;

/** Arithmetic in a finite field. An element's digits, in the base of the field's prime, are a polynomial's coefficients. */
final class FiniteField {
    final int order;
    private final int prime;
    private final int[] powers;
    private final int[] logarithms;

    private FiniteField(int order) {
        this.order = order;
        this.prime = leastFactor(order);
        this.powers = new int[order - 1];
        this.logarithms = new int[order];
        int remainder = 1;
        while (!tabulate(remainder)) {
            remainder++;
        }
    }

    /** The smallest field that has at least {@code size} elements. */
    static FiniteField atLeast(int size) {
        int order = Math.max(2, size);
        while (!isPrimePower(order)) {
            order++;
        }
        return new FiniteField(order);
    }

    /** The fields whose orders are the highest prime powers that divide the number. */
    static List<FiniteField> ofFactors(int number) {
        var fields = new ArrayList<FiniteField>();
        for (int rest = number; rest > 1; ) {
            int prime = leastFactor(rest);
            int power = 1;
            for (; rest % prime == 0; rest /= prime) {
                power *= prime;
            }
            fields.add(new FiniteField(power));
        }
        return fields;
    }

    private static int leastFactor(int number) {
        int factor = 2;
        while (number % factor != 0) {
            factor++;
        }
        return factor;
    }

    private static boolean isPrimePower(int number) {
        int prime = leastFactor(number);
        int rest = number;
        while (rest % prime == 0) {
            rest /= prime;
        }
        return rest == 1;
    }

    /**
     * Tabulates the powers of x, taking x to the field's degree to equal the remainder. Returns whether they are all
     * the non-zero elements.
     */
    private boolean tabulate(int remainder) {
        int element = 1;
        for (int exponent = 0; exponent < powers.length; exponent++) {
            if (exponent > 0 && element <= 1) {
                return false;
            }
            powers[exponent] = element;
            logarithms[element] = exponent;
            int carry = element * prime / order;
            element = element * prime % order;
            for (int i = 0; i < carry; i++) {
                element = plus(element, remainder);
            }
        }
        return element == 1;
    }

    int plus(int first, int second) {
        int sum = 0;
        for (int place = 1; place < order; place *= prime) {
            sum += (first / place + second / place) % prime * place;
        }
        return sum;
    }

    int negative(int element) {
        return times(element, prime - 1);
    }

    int inverse(int element) {
        return powers[(powers.length - logarithms[element]) % powers.length];
    }

    int times(int first, int second) {
        return first == 0 || second == 0 ? 0 : powers[(logarithms[first] + logarithms[second]) % powers.length];
    }
}
