package org.coverwright.internal.technique.state.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.technique.state.chart.StateChart;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNode;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.technique.state.chart.StateChart.DrawnLine;
import org.coverwright.internal.technique.state.format.DoubtfulReadings.ReadingDoubt;
import org.coverwright.internal.technique.state.format.StateNesting.NodeDraft;
import org.coverwright.internal.util.DisplayText;

/** A state chart while its lines are read. What a label means is settled last, when it is known what its arrow leaves. */
final class ChartDraft {
    private final StateNesting nesting;
    private final DoubtfulReadings doubts;
    private final SortedMap<Integer, ArrowDraft> links = new TreeMap<>();
    private int reserved;

    record ArrowDraft(int from, int to, String text, TransitionLabel label, boolean internal, ModelLocation place) {}

    ChartDraft(StateNesting nesting, DoubtfulReadings doubts) {
        this.nesting = nesting;
        this.doubts = doubts;
    }

    NodeDraft node(int index) {
        return nesting.nodes.get(index);
    }

    /** The position of the next arrow, which may be {@linkplain #link linked} later or never. */
    int reserveLink() {
        return reserved++;
    }

    void link(int position, ArrowDraft arrow) {
        links.put(position, arrow);
    }

    Set<String> foldedEvents() {
        return links.values().stream()
                .flatMap(link -> link.label().events().stream())
                .map(NameMatcher::fold)
                .collect(Collectors.toSet());
    }

    StateChart finish(ModelLocation place, List<String> notes, List<String> unread) {
        nesting.finish();
        List<ChartNode> nodes = nesting.nodes.stream().map(this::checked).toList();
        int[] leaving = new int[nodes.size()];
        for (ArrowDraft link : links.values()) {
            leaving[link.from()]++;
        }
        var arrows = new ArrayList<ChartArrow>();
        int number = 0;
        for (ArrowDraft link : links.values()) {
            var line = new DrawnLine(number++, link.text());
            TransitionLabel label = meaning(link, leaving[link.from()] > 1);
            List<String> events =
                    node(link.from()).kind == ChartNodeKind.INITIAL ? List.of(label.triggers()) : label.events();
            events.forEach(event -> arrows.add(new ChartArrow(
                    link.from(),
                    link.to(),
                    event,
                    label.guard(),
                    label.action(),
                    link.internal(),
                    line,
                    link.place())));
        }
        return new StateChart(place, nodes, arrows, notes, doubts.warnings(), unread);
    }

    private ChartNode checked(NodeDraft node) {
        if (node.parent == StateChart.TOP) {
            if (node.kind.isHistory()) {
                throw node.place.error(
                        "the history " + DisplayText.quote(node.name) + " is in no composite state",
                        "Draw it inside the state that it remembers, or write that state's name before it: Playing[H].");
            }
        } else if (node(node.parent).kind != ChartNodeKind.STATE && node(node.parent).kind != ChartNodeKind.REGION) {
            throw node.place.error(
                    DisplayText.quote(node(node.parent).name) + " is no state, and holds one", "Move it out.");
        }
        return new ChartNode(
                node.name, node.title, node.kind, node.parent, node.entry, node.during, node.exit, node.place);
    }

    private TransitionLabel meaning(ArrowDraft link, boolean oneOfSeveral) {
        ChartNodeKind from = node(link.from()).kind;
        TransitionLabel label = link.label();
        if (from == ChartNodeKind.FINAL || node(link.to()).kind == ChartNodeKind.INITIAL) {
            throw link.place().error("the arrow leaves an end or leads to a start", "Draw it between states.");
        } else if (from == ChartNodeKind.CHOICE) {
            return label.asBranch();
        } else if (from.isHistory()) {
            return oneOfSeveral ? label.asBranch() : new TransitionLabel("", label.guard(), label.action());
        } else if (from != ChartNodeKind.FORK || !oneOfSeveral) {
            return label;
        } else if (!label.guard().isEmpty()) {
            throw link.place()
                    .error(
                            "an arrow from a fork has the guard " + DisplayText.quote(label.guard())
                                    + ", and a fork takes all its arrows",
                            "Lead the arrow to a <<choice>>, and put the guard after that.");
        } else if (!label.triggers().isEmpty()) {
            doubts.add(ReadingDoubt.FORK_LABEL, label.triggers(), link.place());
        }
        return new TransitionLabel("", "", label.action());
    }
}
