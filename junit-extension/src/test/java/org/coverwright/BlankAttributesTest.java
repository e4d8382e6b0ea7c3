package org.coverwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.coverwright.testing.Designs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the rule for blank attributes that the package's Javadoc states. */
class BlankAttributesTest {
    static class Fixture {
        static List<Integer> two() {
            return List.of(1, 2);
        }

        @Pairwise(file = " ", includeFile = " ")
        @Constraint(value = "n > 0", method = " ")
        void pairwise(@ValuesFrom(value = "two", invalid = " ") int n) {}

        @BaseChoice(base = " ")
        void base(boolean flag) {}

        @Boundaries(reference = " ", invalid = false)
        void boundaries(@Range(value = "1..3", step = " ") int n) {}

        @RandomCases(reference = " ")
        void random(@Partition(name = " ", value = "1..2") int n) {}

        @DecisionTable(value = "flag | n\nY | 1\nN | 2", file = " ", decision = " ", edges = false)
        void table(boolean flag, @Expected int n) {}

        @ClassificationTree(value = " ", file = " ", combination = " ")
        void tree(boolean flag) {}

        @Syntax(value = " ", regex = " ", start = " ", invalid = false)
        void space(String text) {}

        @EachChoice
        void range(@Range(" ") int n) {}

        @EachChoice
        void length(@Length(" ") String text) {}

        @EachChoice
        void partition(@Partition(" ") int n) {}

        @EachChoice
        void provider(@ValuesFrom(" ") int n) {}

        @EachChoice
        @ValidWhen(" ")
        void rule(boolean flag) {}

        @Pairwise(groups = @Pairwise.Group(value = " ", strength = 1))
        void group(boolean flag) {}

        @Syntax(value = "n = DIGIT", narrow = @Syntax.Narrow(rule = " ", range = "1..2"))
        void narrow(String text) {}
    }

    @ParameterizedTest
    @CsvSource({"pairwise, 2", "base, 2", "boundaries, 3", "random, 2", "table, 2", "tree, 2", "space, 1"})
    void anOptionalOneIsLeftOut(String method, int cases) {
        assertThat(Designs.of(Fixture.class, method).cases()).hasSize(cases);
    }

    @ParameterizedTest
    @ValueSource(strings = {"range", "length", "partition", "provider", "rule", "group", "narrow"})
    void aRequiredOneIsAnError(String method) {
        assertThatThrownBy(() -> Designs.of(Fixture.class, method)).isInstanceOf(ModelException.class);
    }
}
