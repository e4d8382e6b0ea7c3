package org.coverwright.internal.result;

/** How a case or an item ended. Of two results for the same one, the later constant stands. */
public enum ResultStatus {
    NOT_RUN("notRun"),
    PASSED("passed"),
    FAILED("failed");

    private final String word;

    ResultStatus(String word) {
        this.word = word;
    }

    /** Its name in report files. */
    public String word() {
        return word;
    }

    ResultStatus and(ResultStatus other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
