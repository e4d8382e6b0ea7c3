package org.coverwright.internal.technique.state.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.coverwright.internal.design.StepTrace;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.PlannedWalk.WalkMove;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.StateTransition;
import org.coverwright.internal.technique.state.WalkProgress;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Tells how far a test has followed a walk: as text for a failure's message, and as a trace for the report. */
record WalkNarrator(PlannedWalk plan, List<WalkMove> moves, WalkProgress progress) {
    private static final int STEPS_SHOWN = 30;

    /** The step that the test is at, the variables there, and the path so far. Empty before the first step. */
    String position() {
        int begun = progress.begun();
        if (begun == 0) {
            return "";
        }
        WalkMove move = moves.get(begun - 1);
        int completed = progress.isEnded() ? begun : begun - 1;
        var lines = new StringJoiner("\n");
        lines.add(
                progress.isEnded()
                        ? "After the last step"
                        : "At step " + begun + " of " + moves.size() + ": " + move.description());
        String before = plan.model().variableStore().describe(move.before());
        String after = plan.model().variableStore().describe(move.after());
        if (!after.isEmpty()) {
            lines.add("Variables: "
                    + (before.equals(after) || progress.isEnded()
                            ? after
                            : before + " before it, " + after + " after"));
        }
        lines.add("Path so far: " + pathOf(completed));
        return lines.toString();
    }

    /** A walk without data that has passed says no more than its name does, and is left out. */
    @Nullable
    StepTrace trace(boolean passed, int mostSteps) {
        StateModel model = plan.model();
        if (passed && (!model.hasData() || moves.size() > mostSteps)) {
            return null;
        }
        var steps = new ArrayList<StepTrace.TracedStep>();
        for (WalkMove move : moves.size() > mostSteps ? List.<WalkMove>of() : moves) {
            StateTransition transition = move.transition();
            steps.add(new StepTrace.TracedStep(
                    model.nameOf(transition.from()),
                    transition.event(),
                    move.data().labels(),
                    model.nameOf(transition.to()),
                    move.valid()));
        }
        return new StepTrace(steps, passed ? 0 : progress.failedStep());
    }

    private String pathOf(int steps) {
        int first = Math.max(0, steps - STEPS_SHOWN);
        var path = new StringBuilder(first == 0 ? "" : "(" + DisplayText.count(first, "step") + " before) ");
        path.append(plan.model().nameOf(moves.get(first).transition().from()));
        for (WalkMove move : moves.subList(first, steps)) {
            path.append(move.valid() ? " -" : " -~").append(triggerOf(move));
            path.append("-> ").append(plan.model().nameOf(move.transition().to()));
        }
        return DisplayText.visible(path.toString());
    }

    private static String triggerOf(WalkMove move) {
        StateTransition transition = move.transition();
        return transition.event()
                + move.data().label()
                + transition.trigger().substring(transition.event().length());
    }
}
