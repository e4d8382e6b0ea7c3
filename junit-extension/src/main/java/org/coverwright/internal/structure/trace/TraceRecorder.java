package org.coverwright.internal.structure.trace;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.coverwright.internal.design.RejectionRule;
import org.coverwright.internal.structure.model.ComparisonSite;
import org.coverwright.internal.structure.model.EndlessLoopError;
import org.jspecify.annotations.Nullable;

/**
 * Receives the calls that {@link TraceWeaver} puts into code, and passes them to the {@link ThreadTrace} of the calling
 * thread. Woven code calls these methods by name, and can reach only static state.
 */
public final class TraceRecorder {
    /** How often one comparison is passed on in one run, so that a long loop stays quick. */
    private static final int MOST_VISITS = 100;

    private static final ThreadLocal<@Nullable ThreadTrace> CURRENT = new ThreadLocal<>();
    private static final Map<String, Integer> IDS = new HashMap<>();
    private static volatile ComparisonSite[] sites = new ComparisonSite[1024];

    private TraceRecorder() {}

    /** The tracing of one run on one thread. */
    public static final class ThreadTrace {
        private final long limit;
        private final ComparisonSite.@Nullable ComparisonListener listener;
        private final byte[] visits;
        private long steps;
        private int initialisers;
        private @Nullable EndlessLoopError stopped;

        /** @param limit the steps after which the code is stopped */
        public ThreadTrace(long limit, ComparisonSite.@Nullable ComparisonListener listener) {
            this.limit = limit;
            this.listener = listener;
            visits = new byte[listener == null ? 0 : sites.length];
        }

        public long steps() {
            return steps;
        }

        /** Runs the action. If its code was stopped, throws that error, even though the code or the test has caught it. */
        public void run(RejectionRule.ThrowingAction action) throws Throwable {
            ThreadTrace outer = CURRENT.get();
            CURRENT.set(this);
            try {
                action.run();
            } catch (Throwable thrown) {
                throw stopped == null ? thrown : stopped;
            } finally {
                CURRENT.set(outer);
            }
            if (stopped != null) {
                throw stopped;
            }
        }
    }

    /**
     * Registers a comparison, and returns its id.
     *
     * @param key the same each time the class is woven
     */
    static synchronized int register(String key, Function<Integer, ComparisonSite> site) {
        int id = IDS.computeIfAbsent(key, unused -> IDS.size());
        ComparisonSite[] all = id < sites.length ? sites : Arrays.copyOf(sites, 2 * id);
        all[id] = site.apply(id);
        sites = all;
        return id;
    }

    /** Called as a method starts, and before each jump backwards. */
    public static void step() {
        ThreadTrace trace = CURRENT.get();
        if (trace != null && trace.initialisers == 0 && ++trace.steps > trace.limit) {
            if (trace.stopped == null) {
                trace.stopped = new EndlessLoopError(trace.limit);
            }
            throw trace.stopped;
        }
    }

    /** A static initialiser runs for whichever input comes first, so nothing that it does is traced. */
    public static void enterInitialiser(int type) {
        ThreadTrace trace = CURRENT.get();
        if (trace != null) {
            trace.initialisers++;
        }
    }

    public static void leaveInitialiser() {
        ThreadTrace trace = CURRENT.get();
        if (trace != null) {
            trace.initialisers--;
        }
    }

    public static void compare(int left, int right, int site) {
        compare((long) left, (long) right, site);
    }

    public static void compare(long left, long right, int site) {
        ComparisonSite.ComparisonListener listener = listenerAt(site);
        if (listener != null) {
            listener.compared(sites[site], left, right);
        }
    }

    public static void compare(float left, float right, int site) {
        compare((double) left, (double) right, site);
    }

    public static void compare(double left, double right, int site) {
        ComparisonSite.ComparisonListener listener = listenerAt(site);
        if (listener != null) {
            listener.compared(sites[site], left, right);
        }
    }

    public static void compare(@Nullable Object left, int character, int site) {
        compare(left, String.valueOf((char) character), site);
    }

    public static void compare(@Nullable Object left, @Nullable Object right, int site) {
        ComparisonSite.ComparisonListener listener = listenerAt(site);
        if (listener != null) {
            listener.compared(sites[site], left, right);
        }
    }

    /** Compares a value with the constant of the site. */
    public static void compare(int value, int site) {
        compare((long) value, site);
    }

    public static void compare(long value, int site) {
        ComparisonSite.ComparisonListener listener = listenerAt(site);
        if (listener != null) {
            listener.compared(sites[site], value, sites[site].constant());
        }
    }

    public static void compare(@Nullable Object value, int site) {
        compare(value, sites[site].constant(), site);
    }

    private static ComparisonSite.@Nullable ComparisonListener listenerAt(int site) {
        ThreadTrace trace = CURRENT.get();
        if (trace == null
                || trace.initialisers > 0
                || site >= trace.visits.length
                || trace.visits[site] == MOST_VISITS) {
            return null;
        }
        trace.visits[site]++;
        return trace.listener;
    }
}
