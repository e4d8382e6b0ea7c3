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
    enum TrialOutcome {
        SAME,
        PASSED,
        UNCLEAR
    }

    /** Where a replay stopped: at a trial that must be run, with a cause, or without one. */
    sealed interface IsolationProgress {}

    record TrialNeeded(Case trial) implements IsolationProgress {}

    /** @param parameters the indexes of the parameters whose values cause the failure */
    record CauseFound(BitSet parameters) implements IsolationProgress {}

    record NoCauseFound(String reason) implements IsolationProgress {}

    private static final int CHECKS = 2;

    private final CaseVariations variations;
    private final Function<Case, Optional<TrialOutcome>> outcomes;
    private final int width;
    private final BitSet cause = new BitSet();
    private final BitSet tiedByRules = new BitSet();
    private Case base;

    CauseIsolation(CaseVariations variations, Case failing, Function<Case, Optional<TrialOutcome>> outcomes) {
        this.variations = variations;
        this.outcomes = outcomes;
        this.base = failing;
        this.width = failing.inputs().size();
    }

    IsolationProgress replay() {
        for (int i = 0; i < width; i++) {
            Optional<IsolationProgress> stop = examine(i, new BitSet());
            if (stop.isPresent()) {
                return stop.get();
            }
        }
        // A rule ties these parameters to others. One that cannot change while the cause stays is implied by the cause.
        for (int i : tiedByRules.stream().toArray()) {
            Optional<IsolationProgress> stop = examine(i, outsideCause());
            if (stop.isPresent()) {
                return stop.get();
            }
        }
        return confirm();
    }

    private BitSet outsideCause() {
        var outside = new BitSet();
        outside.set(0, width);
        outside.andNot(cause);
        return outside;
    }

    /** Tries the parameter's other values. Returns empty if the isolation can go on to the next parameter. */
    private Optional<IsolationProgress> examine(int parameter, BitSet movable) {
        Case same = null;
        boolean unclear = false;
        for (Value value : variations.otherValues(base, parameter)) {
            Case trial = variations.changed(base, parameter, value, movable).orElse(null);
            if (trial == null) {
                tiedByRules.set(parameter);
                continue;
            }
            TrialOutcome outcome = outcomes.apply(trial).orElse(null);
            if (outcome == null) {
                return Optional.of(new TrialNeeded(trial));
            } else if (outcome == TrialOutcome.PASSED) {
                cause.set(parameter);
                tiedByRules.clear(parameter);
                return Optional.empty();
            }
            same = outcome == TrialOutcome.SAME ? trial : same;
            unclear |= outcome == TrialOutcome.UNCLEAR;
        }
        if (same == null && unclear) {
            return Optional.of(new NoCauseFound("each other value of '"
                    + base.inputs().get(parameter).parameter() + "' aborts the test or fails it in another way"));
        }
        base = same == null || tiedByRules.get(parameter) ? base : same;
        return Optional.empty();
    }

    private IsolationProgress confirm() {
        Case trial = base;
        for (int round = 0; round < CHECKS; round++) {
            for (int i : outsideCause().stream().toArray()) {
                List<Value> otherValues = variations.otherValues(trial, i);
                if (!otherValues.isEmpty()) {
                    Value value = otherValues.get((round + i) % otherValues.size());
                    trial = variations.changed(trial, i, value, new BitSet()).orElse(trial);
                }
            }
            TrialOutcome outcome = outcomes.apply(trial).orElse(null);
            if (outcome == null) {
                return new TrialNeeded(trial);
            } else if (outcome == TrialOutcome.PASSED) {
                return new NoCauseFound("no single combination explains it");
            }
        }
        return new CauseFound(cause);
    }

    /** The failing case with the changes made so far. It still has the cause's values. */
    Case base() {
        return base;
    }
}
