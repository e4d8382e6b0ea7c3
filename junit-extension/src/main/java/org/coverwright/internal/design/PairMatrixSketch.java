package org.coverwright.internal.design;

import java.util.List;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.OmittedFigure;
import org.coverwright.internal.design.figure.PairMatrixFigure;
import org.coverwright.internal.util.DisplayText;

/** Makes the {@link PairMatrixFigure} for a criterion of pairs, or a note that the pairs are too many to draw. */
public record PairMatrixSketch(Criterion pairs, String caption) implements FigureSketch {
    private static final String TITLE = "Pair matrix";
    private static final int MOST_PAIRS = 200_000;

    @Override
    public List<ModelFigure> draw(UnaryOperator<String> kinds) {
        int count = pairs.size() + pairs.infeasible().size();
        boolean fits = count <= MOST_PAIRS
                && pairs.grid()
                        .filter(grid -> grid.sets().size() <= ModelFigure.MOST_CELLS)
                        .isPresent();
        return List.of(
                fits
                        ? new PairMatrixFigure(TITLE, caption, kinds.apply(pairs.kind()))
                        : OmittedFigure.tooLarge(TITLE, DisplayText.count(count, "pair")));
    }
}
