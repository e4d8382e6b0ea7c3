package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Cases that failed with the same type of exception at the same line, and the values that may cause the failure.
 *
 * @param symptom how the group's first case failed
 * @param cases the indexes of the group's cases
 * @param suspects the likeliest first
 * @param verdicts what extra runs showed, if they were asked for
 */
public record FailureGroup(
        FailureSymptom symptom,
        List<Integer> cases,
        List<SuspectValues> suspects,
        List<FailureEvidence.CauseVerdict> verdicts) {

    private static final int MOST_EXAMINED = 10;

    /**
     * A combination of values that is in no passing case, although each smaller part of it is in one.
     *
     * @param values as {@code name=value}
     * @param failures how many of the group's cases have these values
     */
    public record SuspectValues(List<String> values, int failures) {}

    /** Groups a method's failures, the largest group first. */
    static List<FailureGroup> of(FailureEvidence evidence, List<CaseResult> results, List<ValueColumn> columns) {
        if (evidence.symptoms().isEmpty()) {
            return List.of();
        }
        List<DiagnosisFactor> factors =
                columns.stream().map(DiagnosisFactor::of).toList();
        var alike = new LinkedHashMap<List<String>, List<Integer>>();
        new TreeMap<>(evidence.symptoms())
                .forEach((index, symptom) -> alike.computeIfAbsent(
                                List.of(symptom.type(), symptom.site()), key -> new ArrayList<>())
                        .add(index));
        var groups = new ArrayList<FailureGroup>();
        for (List<Integer> cases : alike.values().stream()
                .sorted(Comparator.comparing(each -> -each.size()))
                .toList()) {
            // A case that failed on one of its soak's inputs casts no suspicion on its own values.
            List<Integer> byOwnValues = cases.stream()
                    .filter(index -> Objects.requireNonNull(evidence.symptoms().get(index))
                            .ownValues())
                    .toList();
            // An invalid case passes by being refused, which does not show that its valid values work.
            boolean allValid =
                    byOwnValues.stream().allMatch(index -> results.get(index).valid());
            List<Integer> passing = groups.size() >= MOST_EXAMINED
                    ? List.of()
                    : IntStream.range(0, results.size())
                            .filter(i -> results.get(i).status() == ResultStatus.PASSED
                                    && (results.get(i).valid() || !allValid))
                            .boxed()
                            .toList();
            groups.add(new FailureGroup(
                    Objects.requireNonNull(evidence.symptoms().get(cases.get(0))),
                    cases,
                    passing.isEmpty() ? List.of() : new SuspectFinder(factors, byOwnValues, passing).ranked(),
                    verdicts(evidence, factors, byOwnValues, passing)));
        }
        return groups;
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
