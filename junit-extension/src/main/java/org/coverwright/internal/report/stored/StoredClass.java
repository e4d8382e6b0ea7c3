package org.coverwright.internal.report.stored;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.EnumMap;
import java.util.List;
import java.util.TreeMap;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.CodeItem;
import org.coverwright.internal.structure.model.DataFlowAnomaly;
import org.coverwright.internal.structure.model.EvaluationFeasibility;
import org.coverwright.internal.structure.model.ExcludedCode;
import org.coverwright.internal.structure.model.MethodSelection;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.result.CaseFlags;
import org.coverwright.internal.structure.result.ClassResult;
import org.coverwright.internal.structure.result.DeferredMinimums;
import org.coverwright.internal.structure.result.StructureMinimums;
import org.jspecify.annotations.Nullable;

/** A measured class's {@code result.json} in a report part. */
public final class StoredClass {
    private StoredClass() {}

    public static JsonFields write(ClassResult result) {
        return new JsonFields()
                .put("className", result.className())
                .put("outline", writeStructure(result.structure()))
                .put("selection", writeSelection(result.selection()))
                .putObjects("failures", result.failures(), StoredClass::writeGap)
                .putObjects("cases", result.cases(), StoredClass::writeCaseFlags)
                .putNumbers("unattributed", result.unattributed())
                .putObjects("deferred", result.deferred(), StoredClass::writeDeferredMinimums);
    }

    public static ClassResult read(JsonFields json) {
        return new ClassResult(
                json.text("className"),
                readStructure(json.object("outline")),
                readSelection(json),
                json.objects("failures", StoredClass::readGap),
                json.objects("cases", StoredClass::readCaseFlags),
                json.numbers("unattributed"),
                json.objects("deferred", StoredClass::readDeferredMinimums));
    }

    private static @Nullable JsonFields writeSelection(MethodSelection selection) {
        var members = new JsonFields();
        selection.members().forEach(members::putTexts);
        return selection.isWholeClass()
                ? null
                : new JsonFields().putTexts("methods", selection.methods()).put("members", members);
    }

    private static MethodSelection readSelection(JsonFields owner) {
        if (!owner.has("selection")) {
            return MethodSelection.WHOLE_CLASS;
        }
        JsonFields stored = owner.object("selection").object("members");
        var members = new TreeMap<String, List<String>>();
        stored.keys().forEach(className -> members.put(className, stored.texts(className)));
        return new MethodSelection(owner.object("selection").texts("methods"), members);
    }

    private static JsonFields writeCaseFlags(CaseFlags flags) {
        return new JsonFields()
                .put("id", flags.id())
                .put("name", flags.name())
                .put("rerun", flags.rerun())
                .put("caseId", flags.caseId())
                .put("found", flags.found())
                .putNumbers("flags", flags.flags());
    }

    private static CaseFlags readCaseFlags(JsonFields json) {
        return new CaseFlags(
                json.text("id"),
                json.text("name"),
                json.text("rerun"),
                json.has("caseId") ? json.text("caseId") : "",
                json.has("found") && json.flag("found"),
                json.numbers("flags"));
    }

    private static JsonFields writeDeferredMinimums(DeferredMinimums deferred) {
        return new JsonFields()
                .put("owner", deferred.owner())
                .put("minimums", writeMinimums(deferred.minimums()))
                .put("selection", writeSelection(deferred.selection()))
                .putObjects("failures", deferred.failures(), StoredClass::writeGap)
                .putNumbers("flags", deferred.flags());
    }

    private static DeferredMinimums readDeferredMinimums(JsonFields json) {
        return new DeferredMinimums(
                json.text("owner"),
                readMinimums(json.object("minimums")),
                readSelection(json),
                json.objects("failures", StoredClass::readGap),
                json.numbers("flags"));
    }

    private static JsonFields writeMinimums(StructureMinimums minimums) {
        var percentages = new JsonFields();
        new TreeMap<>(minimums.percentages()).forEach((measure, percent) -> percentages.put(wordOf(measure), percent));
        return new JsonFields().put("percentages", percentages);
    }

    private static StructureMinimums readMinimums(JsonFields json) {
        JsonFields stored = json.object("percentages");
        var percentages = new EnumMap<StructuralMeasure, Double>(StructuralMeasure.class);
        for (String word : stored.keys()) {
            percentages.put(measureOf(word), stored.decimal(word).doubleValue());
        }
        return new StructureMinimums(percentages);
    }

    private static JsonFields writeStructure(ClassStructure structure) {
        return new JsonFields()
                .put("fingerprint", structure.fingerprint())
                .put("sourceFile", structure.sourceFile())
                .put("source", structure.source())
                .putArray("measures", structure.measures(), StoredClass::writeMeasure)
                .putObjects("members", structure.members(), StoredClass::writeMember)
                .putObjects("items", structure.items(), StoredClass::writeItem)
                .putObjects("decisions", structure.decisions(), StoredClass::writeDecision)
                .putObjects("anomalies", structure.anomalies(), StoredClass::writeAnomaly)
                .putObjects("gaps", structure.gaps(), StoredClass::writeGap)
                .putObjects("exclusions", structure.exclusions(), StoredClass::writeExclusion);
    }

    private static ClassStructure readStructure(JsonFields json) {
        return new ClassStructure(
                json.text("fingerprint"),
                json.text("sourceFile"),
                json.text("source"),
                json.elements("measures", StoredClass::readMeasure),
                json.objects("members", StoredClass::readMember),
                json.objects("items", StoredClass::readItem),
                json.objects("decisions", StoredClass::readDecision),
                json.objects("anomalies", StoredClass::readAnomaly),
                json.objects("gaps", StoredClass::readGap),
                json.has("exclusions") ? json.objects("exclusions", StoredClass::readExclusion) : List.of());
    }

