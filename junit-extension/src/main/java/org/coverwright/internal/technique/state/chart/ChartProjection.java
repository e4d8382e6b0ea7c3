package org.coverwright.internal.technique.state.chart;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.technique.state.DrawnModel;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.StateModel.FlatState;
import org.coverwright.internal.technique.state.chart.ConfigurationSearch.FoundStep;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.chart.StepDraft.HistoryResumption;
import org.coverwright.internal.technique.state.event.EventSet;

/** Maps the configurations of a chart with regions or history, and the steps between them, to what is drawn. */
final class ChartProjection implements DrawnModel {
    private final ChartHierarchy hierarchy;
    private final ChartOutline outline;
    private final ConfigurationSearch found;
    private final List<int[]> beforeStarts;
    private final BitSet linked = new BitSet();
    private final Map<HistoryResumption, Integer> resumptionNumbers = new HashMap<>();
    private final List<String> resumptions = new ArrayList<>();
    private final List<List<Integer>> followers = new ArrayList<>();

    ChartProjection(StateChart chart, ChartHierarchy hierarchy, ChartOutline outline, ConfigurationSearch found) {
        this.hierarchy = hierarchy;
        this.outline = outline;
        this.found = found;
        this.beforeStarts = found.starts.values().stream()
                .map(transitions -> transitions.stream().toArray())
                .toList();
        found.configurations.forEach(configuration -> configuration.active().forEach(linked::set));
        if (linked.stream().noneMatch(hierarchy::isSimpleState)) {
            throw chart.place().error("no arrows lead from the start to any state", "Draw one from each region's [*].");
        }
        found.steps.forEach(step -> step.resumptions().forEach(this::number));
        if (!found.isComplete()) {
            chart.arrows().forEach(this::assumePossible);
        }
    }

    /** What was not explored may hold anything that an arrow leads to. */
    private void assumePossible(ChartArrow arrow) {
        linked.set(arrow.to());
        if (hierarchy.kind(arrow.to()).isHistory()) {
            IntStream.range(0, hierarchy.size())
                    .filter(node -> node == arrow.to() || hierarchy.isResumed(arrow.to(), node))
                    .forEach(node -> number(new HistoryResumption(arrow, node)));
        }
    }

    private int number(HistoryResumption resumption) {
        return resumptionNumbers.computeIfAbsent(resumption, key -> {
            resumptions.add(hierarchy.describe(key.arrow())
                    + (key.state() == key.arrow().to()
                            ? " with nothing to resume"
                            : " resumes " + hierarchy.node(key.state()).name()));
            return resumptions.size() - 1;
        });
    }

    StateModel flatModel(List<String> moreEvents, EventSet events) {
        StateModel drawn = outline.model();
        return new StateModel(
                drawn.place(),
                IntStream.range(0, found.configurations.size())
                        .mapToObj(this::flatState)
                        .toList(),
                List.copyOf(found.starts.keySet()),
                found.steps.stream().map(FoundStep::transition).toList(),
                Stream.concat(drawn.events().stream(), moreEvents.stream()).toList(),
                events,
                drawn.variableStore(),
                this,
                flat -> drawn.drawing());
    }

    private FlatState flatState(int state) {
        List<FlatState> parts = Arrays.stream(statesOf(state))
                .mapToObj(outline.model().states()::get)
                .toList();
        return new FlatState(
                String.join(", ", namesOf(state)),
                parts.stream()
                        .map(FlatState::output)
                        .filter(output -> !output.isEmpty())
                        .collect(Collectors.joining(", ")),
                innermost(state)
                        .allMatch(node -> hierarchy.lineage(node).stream().anyMatch(hierarchy::mayEnd)),
                List.of());
    }

    private IntStream innermost(int state) {
        return found.configurations.get(state).active().stream()
                .mapToInt(Integer::intValue)
                .filter(node -> !hierarchy.isComposite(node));
    }

    @Override
    public StateModel outline() {
        return outline.model();
    }

    @Override
    public int[] statesOf(int state) {
        return innermost(state)
                .filter(hierarchy::isVisibleState)
                .map(outline::stateAt)
                .filter(drawn -> drawn >= 0)
                .toArray();
    }

    /** A region that has ended, or waits at a join, shows nothing unless they all do. */
    @Override
    public List<String> namesOf(int state) {
        boolean anyVisible = innermost(state).anyMatch(hierarchy::isVisibleState);
        return innermost(state)
                .filter(node -> !anyVisible || hierarchy.isVisibleState(node))
                .mapToObj(node -> hierarchy.node(node).name())
                .distinct()
                .toList();
    }

    @Override
    public int[] transitionsOf(int transition) {
        return found.steps.get(transition).drawn().stream()
                .mapToInt(Integer::intValue)
                .toArray();
    }

    @Override
    public int[] transitionsBefore(int start) {
        return beforeStarts.get(start);
    }

    @Override
    public boolean isState(int drawnState) {
        return hierarchy.isVisibleState(outline.nodeOf(drawnState));
    }

    @Override
    public boolean isLinked(int drawnState) {
        return linked.get(outline.nodeOf(drawnState));
    }

    @Override
    public boolean isExplored(int state) {
        return found.explored.get(state);
    }

    @Override
    public synchronized List<Integer> followers(int drawnTransition) {
        if (followers.isEmpty()) {
            findFollowers();
        }
        return followers.get(drawnTransition);
    }

    private void findFollowers() {
        int transitions = outline().transitions().size();
        List<BitSet> leaving = emptySets(found.configurations.size());
        List<BitSet> after = emptySets(transitions);
        List<BitSet> activeAfter = emptySets(transitions);
        for (FoundStep step : found.steps) {
            step.drawn().forEach(leaving.get(step.transition().from())::set);
        }
        for (FoundStep step : found.steps) {
            step.drawn()
                    .forEach(drawn ->
                            after.get(drawn).or(leaving.get(step.transition().to())));
        }
        for (FoundStep step : found.steps) {
            List<Integer> active =
                    found.configurations.get(step.transition().to()).active();
            step.drawn().forEach(drawn -> active.forEach(activeAfter.get(drawn)::set));
        }
        boolean complete = found.isComplete();
        for (int first = 0; first < transitions; first++) {
            for (int second = 0; second < transitions && !complete; second++) {
                if (mayFollow(first, second, activeAfter.get(first))) {
                    after.get(first).set(second);
                }
            }
            followers.add(after.get(first).stream().boxed().toList());
        }
    }

    private static List<BitSet> emptySets(int count) {
        return Stream.generate(BitSet::new).limit(count).toList();
    }

    /**
     * False only if the drawing rules it out: the first ends in states that cannot be active with the second's.
     *
     * @param seenActive the nodes that were active after the first, where it was explored
     */
    private boolean mayFollow(int first, int second, BitSet seenActive) {
        int head = outline.nodeOf(outline().transition(first).to());
        int tail = outline.nodeOf(outline().transition(second).from());
        // Without history, regions always begin in the same states.
        boolean entersAlike = hierarchy.isConcurrent(head)
                && seenActive.get(head)
                && hierarchy.histories().isEmpty();
        return head == tail
                || seenActive.get(tail)
                || !(hierarchy.isVisibleState(head) || entersAlike)
                || !hierarchy.isVisibleState(tail)
                || hierarchy.areConcurrent(head, tail);
    }

    @Override
    public List<String> resumptions() {
        return resumptions;
    }

    @Override
    public int[] resumptionsOf(int transition) {
        return found.steps.get(transition).resumptions().stream()
                .mapToInt(each -> requireNonNull(resumptionNumbers.get(each)))
                .distinct()
                .toArray();
    }
}
