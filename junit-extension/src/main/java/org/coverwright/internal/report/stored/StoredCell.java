package org.coverwright.internal.report.stored;

import org.coverwright.internal.design.figure.Cell;
import org.coverwright.internal.design.figure.Item;

/** The stored form of a figure's cell. */
final class StoredCell {
    private StoredCell() {}

    static JsonFields write(Cell cell) {
        return new JsonFields()
                .put("text", cell.text())
                .putObjects("items", cell.items(), StoredCell::writeItem)
                .put("tone", wordOf(cell.tone()))
                .put("note", cell.note());
    }

    static Cell read(JsonFields json) {
        return new Cell(
                json.text("text"),
                json.objects("items", StoredCell::readItem),
                JsonFields.constant(json.text("tone"), Cell.Tone.values(), StoredCell::wordOf),
                json.text("note"));
    }

    private static JsonFields writeItem(Item item) {
        return new JsonFields().put("kind", item.kind()).put("number", item.number());
    }

    private static Item readItem(JsonFields json) {
        return new Item(json.text("kind"), json.number("number"));
    }

    private static String wordOf(Cell.Tone tone) {
        return switch (tone) {
            case PLAIN -> "PLAIN";
            case INFEASIBLE -> "INFEASIBLE";
            case GAP -> "GAP";
            case ELISION -> "ELISION";
        };
    }
}
