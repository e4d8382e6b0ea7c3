package org.coverwright.internal.parameter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.coverwright.AllCombinations;
import org.coverwright.Constraint;
import org.coverwright.EachChoice;
import org.coverwright.ModelException;
import org.coverwright.Pairwise;
import org.coverwright.Values;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.parameter.reflection.ComponentReads;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Constraints that are Java methods. */
class JavaRuleTest {
    enum Mode {
        ALL,
        MINIMAL,
        NONE
    }

    record Wide(
            Mode a,
            Mode b,
            Mode c,
            Mode d,
            Mode e,
            Mode f,
            Mode g,
            Mode h,
            Mode i,
            Mode j,
            Mode k,
            Mode l,
            Mode m,
            Mode n,
            Mode o,
            Mode p,
            Mode q,
            Mode r,
            Mode s,
            Mode t,
            Mode u,
            Mode v,
            Mode w,
            Mode x,
            Mode y,
            Mode z,
            Mode aa,
            Mode bb,
            Mode mode,
            boolean escape) {
        @Constraint
        boolean noneNeedsEscape() {
            return mode != Mode.NONE || escape;
        }
    }

    record Probed(int a, long b, int c, int d) {
        boolean fields() {
            return a < c;
        }

        boolean accessors() {
            return b() > 0 && fields();
        }

        boolean withArguments() {
            return exceeds(a + 1);
        }

        boolean exceeds(int limit) {
            return d > limit;
        }

        boolean lambda() {
            return IntStream.of(1, 2).anyMatch(each -> each == c);
        }

        boolean reference() {
            BooleanSupplier test = this::fields;
            return test.getAsBoolean();
        }

        boolean passedOn() {
            return a > 0 && List.of(this).toString().isEmpty();
        }

        boolean printed() {
            return toString().isEmpty();
        }

        boolean aliased() {
            Probed self = this;
            return self.a > self.c && String.valueOf(this).isEmpty();
        }
    }

    record Clamped(int low, int high, int other) {
        Clamped {
            high = Math.max(low, high);
        }

        boolean high3() {
            return high == 3;
        }

        boolean other3() {
            return other == 3;
        }
    }

    record Span(
            @Values({"1", "2"}) int from,
            @Values({"1", "2"}) int to) {
        @Constraint
        static boolean ordered(int from, int to) {
            return from <= to;
        }
    }

    record Checked(Mode mode, boolean a, boolean b) {
        Checked {
            if (a == b) {
                throw new IllegalArgumentException("alike");
            }
        }

        @Constraint
        boolean quoted() {
            return mode != Mode.NONE;
        }
    }

    record Refusing(Mode mode) {
        Refusing {
            if (mode == Mode.NONE) {
                throw new IllegalArgumentException("no quotes");
            }
        }

        @Constraint
        boolean quoted() {
            return mode != Mode.NONE;
        }
    }

    @SuppressWarnings("unused")
    static class Fixture {
        @Pairwise
        void wide(Wide wide) {}

        @AllCombinations
        @Constraint(method = "needsEscape")
        void byName(boolean escape, Mode mode) {}

        static boolean needsEscape(Mode mode, boolean escape) {
            return mode != Mode.NONE || escape;
        }

        @AllCombinations
        @Constraint(method = "before")
        void twoRecords(Span first, Span second) {}

        static boolean before(Span second, Span first) {
            return first.to() < second.from();
        }

        @EachChoice
        void checked(Checked checked) {}

        @EachChoice
        void refusing(Refusing refusing) {}

        @Pairwise
        @Constraint(method = "needsEscape")
        void misnamed(boolean escaped, Mode mode) {}

        @Pairwise
        @Constraint(method = "needsEscape")
        void mistyped(@Values("yes") String escape, Mode mode) {}

        @Pairwise
        @Constraint(method = "isShort")
        void throwing(@Values(value = "a", withNull = true) String text) {}

        static boolean isShort(String text) {
            return text.length() < 2;
        }

        @Pairwise
        @Constraint
        void bare(Mode mode) {}
    }

    @SuppressWarnings("unused")
    static class Stray {
        @Pairwise
        void test(Mode mode) {}

        @Constraint
        static boolean quoted(Mode mode) {
            return mode != Mode.NONE;
        }
    }

    @Test
    void aRecordOfThirtyComponentsIsNotEnumerated() {
        Design design = Designs.of(Fixture.class, "wide");

        assertThat(Designs.rows(design)).noneMatch(row -> row.subList(28, 30).equals(List.of(Mode.NONE, false)));
        assertThat(Designs.criterion(design, "pairs").infeasible())
                .containsExactly(new InfeasibleItem("mode=NONE, escape=false", "ruled out by 'noneNeedsEscape()'"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Probed  | fields        | {0, 2}
            Probed  | accessors     | {0, 1, 2}
            Probed  | withArguments | {0, 3}
            Probed  | lambda        | {2}
            Probed  | reference     | {0, 2}
            Probed  | passedOn      | {0, 1, 2, 3}
            Probed  | printed       | {0, 1, 2, 3}
            Probed  | aliased       | {0, 1, 2, 3}
            Clamped | high3         | {0, 1}
            Clamped | other3        | {2}
            """)
    void theBytecodeShowsWhichComponentsMatter(String type, String method, String components) throws Exception {
        Class<?> record = Class.forName(JavaRuleTest.class.getName() + "$" + type);

        assertThat(ComponentReads.of(record.getDeclaredMethod(method), record)).hasToString(components);
    }

    @Test
    void aStaticMethodBindsByName() {
        assertThat(Designs.rows(Designs.of(Fixture.class, "byName")))
                .hasSize(5)
                .doesNotContain(List.of(false, Mode.NONE));
    }

    @Test
    void twoRecordsOfOneTypeStayApart() {
        assertThat(Designs.rows(Designs.of(Fixture.class, "twoRecords"))).containsExactly(List.of(1, 1, 2, 2));
    }

    @Test
    void aConstructorMayRefuseComponentsThatTheRuleDoesNotRead() {
        assertThat(Designs.rows(Designs.of(Fixture.class, "checked")).stream().map(row -> row.get(0)))
                .containsExactly(Mode.ALL, Mode.MINIMAL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            misnamed | there is no parameter named 'escape'
            mistyped | 'escape' is declared as boolean, and its values are of type String
            throwing | for text=null
            refusing | cannot be asked about mode=NONE
            bare     | there is no rule
            """)
    void aBadRuleIsRefused(String method, String message) {
        assertThatThrownBy(() -> Designs.of(Fixture.class, method))
                .isInstanceOf(ModelException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aRuleThatAppliesToNothingIsRefused() {
        assertThatThrownBy(() -> Designs.of(Stray.class, "test"))
                .hasMessageContaining("@Constraint(method = \"quoted\")");
    }
}
