package org.coverwright.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.coverwright.internal.result.MethodInsight;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.SideMeasure;
import org.coverwright.internal.util.DisplayText;

/** The console lines for a method's side measures and its missing rows. */
final class InsightLines {

    private static final int ROWS = 50;

    private InsightLines() {}

    /** The ending of a method's headline, such as {@code ; also reaches 27/81 3-tuples}; or empty. */
    static String headlineEnding(MethodResult result) {
        List<String> figures = result.insight().sideMeasures().stream()
                .filter(side -> !side.exercised().isEmpty() && !side.asked())
                .map(InsightLines::figure)
                .toList();
        return (figures.isEmpty() ? "" : "; also reaches " + String.join(", ", figures)) + leftOut(result.insight());
    }

    private static String leftOut(MethodInsight insight) {
        var kindsByReason = new LinkedHashMap<String, StringJoiner>();
        insight.leftOut()
                .forEach(each -> kindsByReason
                        .computeIfAbsent(
                                each.reason(),
                                reason -> new StringJoiner(", ", "; not measured: ", " (" + reason + ")"))
                        .add(each.kind()));
        return kindsByReason.values().stream().map(StringJoiner::toString).collect(Collectors.joining());
    }

    private static String figure(SideMeasure side) {
        return DisplayText.count(side.exercised().cardinality()) + "/" + DisplayText.count(side.total()) + " "
                + side.kind();
    }

    static List<String> details(MethodResult result) {
        var lines = new ArrayList<String>();
        for (SideMeasure side : result.insight().sideMeasures()) {
            if (side.asked()) {
                lines.add("reaches " + figure(side) + "; " + DisplayText.count(side.enough()) + " of its "
                        + DisplayText.count(result.cases().size(), "case") + " would reach as far");
                ConsoleSummary.examples("  never tried", side.missedItems(), side.missed())
                        .ifPresent(lines::add);
            }
        }
        List<String> rows = result.insight().rowsToAdd();
        if (!rows.isEmpty()) {
            lines.add("to close the gap, add " + DisplayText.count(rows.size(), "row")
                    + (result.insight().fewestRows() ? " (fewest possible):" : ":"));
            rows.stream().limit(ROWS).forEach(row -> lines.add("  " + shown(row)));
        }
        if (rows.size() > ROWS) {
            lines.add("  and " + DisplayText.count(rows.size() - ROWS) + " more, which are in coverage.json");
        }
        return lines;
    }

    /** Makes a row's control characters visible, apart from tabs, which may be the row's delimiters. */
    private static String shown(String row) {
        return Arrays.stream(row.split("\t", -1)).map(DisplayText::visible).collect(Collectors.joining("\t"));
    }
}
