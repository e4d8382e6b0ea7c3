package org.coverwright.internal.util;

/** A limit on a search, counted in steps instead of time, so that the search ends alike on every machine. */
public final class WorkBudget {
    private long left;

    public WorkBudget(long work) {
        this.left = work;
    }

    public void spend(long work) {
        left -= work;
    }

    /** The work that is left, which is negative if more was done than allowed. */
    public long left() {
        return left;
    }

    public boolean isSpent() {
        return left <= 0;
    }
}
