package org.coverwright.internal.technique.state.chart;

import java.util.List;
import org.coverwright.internal.design.ModelLocation;
import org.jspecify.annotations.Nullable;

/**
 * A state chart as drawn. Nodes are identified by their indexes in the list.
 *
 * @param notes about text that the parser skipped, and that the user may want to know of
 * @param warnings about text that can be read in two ways
 * @param unread warnings about text that the parser skipped, and that may be part of the model
 */
public record StateChart(
        ModelLocation place,
        List<ChartNode> nodes,
        List<ChartArrow> arrows,
        List<String> notes,
        List<String> warnings,
        List<String> unread) {
    /** The parent of a node that is in no composite state. */
    public static final int TOP = -1;

    /** The name of the state that an arrow with an event leads to when it is drawn to the end of the whole chart. */
    public static final String END = "[*]";

    public StateChart with(List<ChartNode> otherNodes, List<ChartArrow> otherArrows) {
        return new StateChart(place, otherNodes, otherArrows, notes, warnings, unread);
    }

    public enum ChartNodeKind {
        STATE,
        /** One of the parts of a state that are active at once. It has the name of that state. */
        REGION,
        CHOICE,
        FORK,
        JOIN,
        /** Where a region that has come to a join waits for the others. Nobody draws it, and it has the join's name. */
        WAITING,
        SHALLOW_HISTORY,
        DEEP_HISTORY,
        INITIAL,
        FINAL;

        public boolean isHistory() {
            return this == SHALLOW_HISTORY || this == DEEP_HISTORY;
        }

        public boolean isBar() {
            return this == FORK || this == JOIN;
        }
    }

    /**
     * @param title what the picture shows in place of the name
     * @param during what the state shows while it lasts, which is its output in a Moore machine
     */
    public record ChartNode(
            String name,
            String title,
            ChartNodeKind kind,
            int parent,
            List<ChartAction> entry,
            List<ChartAction> during,
            List<ChartAction> exit,
            ModelLocation place) {
        ChartNode as(ChartNodeKind otherKind, int otherParent) {
            return new ChartNode(name, title, otherKind, otherParent, entry, during, exit, place);
        }
    }

    public record ChartAction(String text, ModelLocation place) {}

    /**
     * An arrow as the picture has it. One that lists several events is several {@link ChartArrow}s.
     *
     * @param number counts the diagram's arrows from 0
     */
    public record DrawnLine(int number, String label) {
        /** For an arrow that the diagram only implies. */
        static final DrawnLine NONE = new DrawnLine(-1, "");
    }

    /**
     * An arrow, whose event, guard and action may each be empty. An internal arrow neither leaves nor enters its state.
     */
    public record ChartArrow(
            int from,
            int to,
            String event,
            String guard,
            String action,
            boolean internal,
            DrawnLine line,
            ModelLocation place) {
        static ChartArrow implied(int from, int to, ModelLocation place) {
            return new ChartArrow(from, to, "", "", "", false, DrawnLine.NONE, place);
        }

        public ChartArrow on(String otherEvent) {
            return new ChartArrow(from, to, otherEvent, guard, action, internal, line, place);
        }

        ChartArrow between(int otherFrom, int otherTo) {
            return new ChartArrow(otherFrom, otherTo, event, guard, action, internal, line, place);
        }

        // Arrows are keys in all of flattening, and the default would hash each text and the place.
        @Override
        public int hashCode() {
            return (line.number() * 31 + from) * 0x9E3779B1 + to * 31 + event.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ChartArrow arrow
                    && from == arrow.from
                    && to == arrow.to
                    && internal == arrow.internal
                    && event.equals(arrow.event)
                    && guard.equals(arrow.guard)
                    && action.equals(arrow.action)
                    && line.equals(arrow.line)
                    && place.equals(arrow.place);
        }

        boolean isBare() {
            return event.isEmpty() && guard.isEmpty() && action.isEmpty();
        }
    }
}
