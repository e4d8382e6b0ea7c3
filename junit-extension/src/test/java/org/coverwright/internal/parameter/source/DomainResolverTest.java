package org.coverwright.internal.parameter.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.coverwright.Boundaries;
import org.coverwright.Length;
import org.coverwright.ModelException;
import org.coverwright.OrderedType;
import org.coverwright.Points;
import org.coverwright.Range;
import org.coverwright.TestCase;
import org.coverwright.ValidWhen;
import org.coverwright.Values;
import org.coverwright.testing.Cases;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class DomainResolverTest {

    record Money(BigDecimal amount) {}

    public static class MoneyType implements OrderedType<Money> {
        @Override
        public Class<Money> type() {
            return Money.class;
        }

        @Override
        public BigDecimal position(Money money) {
            return money.amount();
        }

        @Override
        public Money valueAt(BigDecimal position) {
            return new Money(position);
        }

        @Override
        public BigDecimal step() {
            return new BigDecimal("0.05");
        }

        @Override
        public Optional<BigDecimal> least() {
            return Optional.of(BigDecimal.ZERO);
        }
    }

    record Line(@Range("1..9") int count, String name) {}

    record Order(@Length("1..2") List<Line> lines, Address address) {}

    record Address(@Length("5") String zip) {}

    record Tree(@Length("1..2") List<Tree> children) {}

    static class Models {
        @Boundaries(points = Points.TWO_VALUE)
        @ValidWhen("price <= 1.50")
        void own(@Range("0..2") Money price) {}

        @Boundaries
        void containers(
                @Length("1..3") List<String> list,
                @Length("1..3") Set<Long> set,
                @Length("1..3") double[] array,
                @Length("1..3") Map<String, List<Integer>> map,
                TestCase testCase) {
            assertThat(IntStream.of(list.size(), set.size(), array.length, map.size())
                            .allMatch(n -> n >= 1 && n <= 3))
                    .isEqualTo(testCase.isValid());
            list.clear();
            set.clear();
            map.clear();
        }

        @Boundaries(points = Points.TWO_VALUE)
        void fewConstants(@Length("1..2") Set<Boolean> flags) {}

        @Boundaries(points = Points.TWO_VALUE)
        void nested(Order order) {
            assertThat(order.lines())
                    .allMatch(line -> line.count() >= 0
                            && line.count() <= 10
                            && !line.name().isEmpty());
        }

        @Boundaries(points = Points.TWO_VALUE)
        void offTheLine(@Range("0..1, NaN, null") Float x) {}

        @Boundaries(points = Points.TWO_VALUE)
        void times(@Range(value = "09:00..17:00", step = "PT15M") LocalTime x) {}

        @Boundaries
        void nullInPrimitive(@Range("0..1, null") int x) {}

        @Boundaries
        void endless(Tree x) {}

        @Boundaries
        void noElements(@Length("1..2") List<Runnable> x) {}

        @Boundaries
        void lengthOfNumber(@Length("1..2") int x) {}

        @Boundaries
        void twice(@Range("1..2") @Values("1") int x) {}
    }

    private static List<String> labels(String method) {
        return Cases.labels(Designs.of(Models.class, method), 0);
    }

    @Test
    void aUsersOwnTypeHasRangesAndRules() {
        assertThat(labels("own"))
                .containsExactly(
                        "Money[1.00]", "Money[0.00]", "Money[2.00]", "~Money[2.05]", "Money[1.50]", "Money[1.55]");
    }

    @Test
    void eachCaseGetsFreshCollectionsOfItsSizes() {
        Run run = Run.ofMethod(Models.class, "containers");
        assertThat(run.failures()).isEmpty();
        assertThat(run.passed()).hasSize(4 * 4 + 1);
    }

    @Test
    void aSetIsNoLargerThanItsElementsAllow() {
        assertThat(labels("fewConstants")).containsExactly("<size 2>", "~<size 0>", "<size 1>");
    }

    @Test
    void recordsNestAndFillCollections() {
        Run run = Run.ofMethod(Models.class, "nested");
        assertThat(run.failures()).isEmpty();
        assertThat(run.passed())
                .contains(
                        "lines=<size 2>, lines[first].count=5, lines[last].count=5, address.zip=abcde",
                        "lines[last].count=9, lines=<size 2>, lines[first].count=5, address.zip=abcde",
                        "[invalid] address.zip=~abcdef, lines=<size 2>, lines[first].count=5, lines[last].count=5");
    }

    @Test
    void aRangeMayNameValuesThatHaveNoPosition() {
        assertThat(labels("offTheLine")).containsExactly("0.5", "~-1E-45", "0.0", "1.0", "~1.0000001", "NaN", "null");
    }

    @Test
    void timesStepByADuration() {
        assertThat(labels("times")).containsExactly("13:00", "~08:45", "09:00", "17:00", "~17:15");
    }

    @ParameterizedTest
    @CsvSource({
        "nullInPrimitive, cannot hold it",
        "endless, elements",
        "noElements, @ValuesFrom",
        "lengthOfNumber, Use @Range",
        "twice, Keep one"
    })
    void whatCannotBeMadeIsAModelError(String method, String words) {
        assertThatThrownBy(() -> labels(method))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(words);
    }
}
