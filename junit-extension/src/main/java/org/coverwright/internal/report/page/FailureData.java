package org.coverwright.internal.report.page;

import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.StepTrace;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.report.stored.StoredInsight;
import org.coverwright.internal.report.stored.StoredTrace;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.FailureGroup;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.PackedNumbers;
import org.coverwright.internal.result.SmallestFailure;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * How a method's cases failed or why they did not run, and the steps of its walks, for {@code failures.js} and
 * {@code steps.js}. Cases often share a symptom, a reason or a step, so each of those is written once.
 */
final class FailureData {
    private static final int OVERVIEW_LENGTH = 300;

    private final MethodResult result;
    private final List<FailureGroup> groups;
    private final Map<StepTrace.TracedStep, Integer> steps = new LinkedHashMap<>();

    FailureData(MethodResult result) {
        this.result = result;
        this.groups = result.diagnosis();
    }

    JsonFields json() {
        var traces = new TreeMap<Integer, StepTrace>();
        var known = new LinkedHashMap<String, List<Integer>>();
        var notRun = new LinkedHashMap<String, List<Integer>>();
        for (int index = 0; index < result.cases().size(); index++) {
            CaseResult each = result.cases().get(index);
            if (each.trace() != null) {
                traces.put(index, each.trace());
            }
            String reason = each.isKnownFailure() ? String.valueOf(each.knownReason()) : result.whyNotRun(index);
            if (each.isKnownFailure() || !reason.isEmpty()) {
                (each.isKnownFailure() ? known : notRun)
                        .computeIfAbsent(reason, key -> new ArrayList<>())
                        .add(index);
            }
        }
        JsonFields json = withSymptoms()
                .putObjects("known", List.copyOf(known.entrySet()), FailureData::reason)
                .putObjects("notRun", List.copyOf(notRun.entrySet()), FailureData::reason)
                .putObjects("groups", groups, this::group)
                .putByIndex("traces", traces, each -> trace(each).json());
        return json.putObjects("steps", List.copyOf(steps.keySet()), StoredTrace::writeStep);
    }

    /** The symptoms of the first failures, and of each group's example. */
    private JsonFields withSymptoms() {
        Set<Integer> examples = groups.stream().map(FailureGroup::example).collect(Collectors.toSet());
        var distinct = new LinkedHashMap<FailureSymptom, Integer>();
        var byCase = new TreeMap<Integer, Integer>();
        new TreeMap<>(result.insight().evidence().symptoms()).forEach((index, symptom) -> {
            if (distinct.size() < CriterionResult.LISTED || distinct.containsKey(symptom) || examples.contains(index)) {
                byCase.put(index, distinct.computeIfAbsent(symptom, key -> distinct.size()));
            }
        });
        return new JsonFields()
                .putObjects("symptoms", List.copyOf(distinct.keySet()), FailureData::symptom)
                .putByIndex("symptomOfCase", byCase, JsonPrimitive::new);
    }

    private static JsonFields reason(Map.Entry<String, List<Integer>> cases) {
        String packed = PackedNumbers.packSet(
                cases.getValue().stream().mapToInt(Integer::intValue).toArray());
        return new JsonFields().put("reason", cases.getKey()).put("cases", packed);
    }

    private static JsonFields symptom(FailureSymptom symptom) {
        return new JsonFields()
                .put("type", symptom.type())
                .put("heading", symptom.heading())
                .put("message", symptom.message())
                .put("whole", symptom.whole())
                .put("input", symptom.input())
                .putTexts("progress", symptom.progress());
    }

    private JsonFields trace(StepTrace trace) {
        var picks = new StringBuilder();
        trace.steps().forEach(step -> PackedNumbers.append(picks, steps.computeIfAbsent(step, key -> steps.size())));
        return new JsonFields().put("picks", picks.toString()).put("failedStep", trace.failedStep());
    }

    private JsonFields group(FailureGroup group) {
        return new JsonFields()
                .put("knownReason", group.knownReason())
                .put("example", group.example())
                .put("smallest", smallest(group.smallest()))
                .putNumbers("cases", group.cases())
                .putObjects(
                        "suspects",
                        group.suspects(),
                        suspect -> new JsonFields()
                                .putTexts("values", suspect.values())
                                .put("failures", suspect.failures()))
                .putObjects("verdicts", group.verdicts(), StoredInsight::writeVerdict);
    }

    private @Nullable JsonFields smallest(@Nullable SmallestFailure smallest) {
        return smallest == null
                ? null
                : new JsonFields()
                        .put("name", smallest.name())
                        .put("finding", smallest.finding())
                        .put("symptom", symptom(smallest.symptom()))
                        .put("trace", smallest.trace() == null ? null : trace(smallest.trace()));
    }

    /** The story of the first new failure in a few short lines, for the overview. */
    List<String> overviewLines() {
        List<FailureGroup> fresh =
                groups.stream().filter(group -> group.knownReason() == null).toList();
        if (fresh.isEmpty()) {
            return List.of();
        }
        FailureGroup group = fresh.get(0);
        var lines = new ArrayList<String>();
        SmallestFailure smallest = group.smallest();
        causeOf(group).ifPresent(lines::add);
        if (smallest != null || lines.isEmpty()) {
            lines.add(
                    smallest != null
                            ? "smallest case: " + smallest.name()
                            : "case: " + result.cases().get(group.example()).name());
        }
        lines.add(group.toldSymptom().brief());
        group.toldSymptom().progress().stream().limit(1).forEach(lines::add);
        if (fresh.size() > 1) {
            lines.add("and " + DisplayText.count(fresh.size() - 1, "more kind") + " of failure");
        }
        return lines.stream()
                .map(line -> DisplayText.capInMiddle(line, OVERVIEW_LENGTH))
                .toList();
    }

    /** Says whether other suspects are in as many failures, so that the first is not taken for the cause. */
    private static String suspectHeading(FailureGroup group) {
        int most = group.suspects().get(0).failures();
        long equals = group.suspects().stream()
                .filter(each -> each.failures() == most)
                .count();
        return equals == 1 ? "suspect: " : "one of several suspects: ";
    }

    private static Optional<String> causeOf(FailureGroup group) {
        return Stream.concat(
                        group.verdicts().stream()
                                .filter(each ->
                                        each.isConfirmed() && !each.cause().isEmpty())
                                .map(each -> "confirmed cause: " + String.join(", ", each.cause())),
                        group.suspects().stream().map(each -> suspectHeading(group) + String.join(", ", each.values())))
                .findFirst();
    }
}
