package org.coverwright.internal.structure.model;

import java.util.List;

/** A boolean expression, with every way in which it can be evaluated. */
public record CodeDecision(int line, String text, List<CodeCondition> conditions, List<EvaluationVector> evaluations) {

    /** An operand that has no boolean operator at its top, with its {@code !} if it has one. */
    public record CodeCondition(int line, String text) {}

    /**
     * One evaluation vector.
     *
     * @param values a letter for each condition: {@code T} or {@code F}, in lower case where the condition is masked,
     *     and {@code -} where it is not evaluated
     * @param flags the evaluation has happened if any of these flags is set
     */
    public record EvaluationVector(
            String values, boolean outcome, List<Integer> flags, EvaluationFeasibility feasibility) {

        public boolean evaluates(int condition) {
            return values.charAt(condition) != '-';
        }

        public boolean isTrue(int condition) {
            return Character.toUpperCase(values.charAt(condition)) == 'T';
        }

        /** Whether the condition is evaluated, and no other condition masks its effect on the outcome. */
        public boolean isDecidedBy(int condition) {
            return Character.isUpperCase(values.charAt(condition));
        }
    }
}
