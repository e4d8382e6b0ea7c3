package org.coverwright.internal.technique.state.variation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.StateTransition;
import org.coverwright.internal.technique.state.StepResult;
import org.coverwright.internal.technique.state.WalkDraft;
import org.coverwright.internal.technique.state.event.EventData;

/** The legal walks that differ from a walk by fewer steps or other data. */
final class WalkEdits {
    /** In a longer walk, only loops and stretches of some lengths are dropped. */
    private static final int EVERY_STRETCH_UP_TO = 40;

    private static final int EVERY_PAIR_UP_TO = 14;

    private final PlannedWalk walk;
    private final StateModel model;
    private final boolean mayBeInvalid;
    private final List<PlannedWalk.WalkMove> moves;

    /** @param mayBeInvalid whether a walk may end with an invalid event */
    WalkEdits(PlannedWalk walk, boolean mayBeInvalid) {
        this.walk = walk;
        this.model = walk.model();
        this.mayBeInvalid = mayBeInvalid || !walk.isValid();
        this.moves = walk.moves();
    }

    /** The steps from one to before another, and perhaps one more step. */
    private record DroppedSteps(int from, int to, int other) {
        boolean has(int step) {
            return (step >= from && step < to) || step == other;
        }
    }

    /**
     * The walks without a stretch, the longest stretches first, down to every single step. Then those without two steps,
     * such as a push and its pop, and those without a step and all that depends on it. Each is made when it is asked for.
     */
    List<Supplier<Optional<PlannedWalk>>> shorter() {
        var edits = new ArrayList<Supplier<Optional<PlannedWalk>>>();
        int size = moves.size();
        for (int length = size - 1; length >= 1; length = length <= EVERY_STRETCH_UP_TO ? length - 1 : length / 2) {
            for (int from = 0;
                    from + length < size;
                    from += size <= EVERY_STRETCH_UP_TO ? 1 : Math.max(1, length / 2)) {
                var dropped = new DroppedSteps(from, from + length, -1);
                // Where any stretch can be dropped, as from a list of calls, halving finds the same with fewer runs.
                if (from == 0 || Integer.bitCount(length) == 1 || isLoop(from, from + length)) {
                    edits.add(() -> replay(dropped, step -> moves.get(step).data(), false));
                }
            }
        }
        edits.add(() -> firstSteps(size - 1));
        for (int first = 0; first < size - 1; first++) {
            var alone = new DroppedSteps(first, first + 1, -1);
            edits.add(() -> replay(alone, step -> moves.get(step).data(), true));
            for (int second = first + 1; second < size - 1 && size <= EVERY_PAIR_UP_TO; second++) {
                var both = new DroppedSteps(first, first + 1, second);
                edits.add(() -> replay(both, step -> moves.get(step).data(), false));
            }
        }
        return edits;
    }

    /** Whether the steps lead from a state through others back to it. */
    private boolean isLoop(int from, int to) {
        int state = moves.get(from).transition().from();
        return state == moves.get(to).transition().from()
                && state != moves.get(from).transition().to();
    }

    Optional<PlannedWalk> firstSteps(int count) {
        return count < 0
                ? Optional.empty()
                : replay(
                        new DroppedSteps(count, moves.size(), -1),
                        step -> moves.get(step).data(),
                        false);
    }

    Optional<PlannedWalk> withData(IntFunction<EventData> dataOfStep) {
        return replay(new DroppedSteps(0, 0, -1), dataOfStep, false);
    }

    /** @param skipping whether to leave out each step that has become illegal, rather than give up */
    private Optional<PlannedWalk> replay(DroppedSteps dropped, IntFunction<EventData> dataOfStep, boolean skipping) {
        var draft = new WalkDraft(model, walk.start());
        for (int step = 0; step < moves.size(); step++) {
            if (dropped.has(step)) {
                continue;
            }
            PlannedWalk.WalkMove move = moves.get(step);
            String event = move.transition().event();
            EventData data = dataOfStep.apply(step);
            StepResult result = draft.send(event, data);
            boolean last = step == moves.size() - 1;
            if (last && mayBeInvalid && !event.isEmpty() && (!move.valid() || result.isRefused())) {
                Optional<PlannedWalk.RefusedEvent> refusal = result.refusal(model, event, data);
                if (refusal.isPresent()) {
                    return Optional.of(draft.endingIn(refusal.get()));
                }
            }
            if (!result.firings().isEmpty()) {
                draft.take(likest(result.firings(), move.transition()), data);
            } else if (!skipping || last) {
                return Optional.empty();
            }
        }
        return Optional.of(draft.finished());
    }

    /** Where the test has the choice of arrows, the one that is most like the arrow that the step took before. */
    private StepResult.TransitionFiring likest(List<StepResult.TransitionFiring> firings, StateTransition before) {
        return Collections.max(firings, Comparator.comparingInt(firing -> {
            StateTransition other = model.transition(firing.transition());
            return (other.label().equals(before.label()) ? 2 : 0) + (other.to() == before.to() ? 1 : 0);
        }));
    }
}
