package org.coverwright.internal.coverage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.internal.design.FaultLog;
import org.coverwright.internal.design.figure.Figure;
import org.coverwright.internal.design.figure.Omission;
import org.coverwright.internal.design.figure.Sketch;

/**
 * What the page shows of a method beyond its counts. It is made only for a report.
 *
 * @param rerun the command that runs one case, but for the case's id, which goes at its end, before any closing quote
 * @param links one for each criterion, in order
 */
public record Detail(String rerun, List<Figure> figures, List<Column> columns, List<Links> links) {
    public static final Detail NONE = new Detail("", List.of(), List.of(), List.of());

    /** A picture that cannot be made must not cost the run its report. */
    static List<Figure> figuresOf(List<Sketch> sketches) {
        var figures = new ArrayList<Figure>();
        for (Sketch sketch : sketches) {
            try {
                figures.addAll(sketch.draw(kind -> kind));
            } catch (RuntimeException e) {
                FaultLog.bug("draw a picture for the report", e);
                figures.add(new Omission("A picture is missing", "Coverwright failed to draw it: " + e));
            }
        }
        return figures;
    }

    Detail and(Detail other) {
        if (links.size() != other.links.size()) {
            return links.isEmpty() ? other : this;
        }
        List<Links> joined = IntStream.range(0, links.size())
                .mapToObj(i -> links.get(i).and(other.links.get(i)))
                .toList();
        return new Detail(rerun, figures, columns, joined);
    }
}
