package org.coverwright.internal.structure.probe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Decides which {@link ProbeData} a probe writes to. A thread writes to the data of the case that it runs. New threads
 * do not inherit that data, since a pooled thread outlives its case; threads without a case share one instance.
 *
 * <p>Woven code calls {@link #flags}, {@link #enterInitialiser} and {@link #leaveInitialiser} by name. It can reach
 * only static state, and keeps its probes until the JVM ends, so the state here lives that long too.
 */
public final class ProbeRecorder {
    private static final ThreadLocal<@Nullable Lane> LANE = new ThreadLocal<>();
    private static final Map<Integer, ProbeData> INITIALISERS = new ConcurrentHashMap<>();
    private static final Set<Watch> WATCHES = new HashSet<>();
    private static volatile ProbeData shared = new ProbeData();

    private static final class Lane {
        @Nullable
        ProbeData sheet;

        final Deque<Runnable> initialiserEndings = new ArrayDeque<>();
    }

    private ProbeRecorder() {}

    /** Called by each measured method as it starts. */
    public static byte[] flags(int method, int count) {
        Lane lane = LANE.get();
        ProbeData sheet = lane == null ? null : lane.sheet;
        return (sheet == null ? shared : sheet).flags(method, count);
    }

    /**
     * Called as the static initialiser of a measured class starts. An initialiser runs once, for whichever test comes
     * first, so it and all that it calls write to data that belongs to the class.
     *
     * @param type the number of the class's first method
     */
    public static void enterInitialiser(int type) {
        lane().initialiserEndings.push(enter(INITIALISERS.computeIfAbsent(type, unused -> new ProbeData())));
    }

    /** Called as the static initialiser of a measured class returns or throws. */
    public static void leaveInitialiser() {
        lane().initialiserEndings.pop().run();
    }

    /** What the class's static initialiser recorded. Empty unless the initialiser has run with probes. */
    public static Optional<ProbeData> ofInitialiser(int type) {
        return Optional.ofNullable(INITIALISERS.get(type));
    }

    private static Lane lane() {
        Lane lane = LANE.get();
        if (lane == null) {
            lane = new Lane();
            LANE.set(lane);
        }
        return lane;
    }

    /** Makes this thread write to the given data, until the returned action is run. */
    public static Runnable enter(ProbeData sheet) {
        Lane lane = lane();
        ProbeData outer = lane.sheet;
        lane.sheet = sheet;
        return () -> lane.sheet = outer;
    }

    /** Collects what threads without a case record between {@link #start} and {@link #stop}. */
    public static final class Watch {
        private final List<ProbeData> sheets = new ArrayList<>();

        public static Watch start() {
            var watch = new Watch();
            synchronized (WATCHES) {
                WATCHES.add(watch);
                turnSheet();
            }
            return watch;
        }

        public void stop() {
            synchronized (WATCHES) {
                if (WATCHES.remove(this)) {
                    turnSheet();
                }
            }
        }

        public List<ProbeData> sheets() {
            synchronized (WATCHES) {
                return List.copyOf(sheets);
            }
        }

        private static void turnSheet() {
            var next = new ProbeData();
            WATCHES.forEach(watch -> watch.sheets.add(next));
            shared = next;
        }
    }
}
