package org.coverwright.internal.report;

import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.ResultStatus;
import org.coverwright.internal.util.DisplayText;

/** All of a method's figures in one line, for the page. The console says less, in a {@link MethodSentence}. */
final class MethodFigures {
    private MethodFigures() {}

    /** Such as {@code 9 cases (fewest possible); 27/27 pairs}. */
    static String headline(MethodResult result) {
        if (result.error() != null) {
            return "error: " + result.error().lines().findFirst().orElse("");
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
}
