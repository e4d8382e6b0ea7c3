package org.coverwright.internal.technique.state.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.chart.StateChart;
import org.coverwright.internal.technique.state.chart.StateChart.ChartAction;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.util.DisplayText;

/** A state chart while its lines are read: the nodes so far, and the composite states that are still open. */
final class ChartDraft {
    private final List<NodeDraft> nodes = new ArrayList<>();
    private final Map<String, Integer> byName = new HashMap<>();
    private final Map<List<Object>, Integer> terminals = new HashMap<>();
    private final List<ArrowDraft> links = new ArrayList<>();
    private final Deque<OpenComposite> open = new ArrayDeque<>();

    private record OpenComposite(int node, ModelLocation place) {}

    private record ArrowDraft(int from, int to, TransitionLabel label, boolean internal, ModelLocation place) {}

    private static final class NodeDraft {
        final String name;
        final ModelLocation place;
        final Map<String, List<ChartAction>> actions = new HashMap<>();
        ChartNodeKind kind;
        int parent;
        boolean settled;

        NodeDraft(String name, ChartNodeKind kind, int parent, ModelLocation place) {
            this.name = name;
            this.kind = kind;
            this.parent = parent;
            this.place = place;
        }

        List<ChartAction> actions(String moment) {
            return actions.getOrDefault(moment, List.of());
        }
    }

    private int current() {
        return open.isEmpty() ? StateChart.TOP : open.element().node();
    }

    private int add(String name, ChartNodeKind kind, ModelLocation place) {
        nodes.add(new NodeDraft(name, kind, current(), place));
        return nodes.size() - 1;
    }

    /**
     * The node of a state's name. A state belongs where it is first mentioned, until it is {@linkplain #claim claimed}.
     */
    int mention(String name, ModelLocation place) {
        // PlantUML's Outer.Inner is the state Inner inside Outer.
        int dot = name.lastIndexOf('.');
        Integer inner = byName.get(name.substring(dot + 1));
        if (dot > 0
                && !byName.containsKey(name)
                && inner != null
                && nodes.get(inner).parent != StateChart.TOP
                && name.substring(0, dot).endsWith(nodes.get(nodes.get(inner).parent).name)) {
            return inner;
        }
        return byName.computeIfAbsent(name, key -> add(name, ChartNodeKind.STATE, place));
    }

    /**
     * As {@link #mention}, for a state that is declared, started in or left. The first composite state to do so holds
     * it.
     */
    int claim(String name, ModelLocation place) {
        int index = mention(name, place);
        NodeDraft node = nodes.get(index);
        if (!node.settled && !open.isEmpty() && !isAroundCurrent(index)) {
            node.parent = current();
            node.settled = true;
        }
        return index;
    }

    private boolean isAroundCurrent(int node) {
        int at = current();
        while (at != StateChart.TOP && at != node) {
            at = nodes.get(at).parent;
        }
        return at == node;
    }

    /** The {@code [*]} of the composite state that is open. */
    int terminal(ChartNodeKind kind, ModelLocation place) {
        String name = open.isEmpty() ? StateChart.END : nodes.get(current()).name + " " + StateChart.END;
        return terminals.computeIfAbsent(List.of(current(), kind), key -> add(name, kind, place));
    }

    void setKind(int node, ChartNodeKind kind) {
        nodes.get(node).kind = kind;
    }

    /** @param moment {@code entry}, {@code do} or {@code exit} */
    void addAction(int node, String moment, ChartAction action) {
        nodes.get(node)
                .actions
                .computeIfAbsent(moment, key -> new ArrayList<>())
                .add(action);
    }

    void link(int from, int to, TransitionLabel label, boolean internal, ModelLocation place) {
        links.add(new ArrowDraft(from, to, label, internal, place));
    }

    void enter(int node, ModelLocation place) {
        if (open.size() == ModelLimits.NESTING) {
            throw place.error("nesting is deeper than " + ModelLimits.NESTING, "Draw it flatter.");
        }
        open.push(new OpenComposite(node, place));
    }

    void leave(ModelLocation place) {
        if (open.poll() == null) {
            throw place.error("'}' closes no composite state", "Remove it.");
        }
    }

    StateChart finish(ModelLocation place, List<String> notes, List<String> warnings) {
        if (!open.isEmpty()) {
            throw open.element().place().error("the composite state is never closed", "Add a line with '}'.");
        }
        for (NodeDraft node : nodes) {
            if (node.parent != StateChart.TOP && nodes.get(node.parent).kind != ChartNodeKind.STATE) {
                throw node.place.error(
                        DisplayText.quote(nodes.get(node.parent).name) + " is no state, and holds one", "Move it out.");
            }
        }
        return new StateChart(
                place,
                nodes.stream()
                        .map(node -> new StateChart.ChartNode(
                                node.name,
                                node.kind,
                                node.parent,
                                node.actions("entry"),
                                node.actions("do"),
                                node.actions("exit"),
                                node.place))
                        .toList(),
                links.stream().flatMap(this::arrows).toList(),
                notes,
                warnings);
    }

    private Stream<ChartArrow> arrows(ArrowDraft link) {
        NodeDraft from = nodes.get(link.from());
        if (from.kind == ChartNodeKind.FINAL || nodes.get(link.to()).kind == ChartNodeKind.INITIAL) {
            throw link.place().error("the arrow leaves an end or leads to a start", "Draw it between states.");
        }
        TransitionLabel label = from.kind == ChartNodeKind.CHOICE ? link.label().asBranch() : link.label();
        List<String> events = from.kind == ChartNodeKind.INITIAL ? List.of(label.triggers()) : label.events();
        return events.stream()
                .map(event -> new ChartArrow(
                        link.from(), link.to(), event, label.guard(), label.action(), link.internal(), link.place()));
    }
}
