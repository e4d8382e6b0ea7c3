package org.coverwright.internal.design.figure;

import java.util.List;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/**
 * A piece of text in a figure, with the coverage items that it stands for.
 *
 * @param note what the report says when the cell is selected, such as why its item is infeasible
 */
public record FigureCell(String text, List<ItemReference> items, CellTone tone, String note) {
    private static final int TEXT_LENGTH = 120;
    private static final int JOINED_NOTE_LENGTH = 1_000;

    /** Stands for the values that a number line leaves out. */
    public static final FigureCell ELISION = new FigureCell("", List.of(), CellTone.ELISION, "");

    public enum CellTone {
        PLAIN,
        /** It stands for an infeasible item, and perhaps for feasible ones too. */
        INFEASIBLE,
        /** Something that the model leaves open. */
        GAP,
        ELISION
    }

    public FigureCell {
        text = DisplayText.capInMiddle(DisplayText.visible(text), TEXT_LENGTH);
        note = DisplayText.visible(note);
    }

    public static FigureCell plain(String text) {
        return of(text, List.of());
    }

    public static FigureCell of(String text, List<ItemReference> items) {
        return new FigureCell(text, items, CellTone.PLAIN, "");
    }

    public static FigureCell infeasible(String text, String cause) {
        return new FigureCell(text, List.of(), CellTone.INFEASIBLE, cause);
    }

    /** Whether the cell is only text, with no item and no tone. */
    public boolean isPlain() {
        return items.isEmpty() && tone == CellTone.PLAIN;
    }

    /** This cell, standing for the other's items too, whether they are feasible or not. */
    public FigureCell and(FigureCell other) {
        List<ItemReference> both = ListEdits.joined(items, other.items);
        if (tone == CellTone.INFEASIBLE && other.tone == tone && !note.contains(other.note)) {
            return new FigureCell(text, both, tone, DisplayText.cap(note + "; " + other.note, JOINED_NOTE_LENGTH));
        }
        FigureCell toned = tone == CellTone.PLAIN ? other : this;
        return new FigureCell(text, both, toned.tone, toned.note);
    }
}
