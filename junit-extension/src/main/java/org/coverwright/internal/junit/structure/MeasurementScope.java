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
import org.coverwright.internal.structure.MeasuredClass;
import org.coverwright.internal.structure.MeasuredClasses;
import org.coverwright.internal.structure.ProbeDataReader;
import org.coverwright.internal.structure.StaticInitialisation;
import org.coverwright.internal.structure.model.MethodSelection;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.probe.ProbeRecorder;
import org.coverwright.internal.structure.result.CaseFlags;
import org.coverwright.internal.structure.result.ClassResult;
import org.coverwright.internal.util.ListEdits;

/** A set of classes that are measured over a set of tests: those under one annotation, or all tests of a run. */
public final class MeasurementScope {
    private final Map<String, MeasuredClass> classesByName = new TreeMap<>();
    private final Map<String, MethodSelection> selectionsByName = new HashMap<>();
    private final ProbeRecorder.UnattributedRecording watch;
    private final Queue<RecordedCase> cases = new ConcurrentLinkedQueue<>();
    private final boolean listsEveryCase;

    /**
     * @param selections what to report of each class; one that is absent is reported whole
     * @param listsEveryCase whether a class's result also lists the tests that never entered the class
     */
    MeasurementScope(
            Map<String, MeasuredClass> classesByName,
            Map<Class<?>, MethodSelection> selections,
            ProbeRecorder.UnattributedRecording watch,
            boolean listsEveryCase) {
        this.classesByName.putAll(classesByName);
        selections.forEach((type, selection) -> selectionsByName.put(type.getName(), selection));
        this.watch = watch;
        this.listsEveryCase = listsEveryCase;
    }

    public void add(RecordedCase each) {
        cases.add(each);
    }

    MeasuredClass measured(String className) {
        return requireNonNull(classesByName.get(className));
    }

    /** A result for each class, as if nothing had run. */
    List<ClassResult> unrecorded() {
        return classesByName.entrySet().stream()
                .map(entry -> resultOf(entry.getKey(), entry.getValue().failures(), List.of(), List.of()))
                .toList();
    }

    private ClassResult resultOf(
            String name, List<UnmeasuredCode> failures, List<CaseFlags> recorded, List<Integer> outside) {
        return new ClassResult(
                name,
                measured(name).structure(),
                selectionsByName.getOrDefault(name, MethodSelection.WHOLE_CLASS),
                failures,
                recorded,
                outside,
                List.of());
    }

    /** Stops recording, and returns a result for each class. */
    List<ClassResult> close(RecordedCaseReruns reruns) {
        watch.stop();
        MeasuredClasses.reportMissed();
        return results(reruns);
    }

    /** A result for each class, of what has been recorded so far. */
    List<ClassResult> results(RecordedCaseReruns reruns) {
        var reader = new ProbeDataReader(classesByName.values());
        var casesByClass = new HashMap<MeasuredClass, List<CaseFlags>>();
        classesByName.values().forEach(measured -> casesByClass.put(measured, new ArrayList<>()));
        // Many cases take the same path, and can share one list.
        var lists = new HashMap<BitSet, List<Integer>>();
        Function<BitSet, List<Integer>> list = flags ->
                lists.computeIfAbsent(flags, key -> key.stream().boxed().toList());
        Map<MeasuredClass, BitSet> outside = reader.read(watch.probeData());
        var recorded = new HashMap<MeasuredClass, BitSet>();
        addTo(recorded, outside);
        for (RecordedCase each : cases) {
            RecordedCaseReruns.GeneratedTest generated = reruns.generatedAs(each);
            if (generated.origin() == RecordedCaseReruns.TestOrigin.SEARCH) {
                continue;
            }
            Map<MeasuredClass, BitSet> flags = reader.read(List.of(each.probeData()));
            addTo(recorded, flags);
            String rerun = reruns.of(each);
            for (MeasuredClass measured : listsEveryCase ? casesByClass.keySet() : flags.keySet()) {
                requireNonNull(casesByClass.get(measured))
                        .add(new CaseFlags(
                                each.id(),
                                each.name(),
                                rerun,
                                generated.caseId(),
                                generated.origin() == RecordedCaseReruns.TestOrigin.FOUND,
                                list.apply(flags.getOrDefault(measured, new BitSet()))));
            }
        }
        var failures = new HashMap<MeasuredClass, List<UnmeasuredCode>>();
        for (MeasuredClass measured : casesByClass.keySet()) {
            StaticInitialisation initialisation =
                    measured.initialisation(recorded.getOrDefault(measured, new BitSet()));
            addTo(outside, reader.read(initialisation.probeData()));
            addTo(outside, Map.of(measured, initialisation.implied()));
            failures.put(measured, ListEdits.joined(measured.failures(), initialisation.gaps()));
        }
        var results = new ArrayList<ClassResult>();
        classesByName.forEach((name, measured) -> results.add(resultOf(
                name,
                requireNonNull(failures.get(measured)),
                requireNonNull(casesByClass.get(measured)),
                list.apply(outside.getOrDefault(measured, new BitSet())))));
        return results;
    }

    private static void addTo(Map<MeasuredClass, BitSet> sum, Map<MeasuredClass, BitSet> flags) {
        flags.forEach((measured, classFlags) ->
                sum.computeIfAbsent(measured, unused -> new BitSet()).or(classFlags));
    }
}
