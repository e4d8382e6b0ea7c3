package org.coverwright.internal.technique.state.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/**
 * The arrows that a step can begin with, and the arrows that the step then follows until it comes to a state. They are
 * counted before any transition is made, so that a chart with too many is refused quickly.
 */
final class ArrowPaths {
    private static final int MOST_TRANSITIONS = 200_000;
    private static final PathExtent BEING_MEASURED = new PathExtent(0, ModelLimits.NESTING + 1);

    private final ChartHierarchy hierarchy;
    private final ModelLocation place;
    private final Map<Integer, List<ChartArrow>> firstArrows = new HashMap<>();
    private final IdentityHashMap<ChartArrow, PathExtent> extents = new IdentityHashMap<>();
    private long total;

    /** The size of the tree of ways onward from an arrow: all its arrows, and those on its longest branch. */
    private record PathExtent(long arrows, int longest) {}

    /** Arrows that were followed one after another, and the step that has taken them. */
    record ArrowChain(List<ChartArrow> arrows, StepDraft step) {}

    ArrowPaths(ChartHierarchy hierarchy, ModelLocation place) {
        this.hierarchy = hierarchy;
        this.place = place;
        hierarchy.initialArrows(StateChart.TOP).forEach(this::count);
        if (!hierarchy.isSequential()) {
            for (int node = 0; node < hierarchy.size(); node++) {
                hierarchy.initialArrows(node).forEach(this::count);
                if (hierarchy.kind(node) != ChartNodeKind.STATE) {
                    hierarchy.leaving(node).forEach(this::count);
                }
            }
        }
        hierarchy.simpleStates().forEach(this::from);
    }

    /** A state's own arrows, and those of the composite states around it whose event no inner arrow always takes. */
    List<ChartArrow> from(int node) {
        if (hierarchy.isVisibleState(node)) {
            return firstArrows.computeIfAbsent(node, this::inheritedBy);
        } else if (hierarchy.isConcurrent(node)) {
            // Its other arrows are those of the states inside.
            return inheritedBy(node).stream().filter(hierarchy::isCompletion).toList();
        }
        return hierarchy.kind(node) == ChartNodeKind.JOIN ? hierarchy.leaving(node) : List.of();
    }

    private List<ChartArrow> inheritedBy(int leaf) {
        var found = new ArrayList<ChartArrow>();
        var taken = new HashSet<String>();
        boolean completed = true;
        int inner = leaf;
        for (int source : hierarchy.lineage(leaf)) {
            completed = source == leaf || (completed && hierarchy.mayEnd(inner));
            int before = found.size();
            for (ChartArrow arrow : hierarchy.leaving(source)) {
                if (!taken.contains(arrow.event()) && (completed || !hierarchy.isCompletion(arrow))) {
                    count(arrow);
                    found.add(arrow);
                }
            }
            for (ChartArrow arrow : found.subList(before, found.size())) {
                if (arrow.guard().isEmpty() && !arrow.event().isEmpty()) {
                    taken.add(arrow.event());
                }
            }
            inner = source;
        }
        return found;
    }

    private void count(ChartArrow arrow) {
        total += measure(arrow, 0).arrows();
        if (total > MOST_TRANSITIONS) {
            throw place.error(
                    "the diagram makes more than " + DisplayText.count(MOST_TRANSITIONS) + " transitions", "Split it.");
        }
    }

    private PathExtent measure(ChartArrow arrow, int arrowsBefore) {
        PathExtent known = extents.putIfAbsent(arrow, BEING_MEASURED);
        if (arrowsBefore + (known == null ? 1 : known.longest()) > ModelLimits.NESTING + 1) {
            throw arrow.place()
                    .error(
                            "arrows lead round, or through more than " + ModelLimits.NESTING
                                    + " choices and composite states, without coming to a state",
                            "Put a state between them.");
        } else if (known != null) {
            return known;
        }
        long arrows = 0;
        int longest = 0;
        for (ChartArrow next : onwardFrom(arrow)) {
            PathExtent onward = measure(next, arrowsBefore + 1);
            arrows += onward.arrows();
            longest = Math.max(longest, onward.longest());
        }
        var extent = new PathExtent(Math.min(arrows, MOST_TRANSITIONS) + 1, longest + 1);
        extents.put(arrow, extent);
        return extent;
    }

    /** Every way on from an arrow that the step has just taken, to a state or to where regions or a history take over. */
    List<ArrowChain> onward(StepDraft step, ChartArrow arrow) {
        var found = new ArrayList<ArrowChain>();
        follow(new ArrowChain(List.of(arrow), step), found);
        return found;
    }

    private void follow(ArrowChain chain, List<ArrowChain> found) {
        List<ChartArrow> onward = onwardFrom(chain.arrows().get(chain.arrows().size() - 1));
        if (onward.isEmpty()) {
            found.add(chain);
        }
        for (ChartArrow next : onward) {
            StepDraft step = onward.size() == 1 ? chain.step() : chain.step().copy();
            step.take(next);
            follow(new ArrowChain(ListEdits.joined(chain.arrows(), List.of(next)), step), found);
        }
    }

    private List<ChartArrow> onwardFrom(ChartArrow arrow) {
        if (arrow.internal() || hierarchy.isConcurrent(arrow.to())) {
            return List.of();
        }
        StateChart.ChartNode head = hierarchy.node(arrow.to());
        if (head.kind() == ChartNodeKind.FINAL && head.parent() != StateChart.TOP) {
            return hierarchy.leaving(head.parent()).stream()
                    .filter(hierarchy::isCompletion)
                    .toList();
        } else if (head.kind() != ChartNodeKind.CHOICE) {
            return hierarchy.isComposite(arrow.to()) ? startsOf(arrow.to()) : List.of();
        } else if (hierarchy.leaving(arrow.to()).isEmpty()) {
            throw arrow.place()
                    .error(
                            "the arrow leads to " + DisplayText.quote(head.name()) + ", which has no branch",
                            "Draw arrows from the choice.");
        }
        return hierarchy.leaving(arrow.to());
    }

    /** The arrows by which a composite state or a region is entered. */
    List<ChartArrow> startsOf(int composite) {
        List<ChartArrow> arrows = hierarchy.initialArrows(composite);
        if (arrows.isEmpty()) {
            StateChart.ChartNode node = hierarchy.node(composite);
            throw node.place()
                    .error(
                            DisplayText.quote(node.name()) + " is entered, and holds no state to start in",
                            "Draw an arrow from [*] to a state inside it.");
        }
        return arrows;
    }
}