    private static JsonFields writeExclusion(ExcludedCode excluded) {
        return new JsonFields()
                .put("className", excluded.className())
                .put("method", excluded.method())
                .put("firstLine", excluded.firstLine())
                .put("lastLine", excluded.lastLine())
                .put("reason", excluded.reason())
                .put("followed", excluded.followed());
    }

    private static ExcludedCode readExclusion(JsonFields json) {
        return new ExcludedCode(
                json.text("className"),
                json.text("method"),
                json.number("firstLine"),
                json.number("lastLine"),
                json.text("reason"),
                json.flag("followed"));
    }

    private static JsonFields writeMember(ProbedMember member) {
        return new JsonFields()
                .put("className", member.className())
                .put("signature", member.signature())
                .put("firstFlag", member.firstFlag());
    }

    private static ProbedMember readMember(JsonFields json) {
        return new ProbedMember(json.text("className"), json.text("signature"), json.number("firstFlag"));
    }

    private static JsonFields writeItem(CodeItem item) {
        return new JsonFields()
                .put("measure", wordOf(item.measure()))
                .put("line", item.line())
                .put("text", item.text())
                .putNumbers("flags", item.flags());
    }

    private static CodeItem readItem(JsonFields json) {
        return new CodeItem(
                measureOf(json.text("measure")), json.number("line"), json.text("text"), json.numbers("flags"));
    }

    private static JsonFields writeDecision(CodeDecision decision) {
        return new JsonFields()
                .put("line", decision.line())
                .put("text", decision.text())
                .putObjects("conditions", decision.conditions(), StoredClass::writeCondition)
                .putObjects("evaluations", decision.evaluations(), StoredClass::writeEvaluation);
    }

    private static CodeDecision readDecision(JsonFields json) {
        return new CodeDecision(
                json.number("line"),
                json.text("text"),
                json.objects("conditions", StoredClass::readCondition),
                json.objects("evaluations", StoredClass::readEvaluation));
    }

    private static JsonFields writeCondition(CodeDecision.CodeCondition condition) {
        return new JsonFields().put("line", condition.line()).put("text", condition.text());
    }

    private static CodeDecision.CodeCondition readCondition(JsonFields json) {
        return new CodeDecision.CodeCondition(json.number("line"), json.text("text"));
    }

    private static JsonFields writeEvaluation(CodeDecision.EvaluationVector evaluation) {
        return new JsonFields()
                .put("values", evaluation.values())
                .put("outcome", evaluation.outcome())
                .putNumbers("flags", evaluation.flags())
                .put(
                        "feasibility",
                        evaluation.feasibility() == EvaluationFeasibility.POSSIBLE
                                ? null
                                : wordOf(evaluation.feasibility()));
    }

    private static CodeDecision.EvaluationVector readEvaluation(JsonFields json) {
        EvaluationFeasibility feasibility = json.has("feasibility")
                ? JsonFields.constant(json.text("feasibility"), EvaluationFeasibility.values(), StoredClass::wordOf)
                : EvaluationFeasibility.POSSIBLE;
        return new CodeDecision.EvaluationVector(
                json.text("values"), json.flag("outcome"), json.numbers("flags"), feasibility);
    }

    private static String wordOf(EvaluationFeasibility feasibility) {
        return switch (feasibility) {
            case POSSIBLE -> "POSSIBLE";
            case NEEDS_CHANGE -> "NEEDS_CHANGE";
            case IMPOSSIBLE -> "IMPOSSIBLE";
        };
    }

    private static JsonFields writeAnomaly(DataFlowAnomaly anomaly) {
        return new JsonFields()
                .put("className", anomaly.className())
                .put("line", anomaly.line())
                .put("variable", anomaly.variable());
    }

    private static DataFlowAnomaly readAnomaly(JsonFields json) {
        return new DataFlowAnomaly(json.text("className"), json.number("line"), json.text("variable"));
    }

    private static JsonFields writeGap(UnmeasuredCode gap) {
        return new JsonFields()
                .put("className", gap.className())
                .put("part", gap.part())
                .put("reason", gap.reason())
                .putArray("measures", gap.measures(), StoredClass::writeMeasure);
    }

    private static UnmeasuredCode readGap(JsonFields json) {
        return new UnmeasuredCode(
                json.text("className"),
                json.text("part"),
                json.text("reason"),
                json.elements("measures", StoredClass::readMeasure));
    }

    private static JsonElement writeMeasure(StructuralMeasure measure) {
        return new JsonPrimitive(wordOf(measure));
    }

    private static StructuralMeasure readMeasure(JsonElement word) {
        return measureOf(word.getAsString());
    }

    private static StructuralMeasure measureOf(String word) {
        return JsonFields.constant(word, StructuralMeasure.values(), StoredClass::wordOf);
    }

    private static String wordOf(StructuralMeasure measure) {
        return switch (measure) {
            case STATEMENTS -> "STATEMENTS";
            case DECISIONS -> "DECISIONS";
            case CONDITIONS -> "CONDITIONS";
            case CONDITION_COMBINATIONS -> "CONDITION_COMBINATIONS";
            case MCDC -> "MCDC";
            case MCDC_UNIQUE_CAUSE -> "MCDC_UNIQUE_CAUSE";
            case DEF_USE -> "DEF_USE";
            case ALL_DEFS -> "ALL_DEFS";
            case COMPUTATION_USES -> "COMPUTATION_USES";
            case PREDICATE_USES -> "PREDICATE_USES";
            case ALL_USES -> "ALL_USES";
            case LINES -> "LINES";
            case BRANCHES -> "BRANCHES";
        };
    }
}
