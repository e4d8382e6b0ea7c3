package org.coverwright.internal.junit.structure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.structure.MeasuredClass;
import org.coverwright.internal.structure.ProbeDataReader;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.CodeTarget;
import org.coverwright.internal.structure.model.ProbedMember;
import org.coverwright.internal.structure.probe.ProbeData;
import org.coverwright.internal.structure.result.ClassCoverage;
import org.coverwright.internal.structure.result.ClassResult;
import org.coverwright.internal.structure.result.CodeTargets;
import org.coverwright.internal.structure.trace.CodeTracing;
import org.coverwright.internal.structure.trace.TracedCode;

/**
 * The code that one {@link StructuralCases} names, measured and traced until this is closed. To the search, the flags of
 * all its classes are one set, in which each top-level class has a range of its own.
 */
public final class SearchedCode implements AutoCloseable {
    private final MeasurementScope scope;
    private final RecordedCaseReruns reruns;
    private final List<ClassCoverage> unrecorded;
    private final Map<MeasuredClass, Integer> offsets = new LinkedHashMap<>();
    private final ProbeDataReader reader;
    private final TracedCode traced = new TracedCode();
    private final CodeTracing tracing;

    SearchedCode(List<Class<?>> classes, MeasurementScope scope, RecordedCaseReruns reruns) {
        this.scope = scope;
        this.reruns = reruns;
        // What has been recorded differs between a whole run and a rerun, which must find the same cases.
        unrecorded = ClassCoverage.of(scope.unrecorded());
        var structures = new TreeMap<String, ClassStructure>();
        int next = 0;
        for (ClassCoverage each : unrecorded) {
            ClassResult result = each.result();
            Class<?> type = classes.stream()
                    .filter(named -> named.getName().equals(result.className()))
                    .findFirst()
                    .orElseThrow();
            if (offsets.putIfAbsent(scope.measured(result.className()), next) == null) {
                next += scope.measured(result.className()).flagCount();
            }
            traced.add(type, result.structure(), result.selection());
            structures.put(type.getName(), result.structure());
        }
        reader = new ProbeDataReader(offsets.keySet());
        tracing = new CodeTracing(traced, structures);
    }

    private int offsetOf(String className) {
        return requireNonNull(offsets.get(scope.measured(className)));
    }

    /** @throws ModelException if none of the code can be measured */
    public List<CodeTarget> targets() {
        List<CodeTarget> targets = unrecorded.stream()
                .flatMap(each -> CodeTargets.of(each, offsetOf(each.className())).stream())
                .toList();
        List<String> gaps = unrecorded.stream()
                .flatMap(each -> CodeTargets.unmeasuredIn(each).stream())
                .toList();
        if (targets.isEmpty()) {
            throw new ModelLocation("@StructuralCases")
                    .error(
                            gaps.isEmpty() ? "what it names has no code to cover" : String.join("; ", gaps),
                            "Name a class whose code the test runs, and that can be measured.");
        }
        return targets;
    }

    public List<Object> constants() {
        return traced.constants();
    }

    public boolean isTarget(ProbedMember member) {
        return unrecorded.stream()
                .anyMatch(each -> ClassStructure.isWithin(member.className(), each.className())
                        && each.result().selection().includes(member));
    }

    public BitSet flagsOf(ProbeData data) {
        var all = new BitSet();
        reader.visit(
                data,
                (measured, first, flags) ->
                        ProbeDataReader.copy(flags, all, requireNonNull(offsets.get(measured)) + first));
        return all;
    }

    /**
     * What the method's cases have not covered so far, by what they really recorded.
     *
     * @param elsewhere the flags of the cases that another shard runs
     */
    public List<String> missing(BitSet elsewhere) {
        var results = new ArrayList<>(scope.results(reruns));
        for (ClassResult each : scope.unrecorded()) {
            int offset = offsetOf(each.className());
            results.add(each.withUnattributed(
                    elsewhere
                            .get(
                                    offset,
                                    offset + scope.measured(each.className()).flagCount())
                            .stream()
                            .boxed()
                            .toList()));
        }
        return ClassCoverage.of(results).stream()
                .flatMap(each -> CodeTargets.missingIn(each).stream()
                        .map(item -> unrecorded.size() == 1 ? item : each.className() + ": " + item))
                .toList();
    }

    @Override
    public void close() {
        tracing.close();
    }
}
