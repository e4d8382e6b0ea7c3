package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.OmittedFigure;

/**
 * What the HTML page shows of a method beyond its counts. Only a run that writes a report needs it.
 *
 * @param rerun the command that runs one case, without the case's id, which goes last but before any closing quote
 * @param columns the inputs
 * @param otherColumns the outcomes and titles, which only the download needs
 * @param links one for each criterion, in order
 */
public record PageDetail(
        String rerun,
        List<ModelFigure> figures,
        List<ValueColumn> columns,
        List<ValueColumn> otherColumns,
        List<CaseItemLinks> links) {
    public static final PageDetail NONE = new PageDetail("", List.of(), List.of(), List.of(), List.of());

    /** Completes a command in the form of {@link #rerun}. */
    public static String withCaseId(String command, String caseId) {
        int end = command.length() - (command.endsWith("\"") ? 1 : 0);
        return command.substring(0, end) + caseId + command.substring(end);
    }

    /** Draws the sketches. One that throws becomes a note, so that the run still gets its report. */
    static List<ModelFigure> figuresOf(List<FigureSketch> sketches) {
        var figures = new ArrayList<ModelFigure>();
        for (FigureSketch sketch : sketches) {
            try {
                figures.addAll(sketch.draw(kind -> kind));
            } catch (RuntimeException e) {
                FaultLog.bug("draw a picture for the report", e);
                figures.add(new OmittedFigure("A picture is missing", "Coverwright failed to draw it: " + e));
            }
        }
        return figures;
    }

    PageDetail merge(PageDetail other) {
        if (links.size() < other.links.size()) {
            return links.isEmpty() ? other : this;
        }
        return new PageDetail(
                rerun, figures, columns, otherColumns, MethodResult.zip(links, other.links, CaseItemLinks::merge));
    }
}
