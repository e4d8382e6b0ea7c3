package org.coverwright.internal.technique.combination;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.array.ArraySizeEstimate;
import org.coverwright.internal.technique.combination.array.SearchEffort;
import org.coverwright.internal.util.StableHash;
import org.coverwright.testing.Designs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Guards the sizes of arrays, and that they are the same on every JDK. */
class SizeTest {
    /** Each bound is the best known size or close to it, and far below what greedy tools give. */
    @ParameterizedTest
    @CsvSource({
        "2, 100, 2, 10",
        "3, 4, 2, 9",
        "3, 6, 2, 12",
        "3, 13, 2, 15",
        "4, 5, 2, 16",
        "4, 10, 2, 26",
        "5, 6, 2, 25",
        "5, 7, 2, 29",
        "6, 3, 2, 36",
        "7, 8, 2, 49",
        "8, 9, 2, 64",
        "9, 10, 2, 81",
        "10, 20, 2, 167",
        "2, 10, 3, 12",
        "4, 6, 3, 64",
        "5, 6, 3, 125",
        "6, 4, 3, 216",
        "3, 5, 4, 81",
        "2, 7, 6, 64",
        "4, 11, 2, 25",
        "14, 20, 2, 330",
        "20, 5, 2, 400",
        "3, 10, 3, 51",
        "3, 7, 4, 135"
    })
    void uniformShapes(int values, int parameters, int strength, int most) {
        Design design = CombinationDesigner.design(
                CombinationModels.of(Collections.nCopies(parameters, values)), strength, DesignOptions.DEFAULT);

        assertThat(design.cases()).hasSizeLessThanOrEqualTo(most);
        long sets =
                LongStream.rangeClosed(1, strength).reduce(1, (count, i) -> count * (parameters - strength + i) / i);
        assertThat(CombinationModels.tuples(design.cases(), strength))
                .hasSize((int) (sets * Math.pow(values, strength)));
    }

    @Test
    void onlyAProvedSizeIsCalledMinimal() {
        assertThat(CombinationDesigner.design(
                                CombinationModels.of(Collections.nCopies(10, 2)), 2, DesignOptions.DEFAULT)
                        .minimal())
                .isTrue();
        assertThat(CombinationDesigner.design(CombinationModels.of(Collections.nCopies(6, 3)), 2, DesignOptions.DEFAULT)
                        .minimal())
                .isFalse();
    }

    /** Most of its sets of columns are only checked after the search. */
    private static InputModel mixed() {
        var sizes = new ArrayList<>(List.of(6, 6, 5, 4, 3));
        sizes.addAll(Collections.nCopies(35, 2));
        return CombinationModels.of(
                sizes, "p0 == 1 implies p9 == 0", "p10 == 1 implies p1 == 2", "p11 + p12 + p13 < 2");
    }

    @ParameterizedTest
    @CsvSource({"2, 37", "3, 190"})
    void aMixedModelIsCoveredInFull(int strength, int most) {
        Design design = CombinationDesigner.design(mixed(), strength, DesignOptions.DEFAULT);

        assertThat(design.cases()).hasSizeLessThanOrEqualTo(most);
        assertThat(CombinationModels.tuples(design.cases(), strength))
                .hasSize(design.criteria().get(1).size());
        assertThat(design.cases())
                .allMatch(each -> mixed().allows(each.inputs().stream()
                        .map(ParameterValue::value)
                        .toList()));
    }

    /** The digest was recorded from this code. It must hold on every JDK, and changes when the search does. */
    @Test
    void theCasesAreTheSameEverywhere() {
        List<String> ids = Stream.of(
                        mixed(),
                        CombinationModels.of(Collections.nCopies(9, 6)),
                        CombinationModels.of(List.of(4, 4, 3, 3, 3, 3, 2)))
                .flatMap(model -> CombinationDesigner.design(model, 2, DesignOptions.DEFAULT).cases().stream())
                .map(Case::id)
                .toList();

        assertThat(StableHash.of(ids)).isEqualTo("b96a79e62620");
    }

