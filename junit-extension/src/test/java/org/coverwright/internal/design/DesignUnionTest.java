package org.coverwright.internal.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.Boundaries;
import org.coverwright.DecisionTable;
import org.coverwright.ErrorGuessing;
import org.coverwright.Expected;
import org.coverwright.InvalidThrows;
import org.coverwright.Pairwise;
import org.coverwright.Partition;
import org.coverwright.Partitions;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.testing.Designs;
import org.coverwright.testing.Run;
import org.junit.jupiter.api.Test;

class DesignUnionTest {

    private static final String FEES = """
            rule  | gold  | total | fee
            gold  | true  | -     | 0
            small | false | < 50  | 5
            large | false | >= 50 | 0
            """;

    static class Models {
        @Partitions
        void partitions(@Partition("1..4") @Partition("5..9") int a, @Range("1..200") int b, boolean c) {}

        @Boundaries
        void boundaries(@Partition("1..4") @Partition("5..9") int a, @Range("1..200") int b, boolean c) {}

        @Pairwise
        void pairwise(@Partition("1..4") @Partition("5..9") int a, @Range("1..200") int b, boolean c) {}

        @Partitions
        @Boundaries
        @Pairwise
        void stacked(@Partition("1..4") @Partition("5..9") int a, @Range("1..200") int b, boolean c) {}

        @Partitions
        @Boundaries
        void failsAtAnEdge(@Range("1..200") int a) {
            assertThat(a).isNotEqualTo(200);
        }

        @DecisionTable(FEES)
        @Boundaries
        @RandomCases(count = 5, soak = 200)
        @InvalidThrows(IllegalArgumentException.class)
        void table(boolean gold, @Range("0..999") int total, @Expected int fee) {
            if (total < 0 || total > 999) {
                throw new IllegalArgumentException();
            }
            assertThat(fee).isEqualTo(!gold && total < 50 ? 5 : 0);
        }

        @DecisionTable(FEES)
        @RandomCases
        void tableShrinks(boolean gold, @Range("0..999") int total, @Expected int fee) {
            assertThat(fee).isEqualTo(!gold && total < 700 ? 5 : 0);
        }

        @Boundaries
        @ErrorGuessing
        void different(@Range("1..9") int a, String undeclared) {}
    }

    private static List<String> ids(String method) {
        return Designs.of(Models.class, method).cases().stream().map(Case::id).toList();
    }

    @Test
    void theCasesAreTheUnionWithNoneRepeated() {
        List<String> all = Stream.of("partitions", "boundaries", "pairwise")
                .flatMap(each -> ids(each).stream())
                .toList();
        assertThat(ids("stacked")).isEqualTo(all.stream().distinct().toList()).hasSizeLessThan(all.size());
    }

    @Test
    void everyTechniquesItemsAreCovered() {
        Run run = Run.ofMethod(Models.class, "stacked");
        assertThat(Stream.of("partitions", "boundaries", "values", "values of @Pairwise", "pairs"))
                .allSatisfy(kind -> assertThat(run.coverage("stacked", kind))
                        .contains("failed=0 notRun=0")
                        .doesNotStartWith("total=0"));
    }

    @Test
    void aCaseCountsForTheItemsOfEveryTechnique() {
        Run run = Run.ofMethod(Models.class, "failsAtAnEdge");
        assertThat(run.coverage("failsAtAnEdge", "boundaries")).startsWith("total=6 passed=5 failed=1");
        assertThat(run.coverage("failsAtAnEdge", "partitions")).startsWith("total=3 passed=2 failed=1");
    }

    @Test
    void aTablePredictsTheOutcomesOfOtherTechniquesCases() {
        Run run = Run.ofMethod(Models.class, "table");
        assertThat(run.failures()).isEmpty();
        assertThat(run.coverage("table", "rules")).startsWith("total=3 passed=3");
        assertThat(run.coverage("table", "boundaries")).startsWith("total=6 passed=6");
    }

    @Test
    void aTablePredictsTheOutcomesOfExtraRuns() {
        assertThat(Run.ofMethod(Models.class, "tableShrinks").failures())
                .last()
                .asString()
                .contains("gold=false, total=50 -> fee=0");
    }

    @Test
    void techniquesMustSupplyTheSameParameters() {
        assertThatThrownBy(() -> ids("different"))
                .hasMessageContaining("@Boundaries supplies a; @ErrorGuessing supplies a, undeclared");
    }

    @Test
    void aSoakOutlivesACaseThatAnotherModelRulesOut() {
        List<Case> cases = Stream.of(1, 2)
                .map(n -> Case.of(List.of(new ParameterValue("x", ValueLabels.constant(n)))))
                .toList();
        Soak soak = Collections::emptyIterator;
        var designs = new LinkedHashMap<String, Design>();
        designs.put(
                "@A",
                Design.of(cases, List.of())
                        .withExtraRuns(
                                new ExtraRuns(List.of(), Map.of(cases.get(1).id(), soak))));
        designs.put(
                "@B",
                Design.of(cases.subList(0, 1), List.of())
                        .withOracle(each -> Optional.of(each).filter(cases.get(0)::equals)));
        assertThat(DesignUnion.union(designs, new ModelLocation("test"))
                        .extraRuns()
                        .soaks())
                .isEqualTo(Map.of(cases.get(0).id(), soak));
    }
}
