package org.coverwright.internal.junit.structure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.structure.MeasuredClass;
import org.coverwright.internal.structure.ProbeDataReader;
import org.coverwright.internal.structure.StaticInitialisation;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.probe.ProbeRecorder;
import org.coverwright.internal.structure.result.CaseFlags;
import org.coverwright.internal.structure.result.ClassResult;

/** Some classes, measured over some cases: those of one annotation, or all of a run. */
public final class MeasurementScope {
    private final Map<String, MeasuredClass> subjects = new TreeMap<>();
    private final ProbeRecorder.Watch watch;
    private final Queue<RecordedCase> cases = new ConcurrentLinkedQueue<>();
    private final boolean everyCase;

    /** @param everyCase whether a class's result also lists the cases that never entered it */
    MeasurementScope(Map<Class<?>, MeasuredClass> subjects, ProbeRecorder.Watch watch, boolean everyCase) {
        subjects.forEach((type, subject) -> this.subjects.put(type.getName(), subject));
        this.watch = watch;
        this.everyCase = everyCase;
    }

    public void add(RecordedCase each) {
        cases.add(each);
    }

    /** Ends it, and gives a result for each class. */
    List<ClassResult> close(RerunCommands reruns) {
        watch.stop();
        var reader = new ProbeDataReader(subjects.values());
        var casesBySubject = new HashMap<MeasuredClass, List<CaseFlags>>();
        subjects.values().forEach(subject -> casesBySubject.put(subject, new ArrayList<>()));
        // Many cases take the same path, and can share one list.
        var lists = new HashMap<BitSet, List<Integer>>();
        Function<BitSet, List<Integer>> list = flags ->
                lists.computeIfAbsent(flags, key -> key.stream().boxed().toList());
        Map<MeasuredClass, BitSet> outside = reader.read(watch.sheets());
        var recorded = new HashMap<MeasuredClass, BitSet>();
        addTo(recorded, outside);
        for (RecordedCase each : cases) {
            Map<MeasuredClass, BitSet> flags = reader.read(List.of(each.sheet()));
            addTo(recorded, flags);
            String rerun = reruns.of(each);
            for (MeasuredClass subject : everyCase ? casesBySubject.keySet() : flags.keySet()) {
                requireNonNull(casesBySubject.get(subject))
                        .add(new CaseFlags(
                                each.id(), each.name(), rerun, list.apply(flags.getOrDefault(subject, new BitSet()))));
            }
        }
        var failures = new HashMap<MeasuredClass, List<UnmeasuredCode>>();
        for (MeasuredClass subject : casesBySubject.keySet()) {
            StaticInitialisation initialisation = subject.initialisation(recorded.getOrDefault(subject, new BitSet()));
            addTo(outside, reader.read(initialisation.sheets()));
            addTo(outside, Map.of(subject, initialisation.implied()));
            failures.put(
                    subject,
                    Stream.concat(subject.failures().stream(), initialisation.gaps().stream())
                            .toList());
        }
        var results = new ArrayList<ClassResult>();
        subjects.forEach((name, subject) -> results.add(new ClassResult(
                name,
                subject.outline(),
                requireNonNull(failures.get(subject)),
                requireNonNull(casesBySubject.get(subject)),
                list.apply(outside.getOrDefault(subject, new BitSet())),
                List.of())));
        return results;
    }

    private static void addTo(Map<MeasuredClass, BitSet> sum, Map<MeasuredClass, BitSet> flags) {
        flags.forEach((subject, its) ->
                sum.computeIfAbsent(subject, unused -> new BitSet()).or(its));
    }
}
