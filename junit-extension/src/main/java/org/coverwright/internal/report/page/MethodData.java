package org.coverwright.internal.report.page;

import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.report.stored.StoredDetail;
import org.coverwright.internal.report.stored.StoredFigure;
import org.coverwright.internal.report.stored.StoredMethod;
import org.coverwright.internal.result.CaseItemLinks;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.PageDetail;

/** Writes a method's results as {@code results.js} reads them. */
final class MethodData {
    private MethodData() {}

    static JsonFields of(MethodResult result, FailureData failures, InsightData insight) {
        PageDetail detail = result.detail();
        return new JsonFields()
                .put("error", result.error())
                .put("minimal", result.minimal())
                .put("partial", result.isPartial())
                .putTexts("warnings", result.warnings())
                .putTexts("classFailures", result.classFailures())
                .putTexts("methodFailures", result.methodFailures())
                .put("failures", failures.json())
                .putTexts("notes", result.notes())
                .put("rerun", detail.rerun())
                .put("ids", spaced(result.cases().stream().map(CaseResult::id).toList()))
                .put(
                        "statuses",
                        result.cases().stream().map(MethodData::letterOf).collect(Collectors.joining()))
                .put("names", CaseNames.of(result.cases(), detail.columns()).json())
                .putObjects("columns", detail.columns(), StoredDetail::writeColumn)
                .put("sheet", detail.columns().isEmpty() ? null : CaseSheet.of(result))
                .putObjects(
                        "criteria",
                        IntStream.range(0, result.coverage().size()).boxed().toList(),
                        i -> items(
                                result.coverage().get(i),
                                failedStatusOf(result),
                                detail.links().isEmpty()
                                        ? CaseItemLinks.NONE
                                        : detail.links().get(i)))
                .putArray("figures", detail.figures(), StoredFigure::write)
                .put("insight", insight.json());
    }

    /** Failed items are called flaky only if every failing case of the method is flaky. */
    static String failedStatusOf(MethodResult result) {
        return result.isFlaky() ? "flaky" : "failed";
    }

    private static String letterOf(CaseResult testCase) {
        return switch (testCase.status()) {
            case PASSED -> "p";
            case FAILED -> testCase.flaky() ? "k" : "f";
            case NOT_RUN -> testCase.isKnownFailure() ? "x" : "n";
        };
    }

    /** Ends each word with a space. One long string is much quicker to write and read than many short ones. */
    private static String spaced(List<String> words) {
        return words.isEmpty() ? "" : String.join(" ", words) + " ";
    }

    private static JsonFields items(CriterionResult criterion, String failedStatus, CaseItemLinks links) {
        var descriptions = new TreeMap<Integer, String>();
        links.descriptions().forEach(each -> descriptions.put(descriptions.size(), each));
        if (links.grid() == null) {
            // A merged result also describes items that only one shard missed. The page must not depend on sharding.
            descriptions.putAll(criterion.failedDescriptions());
            descriptions.putAll(criterion.notRunDescriptions());
        }
        return new JsonFields()
                .put("kind", criterion.kind())
                .put("required", criterion.required())
                .put("total", criterion.total())
                .put(
                        "shares",
                        new JsonFields()
                                .put("passed", criterion.passedCount())
                                .put(failedStatus, criterion.failed().cardinality())
                                .put("known", criterion.knownCount())
                                .put("notRun", criterion.notRunCount()))
                .put("undecided", criterion.undecided())
                .put("known", criterion.onlyKnown())
                .put("exercised", criterion.exercised())
                .put("failed", criterion.failed())
                .putByIndex("descriptions", descriptions, JsonPrimitive::new)
                .put("infeasibleCount", criterion.infeasibleCount())
                .putObjects("infeasible", criterion.infeasible(), StoredMethod::writeInfeasible)
                .put("planned", spaced(links.planned()))
                .put("grid", links.grid() == null ? null : StoredDetail.writeGrid(links.grid()))
                .putByIndex("departures", links.departures(), departure -> new JsonPrimitive(departure.exercised()));
    }
}
