package org.coverwright.internal.design.figure;

import java.util.List;
import org.coverwright.internal.util.DisplayText;

/**
 * A table. The first cell of a row is its heading; where that is empty, the row goes on from the one above.
 *
 * @param firstOutcome the column before which a double line stands, or 0 for none
 */
public record TableFigure(
        String title, String caption, List<String> headings, int firstOutcome, List<List<FigureCell>> rows)
        implements ModelFigure {

    public TableFigure {
        headings = headings.stream().map(DisplayText::visible).toList();
    }
}
