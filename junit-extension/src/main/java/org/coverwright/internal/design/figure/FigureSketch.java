package org.coverwright.internal.design.figure;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Makes figures, and is called only when a report is written. Its work and its figures are bounded in size. */
@FunctionalInterface
public interface FigureSketch {

    /** @param kinds gives the report's name for each of the technique's kinds of item */
    List<ModelFigure> draw(UnaryOperator<String> kinds);

    /** This sketch, for a design some of whose criteria have new names. */
    default FigureSketch renaming(Map<String, String> names) {
        return kinds -> draw(kind -> kinds.apply(names.getOrDefault(kind, kind)));
    }
}
