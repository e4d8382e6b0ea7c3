package org.coverwright.internal.model.solver;

import java.util.function.Function;
import java.util.function.Supplier;
import org.coverwright.internal.util.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Limits the work of all the searches for one design together. A rule that defeats one search tends to defeat hundreds
 * like it, so each search that runs out of work leaves less for the next. A search that ends in time takes nothing away.
 */
public final class SearchAllowance {
    private static final long MOST_STEPS = 1_000_000;

    /** The budget falls quickly to about this, and slowly from there. */
    private static final long MODEST_STEPS = 30_000;

    /** Enough for a question that needs little branching, so that easy items are still decided after hard ones. */
    private static final long FEWEST_STEPS = 4_000;

    // Lasts for one technique's design, which makes its solvers in many places and on one thread.
    private static final ThreadLocal<@Nullable SearchAllowance> SHARED = new ThreadLocal<>();

    private long steps = MOST_STEPS;

    private @Nullable WorkBudget total;

    private SearchAllowance() {}

    /** For a caller with many small questions, each of which gets only so many steps. All steps are charged to the total. */
    public static SearchAllowance chargedTo(WorkBudget total, long stepsEach) {
        var allowance = new SearchAllowance();
        allowance.total = total;
        allowance.steps = stepsEach;
        return allowance;
    }

    /** Runs a design, in which all solvers draw on one fresh allowance. */
    public static <T> T sharedWithin(Supplier<T> design) {
        SearchAllowance outer = SHARED.get();
        SHARED.set(new SearchAllowance());
        try {
            return design.get();
        } finally {
            if (outer == null) {
                SHARED.remove();
            } else {
                SHARED.set(outer);
            }
        }
    }

    /** The allowance of the design in progress, or else a fresh one. */
    static SearchAllowance forNewSolver() {
        SearchAllowance shared = SHARED.get();
        return shared == null ? new SearchAllowance() : shared;
    }

    /** Whether so many searches have run out that a search for the nearest solution would stop far short of it. */
    synchronized boolean isLow() {
        return steps == FEWEST_STEPS;
    }

    /** Runs a search with the budget that is due to it. */
    synchronized <T> T spendOn(Function<WorkBudget, T> search) {
        var budget = new WorkBudget(steps);
        T result = search.apply(budget);
        if (total != null) {
            total.spend(steps - budget.left());
        } else if (budget.isSpent()) {
            steps = Math.max(FEWEST_STEPS, steps > MODEST_STEPS ? steps / 6 : steps * 3 / 4);
        }
        return result;
    }
}
