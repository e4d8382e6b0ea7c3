package org.coverwright.internal.structure.result;

import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.structure.model.MethodSelection;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.util.ListEdits;

/**
 * An annotation's minimums for one class, kept for the merge to check, with the flags that its tests have set.
 *
 * @param owner the test class or method that has the annotation
 */
public record DeferredMinimums(
        String owner,
        StructureMinimums minimums,
        MethodSelection selection,
        List<UnmeasuredCode> failures,
        List<Integer> flags) {

    static DeferredMinimums of(String owner, StructureMinimums minimums, ClassResult result) {
        Stream<List<Integer>> flags =
                result.cases().stream().map(CaseFlags::flags).distinct();
        return new DeferredMinimums(
                owner,
                minimums,
                result.selection(),
                result.failures(),
                flags.reduce(result.unattributed(), CaseFlags::union));
    }

    DeferredMinimums merge(DeferredMinimums other) {
        List<UnmeasuredCode> both = ListEdits.union(failures, other.failures);
        return new DeferredMinimums(
                owner, minimums, selection.union(other.selection), both, CaseFlags.union(flags, other.flags));
    }

    /** Drops the flags. Flags from shards whose code differed cannot be combined. */
    DeferredMinimums withNothingReached(List<UnmeasuredCode> gaps) {
        return new DeferredMinimums(owner, minimums, MethodSelection.WHOLE_CLASS, gaps, List.of());
    }

    Stream<String> shortfall(ClassResult whole) {
        var own =
                new ClassResult(whole.className(), whole.structure(), selection, failures, List.of(), flags, List.of());
        List<String> lines = minimums.shortfalls(ClassCoverage.of(List.of(own)).get(0));
        return lines.isEmpty()
                ? Stream.empty()
                : Stream.of(owner + " is below its @StructuralCoverage\n" + String.join("\n", lines));
    }
}
