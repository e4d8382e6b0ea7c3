package org.coverwright.internal.report.page;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import org.coverwright.internal.report.stored.JsonFields;
import org.coverwright.internal.report.stored.StoredDetail;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.PageDetail;
import org.coverwright.internal.result.ValueColumn;
import org.coverwright.internal.util.ListEdits;
import org.coverwright.internal.util.SpreadsheetText;

/**
 * What {@code download.js} needs to write a method's cases as CSV. Cells are quoted and made safe here, so the script
 * only joins them. A cell that equals its value's label is left out, since the page has the labels already.
 */
final class CaseSheet {
    private CaseSheet() {}

    static JsonFields of(MethodResult result) {
        PageDetail detail = result.detail();
        List<ValueColumn> columns = ListEdits.joined(detail.columns(), detail.otherColumns());
        // Each of these has a space, which sets it apart from any Java parameter.
        var headings = new ArrayList<>(List.of("case id", "case status", "case validity"));
        columns.forEach(column -> headings.add(column.parameter()));
        var invalid = new BitSet();
        for (int i = 0; i < result.cases().size(); i++) {
            invalid.set(i, !result.cases().get(i).valid());
        }
        return new JsonFields()
                .put("headings", headings.stream().map(SpreadsheetText::csvCell).collect(Collectors.joining(",")))
                .put("invalid", invalid)
                .putObjects("otherColumns", detail.otherColumns(), StoredDetail::writeColumn)
                .putArray("cells", columns, CaseSheet::cellsUnlikeLabels);
    }

    private static JsonElement cellsUnlikeLabels(ValueColumn column) {
        var cells = new JsonObject();
        for (int i = 0; i < column.labels().size(); i++) {
            String label = column.labels().get(i);
            String cell = i == column.absent()
                    ? ""
                    : SpreadsheetText.csvCell(column.uncut().getOrDefault(i, label));
            if (!cell.equals(label)) {
                cells.addProperty(String.valueOf(i), cell);
            }
        }
        return cells;
    }
}
