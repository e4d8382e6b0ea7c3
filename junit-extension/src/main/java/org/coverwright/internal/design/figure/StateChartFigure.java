package org.coverwright.internal.design.figure;

import java.util.List;

/**
 * A state diagram as its author drew it, with the walks that can be traced on it.
 *
 * @param steps each different step of the walks, once
 */
public record StateChartFigure(
        String title,
        String caption,
        List<FigureState> nodes,
        List<FigureArrow> arrows,
        List<FigureStep> steps,
        List<FigureWalk> walks)
        implements ModelFigure {
    public static final int MOST_NODES = 150;
    public static final int MOST_ARROWS = 300;

    public enum StateShape {
        STATE,
        /** A state in which the model may end, and which has no arrow to say so. */
        FINAL_STATE,
        REGION,
        START,
        END,
        CHOICE,
        BAR,
        SHALLOW_HISTORY,
        DEEP_HISTORY
    }

    /**
     * @param parent the index of the node around it, or -1
     * @param actions lines such as {@code entry / beep}
     */
    public record FigureState(FigureCell cell, StateShape shape, int parent, List<String> actions) {}

    /** An arrow between the nodes with these indexes. An internal one is a line of text inside its state. */
    public record FigureArrow(int from, int to, boolean internal, FigureCell cell) {}

    /**
     * @param arrows the indexes of those that the step takes; none for an invalid event
     * @param nodes the indexes of the states that are active afterwards
     */
    public record FigureStep(String text, List<Integer> arrows, List<Integer> nodes) {}

    /** @param steps indexes into the figure's steps, of which the first is the walk's start */
    public record FigureWalk(String caseId, List<Integer> steps) {}
}
