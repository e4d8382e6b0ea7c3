package org.coverwright.internal.technique.state.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.chart.StateChart;
import org.coverwright.internal.technique.state.chart.StateChart.ChartAction;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.technique.state.format.DoubtfulReadings.ReadingDoubt;

/** A diagram's nodes while its lines are read, each in the composite state or region where the diagram's tool draws it. */
final class StateNesting {
    final List<NodeDraft> nodes = new ArrayList<>();

    private final DiagramDialect dialect;
    private final DoubtfulReadings doubts;
    private final Map<String, Integer> byName = new HashMap<>();
    private final Map<List<Object>, Integer> unnamed = new HashMap<>();
    private final Deque<OpenComposite> open = new ArrayDeque<>();
    /** The top, or the region of it that is being read. */
    private int outermost = StateChart.TOP;

    /** How a line names a state. Without a header, a later constant says more about where the state belongs. */
    enum StateMention {
        /** No line has yet said more than that the state exists. */
        NAMED,
        ARROW_HEAD,
        ARROW_TAIL,
        DESCRIBED,
        DECLARED_AT_TOP,
        STARTED_IN,
        DECLARED
    }

    /** @param node a composite state, or the region of it that is being read */
    private record OpenComposite(int node, ModelLocation place) {}

    static final class NodeDraft {
        final String name;
        final ModelLocation place;
        final List<ChartAction> entry = new ArrayList<>();
        final List<ChartAction> during = new ArrayList<>();
        final List<ChartAction> exit = new ArrayList<>();
        String title;
        ChartNodeKind kind;
        int parent;
        private StateMention placedBy = StateMention.NAMED;
        /** Whether it is a history that was named from outside, which is that of all regions. */
        private boolean ofAllRegions;

        NodeDraft(String name, ChartNodeKind kind, int parent, ModelLocation place) {
            this.name = name;
            this.title = name;
            this.kind = kind;
            this.parent = parent;
            this.place = place;
        }
    }

    StateNesting(DiagramDialect dialect, DoubtfulReadings doubts) {
        this.dialect = dialect;
        this.doubts = doubts;
    }

    private int current() {
        return open.isEmpty() ? outermost : open.element().node();
    }

    private int add(String name, ChartNodeKind kind, int parent, ModelLocation place) {
        nodes.add(new NodeDraft(name, kind, parent, place));
        return nodes.size() - 1;
    }

    int state(String name, StateMention mention, ModelLocation place) {
        int dot = name.lastIndexOf('.');
        if (dialect != DiagramDialect.MERMAID && dot > 0 && dot + 1 < name.length() && !byName.containsKey(name)) {
            String outer = name.substring(0, dot);
            boolean declared = dialect == DiagramDialect.PLANTUML && mention == StateMention.DECLARED;
            if (declared || isComposite(outer.substring(outer.lastIndexOf('.') + 1))) {
                return inside(state(outer, declared ? mention : StateMention.ARROW_HEAD, place), name, place);
            }
        }
        Integer namesake = open.isEmpty() ? null : byName.get(nodes.get(current()).name + "." + name);
        int node = namesake != null && dialect != DiagramDialect.MERMAID
                ? namesake
                : byName.computeIfAbsent(name, key -> add(name, ChartNodeKind.STATE, current(), place));
        if (moves(nodes.get(node), mention, place) && !isAround(node, current())) {
            nodes.get(node).parent = current();
        }
        return node;
    }

    private boolean isComposite(String name) {
        Integer node = byName.get(name);
        return node != null && nodes.stream().anyMatch(each -> each.parent == node);
    }

    /** PlantUML's {@code Outer.Inner}. It keeps the long name only if a state elsewhere has the short one. */
    private int inside(int outer, String path, ModelLocation place) {
        String name = path.substring(path.lastIndexOf('.') + 1);
        Integer known = byName.get(name);
        if (known != null && known != outer && isAround(outer, known)) {
            return known;
        }
        int node = add(known == null ? name : path, ChartNodeKind.STATE, outer, place);
        nodes.get(node).placedBy = StateMention.DECLARED;
        byName.put(nodes.get(node).name, node);
        return node;
    }

