package org.coverwright.internal.structure.model;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.util.ListEdits;

/**
 * The part of a class that is measured: some methods with the lambdas and classes within them, or the whole class.
 *
 * @param methods the selected methods as reports name them; empty for the whole class
 * @param members the signatures of all members that belong to those methods, by the binary name of their class
 */
public record MethodSelection(List<String> methods, Map<String, List<String>> members) {
    public static final MethodSelection WHOLE_CLASS = new MethodSelection(List.of(), Map.of());

    public boolean isWholeClass() {
        return methods.isEmpty();
    }

    public boolean includes(ProbedMember member) {
        return isWholeClass() || signaturesIn(member.className()).contains(member.signature());
    }

    public boolean includes(UnmeasuredCode gap) {
        return isWholeClass()
                || signaturesIn(gap.className()).stream()
                        .anyMatch(
                                signature -> gap.part().isEmpty() || gap.part().startsWith(signature));
    }

    /** An exclusion knows its method by name alone, so those of other overloads are included. */
    public boolean includes(ExcludedCode excluded) {
        return isWholeClass()
                || signaturesIn(excluded.className()).stream()
                        .anyMatch(signature -> signature.startsWith(excluded.method() + "("));
    }

    private List<String> signaturesIn(String className) {
        return members.getOrDefault(className, List.of());
    }

    /** The code that is in either selection. */
    public MethodSelection union(MethodSelection other) {
        if (isWholeClass() || other.isWholeClass()) {
            return WHOLE_CLASS;
        }
        var both = new TreeMap<>(members);
        other.members.forEach((className, signatures) -> both.merge(className, signatures, ListEdits::union));
        return new MethodSelection(
                ListEdits.union(methods, other.methods).stream().sorted().toList(), both);
    }
}
