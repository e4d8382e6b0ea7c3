package org.coverwright.internal.structure.result;

import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.MethodSelection;
import org.coverwright.internal.structure.model.UnmeasuredCode;

/**
 * What was recorded for one class and the classes within it.
 *
 * @param structure the structure of the top-level class that is or contains this class
 * @param selection the part of the class that the figures are about
 * @param failures the code that could not be given its probes
 * @param unattributed the flags set outside any case
 * @param deferred the minimums that are left to the merge, because no single shard can check them
 */
public record ClassResult(
        String className,
        ClassStructure structure,
        MethodSelection selection,
        List<UnmeasuredCode> failures,
        List<CaseFlags> cases,
        List<Integer> unattributed,
        List<DeferredMinimums> deferred) {

    /** This result of the tests under one annotation, with that annotation's minimums left for the merge to check. */
    public ClassResult deferring(String owner, StructureMinimums minimums) {
        return new ClassResult(
                className,
                structure,
                selection,
                failures,
                cases,
                unattributed,
                List.of(DeferredMinimums.of(owner, minimums, this)));
    }

    public ClassResult withUnattributed(List<Integer> flags) {
        return new ClassResult(className, structure, selection, failures, cases, flags, deferred);
    }

    /** Whether this says no more than what the class holds: no test came near it, and nothing was asked of it. */
    public boolean isBlank() {
        return cases.isEmpty()
                && unattributed.isEmpty()
                && failures.isEmpty()
                && deferred.isEmpty()
                && selection.isWholeClass()
                && !structure.measures().isEmpty();
    }

    /** A message for each annotation whose deferred minimums the class does not reach. */
    public List<String> shortfalls() {
        return deferred.stream().flatMap(each -> each.shortfall(this)).toList();
    }

    /** Joins the results that are for the same class. A case that is in several counts once. */
    static List<ClassResult> merge(Collection<ClassResult> results) {
        return results.stream()
                .collect(Collectors.groupingBy(ClassResult::className, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(ClassResult::join)
                .toList();
    }

    private static ClassResult join(List<ClassResult> parts) {
        List<ClassResult> measurements = parts.stream()
                .collect(Collectors.groupingBy(part -> part.structure.fingerprint(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(ClassResult::joinAlike)
                .toList();
        return measurements.size() == 1 ? measurements.get(0) : BestMeasurement.of(measurements);
    }

    /** Joins results whose flags are numbered alike. */
    private static ClassResult joinAlike(List<ClassResult> parts) {
        ClassResult first = parts.get(0);
        var deferred = new TreeMap<String, DeferredMinimums>();
        parts.forEach(
                part -> part.deferred.forEach(each -> deferred.merge(each.owner(), each, DeferredMinimums::merge)));
        var cases = new TreeMap<String, CaseFlags>();
        parts.forEach(part -> part.cases.forEach(each -> cases.merge(each.key(), each, CaseFlags::merge)));
        return new ClassResult(
                first.className,
                first.structure,
                parts.stream().map(ClassResult::selection).reduce(first.selection, MethodSelection::union),
                parts.stream()
                        .flatMap(part -> part.failures.stream())
                        .distinct()
                        .toList(),
                List.copyOf(cases.values()),
                parts.stream().map(ClassResult::unattributed).reduce(List.of(), CaseFlags::union),
                List.copyOf(deferred.values()));
    }
}