    private boolean moves(NodeDraft node, StateMention mention, ModelLocation place) {
        boolean atTop = current() == StateChart.TOP;
        StateMention before = node.placedBy;
        return switch (dialect) {
            case MERMAID -> !atTop;
            case PLANTUML -> {
                // PlantUML reads all declarations, then all arrows, and then all descriptions.
                if (mention == StateMention.DECLARED) {
                    node.placedBy = mention;
                } else if (mention != StateMention.DESCRIBED && before == StateMention.NAMED) {
                    node.placedBy = mention;
                }
                yield node.placedBy != before;
            }
            case EITHER -> {
                if (atTop) {
                    boolean first = mention == StateMention.DECLARED && before == StateMention.NAMED;
                    node.placedBy = first && node.parent == StateChart.TOP ? StateMention.DECLARED_AT_TOP : before;
                    yield false;
                } else if (before == StateMention.DECLARED_AT_TOP
                        && mention == StateMention.ARROW_TAIL
                        && node.kind == ChartNodeKind.STATE
                        && !isComposite(node.name)) {
                    doubts.add(ReadingDoubt.PLACE, node.name, place);
                }
                boolean listedDeeper = mention == StateMention.DECLARED && isAround(node.parent, current());
                boolean firstClaim = before == StateMention.NAMED && mention != StateMention.ARROW_HEAD;
                boolean overrules = before == StateMention.DECLARED_AT_TOP && mention.compareTo(before) > 0;
                node.placedBy = listedDeeper || firstClaim || overrules ? mention : before;
                yield listedDeeper || firstClaim || overrules;
            }
        };
    }

    private boolean isAround(int outer, int inner) {
        int at = inner;
        while (at != StateChart.TOP && at != outer) {
            at = nodes.get(at).parent;
        }
        return at == outer;
    }

    /** The {@code [*]}, {@code [H]} or {@code [H*]} of the composite state or region that is open. */
    int symbol(ChartNodeKind kind, String symbol, ModelLocation place) {
        return symbolIn(current(), kind, symbol, place);
    }

    /** The history that {@code Outer[H]} names. */
    int historyOf(int composite, ChartNodeKind kind, String symbol, ModelLocation place) {
        int node = symbolIn(composite, kind, symbol, place);
        nodes.get(node).ofAllRegions = true;
        return node;
    }

    private int symbolIn(int parent, ChartNodeKind kind, String symbol, ModelLocation place) {
        String owner = parent == StateChart.TOP ? "" : nodes.get(parent).name + (kind.isHistory() ? "" : " ");
        return unnamed.computeIfAbsent(
                List.of(parent, kind), key -> add((owner + symbol).strip(), kind, parent, place));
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

    /** Ends a region and begins the next. At the top, the regions are those of a state without a name. */
    void divide(ModelLocation place) {
        int ended = current();
        if (nodes.stream().noneMatch(node -> node.parent == ended)) {
            return;
        }
        int whole = ended;
        if (ended == StateChart.TOP) {
            whole = add("", ChartNodeKind.STATE, StateChart.TOP, place);
            for (NodeDraft node : nodes.subList(0, whole)) {
                node.parent = node.parent == StateChart.TOP ? whole : node.parent;
            }
        }
        if (nodes.get(whole).kind == ChartNodeKind.REGION) {
            whole = nodes.get(whole).parent;
        } else {
            add(nodes.get(whole).name, ChartNodeKind.REGION, whole, place);
        }
        int region = add(nodes.get(whole).name, ChartNodeKind.REGION, whole, place);
        if (open.isEmpty()) {
            outermost = region;
        } else {
            open.push(new OpenComposite(region, open.pop().place()));
        }
    }

    /** Puts what was drawn before a state's first divider into its first region. */
    void finish() {
        if (!open.isEmpty()) {
            throw open.element().place().error("the composite state is never closed", "Add a line with '}'.");
        }
        var firstRegions = new HashMap<Integer, Integer>();
        for (int node = 0; node < nodes.size(); node++) {
            if (nodes.get(node).kind == ChartNodeKind.REGION) {
                firstRegions.putIfAbsent(nodes.get(node).parent, node);
            }
        }
        for (NodeDraft node : nodes) {
            if (node.kind != ChartNodeKind.REGION && !node.ofAllRegions) {
                node.parent = firstRegions.getOrDefault(node.parent, node.parent);
            }
        }
    }
}
