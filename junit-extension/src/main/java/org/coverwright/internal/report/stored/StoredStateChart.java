package org.coverwright.internal.report.stored;

import org.coverwright.internal.design.figure.StateChartFigure;
import org.coverwright.internal.design.figure.StateChartFigure.FigureArrow;
import org.coverwright.internal.design.figure.StateChartFigure.FigureState;
import org.coverwright.internal.design.figure.StateChartFigure.FigureStep;
import org.coverwright.internal.design.figure.StateChartFigure.FigureWalk;
import org.coverwright.internal.design.figure.StateChartFigure.StateShape;

/** The fields of a {@link StateChartFigure}, as they are stored and as {@code state-chart.js} reads them. */
final class StoredStateChart {
    private StoredStateChart() {}

    static void write(StateChartFigure chart, JsonFields json) {
        json.putObjects(
                "nodes",
                chart.nodes(),
                node -> new JsonFields()
                        .put("cell", StoredCell.write(node.cell()))
                        .put("shape", wordOf(node.shape()))
                        .put("parent", node.parent())
                        .putTexts("actions", node.actions()));
        json.putObjects(
                "arrows",
                chart.arrows(),
                arrow -> new JsonFields()
                        .put("from", arrow.from())
                        .put("to", arrow.to())
                        .put("internal", arrow.internal())
                        .put("cell", StoredCell.write(arrow.cell())));
        json.putObjects(
                "steps",
                chart.steps(),
                step -> new JsonFields()
                        .put("text", step.text())
                        .putNumbers("arrows", step.arrows())
                        .putNumbers("nodes", step.nodes()));
        json.putObjects(
                "walks",
                chart.walks(),
                walk -> new JsonFields().put("caseId", walk.caseId()).putNumbers("steps", walk.steps()));
    }

    static StateChartFigure read(String title, String caption, JsonFields json) {
        return new StateChartFigure(
                title,
                caption,
                json.objects(
                        "nodes",
                        node -> new FigureState(
                                StoredCell.read(node.object("cell")),
                                JsonFields.constant(node.text("shape"), StateShape.values(), StoredStateChart::wordOf),
                                node.number("parent"),
                                node.texts("actions"))),
                json.objects(
                        "arrows",
                        arrow -> new FigureArrow(
                                arrow.number("from"),
                                arrow.number("to"),
                                arrow.flag("internal"),
                                StoredCell.read(arrow.object("cell")))),
                json.objects(
                        "steps",
                        step -> new FigureStep(step.text("text"), step.numbers("arrows"), step.numbers("nodes"))),
                json.objects("walks", walk -> new FigureWalk(walk.text("caseId"), walk.numbers("steps"))));
    }

    private static String wordOf(StateShape shape) {
        return switch (shape) {
            case STATE -> "state";
            case FINAL_STATE -> "final";
            case REGION -> "region";
            case START -> "start";
            case END -> "end";
            case CHOICE -> "choice";
            case BAR -> "fork";
            case SHALLOW_HISTORY -> "history";
            case DEEP_HISTORY -> "deep-history";
        };
    }
}
