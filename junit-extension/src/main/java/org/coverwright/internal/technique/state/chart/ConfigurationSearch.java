package org.coverwright.internal.technique.state.chart;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.StateModel.ModelStart;
import org.coverwright.internal.technique.state.StateTransition;
import org.coverwright.internal.technique.state.chart.ConfigurationSteps.ChartConfiguration;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StateChart.DrawnLine;
import org.coverwright.internal.technique.state.chart.StepDraft.HistoryResumption;

/**
 * Finds the configurations of a chart and the steps between them, whatever the guards say.
 *
 * <p>Regions multiply, so there may be too many. The search therefore goes by novelty, as Lipovetzky and Geffner's
 * iterated width does: first to configurations that show a new state, transition or memory, or more regions ready for a
 * join; then to those that show a new pair of these; and only then to the rest, as far as its budget goes.
 */
final class ConfigurationSearch {
    private static final int STEPS_FOR_NOVELTIES = 200_000;
    private static final int STEPS_FOR_THE_REST = 40_000;

    final List<ChartConfiguration> configurations = new ArrayList<>();
    final Map<ModelStart, BitSet> starts;
    final Set<ChartArrow> impliedArrows = new HashSet<>();
    final List<FoundStep> steps = new ArrayList<>();
    final BitSet explored = new BitSet();

    private final ChartTransitions maker;
    private final ConfigurationSteps chart;
    private final Map<ChartConfiguration, Integer> numbers = new HashMap<>();
    private final Queue<Integer> novel = new ArrayDeque<>();
    private final Queue<Integer> novelInPairs = new ArrayDeque<>();
    private final BitSet awaited = new BitSet();
    private final Map<Integer, BitSet> nodesByReadiness = new HashMap<>();
    private final Map<Object, BitSet> nodesByFeature = new HashMap<>();
    private int plain;

    /** @param drawn the transitions of the outline that the step takes */
    record FoundStep(StateTransition transition, List<Integer> drawn, List<HistoryResumption> resumptions) {}

    ConfigurationSearch(ChartTransitions maker, ConfigurationSteps chart, ModelLocation place) {
        this.maker = maker;
        this.chart = chart;
        ChartHierarchy hierarchy = maker.hierarchy();
        for (int node = 0; node < hierarchy.size(); node++) {
            hierarchy.joining(node).forEach(arrow -> awaited.set(arrow.from()));
            if (hierarchy.mayEnd(node) && hierarchy.isRegion(hierarchy.parent(node))) {
                awaited.set(node);
            }
        }
        this.starts = maker.starts(chart.starts(), this::arrive, place);
        for (int next = nextToExplore(); next >= 0; next = nextToExplore()) {
            if (!explored.get(next)) {
                explore(next);
            }
        }
    }

    private int nextToExplore() {
        if (!novel.isEmpty()) {
            return steps.size() < STEPS_FOR_NOVELTIES ? novel.remove() : -1;
        } else if (steps.size() >= STEPS_FOR_THE_REST) {
            return -1;
        } else if (!novelInPairs.isEmpty()) {
            return novelInPairs.remove();
        }
        return plain < configurations.size() ? plain++ : -1;
    }

    private void explore(int from) {
        explored.set(from);
        var looks = new HashSet<List<Object>>();
        for (StepDraft step : chart.from(configurations.get(from))) {
            StateTransition transition = maker.transition(from, step, arrive(step), 0);
            List<Integer> drawn = step.transitions.stream().distinct().sorted().toList();
            if (looks.add(List.of(transition.label(), transition.to(), drawn))) {
                steps.add(new FoundStep(transition, drawn, List.copyOf(step.resumptions)));
            }
        }
    }

    /** The number of the configuration that a step ends in, which is queued by what is new about it. */
    private int arrive(StepDraft step) {
        step.arrows.stream()
                .filter(arrow -> arrow.line().equals(DrawnLine.NONE))
                .forEach(impliedArrows::add);
        ChartConfiguration end = chart.after(step);
        int number = numbers.computeIfAbsent(end, key -> {
            configurations.add(end);
            return configurations.size() - 1;
        });
        var active = new BitSet();
        end.active().forEach(active::set);
        int ready = (int) end.active().stream().filter(awaited::get).count();
        boolean isNovel = addsTo(nodesByReadiness.computeIfAbsent(ready, key -> new BitSet()), active);
        boolean isNovelInPairs = false;
        var features = new ArrayList<Object>(step.transitions);
        end.memory().forEach((history, nodes) -> nodes.forEach(node -> features.add(List.of(history, node))));
        for (Object feature : features) {
            isNovel |= !nodesByFeature.containsKey(feature);
            isNovelInPairs |= addsTo(nodesByFeature.computeIfAbsent(feature, key -> new BitSet()), active);
        }
        if (isNovel || isNovelInPairs) {
            (isNovel ? novel : novelInPairs).add(number);
        }
        return number;
    }

    private static boolean addsTo(BitSet seen, BitSet more) {
        int before = seen.cardinality();
        seen.or(more);
        return seen.cardinality() > before;
    }

    boolean isComplete() {
        return explored.cardinality() == configurations.size();
    }
}
