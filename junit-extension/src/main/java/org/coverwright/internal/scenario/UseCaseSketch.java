package org.coverwright.internal.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.figure.Cell;
import org.coverwright.internal.design.figure.Figure;
import org.coverwright.internal.design.figure.ItemIndex;
import org.coverwright.internal.design.figure.Listing;
import org.coverwright.internal.design.figure.Sketch;

/** Draws a use case as its text: each flow, and under it its steps with their variations. */
record UseCaseSketch(FlowGraph graph, List<Criterion> criteria) implements Sketch {

    @Override
    public List<Figure> draw(UnaryOperator<String> kinds) {
        var index = new ItemIndex(criteria, kinds);
        var lines = new ArrayList<List<Cell>>();
        lines.add(List.of(index.cell(Checklists.MAIN_FLOW, Checklists.FLOWS, Checklists.MAIN_FLOW)));
        graph.useCase().main().forEach(step -> lines.add(line(step, index)));
        for (UseCase.Extension extension : graph.useCase().extensions()) {
            Cell flow = graph.branches().stream()
                    .filter(branch -> branch.extension().id().equals(extension.id()))
                    .map(branch -> index.cell("", Checklists.FLOWS, branch))
                    .reduce(Cell.plain("extension " + extension.id()), Cell::and);
            lines.add(List.of(flow, Cell.plain(extension.text())));
            extension.steps().forEach(step -> lines.add(line(step, index)));
        }
        return List.of(new Listing("Use case", "", false, lines));
    }

    private List<Cell> line(UseCase.Step step, ItemIndex index) {
        var line = new ArrayList<>(
                List.of(Cell.plain(""), index.cell(step.id(), Checklists.STEPS, step.id()), Cell.plain(step.text())));
        for (String variation : graph.useCase().variations().getOrDefault(step.id(), List.of())) {
            line.add(index.cell(variation, Checklists.VARIATIONS, new Checklists.Variation(step.id(), variation)));
        }
        return line;
    }
}
