package org.coverwright.internal.structure.report;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.internal.structure.model.DataFlowAnomaly;
import org.coverwright.internal.structure.model.ExcludedCode;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.MeasureFigure;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ItemWords;
import org.coverwright.internal.util.ListEdits;

/** The console lines for structural coverage: a headline for each measured class, then what is missing. */
public final class StructureSummary {
    private static final int EXAMPLES = 3;
    private static final int DETAILED_CLASSES = 10;
    private static final String DETAIL = "      ";
    private static final Set<StructuralMeasure> IN_HEADLINE = EnumSet.of(
            StructuralMeasure.STATEMENTS,
            StructuralMeasure.DECISIONS,
            StructuralMeasure.CONDITIONS,
            StructuralMeasure.MCDC,
            StructuralMeasure.DEF_USE,
            StructuralMeasure.LINES,
            StructuralMeasure.BRANCHES);

    private StructureSummary() {}

    public static List<String> lines(List<ClassCoverage> classes) {
        var lines = new ArrayList<String>();
        int blank = 0;
        for (ClassCoverage each : classes) {
            if (classes.size() > DETAILED_CLASSES
                    && each.result().isBlank()
                    && each.gaps().isEmpty()) {
                blank++;
                continue;
            }
            lines.add("  " + each.title() + ": " + sentence(each));
            examples(
                    "not measured",
                    each.gaps().stream()
                            .map(gap -> reason(gap, each))
                            .distinct()
                            .toList(),
                    lines);
            examples("not excluded", exclusions(each, false), lines);
            if (classes.size() <= DETAILED_CLASSES) {
                details(each, lines);
            }
        }
        if (blank > 0) {
            lines.add("  No code ran in " + DisplayText.count(blank) + " of the " + DisplayText.count(classes.size())
                    + " measured classes, which the report lists.");
        }
        return lines;
    }

    private static String reason(UnmeasuredCode gap, ClassCoverage coverage) {
        boolean everywhere = gap.part().isEmpty()
                && coverage.gaps().stream()
                        .anyMatch(other -> other.className().equals(coverage.className())
                                && other.reason().equals(gap.reason()));
        return everywhere ? gap.reason() : gap.place() + ": " + gap.reason();
    }

    private static void details(ClassCoverage coverage, List<String> lines) {
        for (MeasureFigure figure : coverage.figures()) {
            if (figure.measure() == StructuralMeasure.STATEMENTS || figure.measure() == StructuralMeasure.MCDC) {
                String heading = figure.measure() == StructuralMeasure.MCDC ? "not shown independent" : "not run";
                examples(
                        heading,
                        figure.missing().stream()
                                .filter(MeasureFigure.UncoveredItem::entered)
                                .map(MeasureFigure.UncoveredItem::toString)
                                .toList(),
                        lines);
            }
        }
        for (MeasureFigure figure : lastGaps(coverage)) {
            examples(
                    "missing " + ItemWords.noun(figure.measure().kind(), 1),
                    figure.missing().stream()
                            .map(MeasureFigure.UncoveredItem::toString)
                            .toList(),
                    lines);
        }
        notEntered(coverage).ifPresent(text -> lines.add(DETAIL + text));
        examples(
                "anomaly",
                coverage.anomalies().stream().map(StructureSummary::describe).toList(),
                lines);
    }

    private static List<String> exclusions(ClassCoverage coverage, boolean followed) {
        return coverage.exclusions().stream()
                .filter(each -> each.followed() == followed)
                .map(ExcludedCode::description)
                .toList();
    }

    /** One line for all methods that never ran, whose gaps would bury those of the methods under test. */
    private static Optional<String> notEntered(ClassCoverage coverage) {
        List<String> names = coverage.membersNotEntered().stream()
                .map(StructureSummary::nameOf)
                .distinct()
                .toList();
        if (names.isEmpty()) {
            return Optional.empty();
        }
        boolean many = names.size() > EXAMPLES;
        return Optional.of("never entered: " + String.join(", ", names.subList(0, Math.min(EXAMPLES, names.size())))
                + (many ? " and " + DisplayText.count(names.size() - EXAMPLES) + " more" : "")
                + (many && coverage.result().selection().isWholeClass() ? "; `methods` narrows what is measured" : ""));
    }

