package org.coverwright.internal.structure.result;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.CodeDecision.EvaluationVector;
import org.jspecify.annotations.Nullable;

/**
 * Whether a condition was shown to affect its decision on its own, which is what MC/DC asks.
 *
 * @param pair an evaluation with the condition true and one with it false: a pair that shows independence, or else the
 *     pair that needs the fewest new cases, with possible evaluations before contradictory ones
 */
public record ConditionIndependence(CodeDecision decision, int index, List<WitnessedEvaluation> pair) {
    private static final int NEEDS_CHANGE = 3;
    private static final int IMPOSSIBLE = 7;

    /** @param witness the first case that had this evaluation; null if none did */
    public record WitnessedEvaluation(
            EvaluationVector evaluation, @Nullable String witness) {

        /** What stands in the way of a case with this evaluation. It is 0 if there is such a case. */
        private int cost() {
            // Two possible evaluations cost less than one that needs a change, and two of those less than an impossible
            // one.
            return witness != null
                    ? 0
                    : switch (evaluation.feasibility()) {
                        case POSSIBLE -> 1;
                        case NEEDS_CHANGE -> NEEDS_CHANGE;
                        case IMPOSSIBLE -> IMPOSSIBLE;
                    };
        }
    }

    /**
     * Finds the best pair. In both kinds of MC/DC the two outcomes differ. For unique-cause, no other condition that
     * both evaluate may differ. For masking, no other condition may mask this one in either evaluation.
     *
     * @return empty if no two evaluations can show independence, as in {@code x && false}
     */
    static Optional<ConditionIndependence> of(
            CodeDecision decision, int index, List<WitnessedEvaluation> sides, boolean uniqueCause) {
        List<WitnessedEvaluation> whenTrue = decidedBy(sides, index, true);
        List<WitnessedEvaluation> whenFalse = decidedBy(sides, index, false);
        List<WitnessedEvaluation> best = null;
        // A unique-cause pair is also a masking pair. Trying those first gives advice that serves both.
        for (boolean strict : uniqueCause ? List.of(true) : List.of(true, false)) {
            for (WitnessedEvaluation one : whenTrue) {
                for (WitnessedEvaluation other : whenFalse) {
                    if (best != null && costOf(one, other) >= costOf(best.get(0), best.get(1))) {
                        break;
                    }
                    if (one.evaluation.outcome() != other.evaluation.outcome()
                            && (!strict || differOnlyIn(index, one.evaluation, other.evaluation))) {
                        best = List.of(one, other);
                    }
                }
            }
        }
        return Optional.ofNullable(best).map(pair -> new ConditionIndependence(decision, index, pair));
    }

    /** The evaluations in which the condition has this value and is not masked, those that some case had first. */
    private static List<WitnessedEvaluation> decidedBy(List<WitnessedEvaluation> sides, int index, boolean value) {
        return sides.stream()
                .filter(side -> side.evaluation.isDecidedBy(index) && side.evaluation.isTrue(index) == value)
                .sorted(Comparator.comparingInt(WitnessedEvaluation::cost))
                .toList();
    }

    private static int costOf(WitnessedEvaluation one, WitnessedEvaluation other) {
        return one.cost() + other.cost();
    }

    private static boolean differOnlyIn(int index, EvaluationVector one, EvaluationVector other) {
        for (int i = 0; i < one.values().length(); i++) {
            if (i != index && one.evaluates(i) && other.evaluates(i) && one.isTrue(i) != other.isTrue(i)) {
                return false;
            }
        }
        return true;
    }

    public CodeDecision.CodeCondition condition() {
        return decision.conditions().get(index);
    }

    public boolean isShown() {
        return costOf(pair.get(0), pair.get(1)) == 0;
    }

    /** The missing evaluations, as in {@code needs `a` true, `b` false}, or the two cases that show independence. */
    public String explanation() {
        int cost = costOf(pair.get(0), pair.get(1));
        if (cost >= NEEDS_CHANGE) {
            return "cannot be shown by any case"
                    + (cost >= IMPOSSIBLE ? "" : " in which fields and calls keep their values")
                    + ", since other conditions of the decision test the same thing";
        }
        return isShown()
                ? pair.stream().map(WitnessedEvaluation::witness).collect(Collectors.joining(" and ", "shown by ", ""))
                : pair.stream()
                        .filter(side -> side.witness == null)
                        .map(side -> describe(decision, side.evaluation))
                        .collect(Collectors.joining("; another case needs ", "needs ", ""));
    }

    /** The values of the conditions that are evaluated. */
    static String describe(CodeDecision decision, EvaluationVector evaluation) {
        return IntStream.range(0, decision.conditions().size())
                .filter(evaluation::evaluates)
                .mapToObj(i -> "`" + decision.conditions().get(i).text() + "` " + evaluation.isTrue(i))
                .distinct()
                .collect(Collectors.joining(", "));
    }
}
