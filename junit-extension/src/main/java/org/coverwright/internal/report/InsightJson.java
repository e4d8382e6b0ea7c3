package org.coverwright.internal.report;

import java.io.IOException;
import java.util.List;
import org.coverwright.internal.result.MethodInsight;
import org.coverwright.internal.result.MethodResult;

/** Writes a method's redundant cases, side measures and missing rows into {@code coverage.json}. */
final class InsightJson {

    private InsightJson() {}

    static void write(MethodResult result, ReportJsonWriter json) throws IOException {
        MethodInsight insight = result.insight();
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

    static List<String> ids(List<Integer> indexes, MethodResult result) {
        return indexes.stream().map(index -> result.cases().get(index).id()).toList();
    }
}
