package org.coverwright.internal.technique.combination.array;

import java.util.List;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.ModelLocation;

/** Counts the work on one design, in place of a clock, and says how far a long search has come. */
public final class SearchEffort {
    /** A unit is about one look at one tuple. This many take roughly two seconds. */
    private static final long REPORT_EVERY = 250_000_000;

    private static final long PER_PAIR = 2_000;
    private static final long PER_WIDER_TUPLE = 8_000;
    private static final long MOST_FOR_PAIRS = 22_000_000;
    private static final long MOST_FOR_WIDER_TUPLES = 300_000_000;
    private static final long THOROUGH_LEAST = 50_000_000;

    private final DesignOptions options;
    private final ModelLocation place;
    private final long allTuples;
    private long spent;
    private long nextReport = REPORT_EVERY;

    public SearchEffort(DesignOptions options, ModelLocation place, List<? extends RequiredTuples> demands) {
        this.options = options;
        this.place = place;
        this.allTuples = demands.stream().mapToLong(each -> each.tuples.count()).sum();
    }

    /** The work that the search may spend on a demand. It grows with the tuples up to a cap, which the demands share. */
    public long allowance(RequiredTuples demand) {
        long tuples = demand.tuples.count();
        boolean pairs = demand.tuples.width(demand.tuples.setCount() - 1) <= 2;
        long uncapped = tuples * (pairs ? PER_PAIR : PER_WIDER_TUPLE) * (demand.space.clauses.isEmpty() ? 1 : 2);
        long work = Math.min(uncapped, (pairs ? MOST_FOR_PAIRS : MOST_FOR_WIDER_TUPLES) * tuples / allTuples);
        return isThorough() ? Math.max(work * (pairs ? 12 : 5), THOROUGH_LEAST * tuples / allTuples) : work;
    }

    public boolean isThorough() {
        return options.thorough();
    }

    public long spent() {
        return spent;
    }

    public void spend(long work) {
        spent += work;
    }

    /** Tells of a row added to an array that is not yet complete. */
    public void built(int rows) {
        if (rows / 2 > options.maxCases()) {
            throw place.error(
                    DisplayText.count(rows, "case") + " do not yet cover the model, and the limit is "
                            + DisplayText.count(options.maxCases()),
                    "Use fewer values or a lower strength, or raise coverwright.maxCases.");
        }
        if (isReportDue()) {
            options.progress().accept("covering the tuples, " + DisplayText.count(rows, "case") + " so far");
        }
    }

    /** Tells of the smallest complete array so far. */
    public void shrinking(int rows) {
        if (isReportDue()) {
            options.progress().accept("looking for fewer than " + DisplayText.count(rows, "case"));
        }
    }

    private boolean isReportDue() {
        boolean due = spent >= nextReport;
        nextReport = due ? spent + REPORT_EVERY : nextReport;
        return due;
    }
}
