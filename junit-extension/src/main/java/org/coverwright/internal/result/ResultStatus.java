package org.coverwright.internal.result;

/** How a case or an item ended. When two results are merged, the constant that is declared later wins. */
public enum ResultStatus {
    NOT_RUN("notRun"),
    PASSED("passed"),
    FAILED("failed");

    private final String word;

    ResultStatus(String word) {
        this.word = word;
    }

    /** The status as {@code coverage.json} writes it. */
    public String word() {
        return word;
    }

    ResultStatus merge(ResultStatus other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
