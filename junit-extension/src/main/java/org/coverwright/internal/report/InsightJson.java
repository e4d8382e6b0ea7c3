package org.coverwright.internal.report;

import java.io.IOException;
import java.util.List;
import org.coverwright.internal.result.FailureGroup;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.result.MethodInsight;
import org.coverwright.internal.result.MethodResult;

/** Writes a method's diagnosis, redundant cases, side measures and missing rows into {@code coverage.json}. */
final class InsightJson {

    private InsightJson() {}

    static void write(MethodResult result, ReportJsonWriter json) throws IOException {
        MethodInsight insight = result.insight();
        json.putObjects("diagnosis", result.diagnosis(), group -> writeGroup(group, result, json));
        List<Integer> redundant = insight.redundant();
        if (redundant != null) {
            json.putTexts("redundantCases", ids(redundant, result));
        }
        json.putObjects("sideMeasures", insight.sideMeasures(), side -> {
            json.put("kind", side.kind()).put("total", side.total());
            json.put("reached", side.exercised().cardinality()).put("passed", side.passedCount());
            json.put("enoughCases", side.enough()).put("missed", side.missed());
            json.putTexts("missedItems", side.missedItems());
        });
        json.putObjects("notMeasured", insight.leftOut(), each -> {
            json.put("kind", each.kind()).put("reason", each.reason());
        });
        json.putTexts("rowsToAdd", insight.rowsToAdd());
        if (!insight.rowsToAdd().isEmpty()) {
            json.put("fewestRows", insight.fewestRows());
        }
    }

    private static List<String> ids(List<Integer> indexes, MethodResult result) {
        return indexes.stream().map(index -> result.cases().get(index).id()).toList();
    }

    private static void writeGroup(FailureGroup group, MethodResult result, ReportJsonWriter json) throws IOException {
        FailureSymptom symptom = group.symptom();
        json.put("type", symptom.type()).put("site", symptom.site()).put("message", symptom.message());
        if (!symptom.smallest().isEmpty()) {
            json.put("smallest", symptom.smallest());
        }
        json.putTexts("cases", ids(group.cases(), result));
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
    }
}
