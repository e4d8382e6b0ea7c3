package org.coverwright.internal.design.figure;

import java.util.List;

/** For each parameter, its classes and chosen points in order. They are not to scale. */
public record NumberLineFigure(String title, String caption, List<Line> lines) implements ModelFigure {

    /** @param others the classes and values that have no place in the order */
    public record Line(String name, List<Stretch> stretches, List<FigureCell> others) {}

    /** @param points with {@link FigureCell#ELISION} wherever values are left out */
    public record Stretch(FigureCell label, boolean valid, List<FigureCell> points) {}
}
