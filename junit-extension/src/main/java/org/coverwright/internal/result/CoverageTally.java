package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.CaseSearch;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.FollowUpFinding;
import org.coverwright.internal.design.NamedCases;
import org.coverwright.internal.design.StepTrace;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.util.DisplayText;

/**
 * Counts what the cases of one test method really covered. Cases may end on any thread.
 *
 * <ol>
 * <li>Create one tally for each run of the method, and {@link #select} each case that the run means to execute.
 * <li>Call {@link #record} as each case ends. The design's criteria say which items the case exercised.
 * <li>For a failure, also call {@link #recordSymptom}, and {@link #recordSmallest}, {@link #recordFinding} or
 * {@link #cannotConfirm} after any extra runs.
 * <li>At the end, take the {@link #result}. A report also needs {@link #detail}, {@link #evidence} and {@link #runs}.
 * </ol>
 */
public final class CoverageTally {
    /** How many steps of passing walks a method's report keeps, and as many again of failing ones. */
    private static final int MOST_STEPS = 20_000;

    private final MethodId id;
    private final List<String> techniques;
    private Design design;
    private NamedCases namedCases;
    private ResultStatus[] statuses;
    private final BitSet selected = new BitSet();
    private final List<CriterionTally> tallies = new ArrayList<>();
    private final FailureRecorder failures = new FailureRecorder();
    private final List<CaseRuns.TrackedRun> probed = new ArrayList<>();
    private final Map<Integer, String> knownReasons = new HashMap<>();
    private final Map<Integer, StepTrace> traces = new HashMap<>();
    private int stepsOfPassing;
    private int stepsOfFailing;

    private record CriterionTally(
            Criterion criterion, BitSet exercised, BitSet failed, BitSet known, LinkRecorder links) {}

    public CoverageTally(MethodId id, List<String> techniques, Design design, NamedCases namedCases) {
        this.id = id;
        this.techniques = techniques;
        this.design = design;
        this.namedCases = namedCases;
        this.statuses = new ResultStatus[namedCases.size()];
        Arrays.fill(statuses, ResultStatus.NOT_RUN);
        design.criteria().forEach(this::add);
    }

    /** Adds a criterion, by which only the cases that end from now on are measured. */
    public synchronized void add(Criterion criterion) {
        tallies.add(new CriterionTally(
                criterion, new BitSet(), new BitSet(), new BitSet(), new LinkRecorder(criterion, namedCases.cases())));
    }

    /** Notes that the design's search has run to its end, and takes the design with the found cases after its own. */
    public synchronized void recordSearch(Design longer, NamedCases itsCases) {
        statuses = Arrays.copyOf(statuses, itsCases.size());
        Arrays.fill(statuses, namedCases.size(), statuses.length, ResultStatus.NOT_RUN);
        design = longer;
        namedCases = itsCases;
        for (CriterionTally each : tallies) {
            each.links().extendTo(itsCases.cases());
            if (each.criterion().kind().equals(CaseSearch.KIND)) {
                each.exercised().set(0);
            }
        }
    }

    /** Notes that the case at this index is meant to run: no filter or shard has left it out. */
    public synchronized void select(int index) {
        selected.set(index);
    }

    public synchronized boolean hasSelected() {
        return !selected.isEmpty();
    }

    /** Counts a case that ran. A case that was skipped or aborted is never recorded. */
    public synchronized void record(int index, boolean passed, List<TrackedArgument> probes) {
        if (!probes.isEmpty() && statuses[index] != ResultStatus.FAILED) {
            keepTrace(index, passed, probes.get(0));
        }
        statuses[index] = statuses[index].merge(passed ? ResultStatus.PASSED : ResultStatus.FAILED);
        // A soak may have millions of runs, which are too many to keep.
        if (!(passed && probes.isEmpty()) && design.extraRuns().soaks().isEmpty()) {
            probed.add(new CaseRuns.TrackedRun(index, passed, List.copyOf(probes)));
        }
        for (CriterionTally each : tallies) {
            each.links().record(index, passed, probes);
            int size = each.criterion().size();
            Case testCase = namedCases.cases().get(index);
            each.criterion()
                    .exercised(testCase, probes, item -> each.exercised().set(Objects.checkIndex(item, size)));
            if (!passed) {
                each.criterion().exercised(testCase, TrackedArgument.failingParts(probes), each.failed()::set);
            }
        }
    }

    private void keepTrace(int index, boolean passed, TrackedArgument walk) {
        StepTrace trace = walk.trace(passed, MOST_STEPS - (passed ? stepsOfPassing : stepsOfFailing));
        if (trace != null) {
            traces.put(index, trace);
            stepsOfPassing += passed ? trace.steps().size() : 0;
            stepsOfFailing += passed ? 0 : trace.steps().size();
        }
    }

