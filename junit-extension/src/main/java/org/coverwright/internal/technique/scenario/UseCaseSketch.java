package org.coverwright.internal.technique.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.ItemIndex;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.ListingFigure;
import org.coverwright.internal.design.figure.ModelFigure;

/** Draws a use case as its text: each flow, and under it its steps with their variations. */
record UseCaseSketch(FlowGraph graph, List<Criterion> criteria) implements FigureSketch {

    @Override
    public List<ModelFigure> draw(UnaryOperator<String> kinds) {
        var index = new ItemIndex(criteria, kinds);
        var lines = new ArrayList<List<FigureCell>>();
        lines.add(List.of(index.cell(UseCaseCriteria.MAIN_FLOW, UseCaseCriteria.FLOWS, UseCaseCriteria.MAIN_FLOW)));
        graph.useCase().main().forEach(step -> lines.add(line(step, index)));
        for (UseCase.FlowExtension extension : graph.useCase().extensions()) {
            FigureCell flow = graph.branches().stream()
                    .filter(branch -> branch.extension().id().equals(extension.id()))
                    .map(branch -> index.cell("", UseCaseCriteria.FLOWS, branch))
                    .reduce(FigureCell.plain("extension " + extension.id()), FigureCell::and);
            String guard = extension.guard().isEmpty() ? "" : "[" + extension.guard() + "]";
            lines.add(List.of(flow, FigureCell.plain(guard), FigureCell.plain(extension.text())));
            extension.steps().forEach(step -> lines.add(line(step, index)));
            lines.add(List.of(FigureCell.plain(""), FigureCell.plain("→ " + endingOf(extension))));
        }
        return List.of(new ListingFigure("Use case", "", false, lines));
    }

    private static String endingOf(UseCase.FlowExtension extension) {
        return switch (extension.ending().kind()) {
            case AT_STEP -> "resumes at step " + extension.ending().step();
            case SAME_STEP -> "tries the same step again";
            case NEXT_STEP -> "goes on with the next step";
            case SUCCESS -> "ends in success";
            case FAILURE -> "ends in failure";
        };
    }

    private List<FigureCell> line(UseCase.FlowStep step, ItemIndex index) {
        var line = new ArrayList<>(List.of(
                FigureCell.plain(""),
                index.cell(step.id(), UseCaseCriteria.STEPS, step.id()),
                FigureCell.plain(step.text())));
        for (String variation : graph.useCase().variations().getOrDefault(step.id(), List.of())) {
            line.add(index.cell(
                    variation, UseCaseCriteria.VARIATIONS, new UseCaseCriteria.VariationKey(step.id(), variation)));
        }
        return line;
    }
}
