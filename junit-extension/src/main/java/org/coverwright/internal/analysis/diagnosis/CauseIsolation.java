package org.coverwright.internal.analysis.diagnosis;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;

/**
 * Isolates the cause of one failure by changing one parameter at a time (Nie and Leung). A parameter belongs to the
 * cause if some other value of it makes the case pass. A parameter that does not belong stays changed, so that a second
 * cause in the same case cannot hide the first. Finally the cause is checked with all other values changed at once.
 *
 * <p>The isolation is replayed from its start after each run, and stops at the first case whose outcome is not known
 * yet.
 */
final class CauseIsolation {

    /** How a trial ended: with the same failure as the original case, by passing, or in a way that shows nothing. */
    enum Outcome {
        SAME,
        PASSED,
        UNCLEAR
    }

    /** Where a replay stopped: at a trial that must be run, with a cause, or without one. */
    sealed interface Progress {}

    record Needs(Case trial) implements Progress {}

    /** @param parameters the indexes of the parameters whose values cause the failure */
    record Found(BitSet parameters) implements Progress {}

    record Inconclusive(String reason) implements Progress {}

    private static final int CHECKS = 2;

    private final CaseVariations variations;
    private final Function<Case, Optional<Outcome>> outcomes;
    private final int width;
    private final BitSet cause = new BitSet();
    private final BitSet bound = new BitSet();
    private Case base;

    CauseIsolation(CaseVariations variations, Case failing, Function<Case, Optional<Outcome>> outcomes) {
        this.variations = variations;
        this.outcomes = outcomes;
        this.base = failing;
        this.width = failing.inputs().size();
    }

    Progress replay() {
        for (int i = 0; i < width; i++) {
            Optional<Progress> stop = examine(i, new BitSet());
            if (stop.isPresent()) {
                return stop.get();
            }
        }
        // A rule ties these parameters to others. One that cannot change while the cause stays is implied by the cause.
        for (int i : bound.stream().toArray()) {
            Optional<Progress> stop = examine(i, outsideCause());
            if (stop.isPresent()) {
                return stop.get();
            }
        }
        return check();
    }

    private BitSet outsideCause() {
        var outside = new BitSet();
        outside.set(0, width);
        outside.andNot(cause);
        return outside;
    }

    /** Tries the parameter's other values. Returns empty if the isolation can go on to the next parameter. */
    private Optional<Progress> examine(int parameter, BitSet movable) {
        Case same = null;
        boolean unclear = false;
        for (Value value : variations.others(base, parameter)) {
            Case trial = variations.changed(base, parameter, value, movable).orElse(null);
            if (trial == null) {
                bound.set(parameter);
                continue;
            }
            Outcome outcome = outcomes.apply(trial).orElse(null);
            if (outcome == null) {
                return Optional.of(new Needs(trial));
            } else if (outcome == Outcome.PASSED) {
                cause.set(parameter);
                bound.clear(parameter);
                return Optional.empty();
            }
            same = outcome == Outcome.SAME ? trial : same;
            unclear |= outcome == Outcome.UNCLEAR;
        }
        if (same == null && unclear) {
            return Optional.of(new Inconclusive("each other value of '"
                    + base.inputs().get(parameter).parameter() + "' aborts the test or fails it in another way"));
        }
        base = same == null || bound.get(parameter) ? base : same;
        return Optional.empty();
    }

    private Progress check() {
        Case trial = base;
        for (int round = 0; round < CHECKS; round++) {
            for (int i : outsideCause().stream().toArray()) {
                List<Value> others = variations.others(trial, i);
                if (!others.isEmpty()) {
                    Value value = others.get((round + i) % others.size());
                    trial = variations.changed(trial, i, value, new BitSet()).orElse(trial);
                }
            }
            Outcome outcome = outcomes.apply(trial).orElse(null);
            if (outcome == null) {
                return new Needs(trial);
            } else if (outcome == Outcome.PASSED) {
                return new Inconclusive("no single combination explains it");
            }
        }
        return new Found(cause);
    }

    /** The failing case with the changes made so far. It still has the cause's values. */
    Case base() {
        return base;
    }
}
