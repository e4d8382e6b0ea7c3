package org.coverwright.internal.report.page;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.report.stored.StoredInsight;
import org.coverwright.internal.result.MethodInsight;
import org.coverwright.internal.result.SideMeasure;
import org.coverwright.internal.util.DisplayText;

/** A method's side measures and redundancy, for {@code insight.js} and for the method's line of the overview. */
record InsightData(MethodInsight insight) {
    JsonFields json() {
        return new JsonFields()
                .putNumbers("redundant", Objects.requireNonNullElse(insight.redundant(), List.of()))
                .putObjects("sides", insight.sideMeasures(), InsightData::side)
                .putObjects("leftOut", insight.leftOut(), StoredInsight::writeLeftOut)
                .putTexts("rowsToAdd", insight.rowsToAdd())
                .put("fewestRows", insight.fewestRows());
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

    /** The gaps in the side measures that the method asked for. */
    Stream<String> overviewLines() {
        return insight.sideMeasures().stream()
                .filter(side -> side.asked() && side.missed() > 0)
                .map(side -> "never tried: " + DisplayText.count(side.missed()) + " of "
                        + DisplayText.count(side.total()) + " " + side.kind());
    }
}
