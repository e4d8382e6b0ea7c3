package org.coverwright.internal.technique.combination.array;

import java.util.List;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;

/** Counts the work on one design, so that a search ends at the same point on every machine, and reports its progress. */
public final class SearchEffort {
    /** A unit of work is about one read of one tuple. This many units take roughly two seconds. */
    private static final long REPORT_EVERY = 250_000_000;

    private static final long PER_PAIR = 2_000;
    private static final long PER_WIDER_TUPLE = 8_000;
    private static final long MOST_FOR_PAIRS = 22_000_000;
    private static final long MOST_FOR_WIDER_TUPLES = 300_000_000;

    /** Beyond so many sets of columns, the passes over all of them take a large part of the time, and the search gets less. */
    private static final long MANY_SETS = 200_000;

    private static final long UNCOUNTED_PER_SET = 300;

    /** Under rules the first rows are far from the fewest, so the cap for a large model grows with it. */
    private static final long LEAST_PER_RULED_PAIR = 36;

    private static final long THOROUGH_LEAST = 50_000_000;

    private final DesignOptions options;
    private final boolean thorough;
    private final ModelLocation place;
    private final long allTuples;
    private long spent;
    private long nextReport = REPORT_EVERY;

    public SearchEffort(
            DesignOptions options,
            boolean thorough,
            ModelLocation place,
            List<? extends RequiredTuples> tuplesBySlice) {
        this.thorough = thorough;
        this.options = options;
        this.place = place;
        long count = 0;
        for (RequiredTuples each : tuplesBySlice) {
            count += each.tuples.count();
        }
        this.allTuples = count;
    }

    /** The work that the search may spend on these tuples. It grows with their number, up to a cap that all slices share. */
    public long allowance(RequiredTuples required) {
        long tuples = required.tuples.count();
        boolean pairs = required.tuples.width(required.tuples.setCount() - 1) <= 2;
        long uncapped =
                tuples * (pairs ? PER_PAIR : PER_WIDER_TUPLE) * (required.allowedRows.clauses.isEmpty() ? 1 : 2);
        long most = pairs ? MOST_FOR_PAIRS : MOST_FOR_WIDER_TUPLES;
        if (!pairs) {
            long sets = required.tuples.setCount();
            most = Math.max(most / 3, most - UNCOUNTED_PER_SET * Math.max(0, sets - MANY_SETS));
        }
        if (pairs && !required.allowedRows.clauses.isEmpty()) {
            most = Math.max(most, allTuples * LEAST_PER_RULED_PAIR);
        }
        long work = Math.min(uncapped, most * tuples / allTuples);
        // A large model under rules goes on gaining rows for much longer than a small one.
        int times = !pairs ? 5 : most > MOST_FOR_PAIRS ? 14 : 8;
        return thorough ? Math.max(work * times, THOROUGH_LEAST * tuples / allTuples) : work;
    }

    public boolean isThorough() {
        return thorough;
    }

    public long spent() {
        return spent;
    }

    public void spend(long work) {
        spent += work;
    }

    /** Notes a row added to an incomplete array: reports progress, and refuses an array far above the limit on cases. */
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

    /** Reports, when it is time to, the size of the smallest complete array so far. */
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
