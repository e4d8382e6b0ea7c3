package org.coverwright.internal.design.figure;

/** A titled picture of a model. It holds no results: it names coverage items, and a report marks each as it ended. */
public sealed interface ModelFigure
        permits CrosstabFigure,
                GraphFigure,
                TreeFigure,
                ListingFigure,
                PairMatrixFigure,
                NumberLineFigure,
                OmittedFigure,
                StateChartFigure,
                TableFigure {

    /** No figure has many more cells than this. */
    int MOST_CELLS = 5_000;

    String title();

    String caption();
}
