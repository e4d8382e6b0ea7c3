package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.internal.design.StepTrace;
import org.jspecify.annotations.Nullable;

/**
 * Cases that failed with the same type of exception at the same line, and walks at the same transition too. A group is
 * told as one story, by one of its cases.
 *
 * @param knownReason the reason of the cases' mark, if they are known failures
 * @param flaky whether each of the cases also passed on another attempt
 * @param cases the indexes of the group's cases
 * @param example the index of the case that tells the story: the first that was shrunk, or else one that failed soonest
 * @param symptom how the example failed
 * @param smallest what the example was shrunk to, if it was
 * @param suspects the likeliest first
 * @param verdicts what extra runs showed, if they were asked for
 */
public record FailureGroup(
        @Nullable String knownReason,
        boolean flaky,
        List<Integer> cases,
        int example,
        FailureSymptom symptom,
        @Nullable SmallestFailure smallest,
        List<SuspectValues> suspects,
        List<FailureEvidence.CauseVerdict> verdicts) {
    private static final int MOST_EXAMINED = 10;
    private static final int FEWEST_RANDOM_FAILURES = 3;

    /**
     * A combination of values that is in no passing case, although each smaller part of it is in one.
     *
     * @param values as {@code name=value}; or one coverage item, if the cases have one input
     * @param failures how many of the group's cases have these values
     */
    public record SuspectValues(List<String> values, int failures) {}

    /** How the smallest case failed or, without one, the example. */
    public FailureSymptom toldSymptom() {
        return smallest == null ? symptom : smallest.symptom();
    }

    /** What failures must share to be alike. */
    static List<String> kindOf(FailureSymptom symptom, @Nullable StepTrace trace, @Nullable String knownReason) {
        StepTrace.TracedStep step = trace == null ? null : trace.failed();
        return List.of(
                symptom.type(),
                symptom.site(),
                step == null ? "" : step.from() + "\n" + step.event() + "\n" + step.to(),
                knownReason == null ? "" : "known " + knownReason);
    }

    /** Groups a method's failures: first new ones, then flaky ones, then known ones, and among each the largest first. */
    static List<FailureGroup> of(MethodResult result) {
        FailureEvidence evidence = result.insight().evidence();
        if (evidence.symptoms().isEmpty()) {
            return List.of();
        }
        var alike = new LinkedHashMap<List<Object>, List<Integer>>();
        new TreeMap<>(evidence.symptoms()).forEach((index, symptom) -> {
            CaseResult each = result.cases().get(index);
            // A known failure that another attempt passed has its verdict from that attempt.
            if (each.status() != ResultStatus.PASSED) {
                List<String> kind = kindOf(symptom, each.trace(), each.isKnownFailure() ? each.knownReason() : null);
                alike.computeIfAbsent(List.of(kind, each.flaky()), key -> new ArrayList<>())
                        .add(index);
            }
        });
        var ordered = new ArrayList<>(alike.values());
        ordered.sort(Comparator.<List<Integer>>comparingInt(
                        cases -> rank(result.cases().get(cases.get(0))))
                .thenComparingInt(cases -> -cases.size()));
        List<DiagnosisFactor> factors =
                result.detail().columns().stream().map(DiagnosisFactor::of).toList();
        var groups = new ArrayList<FailureGroup>();
        ordered.forEach(cases -> groups.add(of(result, cases, factors, groups.size() < MOST_EXAMINED)));
        return groups;
    }

    private static int rank(CaseResult failed) {
        return failed.isKnownFailure() ? 2 : failed.flaky() ? 1 : 0;
    }

    private static FailureGroup of(
            MethodResult result, List<Integer> cases, List<DiagnosisFactor> factors, boolean examined) {
        FailureEvidence evidence = result.insight().evidence();
        List<CaseResult> results = result.cases();
        // Each shard shrinks a case of its own. The first of them is the one that a single run shrinks.
        int example = Collections.min(
                cases,
                Comparator.<Integer>comparingInt(
                                index -> evidence.smallest().containsKey(index) ? index : Integer.MAX_VALUE)
                        .thenComparing(index -> !symptomOf(index, evidence).whole())
                        .thenComparingInt(index -> failedStep(results.get(index))));
        CaseResult told = results.get(example);
        SmallestFailure smallest = evidence.smallest().get(example);
        // A case that failed on one of its soak's inputs casts no suspicion on its own values.
        List<Integer> byOwnValues = cases.stream()
                .filter(index -> symptomOf(index, evidence).ownValues())
                .toList();
        // An invalid case passes by being refused, which does not show that its valid values work.
        boolean allValid =
                byOwnValues.stream().allMatch(index -> results.get(index).valid());
        List<Integer> passing = !examined
                ? List.of()
                : IntStream.range(0, results.size())
                        .filter(i -> results.get(i).status() == ResultStatus.PASSED
                                && (results.get(i).valid() || !allValid))
                        .boxed()
                        .toList();
        // A flaky case passed with its values, a known failure has its cause, and a smallest case shows more.
        boolean suspicious = rank(told) == 0 && smallest == null && !passing.isEmpty();
        List<SuspectValues> suspects = List.of();
        if (suspicious && factors.size() == 1 && told.trace() == null && byOwnValues.size() > 1) {
            suspects = ItemSuspects.of(result, byOwnValues, passing);
        } else if (suspicious) {
            suspects = new SuspectFinder(factors, byOwnValues, passing).ranked();
        }
        return new FailureGroup(
                told.isKnownFailure() ? told.knownReason() : null,
                told.flaky(),
                cases,
                example,
                symptomOf(example, evidence),
                smallest,
                result.techniques().contains("@RandomCases") ? beyondChance(suspects, byOwnValues.size()) : suspects,
                told.isKnownFailure() ? List.of() : verdicts(evidence, factors, byOwnValues, passing));
    }

    private static FailureSymptom symptomOf(int index, FailureEvidence evidence) {
        return Objects.requireNonNull(evidence.symptoms().get(index));
    }

    private static int failedStep(CaseResult failed) {
        StepTrace trace = failed.trace();
        return trace == null || trace.failedStep() == 0 ? Integer.MAX_VALUE : trace.failedStep();
    }

    /** Most random values are in one case alone, so they are in no passing case whether or not they are to blame. */
    private static List<SuspectValues> beyondChance(List<SuspectValues> suspects, int failures) {
        return suspects.stream()
                .filter(each -> each.failures() == failures && failures >= FEWEST_RANDOM_FAILURES)
                .toList();
    }

    /**
     * The distinct verdicts on a group's cases. A passing case that has a cause's values refutes that cause, even from
     * another shard. An unconfirmed verdict is dropped if its case has the values of a confirmed cause.
     */
    private static List<FailureEvidence.CauseVerdict> verdicts(
            FailureEvidence evidence, List<DiagnosisFactor> factors, List<Integer> cases, List<Integer> passing) {
        var verdicts = new LinkedHashMap<Integer, FailureEvidence.CauseVerdict>();
        for (int index : cases) {
            FailureEvidence.CauseVerdict verdict = evidence.verdicts().get(index);
            if (verdict != null) {
                List<String> cause = verdict.cause();
                if (verdict.isConfirmed()
                        && passing.stream()
                                .anyMatch(each -> valuesOf(each, factors).containsAll(cause))) {
                    verdict = new FailureEvidence.CauseVerdict(
                            List.of(), verdict.extraRuns(), "no single combination explains it");
                }
                verdicts.put(index, verdict);
            }
        }
        List<List<String>> causes = verdicts.values().stream()
                .filter(FailureEvidence.CauseVerdict::isConfirmed)
                .map(FailureEvidence.CauseVerdict::cause)
                .toList();
        var distinct = new LinkedHashMap<List<Object>, FailureEvidence.CauseVerdict>();
        verdicts.forEach((index, verdict) -> {
            if (verdict.isConfirmed() || causes.stream().noneMatch(valuesOf(index, factors)::containsAll)) {
                distinct.putIfAbsent(List.of(verdict.cause(), verdict.doubt()), verdict);
            }
        });
        return List.copyOf(distinct.values());
    }

    private static List<String> valuesOf(int index, List<DiagnosisFactor> factors) {
        return factors.stream()
                .map(factor -> factor.labels().get(factor.choices().get(index)))
                .toList();
    }
}
