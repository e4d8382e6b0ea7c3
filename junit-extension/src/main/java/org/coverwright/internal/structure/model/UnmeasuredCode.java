package org.coverwright.internal.structure.model;

import java.util.List;

/**
 * Code that was not measured.
 *
 * @param part a member's signature, a description of something smaller, or empty for the whole class
 * @param measures the measures whose figures leave this code out
 */
public record UnmeasuredCode(String className, String part, String reason, List<StructuralMeasure> measures) {

    public boolean hides(ProbedMember member, StructuralMeasure measure) {
        return className.equals(member.className())
                && (part.isEmpty() || part.equals(member.signature()))
                && measures.contains(measure);
    }

    public String place() {
        return part.isEmpty() ? className : className + ", " + part;
    }
}