    @Test
    void aThoroughSearchFindsFewerCases() {
        InputModel model = CombinationModels.of(Collections.nCopies(10, 4));
        var thorough = new DesignOptions(0, 1, true, 1000, line -> {});

        assertThat(CombinationDesigner.design(model, 2, thorough).cases())
                .hasSizeLessThan(CombinationDesigner.design(model, 2, DesignOptions.DEFAULT)
                        .cases()
                        .size());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aThoroughSearchKeepsTheUsualCasesUnlessItFindsFewer(int seed) {
        InputModel model = CombinationModels.of(List.of(4, 4, 4, 4, 4, 4, 3), "p0 == 1 implies p6 != 2");

        List<Case> usual =
                CombinationDesigner.design(model, 2, Designs.seeded(seed)).cases();
        List<Case> thorough = CombinationDesigner.design(model, 2, new DesignOptions(seed, 1, true, 1000, line -> {}))
                .cases();

        assertThat(thorough.size() < usual.size() || thorough.equals(usual)).isTrue();
    }

    @Test
    void aSeedGivesOtherCases() {
        assertThat(CombinationDesigner.design(mixed(), 2, Designs.seeded(1)).cases().stream()
                        .map(Case::id))
                .isNotEqualTo(CombinationDesigner.design(mixed(), 2, DesignOptions.DEFAULT).cases().stream()
                        .map(Case::id)
                        .toList());
    }

    @Test
    void aLongSearchTellsOfItsProgress() {
        var lines = new ArrayList<String>();
        var effort = new SearchEffort(
                new DesignOptions(0, 1, false, 1000, lines::add), false, new ModelLocation("model"), List.of());
        effort.shrinking(41);
        effort.spend(1_000_000_000);
        effort.shrinking(40);
        effort.shrinking(39);

        assertThat(lines).containsExactly("looking for fewer than 40 cases");
    }

    /** No set of parameters has more than 100,000 tuples, so the lower bound refuses none of these. */
    @ParameterizedTest
    @CsvSource({"6, 12, 6", "6, 9, 6", "9, 12, 5", "10, 11, 5"})
    void anArrayFarAboveTheLimitIsRefusedBeforeItIsBuilt(int values, int parameters, int strength) {
        InputModel model = CombinationModels.of(Collections.nCopies(parameters, values));

        assertThatThrownBy(() -> CombinationDesigner.design(model, strength, DesignOptions.DEFAULT))
                .hasMessageContainingAll("needs an estimated", "the limit is 100,000", "raise coverwright.maxCases");
    }

    private static InputModel chained(int values, int parameters, String rule) {
        return CombinationModels.of(
                Collections.nCopies(parameters, values),
                IntStream.range(1, parameters)
                        .mapToObj(i -> rule.replace("LAST", "p" + (i - 1)).replace("NEXT", "p" + i))
                        .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({
        "6, 12, 6, LAST == 0 implies NEXT != 0",
        "7, 10, 6, LAST != NEXT",
        "45, 12, 3, LAST < 3 implies NEXT > 3"
    })
    void anOversizedModelIsRefusedByEstimateThoughRulesReadEveryParameter(
            int values, int parameters, int strength, String rule) {
        InputModel model = chained(values, parameters, rule);

        assertThatThrownBy(() -> CombinationDesigner.design(model, strength, DesignOptions.DEFAULT))
                .hasMessageContainingAll("needs an estimated", "the limit is 100,000");
    }

    @Test
    void aModelThatOnlyItsRulesKeepWithinTheLimitIsDesigned() {
        assertThatThrownBy(() -> CombinationDesigner.design(
                        CombinationModels.of(Collections.nCopies(5, 47)), 3, DesignOptions.DEFAULT))
                .hasMessageContaining("the limit is 100,000");

        assertThat(CombinationDesigner.design(chained(47, 5, "LAST == NEXT"), 3, DesignOptions.DEFAULT)
                        .cases())
                .hasSize(47);
    }

    /** The first three were built in full, and the others are orthogonal arrays. */
    @ParameterizedTest
    @CsvSource({
        "6 6 6 6 6 6 6 6, 6, 84676",
        "6 6 6 6 6 6 6 6 6, 6, 135897",
        "8 7 7 6 5 5 4 4 3 3, 6, 77060",
        "45 45 45 45 45 45, 3, 91125",
        "9 9 9 9 9 9 9 9 9 9, 5, 59049",
        "16 16 16 16 16 16 16 16 16 16, 4, 65536"
    })
    void theEstimateIsNotAboveAnArrayThatCanBeBuilt(String sizes, int strength, int rows) {
        int[] columns = Stream.of(sizes.split(" ")).mapToInt(Integer::parseInt).toArray();

        assertThat(ArraySizeEstimate.of(columns, strength)).isBetween(rows / 2.0, (double) rows);
    }

    /** Greedy rows would be more than twice the limit. */
    @Test
    void anOrthogonalArrayJustWithinTheLimitIsFound() {
        var options = new DesignOptions(0, 1, false, 28_561, line -> {});

        assertThat(CombinationDesigner.design(CombinationModels.of(Collections.nCopies(8, 13)), 4, options)
                        .cases())
                .hasSize(13 * 13 * 13 * 13);
    }

    @Test
    void tooManyTuplesAreRefused() {
        assertThatThrownBy(() -> CombinationDesigner.design(
                        CombinationModels.of(Collections.nCopies(400, 2)), 3, DesignOptions.DEFAULT))
                .hasMessageContaining("84,694,400 tuples");
    }
}
