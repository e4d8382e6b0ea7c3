package org.coverwright.internal.report.page;

import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.report.stored.StoredInsight;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.FailureGroup;
import org.coverwright.internal.result.FailureSymptom;
import org.coverwright.internal.result.MethodInsight;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.SideMeasure;
import org.coverwright.internal.util.DisplayText;

/** A method's diagnosis, gaps and redundancy, for {@code insight.js} and for the method's line of the overview. */
record InsightData(List<FailureGroup> groups, MethodInsight insight) {
    static InsightData of(MethodResult result) {
        return new InsightData(
                result.diagnosis().stream()
                        .filter(group -> group.knownReason() == null)
                        .toList(),
                result.insight());
    }

    JsonFields json() {
        var firstSymptoms = new TreeMap<Integer, FailureSymptom>();
        insight.evidence().symptoms().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .limit(CriterionResult.LISTED)
                .forEach(each -> firstSymptoms.put(each.getKey(), each.getValue()));
        return new JsonFields()
                .putObjects("groups", groups, InsightData::group)
                .putByIndex(
                        "symptoms",
                        firstSymptoms,
                        each -> new JsonPrimitive((each.heading() + "\n" + each.message()).strip()))
                .putNumbers("redundant", Objects.requireNonNullElse(insight.redundant(), List.of()))
                .putObjects("sides", insight.sideMeasures(), InsightData::side)
                .putObjects("leftOut", insight.leftOut(), StoredInsight::writeLeftOut)
                .putTexts("rowsToAdd", insight.rowsToAdd())
                .put("fewestRows", insight.fewestRows());
    }

    private static JsonFields group(FailureGroup group) {
        return new JsonFields()
                .put("heading", group.symptom().heading())
                .put("message", group.symptom().message())
                .put(
                        "smallest",
                        group.smallest() == null ? "" : group.smallest().name())
                .putNumbers("cases", group.cases())
                .putObjects(
                        "suspects",
                        group.suspects(),
                        suspect -> new JsonFields()
                                .putTexts("values", suspect.values())
                                .put("failures", suspect.failures()))
                .putObjects("verdicts", group.verdicts(), StoredInsight::writeVerdict);
    }

    private static JsonFields side(SideMeasure side) {
        return new JsonFields()
                .put("kind", side.kind())
                .put("asked", side.asked())
                .put("total", side.total())
                .put("reached", side.exercised().cardinality())
                .put("missed", side.missed())
                .putTexts("missedItems", side.missedItems())
                .put("enough", side.enough());
    }

    /** The overview's lines for the method: the likeliest cause of failure, and gaps in the requested side measures. */
    Stream<String> overviewLines() {
        Stream<String> cause = groups.stream()
                .limit(1)
                .flatMap(group -> Stream.concat(
                                group.verdicts().stream()
                                        .filter(each -> each.isConfirmed()
                                                && !each.cause().isEmpty())
                                        .map(each -> "confirmed cause: " + String.join(", ", each.cause())),
                                group.suspects().stream()
                                        .map(each -> "first suspect: " + String.join(", ", each.values())))
                        .limit(1));
        return Stream.concat(
                cause,
                insight.sideMeasures().stream()
                        .filter(side -> side.asked() && side.missed() > 0)
                        .map(side -> "never tried: " + DisplayText.count(side.missed()) + " of "
                                + DisplayText.count(side.total()) + " " + side.kind()));
    }
}
