package org.coverwright.internal.technique.state.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.StateModel.ModelStart;
import org.coverwright.internal.technique.state.StateTransition;
import org.coverwright.internal.technique.state.chart.ArrowPaths.ArrowChain;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.ChartNodeKind;
import org.coverwright.internal.technique.state.event.EventSet;

/**
 * A chart's states and transitions as coverage counts them, by UML's rules: a state has the arrows of the composite
 * states around it unless its own take the event first; entering a composite state follows its initial arrow; and a
 * choice's guards are read after the actions that lead to it. Without regions and history, this is the whole model.
 */
final class ChartOutline {
    private final ChartHierarchy hierarchy;
    private final ChartTransitions maker;
    private final ArrowPaths paths;
    private final Map<Integer, Integer> stateOf = new HashMap<>();
    private final List<Integer> nodeOf = new ArrayList<>();
    private final List<StateTransition> transitions = new ArrayList<>();
    private final List<List<ChartArrow>> arrowsOf = new ArrayList<>();
    private final Map<List<Object>, Integer> byLook = new HashMap<>();
    private final Map<List<ChartArrow>, Map<Integer, Integer>> byChainAndSource = new HashMap<>();
    private final Set<ChartArrow> used = new HashSet<>();
    private final StateModel model;

    /** @param chart as it was drawn, while the maker and the paths have its revision */
    ChartOutline(StateChart chart, ChartTransitions maker, ArrowPaths paths, List<String> moreEvents, EventSet events) {
        this.hierarchy = maker.hierarchy();
        this.maker = maker;
        this.paths = paths;
        hierarchy.simpleStates().forEach(this::stateOf);
        List<ModelStart> starts = starts(chart);
        if (!hierarchy.isSequential()) {
            for (int node = 0; node < hierarchy.size(); node++) {
                if (hierarchy.isConcurrent(node) || hierarchy.kind(node) == ChartNodeKind.JOIN) {
                    stateOf(node);
                }
                addBranchesFrom(node);
            }
        }
        for (int state = 0; state < nodeOf.size(); state++) {
            int source = nodeOf.get(state);
            for (ChartArrow arrow : paths.from(source)) {
                for (ArrowChain chain : fire(source, arrow)) {
                    add(source, chain);
                }
            }
        }
        this.model = new StateModel(
                chart.place(),
                nodeOf.stream().map(maker::state).toList(),
                starts,
                transitions,
                moreEvents,
                events,
                maker.variables(),
                null,
                flat -> ChartDrawings.of(chart, hierarchy, this));
    }

    private StepDraft draftAt(int node) {
        return new StepDraft(hierarchy, maker.behaviours(), hierarchy.lineage(node), Map.of());
    }

    private List<ModelStart> starts(StateChart chart) {
        if (hierarchy.initialArrows(StateChart.TOP).isEmpty()) {
            throw chart.place().error("the diagram has no start", "Add a line such as: [*] --> Idle");
        }
        List<StepDraft> ways = hierarchy.initialArrows(StateChart.TOP).stream()
                .flatMap(arrow -> take(arrow).stream())
                .map(ArrowChain::step)
                .toList();
        ways.forEach(way -> used.addAll(way.arrows));
        return List.copyOf(maker.starts(ways, way -> stateOf(way.innermost()), chart.place())
                .keySet());
    }

    private List<ArrowChain> take(ChartArrow arrow) {
        StepDraft step = draftAt(hierarchy.parent(arrow.from()));
        step.take(arrow);
        return paths.onward(step, arrow);
    }

    /** A region's start, a history's default and a fork's arrows are no transitions, but their alternatives are. */
    private void addBranchesFrom(int node) {
        ChartNodeKind kind = hierarchy.kind(node);
        List<ChartArrow> arrows = kind == ChartNodeKind.FORK || kind.isHistory()
                ? hierarchy.leaving(node)
                : hierarchy.isRegion(node) ? hierarchy.initialArrows(node) : List.of();
        for (ChartArrow arrow : arrows) {
            List<ArrowChain> chains = take(arrow);
            if (chains.size() > 1 || (arrows.size() > 1 && kind != ChartNodeKind.FORK)) {
                chains.forEach(chain -> add(arrow.from(), chain));
            }
            chains.forEach(chain -> used.addAll(chain.arrows()));
        }
    }

    private List<ArrowChain> fire(int source, ChartArrow arrow) {
        StepDraft step = draftAt(source);
        // The test must make the inner guards in words false, so that their arrows leave the event to this outer one.
        for (int node = source; node != arrow.from() && node != StateChart.TOP; node = hierarchy.parent(node)) {
            for (ChartArrow inner : hierarchy.leaving(node)) {
                if (!inner.event().isEmpty()
                        && inner.event().equals(arrow.event())
                        && maker.behaviours().hasGuardInWords(inner)) {
                    step.passBy(inner);
                }
            }
        }
        step.fire(arrow);
        return paths.onward(step, arrow);
    }

    private void add(int source, ArrowChain chain) {
        ChartArrow first = chain.arrows().get(0);
        StateTransition transition = maker.transition(
                stateOf(source),
                chain.step(),
                stateOf(chain.step().innermost()),
                first.event().isEmpty() ? 0 : hierarchy.lineage(first.from()).size());
        int number = byLook.computeIfAbsent(List.of(source, transition.label(), transition.to()), key -> {
            transitions.add(transition);
            arrowsOf.add(chain.arrows());
            used.addAll(chain.arrows());
            return transitions.size() - 1;
        });
        if (!hierarchy.isSequential()) {
            byChainAndSource
                    .computeIfAbsent(chain.arrows(), key -> new HashMap<>())
                    .put(source, number);
        }
    }

    private int stateOf(int node) {
        return stateOf.computeIfAbsent(node, key -> {
            nodeOf.add(node);
            return nodeOf.size() - 1;
        });
    }

    StateModel model() {
        return model;
    }

    int nodeOf(int state) {
        return nodeOf.get(state);
    }

    /** The node's number as a state, or -1. */
    int stateAt(int node) {
        return stateOf.getOrDefault(node, -1);
    }

    List<ChartArrow> arrowsOf(int transition) {
        return arrowsOf.get(transition);
    }

    /** The transitions that follow just these arrows, by the node that each leaves. */
    Map<Integer, Integer> transitionsAlong(List<ChartArrow> chain) {
        return byChainAndSource.getOrDefault(chain, Map.of());
    }

    boolean uses(ChartArrow arrow) {
        return used.contains(arrow);
    }
}
