package org.coverwright.internal.technique.decision.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.technique.decision.table.TableFinding.FindingKind;
import org.coverwright.testing.Models;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random tables, judged by trying every input. */
class TableBruteForceTest {

    private static final List<int[]> ALL = RandomTable.inputs();
    private static final String CONSTRAINT = "p0 + p1 != 8 and (p2 == 1 implies p0 > p1)";

    private static int[] numbers(List<Value> values) {
        return values.stream().mapToInt(value -> (Integer) value.sample()).toArray();
    }

    private static boolean keepsConstraint(int[] input) {
        return input[0] + input[1] != 8 && (input[2] != 1 || input[0] > input[1]);
    }

    @ParameterizedTest
    @EnumSource(names = {"UNIQUE", "ANY", "FIRST"})
    void findsExactlyTheGapsConflictsAndIdleRules(HitPolicy policy) {
        var seen = EnumSet.noneOf(FindingKind.class);
        for (int seed = 0; seed < 120; seed++) {
            var random = new Random(seed);
            RandomTable model = seed % 4 == 0
                    ? new RandomTable(RandomTable.partition(random).lines(), policy)
                    : RandomTable.scattered(random, policy);
            boolean constrained = seed % 3 == 0;
            List<int[]> inputs = ALL.stream()
                    .filter(input -> !constrained || keepsConstraint(input))
                    .toList();
            RuleTable table = constrained ? model.table(CONSTRAINT) : model.table();
            var space = new TableInputSpace(table);
            var hits = new RuleHits(table, space);
            var search = new RegionSearch(space, DesignOptions.DEFAULT);
            var analysis = new TableAnalysis(table, space, hits, search, Integer.MAX_VALUE);

            List<RegionSearch.RegionWitness> gaps = search.findSeveral(space.whole(), hits.boxes(), Integer.MAX_VALUE)
                    .witnesses();
            var conflicts = new HashSet<String>();
            var deciding = new HashSet<Integer>();
            for (int[] input : inputs) {
                List<Integer> matching = IntStream.range(0, hits.size())
                        .filter(i -> model.lines().get(i).matches(input))
                        .boxed()
                        .toList();
                RuleRegion point = space.locate(
                        IntStream.of(input).mapToObj(ValueLabels::constant).toList());
                assertThat(gaps.stream().anyMatch(gap -> gap.box().intersects(point)))
                        .isEqualTo(matching.isEmpty());
                deciding.addAll(
                        policy == HitPolicy.FIRST ? matching.stream().limit(1).toList() : matching);
                for (int first : matching) {
                    matching.stream()
                            .filter(second -> first < second && policy != HitPolicy.FIRST)
                            .filter(second -> policy == HitPolicy.UNIQUE
                                    || model.lines().get(first).outcome()
                                            != model.lines().get(second).outcome())
                            .forEach(second -> conflicts.add(second + "/" + first));
                }
            }
            assertThat(analysis.findings())
                    .filteredOn(finding -> finding.kind() == FindingKind.GAP)
                    .hasSameSizeAs(gaps)
                    .allMatch(gap -> model.run(numbers(gap.input())).equals("none")
                            && (!constrained || keepsConstraint(numbers(gap.input()))));
            assertThat(analysis.findings())
                    .filteredOn(finding -> finding.kind() == FindingKind.CONFLICT)
                    .allMatch(conflict -> rulesIn(conflict).stream()
                            .allMatch(rule ->
                                    model.lines().get(Integer.parseInt(rule)).matches(numbers(conflict.input()))))
                    .map(conflict ->
                            rulesIn(conflict).get(1) + "/" + rulesIn(conflict).get(0))
                    .containsExactlyInAnyOrderElementsOf(conflicts);
            assertThat(analysis.examples().keySet()).isEqualTo(deciding);
            assertThat(analysis.infeasible()).hasSize(hits.size() - deciding.size());
            analysis.findings().forEach(finding -> seen.add(finding.kind()));
        }
        assertThat(seen)
                .contains(FindingKind.GAP, policy == HitPolicy.FIRST ? FindingKind.SHADOWED : FindingKind.CONFLICT)
                .doesNotContain(FindingKind.UNDECIDED, FindingKind.UNPROVED);
    }

    @ParameterizedTest
    @EnumSource(HitPolicy.class)
    void catchesEverySingleChangeThatIsNotEquivalent(HitPolicy policy) {
        int caught = 0;
        var survivors = new ArrayList<String>();
        int seeds = Integer.getInteger("seeds", 25);
        for (int seed = 0; seed < seeds; seed++) {
            RandomTable model = sound(new Random(seed), policy);
            Design design = TableDesigner.design(
                    model.table(), new TableDesigner.TableOptions(false, true, false), DesignOptions.DEFAULT);
            List<int[]> cases =
                    design.cases().stream().map(each -> numbers(each.values())).toList();
            assertThat(design.cases())
                    .allMatch(each -> each.expected().get(0).value().label().equals(model.run(numbers(each.values()))));

            boolean total = policy.name().startsWith("COLLECT");
            List<int[]> specified = ALL.stream()
                    .filter(input -> total || model.lines().stream().anyMatch(line -> line.matches(input)))
                    .toList();
            List<String> uncovered = Models.uncovered(design);
            assertThat(uncovered).allMatch(item -> item.startsWith("gap: "));
            assertThat(uncovered.isEmpty()).isEqualTo(specified.size() == ALL.size());
            for (RandomTable.Mutant mutant : model.mutants()) {
                Predicate<int[]> differs = input -> mutant.condition().test(input)
                                != model.lines().get(mutant.rule()).matches(input)
                        && !model.run(input, mutant).equals(model.run(input));
                if (cases.stream().anyMatch(differs)) {
                    caught++;
                } else if (specified.stream().anyMatch(differs)) {
                    survivors.add("seed " + seed + ": " + mutant.change());
                }
            }
        }
        assertThat(survivors).isEmpty();
        assertThat(caught).isGreaterThan(20 * seeds);
    }

    private static RandomTable sound(Random random, HitPolicy policy) {
        if (policy != HitPolicy.UNIQUE && policy != HitPolicy.ANY) {
            return RandomTable.scattered(random, policy);
        }
        RandomTable partition = RandomTable.partition(random);
        var lines = new ArrayList<>(partition.lines());
        // Under ANY, further rules may overlap those that they agree with.
        for (int tries = policy == HitPolicy.ANY ? 3 : 0; tries > 0; tries--) {
            RandomTable.scattered(random, policy).lines().stream()
                    .filter(line -> ALL.stream()
                            .allMatch(input ->
                                    !line.matches(input) || partition.run(input).equals("" + line.outcome())))
                    .forEach(line -> lines.add(random.nextInt(lines.size()), line));
        }
        return new RandomTable(lines, policy);
    }

    /** The names of the rules that a finding quotes, in its order. */
    private static List<String> rulesIn(TableFinding finding) {
        return Pattern.compile("'(\\d+)' \\(")
                .matcher(finding.text())
                .results()
                .map(name -> name.group(1))
                .toList();
    }
}
