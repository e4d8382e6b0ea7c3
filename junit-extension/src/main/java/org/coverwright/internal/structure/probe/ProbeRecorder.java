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
    private static final ThreadLocal<@Nullable ThreadRecording> THREAD_RECORDING = new ThreadLocal<>();
    private static final Map<Integer, ProbeData> INITIALISERS = new ConcurrentHashMap<>();
    private static final Set<UnattributedRecording> WATCHES = new HashSet<>();
    private static volatile ProbeData shared = new ProbeData();

    private static final class ThreadRecording {
        @Nullable
        ProbeData data;

        final Deque<Runnable> initialiserEndings = new ArrayDeque<>();
    }

    private ProbeRecorder() {}

    /** Called by each measured method as it starts. */
    public static byte[] flags(int method, int count) {
        ThreadRecording recording = THREAD_RECORDING.get();
        ProbeData data = recording == null ? null : recording.data;
        return (data == null ? shared : data).flags(method, count);
    }

    /**
     * Called as the static initialiser of a measured class starts. An initialiser runs once, for whichever test comes
     * first, so it and all that it calls write to data that belongs to the class.
     *
     * @param type the number of the class's first method
     */
    public static void enterInitialiser(int type) {
        threadRecording().initialiserEndings.push(enter(INITIALISERS.computeIfAbsent(type, unused -> new ProbeData())));
    }

    /** Called as the static initialiser of a measured class returns or throws. */
    public static void leaveInitialiser() {
        threadRecording().initialiserEndings.pop().run();
    }

    /** What the class's static initialiser recorded. Empty unless the initialiser has run with probes. */
    public static Optional<ProbeData> ofInitialiser(int type) {
        return Optional.ofNullable(INITIALISERS.get(type));
    }

    private static ThreadRecording threadRecording() {
        ThreadRecording recording = THREAD_RECORDING.get();
        if (recording == null) {
            recording = new ThreadRecording();
            THREAD_RECORDING.set(recording);
        }
        return recording;
    }

    /** Makes this thread write to the given data, until the returned action is run. */
    public static Runnable enter(ProbeData data) {
        ThreadRecording recording = threadRecording();
        ProbeData outer = recording.data;
        recording.data = data;
        return () -> recording.data = outer;
    }

    /** Collects what threads without a case record between {@link #start} and {@link #stop}. */
    public static final class UnattributedRecording {
        private final List<ProbeData> probeData = new ArrayList<>();

        public static UnattributedRecording start() {
            var watch = new UnattributedRecording();
            synchronized (WATCHES) {
                WATCHES.add(watch);
                replaceSharedData();
            }
            return watch;
        }

        public void stop() {
            synchronized (WATCHES) {
                if (WATCHES.remove(this)) {
                    replaceSharedData();
                }
            }
        }

        public List<ProbeData> probeData() {
            synchronized (WATCHES) {
                return List.copyOf(probeData);
            }
        }

        private static void replaceSharedData() {
            var next = new ProbeData();
            WATCHES.forEach(watch -> watch.probeData.add(next));
            shared = next;
        }
    }
}
