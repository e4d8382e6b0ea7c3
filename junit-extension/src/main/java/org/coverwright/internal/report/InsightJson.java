package org.coverwright.internal.report;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.result.FailureEvidence;
import org.coverwright.internal.result.FailureGroup;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.result.MethodInsight;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.SideMeasure;

/** Writes a method's diagnosis, redundant cases, side measures and missing rows into {@code coverage.json}. */
final class InsightJson {

    private InsightJson() {}

    static void write(MethodResult result, JsonWriter json) throws IOException {
        MethodInsight insight = result.insight();
        json.name("diagnosis").beginArray();
        for (FailureGroup group : result.diagnosis()) {
            group(group, result, json);
        }
        json.endArray();
        List<Integer> redundant = insight.redundant();
        if (redundant != null) {
            CoverageJson.strings("redundantCases", ids(redundant, result), json);
        }
        json.name("sideMeasures").beginArray();
        for (SideMeasure side : insight.sideMeasures()) {
            json.beginObject().name("kind").value(side.kind()).name("total").value(side.total());
            json.name("reached")
                    .value(side.exercised().cardinality())
                    .name("passed")
                    .value(side.passedCount());
            json.name("enoughCases").value(side.enough()).name("missed").value(side.missed());
            CoverageJson.strings("missedItems", side.missedItems(), json);
            json.endObject();
        }
        json.endArray();
        json.name("notMeasured").beginArray();
        for (SideCriterion.LeftOut each : insight.leftOut()) {
            json.beginObject()
                    .name("kind")
                    .value(each.kind())
                    .name("reason")
                    .value(each.reason())
                    .endObject();
        }
        json.endArray();
        CoverageJson.strings("rowsToAdd", insight.rowsToAdd(), json);
        if (!insight.rowsToAdd().isEmpty()) {
            json.name("fewestRows").value(insight.fewestRows());
        }
    }

    private static List<String> ids(List<Integer> indexes, MethodResult result) {
        return indexes.stream().map(index -> result.cases().get(index).id()).toList();
    }

    private static void group(FailureGroup group, MethodResult result, JsonWriter json) throws IOException {
        FailureSymptom symptom = group.symptom();
        json.beginObject().name("type").value(symptom.type()).name("site").value(symptom.site());
        json.name("message").value(symptom.message());
        CoverageJson.strings("cases", ids(group.cases(), result), json);
        json.name("suspects").beginArray();
        for (FailureGroup.Suspect suspect : group.suspects()) {
            CoverageJson.strings("values", suspect.values(), json.beginObject());
            json.name("failures").value(suspect.failures()).endObject();
        }
        json.endArray().name("verdicts").beginArray();
        for (FailureEvidence.Verdict verdict : group.verdicts()) {
            json.beginObject()
                    .name("confirmed")
                    .value(verdict.isConfirmed())
                    .name("extraRuns")
                    .value(verdict.extraRuns());
            if (verdict.isConfirmed()) {
                CoverageJson.strings("cause", verdict.cause(), json);
            } else {
                json.name("doubt").value(verdict.doubt());
            }
            json.endObject();
        }
        json.endArray().endObject();
    }
}
