package org.coverwright.internal.technique.state.chart;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;

/**
 * Makes regions of the branches of a fork that is drawn without any, as Mermaid's and PlantUML's manuals draw it. A
 * branch holds the nodes that are reached from its first state, and neither from another branch nor without the fork,
 * and that lead on to its join if it has one.
 */
final class ForkBranches {
    private static final int OUTSIDE = -1;

    private final ChartRevision chart;
    private final ChartHierarchy hierarchy;
    private final int fork;
    private final int holder;
    /** The arrows between the holder's children. */
    private final Map<Integer, List<Integer>> successors = new HashMap<>();

    private ForkBranches(ChartRevision chart, ChartHierarchy hierarchy, int fork, int holder) {
        this.chart = chart;
        this.hierarchy = hierarchy;
        this.fork = fork;
        this.holder = holder;
        for (ChartArrow arrow : chart.arrows) {
            if (arrow.from() != fork) {
                int from = hierarchy.kind(arrow.from()) == ChartNodeKind.INITIAL
                                && hierarchy.parent(arrow.from()) == holder
                        ? OUTSIDE
                        : child(arrow.from());
                successors.computeIfAbsent(from, key -> new ArrayList<>()).add(child(arrow.to()));
            }
        }
    }

    static void makeRegions(ChartRevision chart) {
        for (int fork = 0; fork < chart.nodes.size(); fork++) {
            if (chart.nodes.get(fork).kind().isBar() && chart.splits(fork)) {
                dropEmptyBranches(fork, chart);
                ChartHierarchy hierarchy = chart.hierarchy();
                List<Integer> heads =
                        chart.from(fork).stream().map(ChartArrow::to).toList();
                int holder = hierarchy.around(heads);
                if (heads.size() > 1 && !hierarchy.isConcurrent(holder)) {
                    new ForkBranches(chart, hierarchy, fork, holder).enclose(heads);
                }
            }
        }
    }

    /** Drops each arrow from the fork straight to a join, since the join need not wait for it. */
    private static void dropEmptyBranches(int fork, ChartRevision chart) {
        for (ChartArrow arrow : chart.from(fork)) {
            if (chart.nodes.get(arrow.to()).kind().isBar()
                    && chart.into(arrow.to()).size() > 1
                    && arrow.action().isEmpty()
                    && chart.from(fork).size() > 1) {
                chart.arrows.remove(arrow);
            }
        }
    }

    private int child(int node) {
        return hierarchy.holds(holder, node) ? hierarchy.childOf(holder, node) : OUTSIDE;
    }

    private void enclose(List<Integer> heads) {
        List<Integer> firsts = heads.stream().map(this::child).distinct().toList();
        var stops = new BitSet();
        firsts.forEach(stops::set);
        BitSet shared = reachedFrom(OUTSIDE, stops);
        List<BitSet> branches =
                firsts.stream().map(first -> reachedFrom(first, stops)).toList();
        var seen = new BitSet();
        for (BitSet branch : branches) {
            branch.stream().filter(seen::get).forEach(shared::set);
            seen.or(branch);
        }
        int whole = chart.add(ChartNodeKind.STATE, holder, fork);
        for (int i = 0; i < firsts.size(); i++) {
            int region = chart.add(ChartNodeKind.REGION, whole, fork);
            BitSet branch = branches.get(i);
            keepWaysToJoin(firsts.get(i), branch, shared, stops);
            branch.set(firsts.get(i));
            branch.stream().forEach(node -> chart.move(node, region));
            chart.link(chart.add(ChartNodeKind.INITIAL, region, fork), firsts.get(i));
        }
        // The branches together may end where they are drawn to end, so that the state around them can complete.
        hierarchy.children(holder).stream()
                .filter(node -> hierarchy.kind(node) == ChartNodeKind.FINAL && !stops.get(node))
                .forEach(end -> chart.link(whole, end));
    }

    /** An arrow to a state from which the branch's join cannot be reached, such as Cancelled, ends all branches. */
    private void keepWaysToJoin(int first, BitSet branch, BitSet shared, BitSet stops) {
        var joins = new BitSet();
        branch.stream()
                .filter(node -> shared.get(node) && hierarchy.kind(node).isBar())
                .forEach(joins::set);
        branch.andNot(shared);
        var barriers = (BitSet) shared.clone();
        barriers.andNot(joins);
        barriers.or(stops);
        barriers.clear(first);
        for (int node : branch.stream().toArray()) {
            BitSet onward = reachedFrom(node, barriers);
            branch.set(node, joins.isEmpty() || onward.intersects(joins));
        }
    }

    private BitSet reachedFrom(int start, BitSet stops) {
        var reached = new BitSet();
        var open = new ArrayDeque<>(successors.getOrDefault(start, List.of()));
        while (!open.isEmpty()) {
            int node = open.pop();
            if (node != OUTSIDE && node != fork && !stops.get(node) && !reached.get(node) && canBeInBranch(node)) {
                reached.set(node);
                open.addAll(successors.getOrDefault(node, List.of()));
            }
        }
        return reached;
    }

    private boolean canBeInBranch(int node) {
        return hierarchy.kind(node) != ChartNodeKind.FINAL
                && !hierarchy.kind(node).isHistory();
    }
}
