package org.coverwright.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.FailureGroup;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.SideMeasure;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ItemWords;

/** The console's lines under a method: its failures first, then what is missing, and what its annotations ask for. */
final class MethodDetails {
    static final int EXAMPLES = 3;
    private static final int ROWS = 50;

    private MethodDetails() {}

    static List<String> lines(MethodResult result) {
        var lines = new ArrayList<String>();
        if (result.error() != null) {
            return result.error().lines().skip(1).toList();
        } else if (!result.isComplete()) {
            addFailures(result, lines);
            addGaps(result, lines);
        }
        for (SideMeasure side : result.insight().sideMeasures()) {
            if (side.asked()) {
                lines.add("reaches " + DisplayText.count(side.exercised().cardinality()) + " of "
                        + DisplayText.count(side.total()) + " " + ItemWords.noun(side.kind(), side.total()) + "; "
                        + DisplayText.count(side.enough()) + " of its "
                        + DisplayText.count(result.cases().size(), "case") + " would reach as far");
                examples("  never tried", side.missedItems(), side.missed()).ifPresent(lines::add);
            }
        }
        addRows(result, lines);
        for (String warning : result.warnings()) {
            lines.add("warning: " + warning);
        }
        return lines;
    }

    private static void addFailures(MethodResult result, List<String> lines) {
        List<FailureGroup> groups = result.diagnosis().stream()
                .filter(group -> group.knownReason() == null)
                .toList();
        lines.addAll(FailureStory.lines(result, groups, EXAMPLES));
        result.methodFailures().forEach(failure -> failure.lines().forEach(lines::add));
        result.classFailures().forEach(failure -> lines.add("class failed: " + failure));
        result.knownFailures().forEach(known -> lines.add("known failure: " + known));
    }

    private static void addGaps(MethodResult result, List<String> lines) {
        var skipped = new LinkedHashMap<String, List<String>>();
        result.insight().evidence().skipReasons().keySet().stream()
                .filter(index -> !result.whyNotRun(index).isEmpty())
                .forEach(index -> skipped.computeIfAbsent(result.whyNotRun(index), reason -> new ArrayList<>())
                        .add(result.cases().get(index).name()));
        skipped.entrySet().stream()
                .limit(EXAMPLES)
                .forEach(each -> examples(
                                "skipped (" + each.getKey() + ")",
                                each.getValue(),
                                each.getValue().size())
                        .ifPresent(lines::add));
        // If cases were left out on purpose, their items need no list: the method's line says so.
        if (result.cases().isEmpty() || !result.cases().stream().allMatch(CaseResult::selected)) {
            return;
        }
        for (CriterionResult criterion : result.coverage()) {
            if (criterion.required()) {
                examples("not run", criterion.notRunItems(), criterion.notRunCount())
                        .ifPresent(lines::add);
            }
        }
    }

    static Optional<String> examples(String heading, List<String> items, int count) {
        List<String> shown = items.stream()
                .limit(EXAMPLES)
                .map(item -> DisplayText.cap(item, 100))
                .toList();
        String rest = count > shown.size() ? " | " + DisplayText.count(count - shown.size()) + " more" : "";
        return count == 0 ? Optional.empty() : Optional.of(heading + ": " + String.join(" | ", shown) + rest);
    }

    private static void addRows(MethodResult result, List<String> lines) {
        List<String> rows = result.insight().rowsToAdd();
        if (!rows.isEmpty()) {
            lines.add("to close the gap, add " + DisplayText.count(rows.size(), "row")
                    + (result.insight().fewestRows() ? " (fewest possible):" : ":"));
            rows.stream().limit(ROWS).forEach(row -> lines.add("  " + shown(row)));
        }
        if (rows.size() > ROWS) {
            lines.add("  and " + DisplayText.count(rows.size() - ROWS) + " more, which are in coverage.json");
        }
    }

    /** Makes a row's control characters visible, apart from tabs, which may be the row's delimiters. */
    private static String shown(String row) {
        return Arrays.stream(row.split("\t", -1)).map(DisplayText::visible).collect(Collectors.joining("\t"));
    }
}
