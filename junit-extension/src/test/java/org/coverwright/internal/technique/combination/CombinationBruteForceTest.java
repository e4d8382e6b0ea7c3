package org.coverwright.internal.technique.combination;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;

/** Seeded random models, judged by listing every row. */
class CombinationBruteForceTest {
    @Test
    void designsCoverExactlyTheFeasibleTuples() {
        for (int seed = 0; seed < 300; seed++) {
            var random = new Random(seed);
            InputModel model = CombinationModels.random(random);
            int strength = Math.min(1 + random.nextInt(4), model.parameters().size());
            List<Case> allowed = CombinationModels.everyCase(model);
            if (allowed.stream().noneMatch(Case::valid)) {
                assertThatThrownBy(() -> CombinationDesigner.design(model, strength, DesignOptions.DEFAULT))
                        .hasMessageContaining("no valid case obeys");
                continue;
            }
            Design design = CombinationDesigner.design(model, strength, Designs.seeded(seed));

            assertThat(allowed).as("seed %d", seed).containsAll(design.cases());
            Set<String> feasible = CombinationModels.tuples(
                    allowed.stream().filter(Case::valid).toList(), strength);
            assertThat(CombinationModels.tuples(
                            design.cases().stream().filter(Case::valid).toList(), strength))
                    .as("seed %d", seed)
                    .isEqualTo(feasible);
            if (model.validWhen().isEmpty()) {
                assertThat(CombinationModels.tuples(design.cases(), strength).stream()
                                .filter(tuple -> tuple.contains("~")))
                        .as("seed %d", seed)
                        .containsExactlyInAnyOrderElementsOf(CombinationModels.tuples(allowed, strength).stream()
                                .filter(tuple -> tuple.contains("~"))
                                .toList());
            }
            if (strength > 1) {
                Criterion tuples = design.criteria().get(1);
                assertThat(IntStream.range(0, tuples.size()).mapToObj(tuples::describe))
                        .containsExactlyInAnyOrderElementsOf(feasible);
                assertThat(tuples.infeasible().stream().limit(20)).noneMatch(each -> feasible.contains(each.item()));
            }
            design.criteria().forEach(criterion -> assertCovered(criterion, design));
        }
    }

    @Test
    void theRulesNamedAsACauseAreEnoughAndEachIsNeeded() {
        int several = 0;
        for (int seed = 0; seed < 400; seed++) {
            InputModel model = CombinationModels.random(new Random(seed));
            if (CombinationModels.everyCase(model).stream().noneMatch(Case::valid)) {
                continue;
            }
            var bare = new InputModel(model.place(), model.parameters(), model.constraints(), List.of());
            for (InfeasibleItem pair : CombinationDesigner.design(bare, 2, DesignOptions.DEFAULT)
                    .criteria()
                    .get(1)
                    .infeasible()) {
                List<String> named = model.constraints().stream()
                        .map(ModelCondition::text)
                        .distinct()
                        .filter(text -> pair.cause().contains("'" + text + "'"))
                        .toList();
                several += named.size() > 1 ? 1 : 0;

                assertThat(pairsUnder(model, named::contains))
                        .as("seed %d", seed)
                        .doesNotContain(pair.item());
                for (String dropped : named) {
                    assertThat(pairsUnder(model, text -> named.contains(text) && !text.equals(dropped)))
                            .as("seed %d", seed)
                            .contains(pair.item());
                }
            }
        }
        assertThat(several).isGreaterThan(10);
    }

    private static Set<String> pairsUnder(InputModel model, Predicate<String> kept) {
        List<ModelCondition> rules = model.constraints().stream()
                .filter(rule -> kept.test(rule.text()))
                .toList();
        List<Case> allowed =
                CombinationModels.everyCase(new InputModel(model.place(), model.parameters(), rules, List.of()));
        return CombinationModels.tuples(allowed.stream().filter(Case::valid).toList(), 2);
    }

    private static void assertCovered(Criterion criterion, Design design) {
        var items = new BitSet();
        design.cases().forEach(each -> criterion.planned(each, items::set));
        assertThat(items.cardinality()).isEqualTo(criterion.size()).isEqualTo(items.length());
    }
}
