package org.coverwright.internal.result;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;

/** The percentage of each kind of item that a method must pass. */
public record CoverageMinimum(BigDecimal percent) {
    public static final CoverageMinimum NONE = new CoverageMinimum(BigDecimal.ZERO);
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    private static final int LISTED = 20;

    public static CoverageMinimum parse(String text, ModelLocation place) {
        if (text.matches("\\d{1,3}(\\.\\d{1,9})?\\s*%?")) {
            var percent = new BigDecimal(text.replace("%", "").strip());
            if (percent.signum() > 0 && percent.compareTo(BigDecimal.ONE) < 0 && !text.endsWith("%")) {
                throw place.error(
                        DisplayText.quote(text) + " is less than one percent",
                        "Write " + percent.movePointRight(2).toPlainString() + ", or " + text + "% if that is meant.");
            }
            if (percent.compareTo(HUNDRED) <= 0) {
                return new CoverageMinimum(percent);
            }
        }
        throw place.error(DisplayText.quote(text) + " is no percentage", "Write a number from 0 to 100, such as 97.5.");
    }

    CoverageMinimum orHigher(CoverageMinimum other) {
        return percent.compareTo(other.percent) >= 0 ? this : other;
    }

    /**
     * The failure to report for a method that fails this minimum and nothing else. Where a case has failed, that is the
     * cause to tell, and a retry may yet undo it.
     */
    private Optional<String> soleFailure(MethodResult result) {
        return result.hasFailed() || shortfall(result).isEmpty()
                ? Optional.empty()
                : Optional.of("below coverwright.minimumCoverage=" + percent.toPlainString());
    }

    /** Holds a method to this minimum if all its cases were selected: notes its {@link #soleFailure}, and gives its {@link #shortfall}. */
    public Optional<String> judge(CoverageTally tally) {
        MethodResult result = tally.result();
        if (!result.cases().stream().allMatch(CaseResult::selected)) {
            return Optional.empty();
        }
        soleFailure(result).ifPresent(tally::recordMethodFailure);
        return shortfall(result);
    }

    /** The result of a method that is held to this minimum, with its {@link #soleFailure}. */
    public MethodResult judged(MethodResult result) {
        Optional<String> failure = soleFailure(result);
        return failure.isEmpty() ? result : result.withInsight(result.insight().withMethodFailure(failure.get()));
    }

    /** A message that lists what the method lacks, or empty if the method reaches the minimum. */
    public Optional<String> shortfall(MethodResult result) {
        var lines = new ArrayList<String>();
        for (CriterionResult criterion : result.coverage()) {
            BigDecimal passed = HUNDRED.multiply(BigDecimal.valueOf(criterion.passedCount()));
            BigDecimal total = BigDecimal.valueOf(criterion.total());
            if (criterion.required() && passed.compareTo(percent.multiply(total)) < 0) {
                lines.add(DisplayText.count(criterion.passedCount()) + " of " + DisplayText.count(criterion.total())
                        + " " + criterion.kind() + " passed (" + passed.divide(total, 1, RoundingMode.DOWN) + "%)");
                List<String> missing = Stream.concat(
                                criterion.failedItems().stream().map(item -> "  failed: " + item),
                                criterion.notRunItems().stream().map(item -> "  not run: " + item))
                        .limit(LISTED)
                        .toList();
                lines.addAll(missing);
                int rest = criterion.total() - criterion.passedCount() - missing.size();
                if (rest > 0) {
                    lines.add("  and " + DisplayText.count(rest) + " more");
                }
            }
        }
        return lines.isEmpty()
                ? Optional.empty()
                : Optional.of(result.id().shortName() + " is below coverwright.minimumCoverage="
                        + percent.toPlainString() + "\n" + String.join("\n", lines));
    }
}
