package org.coverwright.internal.technique.state.chart;

import java.util.List;
import org.coverwright.internal.design.ModelLocation;

/**
 * A state chart as drawn. Nodes are identified by their indexes in the list.
 *
 * @param notes about text that the parser skipped, and that the user may want to know of
 * @param warnings about text that the parser skipped, and that may be part of the model
 */
public record StateChart(
        ModelLocation place,
        List<ChartNode> nodes,
        List<ChartArrow> arrows,
        List<String> notes,
        List<String> warnings) {
    /** The parent of a node that is in no composite state. */
    public static final int TOP = -1;

    /** The name of the state that an arrow with an event leads to when it is drawn to the end of the whole chart. */
    public static final String END = "[*]";

    public enum ChartNodeKind {
        STATE,
        CHOICE,
        INITIAL,
        FINAL
    }

    /** @param during what the state shows while it lasts, which is its output in a Moore machine */
    public record ChartNode(
            String name,
            ChartNodeKind kind,
            int parent,
            List<ChartAction> entry,
            List<ChartAction> during,
            List<ChartAction> exit,
            ModelLocation place) {}

    public record ChartAction(String text, ModelLocation place) {}

    /**
     * An arrow, whose event, guard and action may each be empty. An internal arrow neither leaves nor enters its state.
     */
    public record ChartArrow(
            int from, int to, String event, String guard, String action, boolean internal, ModelLocation place) {
        public ChartArrow on(String otherEvent) {
            return new ChartArrow(from, to, otherEvent, guard, action, internal, place);
        }
    }
}
