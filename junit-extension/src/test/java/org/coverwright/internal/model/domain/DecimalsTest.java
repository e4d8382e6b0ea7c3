package org.coverwright.internal.model.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.coverwright.internal.design.ModelLocation;
import org.junit.jupiter.api.Test;

class DecimalsTest {
    @Test
    void aFractionBecomesTheDecimalThatExactDivisionGives() {
        BigInteger numerator = BigInteger.valueOf(-21);
        for (int fives = 0; fives <= 1_000; fives += fives < 100 ? 1 : 75) {
            for (int twos : new int[] {0, 1, fives, 130}) {
                BigInteger denominator = BigInteger.valueOf(5).pow(fives).shiftLeft(twos);

                assertThat(new Rational(numerator, denominator).toDecimal())
                        .isEqualTo(new BigDecimal(numerator).divide(new BigDecimal(denominator)));
            }
        }
        assertThatThrownBy(() -> Rational.ONE.dividedBy(Rational.of(7)).toDecimal())
                .isInstanceOf(ArithmeticException.class);
    }

    @Test
    void anExponentHasAtMostThreeDigits() {
        ValueType type = ValueTypes.of(BigDecimal.class);
        var place = new ModelLocation("step");

        assertThat(type.parse("1e-999", place)).isEqualTo(BigDecimal.ONE.movePointLeft(999));
        assertThatThrownBy(() -> type.parse("1e-1000", place))
                .hasMessageEndingWith("Keep the exponent between -999 and 999.");
    }
}
