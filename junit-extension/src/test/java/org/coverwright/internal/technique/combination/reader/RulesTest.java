package org.coverwright.internal.technique.combination.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.coverwright.AllCombinations;
import org.coverwright.Constraint;
import org.coverwright.Range;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules that a record inherits, and rules over ranges. */
class RulesTest {
    interface Either {
        boolean left();

        boolean right();

        @Constraint
        default boolean allowed() {
            return left() || right();
        }
    }

    interface Checked {
        @Constraint
        boolean allowed();
    }

    record Inheriting(boolean left, boolean right) implements Either {}

    record Implementing(boolean left, boolean right) implements Checked {
        @Override
        public boolean allowed() {
            return left || right;
        }
    }

    @SuppressWarnings("unused")
    static class Fixture {
        @AllCombinations
        void inherited(Inheriting pair) {}

        @AllCombinations
        void implemented(Implementing pair) {}

        @AllCombinations
        @Constraint("a + b == 100")
        void between(@Range("1..90") int a, @Range("1..90") int b) {}
    }

    @ParameterizedTest
    @ValueSource(strings = {"inherited", "implemented"})
    void aRuleOfAnInterfaceHoldsForItsRecord(String method) {
        assertThat(Designs.rows(Designs.of(Fixture.class, method)))
                .containsExactly(List.of(false, true), List.of(true, false), List.of(true, true));
    }

    @Test
    void aRuleThatMissesTheUsualValuesOfARangeGetsOthers() {
        assertThat(Designs.rows(Designs.of(Fixture.class, "between")))
                .contains(List.of(45, 55), List.of(55, 45), List.of(90, 10), List.of(10, 90))
                .allMatch(row -> (int) row.get(0) + (int) row.get(1) == 100);
    }
}
