package org.coverwright.internal.structure.result;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.util.DisplayText;

/** The least percentages that each measured class must reach. */
public record StructureMinimums(Map<StructuralMeasure, Double> percentages) {
    private static final int LISTED = 20;

    /** The lines of a message about the minimums that the class misses. Empty if it reaches them all. */
    public List<String> shortfalls(ClassCoverage coverage) {
        var lines = new ArrayList<String>();
        var gaps = new LinkedHashSet<UnmeasuredCode>();
        var unknown = new ArrayList<String>();
        new TreeMap<>(percentages).forEach((measure, minimum) -> {
            List<UnmeasuredCode> own = coverage.gaps().stream()
                    .filter(gap -> gap.measures().contains(measure))
                    .toList();
            if (!own.isEmpty()) {
                gaps.addAll(own);
                unknown.add(measure.kind());
            }
            coverage.figures().stream()
                    .filter(figure -> figure.measure() == measure && figure.whole() && isBelow(figure, minimum))
                    .forEach(figure -> {
                        lines.add(coverage.title() + ": " + figure.covered() + " of " + figure.total() + " "
                                + measure.kind() + " covered, which is below the minimum of "
                                + BigDecimal.valueOf(minimum)
                                        .stripTrailingZeros()
                                        .toPlainString() + "%. Missing:");
                        list(figure.nearestFirst(), lines);
                    });
        });
        if (!gaps.isEmpty()) {
            lines.add(coverage.title() + ": the minimum for " + String.join(", ", unknown)
                    + " cannot be shown to hold. Not measured:");
            list(gaps.stream().map(gap -> gap.place() + ": " + gap.reason()).toList(), lines);
        }
        return lines;
    }

    private static boolean isBelow(MeasureFigure figure, double minimum) {
        BigDecimal needed = BigDecimal.valueOf(minimum).multiply(BigDecimal.valueOf(figure.total()));
        return BigDecimal.valueOf(100L * figure.covered()).compareTo(needed) < 0;
    }

    private static void list(List<?> items, List<String> lines) {
        items.stream().limit(LISTED).forEach(item -> lines.add("  " + item));
        if (items.size() > LISTED) {
            lines.add("  and " + DisplayText.count(items.size() - LISTED) + " more, which the report lists");
        }
    }
}
