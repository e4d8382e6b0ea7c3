package org.coverwright.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.structure.report.StructureSummary;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.util.DisplayText;

/** Writes {@code summary.md}, for a CI job's page. */
public final class MarkdownSummary implements ReportFormat {
    private static final int MOST_STORIES = 10;
    private static final String CODE = "    ";
    private static final int MOST_REMARKS = 3;
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_{}\\[\\]<>#|!~&$@:]");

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
        return section(MethodVerdict.of(result), coverage, DistinctNames.candidates(result.id()));
    }

    /** The method's failures as an indented code block, in which Markdown takes nothing for markup and keeps runs of spaces. */
    static String storyOf(MethodResult result) {
        var texts = new ArrayList<>(
                result.error() == null
                        ? FailureStory.lines(result, result.diagnosis(), MOST_STORIES)
                        : List.of(result.error()));
        texts.addAll(result.methodFailures());
        var story = new StringBuilder();
        for (String text : texts) {
            text.lines().forEach(line -> story.append("\n" + CODE + DisplayText.inert(line)));
        }
        return story.toString();
    }

    @Override
    public String section(ClassCoverage coverage) {
        return section(
                coverage.isComplete() ? MethodVerdict.COMPLETE : MethodVerdict.GAPS,
                DisplayText.cap(StructureSummary.sentence(coverage), 400),
                List.of(coverage.className()));
    }

    private static String section(MethodVerdict verdict, String coverage, List<String> names) {
        var shown = new ArrayList<String>();
        for (String name : names) {
            shown.add(escaped(DisplayText.visible(name)));
        }
        return SummaryRow.section(verdict, escaped(DisplayText.visible(coverage)), shown);
    }

    /** The file's beginning, which is all that depends on the problems. */
    static String head(int methods, int complete, List<String> problems) {
        var text = new StringBuilder("## Coverwright\n\n");
        for (String problem : problems) {
            text.append("**" + escaped(problem) + "**\n\n");
        }
        // A run that lacks results must not read as one in which all passed.
        return text
                + (problems.isEmpty()
                        ? "Methods whose cases and items all passed: " + complete + " of " + methods + ".\n\n"
                        : "This report is incomplete. Methods with results: " + methods
                                + ". Those whose cases and items passed: " + complete + ".\n\n");
    }

    /** All that follows the {@link #head}. */
    static String body(SummaryTable methods, SummaryTable classes) {
        var text = new StringBuilder();
        List<String> names = namesOf(methods);
        addStories(methods.shown(), names, text);
        addTable("| Result | Method | Coverage |", methods, names, text);
        if (classes.count() > 0) {
            addTable("\n| Result | Class | Structural coverage |", classes, namesOf(classes), text);
        }
        return text.toString();
    }

    private static List<String> namesOf(SummaryTable table) {
        var candidates = new ArrayList<List<String>>();
        for (SummaryRow row : table.shown()) {
            candidates.add(row.names());
        }
        return DistinctNames.choose(candidates);
    }

    private static void addStories(List<SummaryRow> rows, List<String> names, StringBuilder text) {
        int start = text.length();
        int untold = 0;
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).untold()) {
                untold++;
            } else if (!rows.get(i).story().isEmpty()) {
                text.append("### " + names.get(i) + "\n" + rows.get(i).story() + "\n\n");
            }
        }
        if (untold > 0) {
            text.append("The failures of " + DisplayText.count(untold, "more method") + " are in index.html.\n\n");
        }
        text.append(text.length() == start ? "" : "### All methods\n\n");
    }

    private static void addTable(String head, SummaryTable table, List<String> names, StringBuilder text) {
        text.append(head + "\n|---|---|---|\n");
        for (int i = 0; i < names.size(); i++) {
            SummaryRow row = table.shown().get(i);
            text.append("| " + row.verdict().markdown + " | " + names.get(i) + " | " + row.coverage() + " |\n");
        }
        if (table.count() > names.size()) {
            text.append("\nThe other " + DisplayText.count(table.count() - names.size()) + " are in index.html.\n");
        }
    }

    /** The text with a backslash before each character that Markdown, or GitHub, could take for markup. */
    public static String escaped(String text) {
        return MARKUP.matcher(text).replaceAll("\\\\$0");
    }
}
