package org.coverwright.internal.design.figure;

import java.util.List;

/** A table of each parameter's values against each other's. The report fills it with the cases that have both. */
public record CrosstabFigure(String title, String caption) implements ModelFigure {

    /** For a design that combines values, and whose items are not its pairs. */
    public static final FigureSketch SKETCH = kinds -> List.of(
            new CrosstabFigure(
                    "Values together",
                    "Each cell stands for the cases that have both values, and counts them if they are several. An empty one has none."));
}
