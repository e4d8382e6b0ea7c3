package org.coverwright.internal.structure.result;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.coverwright.internal.structure.model.ClassStructure;
import org.coverwright.internal.structure.model.MethodSelection;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.util.ListEdits;

/**
 * Chooses among measurements of one class that cannot be added up, as when one module found its source and another did
 * not. The others' cases are named as left out.
 */
final class BestMeasurement {
    private static final String DIFFERENT_CODE = "parts of the run differed in its code, its source or their JDK";

    private BestMeasurement() {}

    /** @param all each with a fingerprint of its own */
    static ClassResult of(List<ClassResult> all) {
        ClassResult best = Collections.max(
                all,
                Comparator.comparingInt(BestMeasurement::depth)
                        .thenComparingInt(each -> -each.structure().gaps().size())
                        .thenComparingLong(BestMeasurement::flagsSet));
        List<ClassResult> others = all.stream()
                .filter(each ->
                        !each.structure().fingerprint().equals(best.structure().fingerprint()))
                .toList();
        // Of two versions of the code, neither is the better measurement, and no later part may settle that.
        if (all.stream()
                        .flatMap(each -> each.structure().gaps().stream())
                        .anyMatch(gap -> gap.reason().equals(DIFFERENT_CODE))
                || others.stream().anyMatch(other -> depth(other) == depth(best) && !isOfSameSource(other, best))) {
            var none = new ClassResult(
                    best.className(),
                    ClassStructure.unmeasured(best.className(), DIFFERENT_CODE),
                    MethodSelection.WHOLE_CLASS,
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of());
            return withMinimumsOf(all, none, List.of());
        }
        List<UnmeasuredCode> notes = others.stream()
                .map(other -> new UnmeasuredCode(
                        best.className(),
                        "",
                        "another part of the run is not in these figures: " + whyLesser(other),
                        List.of()))
                .toList();
        return withMinimumsOf(others, best, notes);
    }

    /** 2 with source, 1 from bytecode alone, and 0 if nothing was measured. */
    private static int depth(ClassResult result) {
        List<StructuralMeasure> measures = result.structure().measures();
        return measures.contains(StructuralMeasure.STATEMENTS) ? 2 : measures.isEmpty() ? 0 : 1;
    }

    private static long flagsSet(ClassResult result) {
        return Stream.concat(
                        result.unattributed().stream(), result.cases().stream().flatMap(each -> each.flags().stream()))
                .distinct()
                .count();
    }

    private static boolean isOfSameSource(ClassResult one, ClassResult other) {
        return !one.structure().source().isEmpty()
                && one.structure()
                        .source()
                        .lines()
                        .toList()
                        .equals(other.structure().source().lines().toList());
    }

    private static String whyLesser(ClassResult result) {
        return result.structure().gaps().stream()
                .map(UnmeasuredCode::reason)
                .findFirst()
                .orElse("it had another compilation of the class, or another JDK");
    }

    /** The minimums of the dropped results stay, and cannot be shown to hold. */
    private static ClassResult withMinimumsOf(List<ClassResult> dropped, ClassResult kept, List<UnmeasuredCode> notes) {
        var deferred = new TreeMap<String, DeferredMinimums>();
        kept.deferred().forEach(each -> deferred.put(each.owner(), each));
        for (ClassResult result : dropped) {
            List<UnmeasuredCode> gaps = depth(kept) == 0
                    ? List.of()
                    : List.of(new UnmeasuredCode(kept.className(), "", whyLesser(result), StructuralMeasure.all()));
            result.deferred()
                    .forEach(each ->
                            deferred.merge(each.owner(), each.withNothingReached(gaps), DeferredMinimums::merge));
        }
        return new ClassResult(
                kept.className(),
                kept.structure(),
                kept.selection(),
                ListEdits.union(kept.failures(), notes),
                kept.cases(),
                kept.unattributed(),
                List.copyOf(deferred.values()));
    }
}
