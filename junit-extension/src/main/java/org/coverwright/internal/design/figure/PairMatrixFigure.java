package org.coverwright.internal.design.figure;

/** A matrix of a criterion's pairs, with a block for each two parameters. The report fills it from the results. */
public record PairMatrixFigure(String title, String caption, String kind) implements ModelFigure {}
