package org.coverwright.internal.technique.tree.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.coverwright.ClassificationTree;
import org.coverwright.Constraint;
import org.coverwright.Range;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.technique.tree.reader.ClassificationTreeTest.Shape;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Models;
import org.junit.jupiter.api.Test;

/** {@code @Constraint} beside a tree: it speaks of values, and so chooses within classes. */
class TreeConstraintsTest {
    static class Fixture {
        @Constraint("low + 8 <= high")
        void ordered(int low, int high) {}

        @Constraint("shape == TRIANGLE or sides > 3")
        void sided(Shape shape, Integer sides) {}

        @Constraint("shape != CIRCLE or n in (150..160)")
        void plain(Shape shape, @Range("1..9, 100..200") int n) {}
    }

    private static Design design(String method, String tree, String combination) {
        return Models.design(
                ClassificationTree.class, Map.of("value", tree, "combination", combination), Fixture.class, method);
    }

    @Test
    void aConstraintRulesOutOnlyClassesInWhichNoValuesKeepIt() {
        Design design =
                design("ordered", "low: 1..9, 10..19, 20..29, ~none = -5..0\nhigh: 1..9, 10..19, 20..29", "low * high");

        assertThat(Designs.rows(design)).allMatch(row -> (Integer) row.get(0) + 8 <= (Integer) row.get(1));
        assertThat(design.cases())
                .filteredOn(Case::valid)
                .map(each -> each.inputs().stream()
                        .map(input -> String.valueOf((Integer) input.value().sample() / 10))
                        .collect(Collectors.joining()))
                .containsExactly("00", "01", "02", "11", "12", "22");
        assertThat(design.cases()).hasSize(7);
        assertThat(design.criteria().get(0).infeasible()).hasSize(3);
        assertThat(Models.uncovered(design)).isEmpty();
    }

    @Test
    void aConstraintAsksNothingOfACaseThatLacksItsParameter() {
        assertThat(Models.names(design("sided", "shape\n circle\n square\n  sides: 3, 4\n triangle\n  sides: 3", "")))
                .containsExactly("shape=CIRCLE", "shape=SQUARE, sides=4", "shape=TRIANGLE, sides=3");
    }

    @Test
    void aTreeFromTypesKeepsConstraints() {
        assertThat(Designs.rows(design("plain", "", "shape * n")))
                .hasSize(5)
                .contains(List.of(Shape.CIRCLE, 150))
                .doesNotContain(List.of(Shape.CIRCLE, 5));
    }
}
