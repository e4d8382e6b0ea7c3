package org.coverwright.internal.design.figure;

import java.util.List;

/** For each parameter, its classes and chosen points in order. They are not to scale. */
public record NumberLineFigure(String title, String caption, List<ParameterLine> lines) implements ModelFigure {

    /** @param others the classes and values that have no place in the order */
    public record ParameterLine(String name, List<LineStretch> stretches, List<FigureCell> others) {}

    /** @param points with {@link FigureCell#ELISION} wherever values are left out */
    public record LineStretch(FigureCell label, boolean valid, List<FigureCell> points) {}
}
