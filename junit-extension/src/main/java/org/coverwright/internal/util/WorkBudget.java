package org.coverwright.internal.util;

/** Counted work, so that a search ends at the same point on every machine. */
public final class WorkBudget {
    private long left;

    public WorkBudget(long work) {
        this.left = work;
    }

    public void spend(long work) {
        left -= work;
    }

    public boolean isSpent() {
        return left <= 0;
    }
}
