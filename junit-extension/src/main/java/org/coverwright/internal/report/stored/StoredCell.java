package org.coverwright.internal.report.stored;

import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.ItemReference;

/** The stored form of a figure's cell. */
final class StoredCell {
    private StoredCell() {}

    static JsonFields write(FigureCell cell) {
        return new JsonFields()
                .put("text", cell.text())
                .putObjects("items", cell.items(), StoredCell::writeItem)
                .put("tone", wordOf(cell.tone()))
                .put("note", cell.note());
    }

    static FigureCell read(JsonFields json) {
        return new FigureCell(
                json.text("text"),
                json.objects("items", StoredCell::readItem),
                JsonFields.constant(json.text("tone"), FigureCell.CellTone.values(), StoredCell::wordOf),
                json.text("note"));
    }

    private static JsonFields writeItem(ItemReference item) {
        return new JsonFields().put("kind", item.kind()).put("number", item.number());
    }

    private static ItemReference readItem(JsonFields json) {
        return new ItemReference(json.text("kind"), json.number("number"));
    }

    private static String wordOf(FigureCell.CellTone tone) {
        return switch (tone) {
            case PLAIN -> "PLAIN";
            case INFEASIBLE -> "INFEASIBLE";
            case GAP -> "GAP";
            case ELISION -> "ELISION";
        };
    }
}
