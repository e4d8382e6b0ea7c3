package org.coverwright.internal.technique.state;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.util.DisplayText;

/** Warns of likely mistakes in a state model: unreachable parts, dead ends and overlapping guards. */
final class StateModelWarnings {
    private static final int MOST_OVERLAPS = 12;

    private StateModelWarnings() {}

    static List<String> in(StateReachability reach) {
        StateModel model = reach.model().outline();
        var sentences = new ArrayList<String>();
        List<String> unreachable = IntStream.range(0, model.states().size())
                .filter(state -> reach.obstacleToState(state).isPresent())
                .mapToObj(model::nameOf)
                .toList();
        add("Unreachable states: ", unreachable, sentences);
        var stranded = new ArrayList<String>();
        var blocked = new ArrayList<String>();
        for (int i = 0; i < model.transitions().size(); i++) {
            if (reach.obstacleToTransition(i).isPresent()) {
                boolean inUnreachable =
                        reach.obstacleToState(model.transition(i).from()).isPresent();
                (inUnreachable ? stranded : blocked).add(model.describe(i));
            }
        }
        add("Unreachable transitions: ", stranded, sentences);
        add("Transitions that never fire: ", blocked, sentences);
        add("Dead ends, which have no way out and are not marked as final: ", deadEnds(reach.unfolded()), sentences);
        sentences.addAll(overlaps(reach.unfolded()));
        return sentences;
    }

    /** Whether guards could overlap, or close every way out of a state, for values that have not been explored. */
    static boolean dependOnValues(StateModel model) {
        IntPredicate computed = index -> model.transition(index).guard().computed();
        return IntStream.range(0, model.transitions().size()).filter(computed).anyMatch(model::sharesEvent)
                || IntStream.range(0, model.states().size())
                        .mapToObj(model::leaving)
                        .anyMatch(ways -> !ways.isEmpty() && ways.stream().allMatch(computed::test));
    }

    private static void add(String heading, List<String> items, List<String> sentences) {
        if (!items.isEmpty()) {
            sentences.add(heading + DisplayText.list(items) + ".");
        }
    }

    private static List<String> deadEnds(UnfoldedModel unfolded) {
        StateModel model = unfolded.model();
        TourGraph graph = unfolded.graph();
        var byState = new TreeMap<Integer, String>();
        for (int node = 1; node < graph.nodes(); node++) {
            int state = unfolded.stateAt(node);
            boolean stuck = graph.firstEdge(node) == graph.endOfEdges(node)
                    && unfolded.isFinished(node)
                    && unfolded.withheldAt(node).isEmpty();
            if (stuck && !model.states().get(state).isFinal() && !byState.containsKey(state)) {
                byState.put(state, model.leaving(state).isEmpty() ? model.nameOf(state) : unfolded.describe(node));
            }
        }
        return byState.values().stream().distinct().toList();
    }

    private static Collection<String> overlaps(UnfoldedModel unfolded) {
        StateModel model = unfolded.model();
        TourGraph graph = unfolded.graph();
        var found = new LinkedHashMap<List<Integer>, String>();
        for (int node = 1; node < graph.nodes() && found.size() < MOST_OVERLAPS; node++) {
            var firstByEvent = new HashMap<List<Object>, Integer>();
            for (int edge = graph.firstEdge(node); edge < graph.endOfEdges(node); edge++) {
                int index = graph.label(edge);
                StateTransition transition = model.transition(index);
                if (!model.sharesEvent(index) || transition.guard().labelled()) {
                    continue;
                }
                Integer rival = firstByEvent.putIfAbsent(List.of(transition.event(), graph.data(edge)), index);
                if (rival != null
                        && overlap(model.transition(rival), transition)
                        && !found.containsKey(List.of(rival, index))) {
                    found.put(
                            List.of(rival, index),
                            "Guards overlap: in " + unfolded.describe(node) + ", both " + model.describe(rival)
                                    + " and " + model.describe(index) + " can fire"
                                    + (graph.data(edge).values().isEmpty()
                                            ? ""
                                            : " with " + graph.data(edge).listing()) + ".");
                }
            }
        }
        return found.values();
    }

    // Arrows with one event and the same guard, or none, are a choice that the user has left to the test.
    private static boolean overlap(StateTransition first, StateTransition second) {
        return !first.guard().text().equals(second.guard().text());
    }
}
