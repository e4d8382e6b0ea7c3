package org.coverwright.internal.technique.combination;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.model.expression.InputModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hundreds of rules, as feature models have them. */
class LargeRuleSetTest {
    /** Three choices among conjunctions, each multiplied out into clauses, with repeated and opposite tests among them. */
    private static String[] multipliedOut(Random random, List<Integer> sizes) {
        var rules = new ArrayList<String>();
        for (int rule = 0; rule < 3; rule++) {
            List<String> clauses = List.of("p" + rule + " == 0");
            for (int choice = 0; choice < 4; choice++) {
                List<String> tests = random.ints(3, 0, sizes.size())
                        .mapToObj(column -> "p" + column + (random.nextInt(4) == 0 ? " == " : " != ")
                                + random.nextInt(sizes.get(column)))
                        .toList();
                clauses = clauses.stream()
                        .flatMap(clause -> tests.stream().map(test -> clause + " or " + test))
                        .toList();
            }
            rules.addAll(clauses);
        }
        Collections.shuffle(rules, random);
        return rules.toArray(String[]::new);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void multipliedOutRulesAllowWhatBruteForceDoes(int seed) {
        List<Integer> sizes = List.of(2, 2, 3, 2, 2, 3, 2);
        InputModel model = CombinationModels.of(sizes, multipliedOut(new Random(seed), sizes));
        List<Case> allowed =
                CombinationModels.everyCase(model).stream().filter(Case::valid).toList();

        assertThat(AllCombinationsDesigner.design(model, DesignOptions.DEFAULT).cases())
                .containsExactlyInAnyOrderElementsOf(allowed);
        List<Case> pairwise =
                CombinationDesigner.design(model, 2, DesignOptions.DEFAULT).cases();
        assertThat(allowed).containsAll(pairwise);
        assertThat(CombinationModels.tuples(pairwise, 2)).isEqualTo(CombinationModels.tuples(allowed, 2));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void rulesThatOthersImplyChangeNothing(int seed) {
        var random = new Random(seed);
        List<Integer> sizes = Collections.nCopies(9, 2);
        var rules = new ArrayList<String>();
        while (rules.size() < 300) {
            // The first rules are short, and each later one is an earlier one with more tests, or with one test
            // changed.
            String rule =
                    rules.size() < 5 ? test(random) + " or " + test(random) : rules.get(random.nextInt(rules.size()));
            if (rule.length() > 50 && random.nextInt(20) == 0) {
                rule = test(random) + rule.substring(rule.indexOf(" or "));
            } else if (rule.length() < 70) {
                rule += " or " + test(random);
            }
            rules.add(rule);
        }
        Collections.shuffle(rules, random);
        InputModel model = CombinationModels.of(sizes, rules.toArray(String[]::new));

        assertThat(AllCombinationsDesigner.design(model, DesignOptions.DEFAULT).cases())
                .containsExactlyInAnyOrderElementsOf(CombinationModels.everyCase(model).stream()
                        .filter(Case::valid)
                        .toList());
    }

    private static String test(Random random) {
        return "p" + random.nextInt(9) + " == " + random.nextInt(2);
    }

    /** A binary tree of options, each of which needs its parent. */
    private static InputModel optionTree(int options) {
        return CombinationModels.of(
                Collections.nCopies(options, 2),
                IntStream.range(1, options)
                        .mapToObj(i -> "p" + i + " <= p" + (i - 1) / 2)
                        .toArray(String[]::new));
    }

    /** The larger tree has so many pairs that the search intersects sets of rows in place of counting. */
    @ParameterizedTest
    @CsvSource({"127, 24", "255, 32"})
    void rareOptionsOfADeepTreeShareRows(int options, int mostCases) {
        InputModel model = optionTree(options);
        int ancestors = IntStream.range(1, options)
                .map(i -> 31 - Integer.numberOfLeadingZeros(i + 1))
                .sum();

        Design design = CombinationDesigner.design(model, 2, DesignOptions.DEFAULT);

        // The only infeasible pairs are an option without one of its ancestors.
        assertThat(design.criteria().get(1).infeasible()).hasSize(ancestors);
        assertThat(CombinationModels.tuples(design.cases(), 2)).hasSize(options * (options - 1) * 2 - ancestors);
        assertThat(design.cases()).allMatch(each -> model.allows(each.values())).hasSizeLessThanOrEqualTo(mostCases);
    }

    @Test
    void aPairIsExplainedByOnlyTheRulesBetweenItsOptions() {
        ModelSlice slice = new ModelSlicer(ArrayRequest.of(optionTree(400), 1)).valid();

        assertThat(slice.infeasible(new int[] {49, 399}, new int[] {0, 1}).cause())
                .isEqualTo("ruled out by 'p99 <= p49' together with 'p199 <= p99', 'p399 <= p199'");
    }

    @Test
    void aPairWithAnImpossibleValueIsExplainedByOnlyTheRulesThatItNeeds() {
        String[] rules = IntStream.range(0, 400)
                .mapToObj(i -> i == 0 ? "p1 == 0" : "p" + i + " <= p" + (i - 1) / 2)
                .toArray(String[]::new);
        InputModel model = CombinationModels.of(Collections.nCopies(400, 2), rules);
        ModelSlice slice = new ModelSlicer(ArrayRequest.of(model, 1)).valid();

        assertThat(slice.infeasible(new int[] {2, 7}, new int[] {0, 1}).cause())
                .isEqualTo("ruled out by 'p1 == 0' together with 'p3 <= p1', 'p7 <= p3'");
        assertThat(slice.infeasible(new int[] {3, 7}, new int[] {0, 1}).cause()).isEqualTo("ruled out by 'p7 <= p3'");
    }
}
