package org.coverwright.internal.result;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.util.DisplayText;

/**
 * What a method's cases cover by a criterion that was not used to choose them.
 *
 * @param asked whether the user named the criterion, so that the console lists what is missing
 * @param missed how many items no case would reach, even if all cases ran
 * @param missedItems descriptions of the first few missed items
 * @param enough how many of the cases suffice to reach the same items
 */
public record SideMeasure(
        String kind,
        boolean asked,
        int total,
        BitSet exercised,
        BitSet failed,
        int missed,
        List<String> missedItems,
        int enough) {

    private static final int LISTED = 20;

    // A mark is one item of one case. A thousand marks take about a tenth of JUnit's time for an empty test.
    private static final long MARKS_FOR_A_CASE = 1_000;
    private static final long SPARE_MARKS = 500_000;

    /** Measures the runs. Empty if the user did not ask for this measure and it would noticeably slow the cases. */
    public static Optional<SideMeasure> of(SideCriterion.ComputedCriterion side, boolean asked, CaseRuns runs) {
        Criterion criterion = side.criterion();
        var exercised = new BitSet();
        var failed = new BitSet();
        var probed = new BitSet();
        for (CaseRuns.TrackedRun run : runs.trackedRuns()) {
            probed.set(run.index());
            Case testCase = runs.cases().get(run.index());
            criterion.exercised(testCase, run.probes(), exercised::set);
            if (!run.passed()) {
                criterion.exercised(testCase, TrackedArgument.failingParts(run.probes()), failed::set);
            }
        }
        var reach = new ReachableItems(List.of(criterion));
        for (int i = 0; i < runs.cases().size(); i++) {
            ResultStatus status = runs.statuses().get(i);
            BitSet marks = status == ResultStatus.FAILED ? failed : exercised;
            reach.add(runs.cases().get(i), status == ResultStatus.NOT_RUN || probed.get(i) ? item -> {} : marks::set);
            if (!asked && reach.marks() > SPARE_MARKS + MARKS_FOR_A_CASE * i) {
                return Optional.empty();
            }
        }
        exercised.or(failed);
        BitSet missed = reach.reached();
        missed.flip(0, criterion.size());
        return Optional.of(new SideMeasure(
                criterion.kind(),
                asked,
                criterion.size(),
                exercised,
                failed,
                missed.cardinality(),
                described(missed.stream().limit(asked ? CriterionResult.LISTED : LISTED), side),
                runs.cases().size() - reach.redundant(new BitSet()).size()));
    }

    private static List<String> described(IntStream items, SideCriterion.ComputedCriterion side) {
        Criterion criterion = side.criterion();
        var exampleOf = new HashMap<Integer, Case>();
        side.examples().forEach(each -> criterion.planned(each, item -> exampleOf.putIfAbsent(item, each)));
        return items.mapToObj(item -> criterion.describe(item)
                        + (exampleOf.containsKey(item)
                                ? ", as in " + exampleOf.get(item).describe()
                                : ""))
                .map(DisplayText::visible)
                .toList();
    }

    public int passedCount() {
        return exercised.cardinality() - failed.cardinality();
    }

    SideMeasure merge(SideMeasure other) {
        return new SideMeasure(
                kind,
                asked,
                total,
                CriterionResult.union(exercised, other.exercised),
                CriterionResult.union(failed, other.failed),
                missed,
                missedItems,
                enough);
    }
}
