package org.coverwright.internal.design.figure;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Draws a model's figures. It is called only when a report is written, and its work and output are bounded. */
@FunctionalInterface
public interface FigureSketch {

    /** @param kinds gives the report's name for each of the technique's kinds of item */
    List<ModelFigure> draw(UnaryOperator<String> kinds);

    /** This sketch, for a design some of whose criteria have new names. */
    default FigureSketch renaming(Map<String, String> names) {
        return kinds -> draw(kind -> kinds.apply(names.getOrDefault(kind, kind)));
    }
}
