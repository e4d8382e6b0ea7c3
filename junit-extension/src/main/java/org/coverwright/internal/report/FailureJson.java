package org.coverwright.internal.report;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.StepTrace;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.FailureEvidence;
import org.coverwright.internal.result.FailureGroup;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.SmallestFailure;
import org.jspecify.annotations.Nullable;

/** Writes a method's failures, and the steps of its walks, into {@code coverage.json}. */
final class FailureJson {
    private FailureJson() {}

    static void writeGroups(MethodResult result, ReportJsonWriter json) throws IOException {
        List<FailureGroup> groups = result.diagnosis();
        List<FailureGroup> known =
                groups.stream().filter(group -> group.knownReason() != null).toList();
        json.putObjects(
                "diagnosis", groups.subList(0, groups.size() - known.size()), group -> writeGroup(group, result, json));
        if (!known.isEmpty()) {
            json.putObjects("knownFailures", known, group -> writeGroup(group, result, json));
        }
    }

    /** Writes the message of a case that failed, or the reason why it was skipped. */
    static void writeEnding(MethodResult result, int index, ReportJsonWriter json) throws IOException {
        FailureEvidence evidence = result.insight().evidence();
        FailureSymptom symptom = evidence.symptoms().get(index);
        if (symptom != null && symptom.whole()) {
            json.put("message", symptom.message());
        }
        if (evidence.skipReasons().containsKey(index)
                && !result.whyNotRun(index).isEmpty()) {
            json.put("reason", result.whyNotRun(index));
        }
    }

    private static void writeGroup(FailureGroup group, MethodResult result, ReportJsonWriter json) throws IOException {
        CaseResult example = result.cases().get(group.example());
        json.put("type", group.symptom().type()).put("site", group.symptom().site());
        if (group.knownReason() != null) {
            json.put("reason", group.knownReason());
        }
        if (group.flaky()) {
            json.put("flaky", true);
        }
        json.putObjects("suspects", group.suspects(), suspect -> {
            json.putTexts("values", suspect.values()).put("failures", suspect.failures());
        });
        json.putObjects("verdicts", group.verdicts(), verdict -> {
            json.put("confirmed", verdict.isConfirmed()).put("extraRuns", verdict.extraRuns());
            if (verdict.isConfirmed()) {
                json.putTexts("cause", verdict.cause());
            } else {
                json.put("doubt", verdict.doubt());
            }
        });
        json.put("case", example.id());
        writeRun(
                group.symptom().input().isEmpty()
                        ? example.name()
                        : group.symptom().input(),
                group.symptom(),
                example.trace(),
                json);
        SmallestFailure smallest = group.smallest();
        if (smallest != null) {
            json.name("smallest").beginObject();
            writeRun(smallest.name(), smallest.symptom(), smallest.trace(), json);
            json.put("finding", smallest.finding()).endObject();
        }
        json.put("rerun", result.rerun(group.example()));
        json.putTexts("cases", InsightJson.ids(group.cases(), result));
    }

    private static void writeRun(String name, FailureSymptom symptom, @Nullable StepTrace trace, ReportJsonWriter json)
            throws IOException {
        json.put("name", name).put("message", symptom.message());
        if (!symptom.progress().isEmpty()) {
            json.putTexts("progress", symptom.progress());
        }
        writeTrace(trace, json);
    }

    static void writeTrace(@Nullable StepTrace trace, ReportJsonWriter json) throws IOException {
        if (trace != null && trace.failedStep() > 0) {
            json.put("failedStep", trace.failedStep());
        }
        if (trace != null && !trace.steps().isEmpty()) {
            json.putOneLineObjects("steps", trace.steps(), step -> writeStep(step, json));
        }
    }

    private static void writeStep(StepTrace.TracedStep step, ReportJsonWriter json) throws IOException {
        if (step.from().isEmpty()) {
            json.put("text", step.event());
            return;
        }
        json.put("from", step.from()).put("event", step.event());
        json.name("data").beginObject();
        for (Map.Entry<String, String> component : step.data().entrySet()) {
            json.put(component.getKey(), component.getValue());
        }
        json.endObject();
        json.put("to", step.to()).put("valid", step.valid());
    }
}
