package org.coverwright.internal.technique.state.chart;

import java.util.List;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNode;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.util.DisplayText;

/**
 * Decides by its arrows what each bar does. It joins if it has arrows from concurrent states, and forks if it {@linkplain
 * ChartRevision#splits splits}. A bar that does neither only merges alternatives.
 */
final class ChartBars {
    private final ChartRevision chart;
    private final ChartHierarchy hierarchy;

    private ChartBars(ChartRevision chart) {
        this.chart = chart;
        this.hierarchy = chart.hierarchy();
    }

    static void settle(ChartRevision chart) {
        var bars = new ChartBars(chart);
        List<Integer> all = bars.hierarchy.nodesOf(ChartNodeKind::isBar).boxed().toList();
        // What a bar is must be read off the arrows before any of them is led elsewhere.
        List<Integer> joins = all.stream().filter(bars::joins).toList();
        all.stream().filter(chart::splits).forEach(bars::requireConcurrentHeads);
        all.stream().filter(bar -> !joins.contains(bar)).forEach(bar -> chart.setKind(bar, bars.kindOfOther(bar)));
        joins.forEach(bars::leadInto);
        joins.forEach(bars::leadOutOf);
    }

    private boolean joins(int bar) {
        List<Integer> tails = tails(bar);
        return tails.stream().anyMatch(tail -> isBesideAny(tail, tails));
    }

    private List<Integer> tails(int bar) {
        return chart.into(bar).stream().map(ChartArrow::from).toList();
    }

    private boolean isBesideAny(int node, List<Integer> others) {
        return others.stream().anyMatch(other -> hierarchy.areConcurrent(node, other));
    }

    private ChartNodeKind kindOfOther(int bar) {
        List<ChartArrow> leaving = chart.from(bar);
        if (chart.splits(bar)) {
            return ChartNodeKind.FORK;
        }
        return !leaving.isEmpty()
                        && leaving.stream().allMatch(arrow -> arrow.event().isEmpty())
                ? ChartNodeKind.CHOICE
                : ChartNodeKind.STATE;
    }

    private void requireConcurrentHeads(int fork) {
        List<ChartArrow> leaving = chart.from(fork);
        for (int i = 0; i < leaving.size(); i++) {
            for (ChartArrow earlier : leaving.subList(0, i)) {
                ChartArrow arrow = leaving.get(i);
                if (!hierarchy.areConcurrent(earlier.to(), arrow.to())) {
                    throw arrow.place()
                            .error(
                                    "the fork " + name(fork) + " leads to " + name(earlier.to()) + " and "
                                            + name(arrow.to()) + ", which cannot be active at once",
                                    "Lead each arrow into a region of its own, or make the fork a <<choice>>.");
                }
            }
        }
    }

    private String name(int node) {
        return DisplayText.quote(hierarchy.node(node).name());
    }

    /** Leaves only bare arrows from states into the join. Any other is a step of its own, after which its region waits. */
    private void leadInto(int join) {
        chart.setKind(join, ChartNodeKind.JOIN);
        List<Integer> tails = tails(join);
        int whole = hierarchy.around(
                tails.stream().filter(tail -> isBesideAny(tail, tails)).toList());
        if (hierarchy.isConcurrent(whole) && hierarchy.holds(whole, join)) {
            chart.move(join, hierarchy.parent(whole));
        }
        List<ChartArrow> arriving = chart.into(join);
        for (ChartArrow arrow : arriving) {
            if (!arrow.isBare() || hierarchy.kind(arrow.from()) != ChartNodeKind.STATE) {
                chart.replace(arrow, arrow.between(arrow.from(), waitingPlace(arrow.from(), join, tails)));
            }
        }
    }

    /** The join's waiting place in the innermost region that holds this tail and is concurrent with another. */
    private int waitingPlace(int tail, int join, List<Integer> tails) {
        int parent = hierarchy.lineage(tail).stream()
                .filter(node -> hierarchy.isRegion(node)
                        && tails.stream()
                                .anyMatch(other -> hierarchy.holds(hierarchy.parent(node), other)
                                        && !hierarchy.holds(node, other)))
                .findFirst()
                .orElse(chart.nodes.get(join).parent());
        for (int known : tails(join)) {
            ChartNode node = chart.nodes.get(known);
            if (node.kind() == ChartNodeKind.WAITING && node.parent() == parent) {
                return known;
            }
        }
        int waiting = chart.add(ChartNodeKind.WAITING, parent, join);
        chart.link(waiting, join);
        return waiting;
    }

    private void leadOutOf(int join) {
        if (chart.splits(join)) {
            int fork = chart.add(ChartNodeKind.FORK, chart.nodes.get(join).parent(), join);
            chart.from(join).forEach(arrow -> chart.replace(arrow, arrow.between(fork, arrow.to())));
            chart.link(join, fork);
        }
    }
}
