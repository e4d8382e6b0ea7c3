package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ItemIndex;
import org.coverwright.internal.design.figure.FigureCell;
import org.coverwright.internal.design.figure.ModelFigure;
import org.coverwright.internal.design.figure.StateChartFigure;
import org.coverwright.internal.design.figure.StateChartFigure.FigureArrow;
import org.coverwright.internal.design.figure.StateChartFigure.FigureState;
import org.coverwright.internal.design.figure.StateChartFigure.FigureStep;
import org.coverwright.internal.design.figure.StateChartFigure.FigureWalk;
import org.coverwright.internal.technique.state.PlannedWalk.WalkMove;
import org.coverwright.internal.technique.state.StateDrawing.SketchedArrow;
import org.coverwright.internal.util.DisplayText;

/** Draws a state model as its author did, with the coverage items of each box and arrow, and the steps of each walk. */
final class StateChartSketch {
    private static final String TITLE = "State diagram";
    private static final int MOST_STEPS = 5_000;
    private static final int ACTION_LENGTH = 48;
    private static final int STEP_LENGTH = 200;

    private final StateModel model;
    private final StateDrawing drawing;
    private final Map<Integer, List<Integer>> arrowsByTransition = new HashMap<>();
    private final Map<Integer, Integer> boxByState = new HashMap<>();
    private final Map<FigureStep, Integer> steps = new LinkedHashMap<>();

    private StateChartSketch(StateModel model, StateDrawing drawing) {
        this.model = model;
        this.drawing = drawing;
        for (int box = 0; box < drawing.boxes().size(); box++) {
            boxByState.put(drawing.boxes().get(box).state(), box);
        }
        for (int arrow = 0; arrow < drawing.arrows().size(); arrow++) {
            for (int transition : drawing.arrows().get(arrow).transitions()) {
                arrowsByTransition
                        .computeIfAbsent(transition, key -> new ArrayList<>())
                        .add(arrow);
            }
        }
    }

    static ModelFigure draw(StateModel model, List<Case> cases, ItemIndex index) {
        StateDrawing drawing = model.drawing();
        if (drawing.boxes().size() > StateChartFigure.MOST_NODES
                || drawing.arrows().size() > StateChartFigure.MOST_ARROWS) {
            return StateSketch.tooLarge(TITLE, model.outline());
        }
        return new StateChartSketch(model, drawing).figure(cases, index);
    }

    private ModelFigure figure(List<Case> cases, ItemIndex index) {
        var walks = new ArrayList<FigureWalk>();
        int room = MOST_STEPS;
        int leftOut = 0;
        for (Case each : cases) {
            for (var value : each.values()) {
                if (value.sample() instanceof PlannedWalk walk && walk.model().isLike(model)) {
                    if (walk.size() < room) {
                        room -= walk.size() + 1;
                        walks.add(new FigureWalk(each.id(), stepsOf(walk)));
                    } else {
                        leftOut++;
                    }
                }
            }
        }
        return new StateChartFigure(
                TITLE,
                leftOut == 0
                        ? ""
                        : "The walks have too many steps to trace them all here: " + DisplayText.count(leftOut, "walk")
                                + " cannot be chosen.",
                drawing.boxes().stream()
                        .map(box -> new FigureState(
                                index.cellIfItem(box.title(), StateTarget.KIND, box.state()),
                                box.shape(),
                                box.parent(),
                                box.actions().stream()
                                        .map(action -> shown(action, ACTION_LENGTH))
                                        .toList()))
                        .toList(),
                drawing.arrows().stream()
                        .map(arrow -> new FigureArrow(arrow.from(), arrow.to(), arrow.internal(), cellOf(arrow, index)))
                        .toList(),
                List.copyOf(steps.keySet()),
                walks);
    }

    private static String shown(String text, int length) {
        return DisplayText.cap(DisplayText.visible(text), length);
    }

    private static FigureCell cellOf(SketchedArrow arrow, ItemIndex index) {
        return arrow.transitions().stream()
                .distinct()
                .map(transition -> StateSketch.cell(arrow.label(), transition, index))
                .reduce(FigureCell.plain(arrow.label()), FigureCell::and);
    }

    private List<Integer> stepsOf(PlannedWalk walk) {
        DrawnModel drawn = model.drawn();
        var numbers = new ArrayList<Integer>();
        numbers.add(step(model.nameOf(walk.startState()), drawn.transitionsBefore(walk.start()), walk.startState()));
        for (WalkMove move : walk.moves()) {
            int[] transitions = move.valid() ? drawn.transitionsOf(walk.transition(numbers.size() - 1)) : new int[0];
            numbers.add(step(move.description(), transitions, move.transition().to()));
        }
        return numbers;
    }

    private int step(String text, int[] transitions, int stateAfter) {
        var step = new FigureStep(
                shown(text, STEP_LENGTH),
                Arrays.stream(transitions)
                        .boxed()
                        .flatMap(transition -> arrowsByTransition.getOrDefault(transition, List.of()).stream())
                        .distinct()
                        .toList(),
                Arrays.stream(model.drawn().statesOf(stateAfter))
                        .mapToObj(boxByState::get)
                        .filter(Objects::nonNull)
                        .toList());
        return steps.computeIfAbsent(step, key -> steps.size());
    }
}
