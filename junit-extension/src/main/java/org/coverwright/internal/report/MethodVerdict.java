package org.coverwright.internal.report;

import org.coverwright.internal.result.MethodResult;

/** How a method ended, the most urgent first, with the words for that on the console and in {@code summary.md}. */
enum MethodVerdict {
    FAILED("FAILED ", "failed", "**failed**"),
    ERROR("ERROR ", "with an error", "**error**"),
    FLAKY("FLAKY ", "flaky", "**flaky**"),
    GAPS("GAPS ", "with gaps", "**gaps**"),
    KNOWN("KNOWN ", "with known failures", "**known failures**"),
    WARNINGS("", "with warnings", "**warnings**"),
    PARTIAL("", "run in part", "partial"),
    SKIPPED("", "skipped", "skipped"),
    COMPLETE("", "passed", "complete");

    final String prefix;
    final String inTotal;
    final String markdown;

    MethodVerdict(String prefix, String inTotal, String markdown) {
        this.prefix = prefix;
        this.inTotal = inTotal;
        this.markdown = markdown;
    }

    static MethodVerdict of(MethodResult result) {
        if (result.error() != null) {
            return ERROR;
        } else if (result.isComplete()) {
            return result.warnings().isEmpty() ? COMPLETE : WARNINGS;
        } else if (result.hasFailed()) {
            return result.isFlaky() ? FLAKY : FAILED;
        } else if (!result.wasMeantToRun()) {
            return SKIPPED;
        } else if (result.hasGaps()) {
            return GAPS;
        }
        return result.knownCount() > 0 ? KNOWN : result.isPartial() ? PARTIAL : GAPS;
    }
}