    /** Counts a case that failed as its mark says. It spoils no item that another case passes. */
    public synchronized void recordKnownFailure(int index, String reason, List<TrackedArgument> probes) {
        knownReasons.put(index, reason);
        if (!probes.isEmpty()) {
            keepTrace(index, false, probes.get(0));
        }
        tallies.forEach(each -> each.criterion().exercised(namedCases.cases().get(index), probes, each.known()::set));
    }

    public synchronized void recordSymptom(int index, FailureSymptom symptom) {
        failures.symptom(index, symptom, traces.get(index), knownReasons.get(index));
    }

    /** Notes what the failing case at this index was shrunk to, and how that run failed. */
    public synchronized void recordSmallest(
            int index, Case smallest, Throwable thrown, List<TrackedArgument> probes, String finding) {
        failures.smallest(
                index,
                new SmallestFailure(
                        smallest.titled("").describe(),
                        FailureSymptom.of(thrown, probes),
                        DisplayText.visible(finding),
                        probes.isEmpty() ? null : probes.get(0).trace(false, MOST_STEPS)));
    }

    /** Notes a message with which the method fails once its cases have run. */
    public synchronized void recordMethodFailure(String message) {
        failures.methodFailed(message);
    }

    /** Notes why an assumption or a condition stopped a case. */
    public synchronized void recordSkip(int index, String reason) {
        failures.skipped(index, reason);
    }

    /** Notes what extra runs showed about the cause of a case's failure. */
    public synchronized void recordFinding(FollowUpFinding finding) {
        int index = namedCases.ids().indexOf(finding.failing().id());
        var labels = new HashMap<String, String>();
        ValueColumn.of(namedCases.cases()).forEach(column -> labels.put(column.parameter(), column.labelAt(index)));
        List<String> cause = finding.cause().stream()
                .map(input -> DiagnosisFactor.describe(
                        input.parameter(), labels.getOrDefault(input.parameter(), ValueColumn.labelOf(input.value()))))
                .toList();
        failures.verdict(
                index,
                new FailureEvidence.CauseVerdict(cause, finding.extraRuns(), DisplayText.visible(finding.doubt())));
    }

    /** Notes why the extra runs that were asked for cannot be made. */
    public synchronized void cannotConfirm(String reason) {
        failures.cannotConfirm(reason);
    }

    public synchronized List<Case> passingCases() {
        return IntStream.range(0, namedCases.size())
                .filter(index -> statuses[index] == ResultStatus.PASSED)
                .mapToObj(namedCases.cases()::get)
                .toList();
    }

    public synchronized CaseRuns runs() {
        return new CaseRuns(namedCases.cases(), List.of(statuses), List.copyOf(probed));
    }

    public synchronized FailureEvidence evidence() {
        return failures.evidence();
    }

    public synchronized MethodResult result() {
        List<CaseResult> cases = IntStream.range(0, namedCases.size())
                .mapToObj(i -> new CaseResult(
                        namedCases.ids().get(i),
                        namedCases.names().get(i),
                        namedCases.cases().get(i).valid(),
                        selected.get(i),
                        statuses[i],
                        knownReasons.get(i),
                        traces.get(i)))
                .toList();
        List<CriterionResult> coverage = tallies.stream()
                .map(each -> CriterionResult.of(
                        each.criterion(), each.exercised(), each.failed(), each.known(), settled(each)))
                .toList();
        return new MethodResult(
                id,
                techniques,
                cases,
                coverage,
                visible(design.notes()),
                visible(design.warnings()),
                design.minimal(),
                null,
                PageDetail.NONE,
                MethodInsight.NONE);
    }

    /** @param rerun the command that runs one case, without the case's id at its end */
    public synchronized PageDetail detail(String rerun) {
        return new PageDetail(
                rerun,
                PageDetail.figuresOf(design.sketches()),
                ValueColumn.of(namedCases.cases()),
                ValueColumn.besideInputs(namedCases.cases()),
                tallies.stream().map(each -> each.links().links()).toList());
    }

    /**
     * The items that this shard need not describe as missing: those exercised, and those that only other shards' cases
     * reach. The latter would fill the limited list of descriptions, and crowd out the items that a merge must name.
     */
    private BitSet settled(CriterionTally each) {
        var settled = new BitSet();
        if (!selected.isEmpty()
                && selected.cardinality() < namedCases.size()
                && each.criterion().size() - each.exercised().cardinality() > CriterionResult.LISTED) {
            var own = new BitSet();
            for (int i = 0; i < namedCases.size(); i++) {
                each.criterion().planned(namedCases.cases().get(i), (selected.get(i) ? own : settled)::set);
            }
            settled.andNot(own);
        }
        settled.or(each.exercised());
        return settled;
    }

    private static List<String> visible(List<String> sentences) {
        return sentences.stream().map(DisplayText::visible).toList();
    }
}
