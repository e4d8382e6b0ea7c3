package org.coverwright.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.ResultStatus;
import org.coverwright.internal.result.RunResult;
import org.coverwright.internal.structure.report.StructureSummary;
import org.coverwright.internal.util.DisplayText;

/** The console summary of a run: one line for each method, followed by whatever failed or is missing. */
public final class ConsoleSummary {
    static final int EXAMPLES = 3;
    private static final int STORIES = 3;
    private static final String DETAIL = "      ";

    private ConsoleSummary() {}

    public static List<String> lines(RunResult run) {
        var lines = new ArrayList<String>();
        List<String> names = DistinctNames.choose(run.methods().stream()
                .map(result -> DistinctNames.candidates(result.id()))
                .toList());
        for (int i = 0; i < names.size(); i++) {
            MethodResult result = run.methods().get(i);
            lines.add("  " + names.get(i) + ": " + headline(result) + InsightLines.headlineEnding(result));
            FailureStory.lines(
                            result,
                            result.diagnosis().stream()
                                    .filter(group -> group.knownReason() == null)
                                    .toList(),
                            STORIES)
                    .forEach(line -> lines.add(DETAIL + line));
            for (CriterionResult criterion : result.coverage()) {
                examples(
                                failedWord(result),
                                criterion.newlyFailedItems(),
                                criterion.failed().cardinality())
                        .ifPresent(line -> lines.add(DETAIL + line));
                // If cases were left out on purpose, their items need no list: the headline says so.
                if (criterion.required() && result.cases().stream().allMatch(CaseResult::selected)) {
                    examples("not run", criterion.notRunItems(), criterion.notRunCount())
                            .ifPresent(line -> lines.add(DETAIL + line));
                }
            }
            result.knownFailures().forEach(known -> lines.add(DETAIL + "known failure: " + known));
            result.classFailures().forEach(failure -> lines.add(DETAIL + "class failed: " + failure));
            InsightLines.details(result).forEach(line -> lines.add(DETAIL + line));
            result.warnings().forEach(warning -> lines.add(DETAIL + "warning: " + warning));
        }
        if (!run.structure().isEmpty()) {
            lines.addAll(StructureSummary.lines(run.structure()));
        }
        run.problems().forEach(problem -> lines.add("  " + problem));
        return lines.stream().map(DisplayText::inert).toList();
    }

    /** A method's figures in one line, such as {@code 9 cases (fewest possible); 27/27 pairs}. */
    static String headline(MethodResult result) {
        if (result.error() != null) {
            return "no coverage: " + result.error().lines().findFirst().orElse("");
        }
        var line = new StringJoiner("; ");
        line.add((result.isPartial() ? "partial run of " : "")
                + DisplayText.count(result.cases().size(), "case")
                + inParentheses(
                        countIfAny(result.count(ResultStatus.FAILED) - result.flakyCount(), "failed"),
                        countIfAny(result.flakyCount(), "flaky"),
                        countIfAny(result.knownCount(), "known to fail"),
                        countIfAny(result.count(ResultStatus.NOT_RUN), "not run"),
                        countIfAny(result.insight().redundantCount(), "redundant"),
                        result.minimal() ? "fewest possible" : ""));
        result.coverage().stream()
                .filter(criterion -> criterion.total() + criterion.infeasibleCount() > 0)
                .forEach(criterion -> line.add(figures(criterion, failedWord(result))));
        return line.toString();
    }

    /** Failed items are called flaky only if every failing case of the method is flaky. */
    private static String failedWord(MethodResult result) {
        return result.isFlaky() ? "flaky" : "failed";
    }

    private static String figures(CriterionResult criterion, String failedWord) {
        if (!criterion.required()) {
            return "reaches " + DisplayText.count(criterion.exercised().cardinality()) + "/"
                    + DisplayText.count(criterion.total()) + " " + criterion.kind();
        }
        return DisplayText.count(criterion.passedCount()) + "/" + DisplayText.count(criterion.total()) + " "
                + criterion.kind()
                + inParentheses(
                        countIfAny(criterion.failed().cardinality(), failedWord),
                        countIfAny(criterion.knownCount(), "known to fail"),
                        countIfAny(criterion.notRunCount(), "not run"),
                        countIfAny(criterion.undecided(), "of them undecided"),
                        countIfAny(criterion.infeasibleCount(), "infeasible"));
    }

    private static String countIfAny(long count, String what) {
        return count == 0 ? "" : DisplayText.count(count) + " " + what;
    }

    private static String inParentheses(String... parts) {
        String joined = Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(", "));
        return joined.isEmpty() ? "" : " (" + joined + ")";
    }

    static Optional<String> examples(String status, List<String> items, int count) {
        List<String> shown = items.stream()
                .limit(EXAMPLES)
                .map(item -> DisplayText.cap(item, 100))
                .toList();
        String rest = count > shown.size() ? " | " + DisplayText.count(count - shown.size()) + " more" : "";
        return count == 0 ? Optional.empty() : Optional.of(status + ": " + String.join(" | ", shown) + rest);
    }
}