    private static String nameOf(ProbedMember member) {
        String type = member.className().substring(member.className().lastIndexOf('.') + 1);
        return member.signature()
                .replaceFirst("^lambda\\$(.*)\\$\\d+\\(.*", "a lambda in $1")
                .replace("<init>", type)
                .replaceAll("[\\w.]+\\.(?=\\w)", "");
    }

    public static String describe(DataFlowAnomaly anomaly) {
        return "line " + anomaly.line() + ": the value given to `" + anomaly.variable() + "` is never used";
    }

    /** A class's figures in plain words, such as {@code covered 4 of 4 statements and 2 of 4 decisions}. */
    public static String sentence(ClassCoverage coverage) {
        List<MeasureFigure> shown = headlineFigures(coverage);
        if (shown.isEmpty()) {
            return headline(coverage);
        }
        boolean full = coverage.isComplete() && shown.stream().allMatch(MeasureFigure::whole);
        List<String> parts = shown.stream()
                .map(figure -> (full ? "" : DisplayText.count(figure.covered()) + " of ")
                        + DisplayText.count(figure.total()) + " "
                        + ItemWords.noun(figure.measure().kind(), figure.total())
                        + (figure.whole() ? "" : " in the measured part"))
                .toList();
        int excluded = exclusions(coverage, true).size();
        return (full ? "fully covered, with " : "covered ")
                + ItemWords.series(parts)
                + (excluded == 0 ? "" : "; " + DisplayText.count(excluded, "exclusion"));
    }

    private static List<MeasureFigure> headlineFigures(ClassCoverage coverage) {
        return ListEdits.joined(
                coverage.figures().stream()
                        .filter(figure -> figure.total() > 0 && IN_HEADLINE.contains(figure.measure()))
                        .toList(),
                lastGaps(coverage));
    }

    /** The stricter measures that have gaps, once the usual ones have none. Until then they would only repeat those. */
    private static List<MeasureFigure> lastGaps(ClassCoverage coverage) {
        List<MeasureFigure> lacking = coverage.figures().stream()
                .filter(figure -> !figure.missing().isEmpty() && figure.measure() != StructuralMeasure.ALL_USES)
                .toList();
        return lacking.stream().anyMatch(figure -> IN_HEADLINE.contains(figure.measure())) ? List.of() : lacking;
    }

    /** A class's figures for the page, such as {@code 4/4 statements; 2/4 decisions; 1/3 mcdc (masking)}. */
    public static String headline(ClassCoverage coverage) {
        List<MeasureFigure> shown = headlineFigures(coverage);
        int excluded = exclusions(coverage, true).size();
        if (shown.isEmpty()) {
            return coverage.gaps().isEmpty() ? (excluded == 0 ? "nothing to cover" : "all excluded") : "not measured";
        }
        return shown.stream()
                .map(figure -> DisplayText.count(figure.covered()) + "/" + DisplayText.count(figure.total()) + " "
                        + name(figure))
                .collect(Collectors.joining(
                        "; ", "", excluded == 0 ? "" : "; " + DisplayText.count(excluded, "exclusion")));
    }

    public static String name(MeasureFigure figure) {
        return figure.measure().kind()
                + (figure.measure() == StructuralMeasure.MCDC ? " (masking)" : "")
                + (figure.whole() ? "" : " in the measured part");
    }

    private static void examples(String heading, List<String> items, List<String> lines) {
        items.stream().limit(EXAMPLES).forEach(item -> lines.add(DETAIL + heading + ": " + DisplayText.cap(item, 400)));
        if (items.size() > EXAMPLES) {
            lines.add(DETAIL + heading + ": " + DisplayText.count(items.size() - EXAMPLES) + " more");
        }
    }
}
