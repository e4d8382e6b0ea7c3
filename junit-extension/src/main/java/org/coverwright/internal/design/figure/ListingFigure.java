package org.coverwright.internal.design.figure;

import java.util.List;

/**
 * Annotated text. The first cell of a line stands in the margin.
 *
 * @param code whether it is in a notation, and not in words
 */
public record ListingFigure(String title, String caption, boolean code, List<List<FigureCell>> lines)
        implements ModelFigure {}
