package org.coverwright.internal.structure.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.structure.source.DecisionFormula;
import org.coverwright.internal.structure.source.DecisionFormula.JavaConnective;

/** Evaluates a decision's formula as Java would, given the values of the conditions so far. */
record ShortCircuitEvaluator(DecisionFormula formula, List<Boolean> constants) {
    static final int TRUE = -1;
    static final int FALSE = -2;

    /**
     * @param values {@code t}, {@code f} or {@code -} for each condition
     * @return {@link #TRUE}, {@link #FALSE}, or the condition that is evaluated next
     */
    int next(char[] values) {
        return run(formula, values);
    }

    private int run(DecisionFormula part, char[] values) {
        if (part instanceof DecisionFormula.ConditionLeaf leaf) {
            char value = values[leaf.condition()];
            return value == '-' ? leaf.condition() : of(value == 't');
        } else if (part instanceof DecisionFormula.ConstantLeaf constant) {
            return of(constants.get(constant.index()));
        } else if (part instanceof DecisionFormula.NegatedFormula not) {
            int operand = run(not.operand(), values);
            return operand >= 0 ? operand : of(operand == FALSE);
        } else if (part instanceof DecisionFormula.TernaryFormula ternary) {
            int test = run(ternary.test(), values);
            return test >= 0 ? test : run(test == TRUE ? ternary.then() : ternary.otherwise(), values);
        }
        var binary = (DecisionFormula.BinaryFormula) part;
        JavaConnective connective = binary.connective();
        int left = run(binary.left(), values);
        if (left >= 0 || (connective.shortCircuits() && connective.isSettledBy(left == TRUE))) {
            return left;
        }
        int right = run(binary.right(), values);
        if (right < 0 && connective == JavaConnective.XOR) {
            return of(left != right);
        }
        return right < 0 && connective.isSettledBy(left == TRUE) ? left : right;
    }

    private static int of(boolean value) {
        return value ? TRUE : FALSE;
    }

    /** A finished evaluation's values, in upper case for the conditions that are not masked. */
    String unmask(char[] values) {
        char[] result = values.clone();
        unmask(formula, values, result);
        return new String(result);
    }

    private void unmask(DecisionFormula part, char[] values, char[] result) {
        if (part instanceof DecisionFormula.ConditionLeaf leaf) {
            result[leaf.condition()] = Character.toUpperCase(values[leaf.condition()]);
        } else if (part instanceof DecisionFormula.NegatedFormula not) {
            unmask(not.operand(), values, result);
        } else if (part instanceof DecisionFormula.TernaryFormula ternary) {
            unmask(ternary.test(), values, result);
            unmask(run(ternary.test(), values) == TRUE ? ternary.then() : ternary.otherwise(), values, result);
        } else if (part instanceof DecisionFormula.BinaryFormula binary) {
            JavaConnective connective = binary.connective();
            boolean leftSettles = connective.isSettledBy(run(binary.left(), values) == TRUE);
            boolean skipsRight = leftSettles && connective.shortCircuits();
            if (skipsRight || !connective.isSettledBy(run(binary.right(), values) == TRUE)) {
                unmask(binary.left(), values, result);
            }
            if (!leftSettles) {
                unmask(binary.right(), values, result);
            }
        }
    }

    /**
     * The decision's outcome if this value of the condition ends the evaluation, whatever came before; otherwise empty.
     * This works for decisions with too many evaluations to list.
     */
    Optional<Boolean> outcomeAfter(int condition, boolean value) {
        int result = resume(formula, condition, value);
        return result == TRUE || result == FALSE ? Optional.of(result == TRUE) : Optional.empty();
    }

    // Returns TRUE or FALSE if the part's value is settled, and otherwise some number that is not negative.
    private int resume(DecisionFormula part, int condition, boolean value) {
        if (part instanceof DecisionFormula.NegatedFormula not) {
            int operand = resume(not.operand(), condition, value);
            return operand >= 0 ? operand : of(operand == FALSE);
        } else if (part instanceof DecisionFormula.TernaryFormula ternary && has(ternary.test(), condition)) {
            int test = resume(ternary.test(), condition, value);
            return test >= 0 ? test : start(test == TRUE ? ternary.then() : ternary.otherwise());
        } else if (part instanceof DecisionFormula.TernaryFormula ternary) {
            return resume(has(ternary.then(), condition) ? ternary.then() : ternary.otherwise(), condition, value);
        } else if (part instanceof DecisionFormula.BinaryFormula binary && has(binary.left(), condition)) {
            int left = resume(binary.left(), condition, value);
            return left >= 0 || binary.connective().isSettledBy(left == TRUE) ? left : start(binary.right());
        } else if (part instanceof DecisionFormula.BinaryFormula binary) {
            return resume(binary.right(), condition, value);
        }
        return of(value);
    }

    private int start(DecisionFormula part) {
        int last = parts(part)
                .mapToInt(each -> each instanceof DecisionFormula.ConditionLeaf leaf ? leaf.condition() : 0)
                .max()
                .orElse(0);
        return run(part, "-".repeat(last + 1).toCharArray());
    }

    private static boolean has(DecisionFormula part, int condition) {
        return parts(part).anyMatch(new DecisionFormula.ConditionLeaf(condition)::equals);
    }

    /** Whether {@link #outcomeAfter} can be used, which needs every binary operator to short-circuit. */
    boolean onlyShortCircuits() {
        return parts(formula)
                .noneMatch(part -> part instanceof DecisionFormula.BinaryFormula binary
                        && !binary.connective().shortCircuits());
    }

    private static Stream<DecisionFormula> parts(DecisionFormula whole) {
        var parts = new ArrayList<>(List.of(whole));
        for (int i = 0; i < parts.size(); i++) {
            if (parts.get(i) instanceof DecisionFormula.NegatedFormula not) {
                parts.add(not.operand());
            } else if (parts.get(i) instanceof DecisionFormula.BinaryFormula binary) {
                parts.addAll(List.of(binary.left(), binary.right()));
            } else if (parts.get(i) instanceof DecisionFormula.TernaryFormula ternary) {
                parts.addAll(List.of(ternary.test(), ternary.then(), ternary.otherwise()));
            }
        }
        return parts.stream();
    }
}
