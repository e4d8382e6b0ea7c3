package org.coverwright.internal.design.figure;

import java.util.List;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.DisplayText;

/** Asks for a criterion's pairs, as a block of cells for each two parameters. The report has their {@link TupleGrid}. */
public record PairMatrixFigure(String title, String caption, String kind) implements ModelFigure {
    private static final String TITLE = "Pair matrix";
    private static final int MOST_PAIRS = 200_000;

    public static FigureSketch sketch(Criterion pairs, String caption) {
        return kinds -> {
            int count = pairs.size() + pairs.infeasible().size();
            boolean fits = count <= MOST_PAIRS
                    && pairs.grid()
                            .filter(grid -> grid.sets().size() <= MOST_CELLS)
                            .isPresent();
            return List.of(
                    fits
                            ? new PairMatrixFigure(TITLE, caption, kinds.apply(pairs.kind()))
                            : OmittedFigure.tooLarge(TITLE, DisplayText.count(count, "pair")));
        };
    }
}
