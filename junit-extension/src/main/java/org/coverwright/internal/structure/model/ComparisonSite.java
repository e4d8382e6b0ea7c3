package org.coverwright.internal.structure.model;

import org.jspecify.annotations.Nullable;

/**
 * A place where the code compares two values.
 *
 * @param id small and unique in the JVM. It depends on what was traced before, so no choice may depend on it.
 * @param decision equal for the comparisons that make up one decision of a class; 0 for a case of a switch
 * @param order its position among the comparisons of its class
 * @param constant the right operand, for a case of a switch
 */
public record ComparisonSite(
        int id,
        ProbedMember member,
        int decision,
        int order,
        CodeRelation relation,
        @Nullable Object constant) {

    /** Is told what the code compares. Whole numbers and characters come as {@code Long}, and fractions as {@code Double}. */
    @FunctionalInterface
    public interface ComparisonListener {
        void compared(ComparisonSite site, @Nullable Object left, @Nullable Object right);
    }
}
