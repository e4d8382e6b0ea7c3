package org.coverwright.internal.model.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RationalTest {

    private static BigDecimal decimal(Random random) {
        return BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(30) - 5);
    }

    @Test
    void agreesWithBigDecimal() {
        var random = new Random(1);
        for (int i = 0; i < 2_000; i++) {
            BigDecimal a = decimal(random);
            BigDecimal b = decimal(random);
            Rational x = Rational.of(a);
            Rational y = Rational.of(b);
            assertThat(x.plus(y).toDecimal()).isEqualByComparingTo(a.add(b));
            assertThat(x.minus(y).toDecimal()).isEqualByComparingTo(a.subtract(b));
            assertThat(x.times(y).toDecimal()).isEqualByComparingTo(a.multiply(b));
            assertThat(x.floor().toDecimal()).isEqualTo(a.setScale(0, RoundingMode.FLOOR));
            assertThat(x.ceiling().toDecimal()).isEqualTo(a.setScale(0, RoundingMode.CEILING));
            assertThat(x.truncate().toDecimal()).isEqualTo(a.setScale(0, RoundingMode.DOWN));
            assertThat(Integer.signum(x.compareTo(y))).isEqualTo(a.compareTo(b));
            assertThat(x.toString()).isEqualTo(a.stripTrailingZeros().toPlainString());
        }
    }

    @Test
    void aThirdIsNoDecimal() {
        Rational third = Rational.ONE.dividedBy(Rational.of(3));
        assertThat(third.isDecimal()).isFalse();
        assertThat(third).hasToString("1/3");
        assertThatThrownBy(third::toDecimal).isInstanceOf(ArithmeticException.class);
    }
}
