package org.coverwright.internal.technique.state;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.technique.state.event.DataMenu;
import org.coverwright.internal.technique.state.event.DeclaredData;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.NearestMarks;
import org.coverwright.internal.technique.state.event.StepMark;
import org.coverwright.internal.technique.state.event.TriedStep;
import org.coverwright.internal.technique.state.symbolic.BackwardSearch;
import org.jspecify.annotations.Nullable;

/**
 * The situations of a model with data that have been explored, and the steps between them. Without a sieve it tries all
 * data in every situation. With one it tries the data at the guards' edges, in a sample of the situations, and {@link
 * #follow} adds the steps that a search has found. Either way every step in it is one that the model can take.
 */
final class SituationGraph {
    private static final int SITUATIONS_WITH_INVALID_DATA = 24;
    private static final int SITUATIONS_SURVEYED = 12;
    private static final int MOST_BASES = 4;

    private final DataModel data;
    private final StateModel model;
    private final boolean everyVariable;
    private @Nullable SituationSieve sieve;
    private final Map<SituationKey, SituationNode> nodes = new HashMap<>();
    private final List<List<SituationNode>> byState = new ArrayList<>();
    private final Deque<SituationNode> urgent = new ArrayDeque<>();
    private final Deque<SituationNode> waiting = new ArrayDeque<>();
    private final NearestMarks nearest = new NearestMarks();
    private final BitSet fired = new BitSet();
    private final int[] expandedIn;
    private final int[] surveyedIn;
    private long tried;
    private String overflow = "";

    /** @param contested whether another transition fires for the same data */
    record DataStep(int transition, EventData data, SituationNode to, List<StepMark> marks, boolean contested) {}

    static final class SituationNode {
        final int state;
        final Object variables;
        final List<DataStep> steps = new ArrayList<>();
        /** For each mark that a refused event leaves here, the first data that does. */
        final Map<StepMark, EventData> refusedMarks = new LinkedHashMap<>(0);
        /** By event, the first valid data for which it is invalid here. */
        final Map<String, PlannedWalk.RefusedEvent> refusals = new HashMap<>(0);

        final Set<String> withheld = new HashSet<>(0);

        SituationNode(int state, Object variables) {
            this.state = state;
            this.variables = variables;
        }
    }

    /** @param everyVariable whether variables that no guard depends on also tell situations apart */
    SituationGraph(DataModel data, boolean everyVariable, @Nullable SituationSieve sieve) {
        this.data = data;
        this.model = data.model();
        this.everyVariable = everyVariable;
        this.sieve = sieve;
        this.expandedIn = new int[model.states().size()];
        this.surveyedIn = new int[model.states().size()];
        model.states().forEach(state -> byState.add(new ArrayList<>()));
        for (StateModel.ModelStart start : model.starts()) {
            if (nodeAt(start.state(), start.variables()) == null) {
                add(start.state(), start.variables(), urgent);
            }
        }
    }

    private SituationKey keyOf(int state, Object variables) {
        return new SituationKey(
                state, everyVariable ? variables : model.variableStore().decisive(variables));
    }

    @Nullable
    SituationNode nodeAt(int state, Object variables) {
        return nodes.get(keyOf(state, variables));
    }

    private SituationNode add(int state, Object variables, Deque<SituationNode> queue) {
        var node = new SituationNode(state, variables);
        nodes.put(keyOf(state, variables), node);
        byState.get(state).add(node);
        queue.add(node);
        return node;
    }

    /** Expands the situations that have shown something new, and others until so many steps have been tried in all. */
    void explore(long mostSteps) {
        while (!urgent.isEmpty() || (!waiting.isEmpty() && tried < mostSteps)) {
            boolean novel = !urgent.isEmpty();
            SituationNode node = (novel ? urgent : waiting).remove();
            if (novel && sieve != null && surveyedIn[node.state]++ < SITUATIONS_SURVEYED) {
                data.edges().survey(node.state, node.variables);
            }
            boolean withInvalidData = expandedIn[node.state]++ < SITUATIONS_WITH_INVALID_DATA;
            var known = new HashSet<List<Object>>();
            model.leaving(node.state).stream()
                    .map(transition -> model.transition(transition).event())
                    .distinct()
                    .forEach(event -> expand(node, data.menu(event), withInvalidData, known));
        }
    }

    /** Explores until nothing is left, and says whether that was within the limits. */
    boolean exploreAll(int mostSituations, long mostSteps) {
        do {
            explore(tried + 1);
        } while (!waiting.isEmpty() && nodes.size() <= mostSituations && tried < mostSteps);
        return waiting.isEmpty();
    }

    /** Expands all situations again with a coarser sieve, which keeps more of what they lead to. */
    void widen(SituationSieve coarser, long moreSteps) {
        sieve = coarser;
        waiting.clear();
        byState.forEach(waiting::addAll);
        explore(tried + moreSteps);
    }

