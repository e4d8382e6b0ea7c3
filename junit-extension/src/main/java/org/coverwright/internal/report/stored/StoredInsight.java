package org.coverwright.internal.report.stored;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.result.FailureEvidence;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.result.MethodInsight;
import org.coverwright.internal.result.SideMeasure;
import org.coverwright.internal.result.SmallestFailure;

/** The stored form of a {@link MethodInsight}. The page's script reads verdicts and omissions in this form too. */
public final class StoredInsight {
    private StoredInsight() {}

    static JsonFields write(MethodInsight insight) {
        return new JsonFields()
                .put("evidence", writeEvidence(insight.evidence()))
                .putNumbers("redundant", insight.redundant())
                .putObjects("sideMeasures", insight.sideMeasures(), StoredInsight::writeSideMeasure)
                .putObjects("leftOut", insight.leftOut(), StoredInsight::writeLeftOut)
                .putTexts("rowsToAdd", insight.rowsToAdd())
                .put("fewestRows", insight.fewestRows());
    }

    static MethodInsight read(JsonFields json) {
        return new MethodInsight(
                readEvidence(json.object("evidence")),
                json.has("redundant") ? json.numbers("redundant") : null,
                json.objects("sideMeasures", StoredInsight::readSideMeasure),
                json.objects("leftOut", StoredInsight::readLeftOut),
                json.texts("rowsToAdd"),
                json.flag("fewestRows"));
    }

    private static JsonFields writeEvidence(FailureEvidence evidence) {
        var own = new HashMap<Integer, FailureSymptom>();
        var shared = new LinkedHashMap<FailureSymptom, BitSet>();
        evidence.symptoms().forEach((index, symptom) -> {
            if (symptom.isBare()) {
                shared.computeIfAbsent(symptom, key -> new BitSet()).set(index);
            } else {
                own.put(index, symptom);
            }
        });
        return new JsonFields()
                .putByIndex("symptoms", own, each -> writeSymptom(each).json())
                .putObjects(
                        "sharedSymptoms",
                        shared.entrySet(),
                        each -> writeSymptom(each.getKey()).put("cases", each.getValue()))
                .putByIndex(
                        "verdicts",
                        evidence.verdicts(),
                        each -> writeVerdict(each).json())
                .putByIndex(
                        "smallest",
                        evidence.smallest(),
                        each -> writeSmallest(each).json())
                .putByIndex("skipReasons", evidence.skipReasons(), JsonPrimitive::new)
                .putTexts("classFailures", evidence.classFailures())
                .putTexts("methodFailures", evidence.methodFailures());
    }

    private static FailureEvidence readEvidence(JsonFields json) {
        Map<Integer, FailureSymptom> symptoms = json.byIndex("symptoms", each -> readSymptom(JsonFields.of(each)));
        if (json.has("sharedSymptoms")) {
            for (JsonFields shared : json.objects("sharedSymptoms", each -> each)) {
                FailureSymptom symptom = readSymptom(shared);
                shared.bits("cases").stream().forEach(index -> symptoms.put(index, symptom));
            }
        }
        return new FailureEvidence(
                symptoms,
                json.byIndex("verdicts", each -> readVerdict(JsonFields.of(each))),
                json.has("smallest") ? json.byIndex("smallest", each -> readSmallest(JsonFields.of(each))) : Map.of(),
                json.has("skipReasons") ? json.byIndex("skipReasons", JsonElement::getAsString) : Map.of(),
                json.has("classFailures") ? json.texts("classFailures") : List.of(),
                json.has("methodFailures") ? json.texts("methodFailures") : List.of());
    }

    private static JsonFields writeSymptom(FailureSymptom symptom) {
        JsonFields json = new JsonFields()
                .put("type", symptom.type())
                .put("site", symptom.site())
                .put("message", symptom.message())
                .put("abridged", symptom.whole() ? null : true)
                .put("ownValues", symptom.ownValues())
                .put("input", symptom.input().isEmpty() ? null : symptom.input());
        return symptom.progress().isEmpty() ? json : json.putTexts("progress", symptom.progress());
    }

    private static FailureSymptom readSymptom(JsonFields json) {
        return new FailureSymptom(
                json.text("type"),
                json.text("site"),
                json.text("message"),
                !(json.has("abridged") && json.flag("abridged")),
                json.flag("ownValues"),
                json.has("input") ? json.text("input") : "",
                json.has("progress") ? json.texts("progress") : List.of());
    }

    private static JsonFields writeSmallest(SmallestFailure smallest) {
        return new JsonFields()
                .put("name", smallest.name())
                .put("symptom", writeSymptom(smallest.symptom()))
                .put("finding", smallest.finding())
                .put("trace", smallest.trace() == null ? null : StoredTrace.write(smallest.trace()));
    }

    private static SmallestFailure readSmallest(JsonFields json) {
        return new SmallestFailure(
                json.text("name"),
                readSymptom(json.object("symptom")),
                json.text("finding"),
                json.has("trace") ? StoredTrace.read(json.object("trace")) : null);
    }

    public static JsonFields writeVerdict(FailureEvidence.CauseVerdict verdict) {
        return new JsonFields()
                .putTexts("cause", verdict.cause())
                .put("extraRuns", verdict.extraRuns())
                .put("doubt", verdict.doubt());
    }

    private static FailureEvidence.CauseVerdict readVerdict(JsonFields json) {
        return new FailureEvidence.CauseVerdict(json.texts("cause"), json.number("extraRuns"), json.text("doubt"));
    }

    private static JsonFields writeSideMeasure(SideMeasure side) {
        return new JsonFields()
                .put("kind", side.kind())
                .put("asked", side.asked())
                .put("total", side.total())
                .put("exercised", side.exercised())
                .put("failed", side.failed())
                .put("missed", side.missed())
                .putTexts("missedItems", side.missedItems())
                .put("enough", side.enough());
    }

    private static SideMeasure readSideMeasure(JsonFields json) {
        return new SideMeasure(
                json.text("kind"),
                json.flag("asked"),
                json.number("total"),
                json.bits("exercised"),
                json.bits("failed"),
                json.number("missed"),
                json.texts("missedItems"),
                json.number("enough"));
    }

    public static JsonFields writeLeftOut(SideCriterion.LeftOut leftOut) {
        return new JsonFields().put("kind", leftOut.kind()).put("reason", leftOut.reason());
    }

    private static SideCriterion.LeftOut readLeftOut(JsonFields json) {
        return new SideCriterion.LeftOut(json.text("kind"), json.text("reason"));
    }
}
