package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.design.figure.StateChartFigure.StateShape;

/** The boxes and arrows of a state model's picture, each with what it stands for in the model's outline. */
public record StateDrawing(List<SketchedBox> boxes, List<SketchedArrow> arrows) {

    /**
     * @param parent the index of the box around it, or -1
     * @param state its number in the outline, or -1
     */
    public record SketchedBox(String title, StateShape shape, int parent, List<String> actions, int state) {}

    /** @param transitions those of the outline that take this arrow */
    public record SketchedArrow(int from, int to, String label, boolean internal, List<Integer> transitions) {}

    /** For a model that nobody drew: a box for each state, and an arrow for each transition. */
    public static StateDrawing of(StateModel model) {
        // Box 0 is the dot where walks begin, so state n is box n + 1.
        var boxes = new ArrayList<>(List.of(new SketchedBox("", StateShape.START, -1, List.of(), -1)));
        for (StateModel.FlatState state : model.states()) {
            boxes.add(new SketchedBox(
                    state.name(),
                    state.isFinal() ? StateShape.FINAL_STATE : StateShape.STATE,
                    -1,
                    state.output().isEmpty() ? List.of() : List.of("output / " + state.output()),
                    boxes.size() - 1));
        }
        var arrows = new ArrayList<SketchedArrow>();
        model.starts().stream()
                .map(StateModel.ModelStart::state)
                .distinct()
                .forEach(state -> arrows.add(new SketchedArrow(0, state + 1, "", false, List.of())));
        for (int number = 0; number < model.transitions().size(); number++) {
            StateTransition each = model.transition(number);
            arrows.add(new SketchedArrow(each.from() + 1, each.to() + 1, each.label(), false, List.of(number)));
        }
        return new StateDrawing(boxes, arrows);
    }
}