    private void expand(SituationNode node, DataMenu menu, boolean withInvalidData, Set<List<Object>> known) {
        var bases = new LinkedHashMap<Integer, EventData>();
        for (EventData each : sieve == null
                ? menu.every(base -> data.hints(node.state, node.variables, base))
                : data.sampled(node.state, node.variables, menu.type().name())) {
            send(node, each, known, false).firings().forEach(firing -> bases.putIfAbsent(firing.transition(), each));
        }
        List<EventData> accepted =
                bases.values().stream().distinct().limit(MOST_BASES).toList();
        for (EventData base : accepted) {
            // One component's edge shows only where the others let the guard hold.
            if (sieve != null && base.values().size() > 1) {
                data.hints(node.state, node.variables, base).forEach((component, hints) -> {
                    for (Value value : menu.valuesNear(component, hints)) {
                        base.with(component, value)
                                .filter(EventData::valid)
                                .ifPresent(each -> send(node, each, known, false));
                    }
                });
            }
            for (DeclaredData declared : menu.declared()) {
                if (declared.example().valid() ? !nearest.isTooFar(declared, Rational.ONE) : withInvalidData) {
                    send(node, declared.putInto(base), known, false);
                }
            }
        }
    }

    /** @param known what tells apart the steps from this node that are in the graph already */
    private StepResult send(SituationNode node, EventData sent, Set<List<Object>> known, boolean keep) {
        tried++;
        String event = sent.type().name();
        StepResult result = StepResult.of(model, node.state, node.variables, event, sent);
        overflow = result.overflow().isEmpty() ? overflow : result.overflow();
        if (!result.withheld().isEmpty()) {
            node.withheld.addAll(result.withheld());
        }
        if (sent.valid() && !node.refusals.containsKey(event)) {
            result.refusal(model, event, sent).ifPresent(refusal -> node.refusals.put(event, refusal));
        }
        if (result.firings().isEmpty() && !result.isRefused()) {
            return result;
        }
        List<StepMark> marks =
                data.marksOf(new TriedStep(node.state, node.variables, sent, result.isRefused()), nearest);
        boolean first = false;
        boolean nearer = false;
        for (StepMark mark : marks) {
            NearestMarks.MarkNovelty novelty = nearest.add(mark);
            first |= novelty == NearestMarks.MarkNovelty.FIRST;
            nearer |= novelty == NearestMarks.MarkNovelty.NEARER;
        }
        marks.removeIf(mark -> !nearest.contains(mark));
        if (result.isRefused()) {
            marks.forEach(mark -> node.refusedMarks.putIfAbsent(mark, sent));
        }
        for (StepResult.TransitionFiring firing : result.firings()) {
            int state = model.transition(firing.transition()).to();
            SituationNode to = nodeAt(state, firing.after());
            if (to == null && sieve != null && (keep || first || !fired.get(firing.transition()))) {
                to = add(state, firing.after(), urgent);
            } else if (to == null && (sieve == null || sieve.keeps(firing.transition(), firing.after()) || nearer)) {
                to = add(state, firing.after(), waiting);
            }
            boolean contested = result.firings().size() > 1;
            if (to != null && known.add(List.of(firing.transition(), to, marks, contested))) {
                fired.set(firing.transition());
                node.steps.add(new DataStep(firing.transition(), sent, to, marks, contested));
            }
        }
        return result;
    }

    /** Adds the steps that a search has found, as far as the model does take them, and explores from there. */
    void follow(BackwardSearch.GoalOutcome.WayFound way) {
        SituationNode at = nodeAt(way.from().state(), way.from().variables());
        for (BackwardSearch.SolvedStep step : way.steps()) {
            if (at != null) {
                at = send(at, step.data(), new HashSet<>(), true).firings().stream()
                        .filter(firing -> firing.transition() == step.transition())
                        .findFirst()
                        .map(firing ->
                                nodeAt(model.transition(firing.transition()).to(), firing.after()))
                        .orElse(null);
            }
        }
        explore(0);
    }

    /** The steps from a node that differ in their transition, their target or their items, by transition. */
    List<DataStep> stepsFrom(SituationNode node) {
        var steps = new LinkedHashMap<List<Object>, DataStep>();
        for (DataStep step : node.steps) {
            List<StepMark> marks =
                    step.marks().stream().filter(nearest::contains).toList();
            steps.putIfAbsent(
                    List.of(step.transition(), step.to(), marks, step.contested()),
                    new DataStep(step.transition(), step.data(), step.to(), marks, step.contested()));
        }
        return steps.values().stream()
                .sorted(Comparator.comparingInt(DataStep::transition))
                .toList();
    }

    DataModel data() {
        return data;
    }

    List<SituationNode> nodesIn(int state) {
        return byState.get(state);
    }

    NearestMarks nearest() {
        return nearest;
    }

    boolean hasFired(int transition) {
        return fired.get(transition);
    }

    /** Whether it holds every situation and every step that the model has. */
    boolean isWhole() {
        return sieve == null && waiting.isEmpty() && overflow.isEmpty();
    }

    /** Why the model could not be followed along some step, or empty. */
    String overflow() {
        return overflow;
    }
}
