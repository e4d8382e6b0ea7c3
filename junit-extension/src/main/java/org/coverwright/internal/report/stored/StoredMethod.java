package org.coverwright.internal.report.stored;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.MethodId;
import org.coverwright.internal.result.MethodId.EnclosingClass;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.ResultStatus;

/** A method's {@code result.json} in a report part. */
public final class StoredMethod {
    private StoredMethod() {}

    public static JsonFields write(MethodResult result) {
        return new JsonFields()
                .put("id", writeId(result.id()))
                .putTexts("techniques", result.techniques())
                .putObjects("cases", result.cases(), StoredMethod::writeCase)
                .putObjects("coverage", result.coverage(), StoredMethod::writeCriterion)
                .putTexts("notes", result.notes())
                .putTexts("warnings", result.warnings())
                .put("minimal", result.minimal())
                .put("error", result.error())
                .put("detail", StoredDetail.write(result.detail()))
                .put("insight", StoredInsight.write(result.insight()));
    }

    public static MethodResult read(JsonFields json) {
        return new MethodResult(
                readId(json.object("id")),
                json.texts("techniques"),
                json.objects("cases", StoredMethod::readCase),
                json.objects("coverage", StoredMethod::readCriterion),
                json.texts("notes"),
                json.texts("warnings"),
                json.flag("minimal"),
                json.has("error") ? json.text("error") : null,
                StoredDetail.read(json.object("detail")),
                StoredInsight.read(json.object("insight")));
    }

    static JsonFields writeId(MethodId id) {
        JsonFields json = new JsonFields()
                .put("className", id.className())
                .put("method", id.method())
                .put("parameterTypes", id.parameterTypes());
        return id.nesting().isEmpty() ? json : json.putObjects("nesting", id.nesting(), StoredMethod::writeEnclosing);
    }

    private static JsonFields writeEnclosing(EnclosingClass enclosing) {
        return new JsonFields()
                .put("className", enclosing.className())
                .put("invocation", enclosing.invocation())
                .put("caseId", enclosing.caseId());
    }

    private static EnclosingClass readEnclosing(JsonFields json) {
        return new EnclosingClass(json.text("className"), json.text("invocation"), json.text("caseId"));
    }

    static MethodId readId(JsonFields json) {
        return new MethodId(
                json.text("className"),
                json.text("method"),
                json.text("parameterTypes"),
                json.has("nesting") ? json.objects("nesting", StoredMethod::readEnclosing) : List.of());
    }

    private static JsonFields writeCase(CaseResult result) {
        return new JsonFields()
                .put("id", result.id())
                .put("name", result.name())
                .put("valid", result.valid())
                .put("selected", result.selected())
                .put("status", wordOf(result.status()))
                .put("flaky", result.flaky() ? true : null)
                .put("knownReason", result.knownReason())
                .put("trace", result.trace() == null ? null : StoredTrace.write(result.trace()));
    }

    private static CaseResult readCase(JsonFields json) {
        return new CaseResult(
                json.text("id"),
                json.text("name"),
                json.flag("valid"),
                json.flag("selected"),
                JsonFields.constant(json.text("status"), ResultStatus.values(), StoredMethod::wordOf),
                json.has("flaky") && json.flag("flaky"),
                json.has("knownReason") ? json.text("knownReason") : null,
                json.has("trace") ? StoredTrace.read(json.object("trace")) : null);
    }

    private static String wordOf(ResultStatus status) {
        return switch (status) {
            case NOT_RUN -> "NOT_RUN";
            case PASSED -> "PASSED";
            case FAILED -> "FAILED";
        };
    }

    private static JsonFields writeCriterion(CriterionResult criterion) {
        JsonFields json = new JsonFields()
                .put("kind", criterion.kind())
                .put("total", criterion.total())
                .put("exercised", criterion.exercised())
                .put("failed", criterion.failed())
                .putByIndex("descriptions", criterion.descriptions(), JsonPrimitive::new)
                .put("undecided", criterion.undecided())
                .put("infeasibleCount", criterion.infeasibleCount())
                .putObjects("infeasible", criterion.infeasible(), StoredMethod::writeInfeasible)
                .put("required", criterion.required());
        return criterion.known().isEmpty() ? json : json.put("known", criterion.known());
    }

    private static CriterionResult readCriterion(JsonFields json) {
        return new CriterionResult(
                json.text("kind"),
                json.number("total"),
                json.bits("exercised"),
                json.bits("failed"),
                json.has("known") ? json.bits("known") : new BitSet(),
                json.byIndex("descriptions", JsonElement::getAsString),
                json.number("undecided"),
                json.number("infeasibleCount"),
                json.objects("infeasible", StoredMethod::readInfeasible),
                json.flag("required"));
    }

    public static JsonFields writeInfeasible(InfeasibleItem infeasible) {
        return new JsonFields().put("item", infeasible.item()).put("cause", infeasible.cause());
    }

    private static InfeasibleItem readInfeasible(JsonFields json) {
        return new InfeasibleItem(json.text("item"), json.text("cause"));
    }
}
