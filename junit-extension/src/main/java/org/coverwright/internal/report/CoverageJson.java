package org.coverwright.internal.report;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodId.EnclosingClass;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.ResultStatus;
import org.coverwright.internal.structure.result.ClassCoverage;

/** Writes {@code coverage.json}, whose fields docs/reports.md defines. */
final class CoverageJson implements AppendableFormat {
    private static final int FORMAT = 1;

    @Override
    public String fileName() {
        return "coverage.json";
    }

    @Override
    public String section(MethodResult result) {
        return ReportJsonWriter.text(json -> writeMethod(result, json));
    }

    @Override
    public String section(ClassCoverage coverage) {
        return ReportJsonWriter.text(json -> StructureJson.write(coverage, json));
    }

    @Override
    public String separator() {
        return ",\n  ";
    }

    @Override
    public String frame(String methods, List<String> classes, List<String> problems) {
        return ReportJsonWriter.text(json -> {
            json.beginObject().name("format").value(FORMAT);
            json.name("tests").beginArray().jsonValue(methods).endArray();
            json.name("structure").beginArray();
            for (String section : classes) {
                json.jsonValue(section);
            }
            json.endArray();
            json.putTexts("problems", problems).endObject();
        });
    }

    private static void writeMethod(MethodResult result, ReportJsonWriter json) throws IOException {
        MethodId id = result.id();
        json.beginObject();
        json.put("class", id.className()).put("method", id.method()).put("parameterTypes", id.parameterTypes());
        if (!id.nesting().isEmpty()) {
            json.putTexts(
                    "within",
                    id.nesting().stream().map(EnclosingClass::className).toList());
            json.putTexts("invocations", id.invocations());
        }
        if (result.error() != null) {
            json.put("error", result.error());
        }
        json.putTexts("techniques", result.techniques())
                .put("partial", result.isPartial())
                .put("minimal", result.minimal())
                .putTexts("notes", result.notes())
                .putTexts("warnings", result.warnings())
                .putTexts("classFailures", result.classFailures())
                .putTexts("methodFailures", result.methodFailures())
                .putOneLineObjects(
                        "cases",
                        IntStream.range(0, result.cases().size()).boxed().toList(),
                        index -> writeCase(result, index, json))
                .putObjects("coverage", result.coverage(), each -> writeCriterion(each, json));
        FailureJson.writeGroups(result, json);
        InsightJson.write(result, json);
        json.endObject();
    }

    private static void writeCase(MethodResult method, int index, ReportJsonWriter json) throws IOException {
        CaseResult result = method.cases().get(index);
        json.put("id", result.id()).put("name", result.name());
        json.put("valid", result.valid());
        if (result.isKnownFailure()) {
            json.put("status", "knownFailure").put("reason", String.valueOf(result.knownReason()));
        } else {
            json.put("status", result.status().word());
        }
        if (result.flaky()) {
            json.put("flaky", true);
        }
        if (result.status() != ResultStatus.PASSED) {
            FailureJson.writeEnding(method, index, json);
        }
        FailureJson.writeTrace(result.trace(), json);
    }

    private static void writeCriterion(CriterionResult criterion, ReportJsonWriter json) throws IOException {
        json.put("kind", criterion.kind())
                .put("required", criterion.required())
                .put("total", criterion.total())
                .put("passed", criterion.passedCount())
                .put("failed", criterion.failedCount())
                .put("notRun", criterion.notRunCount())
                .put("undecided", criterion.undecided())
                .put("infeasible", criterion.infeasibleCount())
                .putTexts("failedItems", criterion.failedItems())
                .putTexts("notRunItems", criterion.notRunItems());
        if (criterion.knownCount() > 0) {
            json.put("knownFailures", criterion.knownCount());
        }
        json.putObjects("infeasibleItems", criterion.infeasible(), each -> {
            json.put("item", each.item()).put("cause", each.cause());
        });
    }
}
