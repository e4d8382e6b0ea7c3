package org.coverwright.internal.technique.combination;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.combination.constraint.SatClauseSolver;
import org.junit.jupiter.api.Test;

/** Rules that are too large to enumerate or too hard for propagation. */
class FeasibilityTest {
    private static String[] allDifferent(int count) {
        return IntStream.range(0, count)
                .boxed()
                .flatMap(i -> IntStream.range(0, i).mapToObj(j -> "p" + i + " != p" + j))
                .toArray(String[]::new);
    }

    @Test
    void thePigeonholePrincipleIsProved() {
        InputModel model = CombinationModels.of(Collections.nCopies(7, 6), allDifferent(7));

        assertThatThrownBy(() -> CombinationDesigner.design(model, 2, DesignOptions.DEFAULT))
                .hasMessageContaining("no valid case obeys");
    }

    @Test
    void valuesThatOnlyCountingRulesOutAreDead() {
        InputModel model = CombinationModels.of(List.of(6, 6, 6, 6, 6, 6, 7), allDifferent(7));

        assertThat(CombinationDesigner.design(model, 1, DesignOptions.DEFAULT)
                        .criteria()
                        .get(0)
                        .infeasible())
                .extracting(InfeasibleItem::item)
                .containsExactly("p6=0", "p6=1", "p6=2", "p6=3", "p6=4", "p6=5");
    }

    @Test
    void aLongSumIsNotEnumerated() {
        String sum = IntStream.range(0, 30).mapToObj(i -> "p" + i).collect(Collectors.joining(" + "));
        InputModel model = CombinationModels.of(Collections.nCopies(30, 2), sum + " == 1");

        Design design = CombinationDesigner.design(model, 2, DesignOptions.DEFAULT);

        assertThat(design.cases()).hasSize(30);
        assertThat(design.criteria().get(1).infeasible()).hasSize(30 * 29 / 2);
    }

    @Test
    void aSwitchDisablesManyParameters() {
        String[] rules = IntStream.rangeClosed(1, 40)
                .mapToObj(i -> "(p0 == 0) == (p" + i + " == 0)")
                .toArray(String[]::new);
        var sizes = new ArrayList<>(List.of(2));
        sizes.addAll(Collections.nCopies(40, 3));

        Design design = CombinationDesigner.design(CombinationModels.of(sizes, rules), 2, DesignOptions.DEFAULT);

        assertThat(CombinationModels.tuples(design.cases(), 2)).hasSize(40 * 3 + 40 * 39 / 2 * 5);
        assertThat(design.cases()).hasSizeLessThanOrEqualTo(11);
    }

    @Test
    void fewCombinationsOfAHugeProductAreListed() {
        String[] chain = IntStream.range(1, 70)
                .mapToObj(i -> "p" + (i - 1) + " <= p" + i)
                .toArray(String[]::new);

        Design design = AllCombinationsDesigner.design(
                CombinationModels.of(Collections.nCopies(70, 2), chain), DesignOptions.DEFAULT);

        assertThat(design.cases()).hasSize(71);
        assertThat(design.notes()).singleElement().asString().contains("too many to list");
    }

    @Test
    void aPairAtTheEndsOfAChainIsExplainedByEachLinkBetweenThem() {
        String[] chain = IntStream.range(1, 10)
                .mapToObj(i -> "p" + (i - 1) + " <= p" + i)
                .toArray(String[]::new);
        ModelSlice slice =
                new ModelSlicer(ArrayRequest.of(CombinationModels.of(Collections.nCopies(10, 3), chain), 1)).valid();

        assertThat(slice.infeasible(new int[] {3, 6}, new int[] {2, 1}).cause())
                .contains("'p3 <= p4'", "'p4 <= p5'", "'p5 <= p6'")
                .doesNotContain("p2", "p7");
    }

    @Test
    void javaCodeThatReadsTooMuchIsRefusedBeforeItIsCalled() {
        InputModel free = CombinationModels.of(Collections.nCopies(30, 2));
        var code = new Term.Opaque(IntStream.range(0, 30).boxed().toList(), values -> {
            throw new AssertionError("called");
        });
        var model = new InputModel(
                free.place(), free.parameters(), List.of(new ModelCondition("wide()", free.place(), code)), List.of());

        assertThatThrownBy(() -> CombinationDesigner.design(model, 2, DesignOptions.DEFAULT))
                .hasMessageContaining("'wide()' reads 30 parameters");
    }

    @Test
    void parametersWithHundredsOfValuesAreCompared() {
        Design design = CombinationDesigner.design(
                CombinationModels.of(List.of(200, 200, 2), "p0 == p1", "p2 == 0 or p1 < 70"), 2, DesignOptions.DEFAULT);

        assertThat(design.cases()).hasSize(200 + 70);
        assertThat(design.criteria().get(1).size()).isEqualTo(200 + 2 * 270);
    }

    @Test
    void theSatEncodingAgreesWithBruteForce() {
        for (int seed = 0; seed < 100; seed++) {
            InputModel random = CombinationModels.random(new Random(seed));
            var model = new InputModel(random.place(), random.parameters(), random.constraints(), List.of());
            ModelSlice slice = new ModelSlicer(ArrayRequest.of(model, 1)).valid();
            if (slice.allowedRows.clauses.isEmpty()) {
                continue;
            }
            int[] sizes = slice.allowedRows.sizes;
            var sat =
                    new SatClauseSolver(sizes, IntStream.range(0, sizes.length).toArray(), slice.allowedRows.clauses);
            List<Case> allowed = CombinationModels.everyCase(model).stream()
                    .filter(Case::valid)
                    .toList();
            for (int value = 0; value < sizes[0]; value++) {
                int[] row = new int[sizes.length];
                row[0] = value;
                ParameterValue first = slice.cell(0, value);
                boolean solved = sat.solve(row, new int[] {0});

                assertThat(solved)
                        .isEqualTo(
                                allowed.stream().anyMatch(each -> each.inputs().contains(first)));
                assertThat(allowed.contains(slice.caseOf(row))).isEqualTo(solved);
            }
        }
    }
}
