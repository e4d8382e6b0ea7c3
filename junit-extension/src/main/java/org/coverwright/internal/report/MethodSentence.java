package org.coverwright.internal.report;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.design.CaseSearch;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.result.CaseResult;
import org.coverwright.internal.result.CriterionResult;
import org.coverwright.internal.result.MethodResult;
import org.coverwright.internal.result.ResultStatus;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ItemWords;
import org.coverwright.internal.util.TupleKinds;

/** Says in plain words how a method ended, such as {@code 9 cases passed, covering all 27 pairs}. */
final class MethodSentence {
    private static final int MOST_KINDS = 4;

    private MethodSentence() {}

    static String of(MethodResult result) {
        if (result.error() != null) {
            return result.error().lines().findFirst().orElse("");
        } else if (result.cases().isEmpty() && !result.isComplete()) {
            return result.wasMeantToRun() ? "did not run" : "skipped";
        } else if (!result.wasMeantToRun() && !result.hasFailed()) {
            return DisplayText.count(result.cases().size(), "case") + " skipped";
        }
        var all = new ArrayList<CriterionResult>();
        var lacking = new ArrayList<CriterionResult>();
        String gaps = "";
        boolean anyFailed = false;
        for (CriterionResult each : result.coverage()) {
            if (each.kind().equals(Criterion.GAPS)) {
                gaps = gaps(each);
            } else if (each.required() && each.total() > 0) {
                anyFailed |= each.failedCount() > 0;
                all.add(each);
                if (each.passedCount() < each.total()) {
                    lacking.add(each);
                }
            }
        }
        String cases = (result.isPartial() ? "partial run, " : "")
                + cases(result)
                + (result.classFailures().isEmpty() ? "" : " in a class that failed");
        String ending = gaps + (result.methodFailures().isEmpty() ? "" : "; then the method failed");
        if (!lacking.isEmpty()) {
            // What failed was reached, so to call the rest covered would mislead.
            String shares = shares(withoutImplied(lacking));
            return cases + (anyFailed ? "; " + shares + " passed" : "; covered " + shares) + ending;
        }
        return cases + (all.isEmpty() ? "" : ", covering " + totals(withoutImplied(all))) + ending;
    }

    /** What is undecided is an open question about the table, and no gap. */
    private static String gaps(CriterionResult gaps) {
        int found = gaps.total() - gaps.undecided();
        return found == 0
                ? "; its rules could not be checked in full"
                : "; its rules leave " + (found >= Criterion.MOST_GAPS ? "at least " : "")
                        + DisplayText.count(found, "gap");
    }

    private static String cases(MethodResult result) {
        long leftOut = 0;
        for (CaseResult each : result.cases()) {
            leftOut += each.selected() || each.status() != ResultStatus.NOT_RUN || each.isKnownFailure() ? 0 : 1;
        }
        long[] counts = {
            result.count(ResultStatus.FAILED) - result.flakyCount(),
            result.flakyCount(),
            result.knownCount(),
            result.count(ResultStatus.NOT_RUN) - leftOut
        };
        String[] endings = {"failed", "failed and then passed", "failed as known", "did not run"};
        long selected = result.cases().size() - (result.isPartial() ? leftOut : 0);
        counts[3] += result.isPartial() ? 0 : leftOut;
        String all = DisplayText.count(selected, "case");
        var text = new StringBuilder();
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] == selected && selected > 0) {
                text.append(all + " " + endings[i]);
            } else if (counts[i] > 0) {
                String count = DisplayText.count(counts[i]);
                text.append((text.isEmpty() ? count + " of " + all : ", " + count) + " " + endings[i]);
            }
        }
        return (text.isEmpty() ? all + " passed" : text.toString())
                + (result.isPartial() && leftOut > 0 ? ", " + DisplayText.count(leftOut) + " left out" : "");
    }

    /** Beside combinations of values, the values themselves say little. Nor does a search that has run. */
    private static List<CriterionResult> withoutImplied(List<CriterionResult> criteria) {
        boolean combined = false;
        for (CriterionResult each : criteria) {
            combined |= TupleKinds.combinesValidValues(each.kind());
        }
        var kept = new ArrayList<CriterionResult>();
        for (CriterionResult each : criteria) {
            boolean searched = each.kind().equals(CaseSearch.KIND) && each.notRunCount() == 0 && criteria.size() > 1;
            if (!searched && !(combined && each.kind().equals(TupleKinds.VALUES))) {
                kept.add(each);
            }
        }
        return kept;
    }

    private static String totals(List<CriterionResult> criteria) {
        var ordered = new ArrayList<CriterionResult>();
        int several = 0;
        for (CriterionResult each : criteria) {
            ordered.add(each.total() > 1 ? several++ : ordered.size(), each); // "All 1 rule" must not begin the list.
        }
        var parts = new ArrayList<String>();
        long others = 0;
        for (CriterionResult each : ordered) {
            if (ordered.size() <= MOST_KINDS || parts.size() < MOST_KINDS - 1) {
                parts.add(DisplayText.count(each.total()) + " " + nounOf(each));
            } else {
                others += each.total();
            }
        }
        if (others > 0) {
            parts.add(DisplayText.count(others, "other item"));
        }
        return (several > 0 ? "all " : "") + ItemWords.series(parts);
    }

    private static String shares(List<CriterionResult> criteria) {
        var parts = new ArrayList<String>();
        for (CriterionResult each : criteria) {
            parts.add(DisplayText.count(each.passedCount()) + " of " + DisplayText.count(each.total()) + " "
                    + nounOf(each)
                    + (each.undecided() > 0 ? " (" + DisplayText.count(each.undecided()) + " undecided)" : ""));
        }
        return ItemWords.series(parts);
    }

    private static String nounOf(CriterionResult criterion) {
        return (criterion.infeasibleCount() > 0 ? "possible " : "")
                + ItemWords.noun(criterion.kind(), criterion.total());
    }
}
