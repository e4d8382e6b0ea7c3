package org.coverwright.internal.design.figure;

import java.util.List;

/**
 * Annotated text. The first cell of a line stands in the margin.
 *
 * @param code whether the text is in a formal notation, such as a grammar, instead of prose
 */
public record ListingFigure(String title, String caption, boolean code, List<List<FigureCell>> lines)
        implements ModelFigure {}
