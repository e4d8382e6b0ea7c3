package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * What one method's run covered.
 *
 * @param error why the method has no figures, such as a fault in its model; null if it has them
 */
public record MethodResult(
        MethodId id,
        List<String> techniques,
        List<CaseResult> cases,
        List<CriterionResult> coverage,
        List<String> notes,
        List<String> warnings,
        boolean minimal,
        @Nullable String error,
        PageDetail detail,
        MethodInsight insight) {

    /** The prefix of the kind of the single item that stands for a test skipped before its cases were known. */
    public static final String SKIPPED = "skipped ";

    public static MethodResult ofError(MethodId id, String error) {
        return new MethodResult(
                id,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                false,
                error,
                PageDetail.NONE,
                MethodInsight.NONE);
    }

    public MethodResult withDetail(PageDetail newDetail) {
        return new MethodResult(id, techniques, cases, coverage, notes, warnings, minimal, error, newDetail, insight);
    }

    public MethodResult withInsight(MethodInsight newInsight) {
        return new MethodResult(id, techniques, cases, coverage, notes, warnings, minimal, error, detail, newInsight);
    }

    public MethodResult withClassFailures(List<String> failures) {
        return failures.isEmpty() ? this : withInsight(insight.withClassFailures(failures));
    }

    /** How the test class failed outside any case, as in {@code @BeforeAll} or {@code @AfterAll}. */
    public List<String> classFailures() {
        return insight.evidence().classFailures();
    }

    /** The messages with which the method failed outside any case, as for a stale lock. */
    public List<String> methodFailures() {
        return insight.evidence().methodFailures();
    }

    private boolean failedOutsideCases() {
        return !classFailures().isEmpty() || !methodFailures().isEmpty();
    }

    /** How many cases failed on one attempt and passed on another. These cases also count as failed. */
    public long flakyCount() {
        long count = 0;
        for (CaseResult each : cases) {
            count += each.flaky() ? 1 : 0;
        }
        return count;
    }

    /** Whether the method has failures, and every case that failed also passed on another attempt. */
    public boolean isFlaky() {
        return flakyCount() > 0 && flakyCount() == count(ResultStatus.FAILED) && !failedOutsideCases();
    }

    /** The method's failures, known ones last, grouped by symptom. Each call works the groups out anew. */
    public List<FailureGroup> diagnosis() {
        return FailureGroup.of(this);
    }

    /** The command that runs the case at this index again, or empty if none is known. */
    public String rerun(int index) {
        return detail.rerun().isEmpty()
                ? ""
                : PageDetail.withCaseId(detail.rerun(), cases.get(index).id());
    }

    /** Why the case at this index did not run. Empty if it ran, as a known failure did. */
    public String whyNotRun(int index) {
        CaseResult result = cases.get(index);
        if (result.status() != ResultStatus.NOT_RUN || result.isKnownFailure()) {
            return "";
        }
        return insight.evidence()
                .skipReasons()
                .getOrDefault(
                        index,
                        result.selected()
                                ? "It was stopped before its body."
                                : "A filter, a shard or a condition such as @Disabled left it out.");
    }

    /** How many cases ended so. Known failures are in no such count. */
    public long count(ResultStatus status) {
        long count = 0;
        for (CaseResult each : cases) {
            count += each.status() == status && !each.isKnownFailure() ? 1 : 0;
        }
        return count;
    }

    public long knownCount() {
        long count = 0;
        for (CaseResult each : cases) {
            count += each.isKnownFailure() ? 1 : 0;
        }
        return count;
    }

    /** For each reason, the cases that failed for it, as in {@code SHOP-12 (2 cases)}. */
    public List<String> knownFailures() {
        var counts = new LinkedHashMap<String, Integer>();
        for (CaseResult each : cases) {
            if (each.isKnownFailure()) {
                counts.merge(String.valueOf(each.knownReason()), 1, Integer::sum);
            }
        }
        var lines = new ArrayList<String>();
        counts.forEach((reason, count) -> lines.add(reason + " (" + DisplayText.count(count, "case") + ")"));
        return lines;
    }

    /** False if the method was left out on purpose, as when it is disabled. No minimum then applies. */
    public boolean wasMeantToRun() {
        return cases.isEmpty()
                ? coverage.stream().noneMatch(each -> each.kind().startsWith(SKIPPED))
                : cases.stream().anyMatch(CaseResult::selected);
    }

    /** Whether the run was narrowed on purpose to some of the method's cases. */
    public boolean isPartial() {
        for (CaseResult each : cases) {
            if (each.selected() != cases.get(0).selected()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a case, the method or its class failed, or the method has no figures. */
    public boolean hasFailed() {
        return error != null
                || failedOutsideCases()
                || count(ResultStatus.FAILED) > 0
                || coverage.stream()
                        .anyMatch(each -> each.required() && !each.failed().isEmpty());
    }

    /** Whether a case or an item did not run, other than by a known failure or because it was left out on purpose. */
    public boolean hasGaps() {
        for (CaseResult each : cases) {
            if (each.selected() && each.status() == ResultStatus.NOT_RUN && !each.isKnownFailure()) {
                return true;
            }
        }
        boolean partial = isPartial();
        for (CriterionResult each : coverage) {
            if (each.required() && (partial ? each.undecided() : each.notRunCount()) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether every case and every required item passed, and neither the method nor its class failed. */
    public boolean isComplete() {
        return error == null
                && !failedOutsideCases()
                && count(ResultStatus.PASSED) == cases.size()
                && coverage.stream()
                        .filter(CriterionResult::required)
                        .allMatch(criterion -> criterion.passedCount() == criterion.total());
    }

    /** Joins two runs of the method, such as a first attempt and a retry. A case that ran in both counts once. */
    MethodResult merge(MethodResult other) {
        if (error != null || other.error != null) {
            return error != null ? this : other;
        }
        if (cases.isEmpty() != other.cases.isEmpty()) {
            return cases.isEmpty() ? other : this; // Some cases are known only to a run that reached them.
        }
        if (other.isLongerThan(this)) {
            return other.merge(this);
        }
        if (!isLongerThan(other)
                && !(caseKeys().equals(other.caseKeys()) && criterionKeys().equals(other.criterionKeys()))) {
            return ofError(id, "Its results come from different models, seeds or settings, and cannot be added up.");
        }
        return new MethodResult(
                id,
                techniques,
                zip(cases, other.cases, CaseResult::merge),
                zip(coverage, other.coverage, CriterionResult::merge),
                notes,
                warnings,
                minimal,
                null,
                detail.merge(other.detail),
                insight.merge(other.insight));
    }

    /** Whether this run has all that the other has, and after that what only a search can know. */
    private boolean isLongerThan(MethodResult other) {
        return cases.size() + coverage.size() > other.cases.size() + other.coverage.size()
                && techniques.contains("@StructuralCases")
                && startsWith(caseKeys(), other.caseKeys())
                && startsWith(criterionKeys(), other.criterionKeys());
    }

    private static boolean startsWith(List<String> whole, List<String> start) {
        return whole.size() >= start.size() && whole.subList(0, start.size()).equals(start);
    }

    private List<String> caseKeys() {
        return cases.stream().map(each -> each.id() + each.name()).toList();
    }

    private List<String> criterionKeys() {
        return coverage.stream()
                .map(criterion -> criterion.kind() + criterion.total())
                .toList();
    }

    /** Joins the elements at each index. Where the second list has ended, those of the first stay as they are. */
    static <T> List<T> zip(List<T> first, List<T> second, BiFunction<T, T, T> join) {
        return IntStream.range(0, first.size())
                .mapToObj(i -> i < second.size() ? join.apply(first.get(i), second.get(i)) : first.get(i))
                .toList();
    }
}
