package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.technique.decision.table.TableFinding.FindingKind;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Finds a table's gaps and conflicts, and the rules that can never decide. */
final class TableAnalysis {

    private final RuleTable table;
    private final TableInputSpace space;
    private final RuleHits hits;
    private final RegionSearch search;
    private final int mostFaults;
    private final List<TableFinding> findings = new ArrayList<>();
    private final Map<Integer, List<Value>> examples = new TreeMap<>();
    private final Map<Integer, String> infeasible = new TreeMap<>();

    /** @param mostFaults how many gaps, and how many conflicts, to look for */
    TableAnalysis(RuleTable table, TableInputSpace space, RuleHits hits, RegionSearch search, int mostFaults) {
        this.table = table;
        this.space = space;
        this.hits = hits;
        this.search = search;
        this.mostFaults = mostFaults;
        findConflicts();
        findGaps();
        var firstWithBox = new HashMap<RuleRegion, Integer>();
        for (int rule = 0; rule < hits.size(); rule++) {
            checkRule(rule, firstWithBox.putIfAbsent(hits.box(rule), rule));
        }
    }

    List<TableFinding> findings() {
        return findings;
    }

    /** For each rule that is known to decide some input, one such input. */
    Map<Integer, List<Value>> examples() {
        return examples;
    }

    /** For each rule that is proved never to decide, the reason. */
    Map<Integer, String> infeasible() {
        return infeasible;
    }

    private void findConflicts() {
        for (int second = 1; second < hits.size(); second++) {
            for (int first : hits.rulesAt(hits.box(second))) {
                if (first < second && findings.size() < mostFaults && hits.mustNotOverlap(first, second)) {
                    checkOverlap(first, second);
                }
            }
        }
    }

    private void checkOverlap(int first, int second) {
        // A tie in priority is no conflict where a higher priority decides.
        List<RuleRegion> higher = IntStream.range(0, hits.isUnordered() ? 0 : first)
                .mapToObj(hits::box)
                .toList();
        RegionSearch.RegionAnswer result =
                search.find(hits.box(first).intersect(hits.box(second)), higher, hits.differing(first, second));
        String both = hits.rule(first) + " and " + hits.rule(second);
        if (result.isFound()) {
            boolean same = hits.box(first).equals(hits.box(second));
            String what = !hits.agree(first, second) ? "conflict: " : same ? "repeated rule: " : "overlap: ";
            List<Value> input = result.first().values();
            findings.add(new TableFinding(
                    FindingKind.CONFLICT, input, what + both + " both match " + space.describe(input)));
        } else if (!result.decided()) {
            undecided(FindingKind.UNPROVED, "whether " + both + " overlap");
        }
    }

    private void findGaps() {
        if (hits.hasDefault()) {
            return;
        }
        RegionSearch.RegionAnswer result = search.findSeveral(space.whole(), hits.boxes(), mostFaults);
        FindingKind kind = OutcomeAggregation.collects(table.policy()) ? FindingKind.NO_RESULT : FindingKind.GAP;
        for (RegionSearch.RegionWitness gap : result.witnesses()) {
            RuleRegion input = space.locate(gap.values());
            String hint = IntStream.range(0, hits.size())
                    .filter(rule -> !hits.isImpossible(rule) && !hits.box(rule).isEmpty())
                    .boxed()
                    .min(Comparator.comparingLong(rule -> distance(hits.box(rule), input)))
                    .map(nearest -> "; the nearest is " + hits.rule(nearest))
                    .orElse("");
            findings.add(new TableFinding(
                    kind, gap.values(), "gap: no rule matches " + space.describe(gap.values()) + hint));
        }
        if (!result.isFound() && !result.decided()) {
            undecided(FindingKind.UNPROVED, "whether the table has gaps");
        }
    }

    /** How far an input is from a rule's box: first by the number of cells that it misses, then by how far. */
    private static long distance(RuleRegion box, RuleRegion input) {
        long distance = 0;
        for (int axis = 0; axis < box.dimensions(); axis++) {
            SegmentSet side = box.side(axis);
            int at = input.side(axis).first();
            if (!side.contains(at)) {
                distance +=
                        Integer.MAX_VALUE + (long) Math.min(Math.abs(at - side.first()), Math.abs(at - side.last()));
            }
        }
        return distance;
    }

    /** Finds an input that the rule decides, or why there is none. The twin is an earlier rule with the same cells. */
    private void checkRule(int index, @Nullable Integer twin) {
        TableRule rule = hits.rule(index);

        RegionSearch.RegionAnswer deciding = search.find(hits.box(index), hits.boxesHiding(index), hits.winning(index));
        if (deciding.isFound()) {
            List<Value> input = deciding.first().values();
            examples.put(index, input);
            if (hits.isImpossible(index)) {
                findings.add(new TableFinding(
                        FindingKind.POSSIBLE,
                        input,
                        rule + " is marked impossible, but " + space.describe(input) + " matches it"));
            } else if (twin != null && !hits.mustNotOverlap(twin, index) && hits.agree(twin, index)) {
                findings.add(new TableFinding(
                        FindingKind.REPEATED,
                        input,
                        rule + " repeats " + hits.rule(twin) + ": both match " + space.describe(input)));
            }
        } else if (!deciding.decided()) {
            undecided(FindingKind.UNDECIDED, "whether any input comes to " + rule);
        } else if (hits.isImpossible(index)) {
            infeasible.put(index, "it is marked impossible, and that is proved");
        } else {
            explainNeverDeciding(index, twin);
        }
    }

    private void explainNeverDeciding(int index, @Nullable Integer twin) {
        TableRule rule = hits.rule(index);
        RegionSearch.RegionAnswer matching = search.find(hits.box(index), List.of(), null);
        if (matching.isFound()) {
            List<Value> input = matching.first().values();
            TableRule winner = hits.rule(hits.deciding(hits.rulesAt(space.locate(input)), input)[0]);
            String cause = "other rules take all its inputs, as " + winner + " takes " + space.describe(input);
            infeasible.put(index, cause);
            String what = twin == null ? " is shadowed: " : " repeats the cells of " + hits.rule(twin) + ": ";
            findings.add(new TableFinding(FindingKind.SHADOWED, input, rule + what + cause));
            return;
        }
        String cause = IntStream.range(0, table.columns().size())
                .filter(axis -> hits.box(index).side(axis).isEmpty())
                .mapToObj(axis -> "its cell holds no valid value of "
                        + DisplayText.quote(space.axes().get(axis).column().name()))
                .findFirst()
                .orElse("no allowed input comes to it");
        infeasible.put(index, cause);
        findings.add(new TableFinding(FindingKind.UNREACHABLE, List.of(), rule + " is unreachable: " + cause));
    }

    private void undecided(FindingKind kind, String question) {
        findings.add(new TableFinding(kind, List.of(), "it could not be decided " + question));
    }
}
