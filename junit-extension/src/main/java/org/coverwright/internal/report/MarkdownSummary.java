package org.coverwright.internal.report;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.structure.report.StructureSummary;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.util.DisplayText;

/** Writes {@code summary.md}, for a CI job's page. */
public final class MarkdownSummary implements ReportFormat {
    // GitHub drops a job summary of more than 1 MiB whole.
    private static final int MOST_ROWS = 1_000;
    // A section holds a row's result, coverage and candidate names. The name is chosen once all rows are known.
    // The lines after the section's first tell the method's failures.
    private static final String SEPARATOR = "\t";
    private static final int MOST_STORIES = 10;
    private static final int MOST_STORY_BYTES = 400_000;
    private static final String CODE = "    ";
    private static final String UNTOLD = "\n";
    private static final List<String> MOST_URGENT_FIRST =
            Stream.of(MethodVerdict.values()).map(verdict -> verdict.markdown).toList();
    private static final int MOST_REMARKS = 3;
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_{}\\[\\]<>#|!~&$@:]");

    /** The rows that a table shows, the most urgent first, and the counts of all rows and of the complete ones. */
    record SummaryTable(List<ReportSection> shown, int count, int complete) {
        static final SummaryTable NONE = new SummaryTable(List.of(), 0, 0);

        SummaryTable plus(List<ReportSection> more) {
            return new SummaryTable(
                    withStoriesThatFit(Stream.concat(shown.stream(), more.stream())
                            .sorted(Comparator.comparingInt(MarkdownSummary::urgency))
                            .limit(MOST_ROWS)
                            .toList()),
                    count + more.size(),
                    complete
                            + (int) more.stream()
                                    .filter(ReportSection::complete)
                                    .count());
        }
    }

    @Override
    public String fileName() {
        return "summary.md";
    }

    @Override
    public String section(MethodResult result) {
        List<String> remarks = Stream.of(
                        result.classFailures().stream().map("class failed: "::concat),
                        result.knownFailures().stream().map("known failure: "::concat),
                        result.warnings().stream().map("warning: "::concat))
                .flatMap(each -> each)
                .toList();
        int unlisted = remarks.size() - MOST_REMARKS;
        String coverage = Stream.concat(
                        Stream.of(MethodSentence.of(result)), remarks.stream().limit(MOST_REMARKS))
                .map(each -> DisplayText.cap(each, 400))
                .collect(Collectors.joining(
                        "; ", "", unlisted > 0 ? "; and " + DisplayText.count(unlisted) + " more" : ""));
        return section(MethodVerdict.of(result).markdown, coverage, DistinctNames.candidates(result.id()))
                + storyOf(result);
    }

    /** An indented code block, in which Markdown takes nothing for markup and keeps runs of spaces. */
    private static String storyOf(MethodResult result) {
        List<String> lines = result.error() == null
                ? FailureStory.lines(result, result.diagnosis(), MOST_STORIES)
                : result.error().lines().toList();
        return Stream.concat(lines.stream(), result.methodFailures().stream())
                .flatMap(String::lines)
                .map(line -> "\n" + CODE + DisplayText.inert(line))
                .collect(Collectors.joining());
    }

    private static List<ReportSection> withStoriesThatFit(List<ReportSection> rows) {
        var fitted = new ArrayList<ReportSection>();
        int room = MOST_STORY_BYTES;
        for (ReportSection row : rows) {
            int bytes = storyIn(row).getBytes(StandardCharsets.UTF_8).length;
            fitted.add(bytes <= room ? row : new ReportSection(row.complete(), rowIn(row) + UNTOLD));
            room -= bytes <= room ? bytes : 0;
        }
        return fitted;
    }

    private static String rowIn(ReportSection section) {
        int end = section.text().indexOf('\n');
        return end < 0 ? section.text() : section.text().substring(0, end);
    }

    private static String storyIn(ReportSection section) {
        return section.text().substring(rowIn(section).length());
    }

    @Override
    public String section(ClassCoverage coverage) {
        return section(
                (coverage.isComplete() ? MethodVerdict.COMPLETE : MethodVerdict.GAPS).markdown,
                DisplayText.cap(StructureSummary.sentence(coverage), 400),
                List.of(coverage.className()));
    }

    private static String section(String result, String coverage, List<String> names) {
        return Stream.concat(Stream.of(coverage), names.stream())
                .map(cell -> escaped(DisplayText.visible(cell)))
                .collect(Collectors.joining(SEPARATOR, result + SEPARATOR, ""));
    }

    private static int urgency(ReportSection row) {
        return MOST_URGENT_FIRST.indexOf(row.text().substring(0, row.text().indexOf(SEPARATOR)));
    }

    String text(SummaryTable methods, SummaryTable classes, List<String> problems) {
        var text = new StringBuilder("## Coverwright\n\n");
        problems.forEach(problem -> text.append("**" + escaped(problem) + "**\n\n"));
        // A run that lacks results must not read as one in which all passed.
        text.append(
                problems.isEmpty()
                        ? "Methods whose cases and items all passed: " + methods.complete + " of " + methods.count
                                + ".\n\n"
                        : "This report is incomplete. Methods with results: " + methods.count
                                + ". Those whose cases and items passed: " + methods.complete + ".\n\n");
        text.append(stories(methods));
        text.append(table("| Result | Method | Coverage |", methods));
        if (classes.count > 0) {
            text.append(table("\n| Result | Class | Structural coverage |", classes));
        }
        return text.toString();
    }

    private static String stories(SummaryTable rows) {
        List<List<String>> cells = cellsOf(rows);
        List<String> names = namesOf(cells);
        var text = new StringBuilder();
        int untold = 0;
        for (int i = 0; i < names.size(); i++) {
            String story = storyIn(rows.shown.get(i));
            if (story.equals(UNTOLD)) {
                untold++;
            } else if (!story.isEmpty()) {
                text.append("### " + names.get(i) + "\n" + story + "\n\n");
            }
        }
        if (untold > 0) {
            text.append("The failures of " + DisplayText.count(untold, "more method") + " are in index.html.\n\n");
        }
        return text.isEmpty() ? "" : text + "### All methods\n\n";
    }

    private static List<List<String>> cellsOf(SummaryTable rows) {
        return rows.shown.stream()
                .map(row -> List.of(rowIn(row).split(SEPARATOR, -1)))
                .toList();
    }

    private static List<String> namesOf(List<List<String>> cells) {
        return DistinctNames.choose(
                cells.stream().map(row -> row.subList(2, row.size())).toList());
    }

    private static String table(String head, SummaryTable rows) {
        String rest = rows.count > MOST_ROWS
                ? "\nThe other " + DisplayText.count(rows.count - MOST_ROWS) + " are in index.html.\n"
                : "";
        List<List<String>> cells = cellsOf(rows);
        List<String> names = namesOf(cells);
        return IntStream.range(0, cells.size())
                .mapToObj(i -> "| " + cells.get(i).get(0) + " | " + names.get(i) + " | "
                        + cells.get(i).get(1) + " |\n")
                .collect(Collectors.joining("", head + "\n|---|---|---|\n", rest));
    }

    /** The text with a backslash before each character that Markdown, or GitHub, could take for markup. */
    public static String escaped(String text) {
        return MARKUP.matcher(text).replaceAll("\\\\$0");
    }
}
