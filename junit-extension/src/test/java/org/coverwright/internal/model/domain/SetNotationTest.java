package org.coverwright.internal.model.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.DayOfWeek;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetNotationTest {

    private static final ModelLocation PLACE = new ModelLocation("here");

    private static ValueSet set(Class<?> javaType, String text) {
        ValueType type = ValueTypes.of(javaType);
        return SetNotation.parse(text, PLACE).resolve(new ModelParameter("x", type, Domain.of(type)), PLACE);
    }

    private static List<Integer> members(ValueSet set) {
        return IntStream.rangeClosed(-6, 6)
                .filter(i -> set.contains(Rational.of(i)))
                .boxed()
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1..3          | [1, 2, 3]
            (1..3]        | [2, 3]
            ]1..3[        | [2]
            -5..-3        | [-5, -4, -3]
            >= 5, < -5    | [-6, 5, 6]
            4..           | [4, 5, 6]
            not(-5..5)    | [-6, 6]
            1, 3, 2..3    | [1, 2, 3]
            """)
    void readsSetsOfNumbers(String text, String members) {
        assertThat(members(set(int.class, text))).hasToString(members);
    }

    @Test
    void readsNamesLooselyAndQuotedTextExactly() {
        assertThat(set(DayOfWeek.class, "monday, FRIDAY").contains(DayOfWeek.MONDAY))
                .isTrue();
        assertThat(set(DayOfWeek.class, "not(MONDAY)").contains(DayOfWeek.MONDAY))
                .isFalse();
        assertThat(((MemberSet) set(String.class, "'a, b', \"-\", null")).named())
                .containsExactly("a, b", "-", null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1...3  | three dots
            (1..3  | closing bracket
            1,000  | comma
            1, ,2  | a value is missing
            1.5    | not a value of type Integer
            3000000000 | not a value of type Integer
            """)
    void namesWhatIsWrong(String text, String words) {
        assertThatThrownBy(() -> set(int.class, text))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(words);
    }

    @Test
    void operationsAgreeWithThoseOnTheMembers() {
        var random = new Random(2);
        Supplier<ValueSet> sets = () -> set(
                int.class,
                Stream.generate(() -> {
                            int lower = random.nextInt(12) - 6;
                            return "[(".charAt(random.nextInt(2)) + "" + lower + ".." + (lower + 1 + random.nextInt(4))
                                    + "])".charAt(random.nextInt(2));
                        })
                        .limit(1 + random.nextInt(3))
                        .collect(Collectors.joining(", ")));
        for (int round = 0; round < 500; round++) {
            ValueSet a = sets.get();
            ValueSet b = sets.get();
            for (int half = -14; half <= 22; half++) {
                Rational at = Rational.of(half).dividedBy(Rational.of(2));
                assertThat(List.of(
                                a.intersect(b).contains(at),
                                a.union(b).contains(at),
                                a.complement().contains(at)))
                        .containsExactly(
                                a.contains(at) && b.contains(at), a.contains(at) || b.contains(at), !a.contains(at));
            }
        }
    }
}
