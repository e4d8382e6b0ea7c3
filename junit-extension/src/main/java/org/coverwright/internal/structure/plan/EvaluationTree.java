package org.coverwright.internal.structure.plan;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Numbers every evaluation of a decision, in the manner of Ball and Larus: each outcome of a condition adds a fixed
 * amount to a register, and no two sequences of outcomes reach the same sum. Unfinished evaluations get numbers too,
 * because a later condition may throw.
 */
final class EvaluationTree {
    static final int MOST_EVALUATIONS = 4096;
    private static final int MOST_NUMBERS = Short.MAX_VALUE;

    private final ShortCircuitEvaluator evaluator;
    private final int conditions;
    // Both are indexed by 2 * condition + value: the conditions that may come next, and how many numbers they need.
    private final BitSet[] following;
    private final int[] span;
    private int evaluations;

    /** The state after a condition's outcome. {@code next} is as for {@link ShortCircuitEvaluator#next}. */
    record EvaluationState(int number, int condition, boolean value, String values, int next) {}

    private EvaluationTree(ShortCircuitEvaluator evaluator, int conditions) {
        this.evaluator = evaluator;
        this.conditions = conditions;
        following = Stream.generate(BitSet::new).limit(2L * conditions).toArray(BitSet[]::new);
        span = new int[2 * conditions];
    }

    /** Empty if the decision can be evaluated in too many ways. */
    static Optional<EvaluationTree> of(ShortCircuitEvaluator evaluator, int conditions) {
        var tree = new EvaluationTree(evaluator, conditions);
        tree.walk(tree.blank(), tree.first(), 0, node -> {
            if (node.next() >= 0) {
                tree.following[slot(node.condition(), node.value())].set(node.next());
            } else {
                tree.evaluations++;
            }
        });
        for (int slot = tree.span.length - 1; slot >= 0; slot--) {
            int most =
                    tree.following[slot].stream().map(tree::numbersFrom).max().orElse(0);
            tree.span[slot] = Math.min(most, MOST_NUMBERS);
        }
        return tree.evaluations <= MOST_EVALUATIONS && tree.size() < MOST_NUMBERS
                ? Optional.of(tree)
                : Optional.empty();
    }

    private static int slot(int condition, boolean value) {
        return 2 * condition + (value ? 1 : 0);
    }

    private char[] blank() {
        return "-".repeat(conditions).toCharArray();
    }

    private int numbersFrom(int condition) {
        return 2 + span[slot(condition, false)] + span[slot(condition, true)];
    }

    /** The condition that is evaluated first. */
    int first() {
        return evaluator.next(blank());
    }

    /** The highest number of a node. The nodes are numbered from 1. */
    int size() {
        return numbersFrom(first());
    }

    int increment(int condition, boolean value) {
        return value ? 2 + span[slot(condition, false)] : 1;
    }

    void forEach(Consumer<EvaluationState> visitor) {
        walk(blank(), first(), 0, visitor);
    }

    private void walk(char[] before, int condition, int number, Consumer<EvaluationState> visitor) {
        for (boolean value : new boolean[] {true, false}) {
            char[] values = before.clone();
            values[condition] = value ? 't' : 'f';
            var node = new EvaluationState(
                    number + increment(condition, value), condition, value, new String(values), evaluator.next(values));
            visitor.accept(node);
            if (node.next() >= 0 && evaluations <= MOST_EVALUATIONS) {
                walk(values, node.next(), node.number(), visitor);
            }
        }
    }
}
