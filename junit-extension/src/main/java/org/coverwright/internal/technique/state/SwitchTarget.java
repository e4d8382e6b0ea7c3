package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Every sequence of a given number of transitions: Chow's n-switch coverage. Walks are planned on the dual graph. Its
 * nodes are situations together with the last transitions that led there, so that each edge completes one sequence, or several where regions react together.
 */
final class SwitchTarget implements CoverageTarget.ValidStepTarget {
    private static final int MOST_EDGES = 4_000_000;
    private static final List<Integer> BEGINNING = List.of(SequenceTrie.EMPTY);

    private final StateReachability reach;
    private final SequenceTrie trie;
    private final int length;
    private final int first;
    private final TourGraph dual;
    // The candidates that the edges complete, in one list, and where each edge's begin in it.
    private final IntList completed = new IntList();
    private final IntList firstCompleted = new IntList();
    private final BitSet reached = new BitSet();
    private final boolean complete;

    private record DualNode(int situation, List<Integer> recent) {
        // A record's default hash code has too few distinct values for two small numbers.
        @Override
        public int hashCode() {
            return situation * 0x9E3779B1 + recent.hashCode();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof DualNode dualNode
                    && situation == dualNode.situation
                    && recent.equals(dualNode.recent);
        }
    }

    SwitchTarget(StateReachability reach, SequenceTrie trie, int length) {
        this.reach = reach;
        this.trie = trie;
        this.length = length;
        this.first = trie.firstOfLength(length);
        TourGraph graph = reach.unfolded().graph();
        var edges = new TourGraph.GraphBuilder();
        var dualNodes = new ArrayList<>(List.of(new DualNode(TourGraph.ROOT, List.of())));
        var nodes = new HashMap<DualNode, Integer>();
        int node = 0;
        for (; node < dualNodes.size() && edges.edges() <= MOST_EDGES; node++) {
            DualNode dualNode = dualNodes.get(node);
            for (int edge = graph.firstEdge(dualNode.situation());
                    edge < graph.endOfEdges(dualNode.situation());
                    edge++) {
                firstCompleted.add(completed.size());
                var next = new DualNode(
                        graph.to(edge),
                        node == TourGraph.ROOT
                                ? List.of()
                                : after(dualNode.recent(), reach.unfolded().transitionOn(edge), completed::add));
                if (nodes.putIfAbsent(next, dualNodes.size()) == null) {
                    dualNodes.add(next);
                }
                edges.add(node, requireNonNull(nodes.get(next)), graph.label(edge), graph.data(edge));
            }
        }
        firstCompleted.add(completed.size());
        IntStream.range(0, completed.size()).map(completed::get).forEach(reached::set);
        this.complete = node == dualNodes.size() && reach.unfolded().isComplete();
        this.dual = edges.build();
    }

    /**
     * The sequences that a later step may extend, once a flat transition has extended the recent ones.
     *
     * @param candidates is given those that the transition completes
     */
    private List<Integer> after(List<Integer> recent, int transition, IntConsumer candidates) {
        var open = new ArrayList<Integer>(1);
        for (int drawn : reach.model().drawn().transitionsOf(transition)) {
            for (int before : recent.isEmpty() ? BEGINNING : recent) {
                int sequence = trie.extend(before, drawn);
                if (sequence >= first) {
                    candidates.accept(sequence - first);
                }
                int kept = sequence < first ? sequence : trie.withoutFirst(sequence);
                if (!open.contains(kept)) {
                    open.add(kept);
                }
            }
        }
        return List.copyOf(open);
    }

    /**
     * Refuses too many sequences before any is looked at. It counts those that begin in one situation of each state, which
     * without variables are all there are.
     */
    static void refuseEarly(UnfoldedModel unfolded, int length, WalkPlanner planner) {
        if (!unfolded.model().equals(unfolded.model().outline())) {
            return;
        }
        TourGraph graph = unfolded.graph();
        long[] sequences = new long[graph.nodes()];
        Arrays.fill(sequences, 1);
        for (int steps = 0; steps < length; steps++) {
            long[] longer = new long[sequences.length];
            for (int edge = graph.endOfEdges(TourGraph.ROOT); edge < graph.edges(); edge++) {
                // A node's edges for one transition lie together, and differ only in their data.
                if (graph.from(edge) != graph.from(edge - 1) || graph.label(edge) != graph.label(edge - 1)) {
                    longer[graph.from(edge)] += Math.min(sequences[graph.to(edge)], Integer.MAX_VALUE);
                }
            }
            sequences = longer;
        }
        long[] byState = new long[unfolded.model().states().size()];
        for (int node = 1; node < sequences.length; node++) {
            byState[unfolded.stateAt(node)] = Math.max(byState[unfolded.stateAt(node)], sequences[node]);
        }
        long count = Arrays.stream(byState).sum();
        // Past the trie's limit neither a tour nor more cases would help, as the trie says itself.
        if (count <= SequenceTrie.MOST_SEQUENCES) {
            planner.requireFewWalks(count, length, graph);
        }
    }

    @Override
    public String kind() {
        return kindOf(length);
    }

    /** The name in reports of the sequences of this length. */
    static String kindOf(int length) {
        return switch (length) {
            case 1 -> "transitions";
            case 2 -> "transition-pairs";
            case 3 -> "transition-triples";
            default -> length + "-transition-sequences";
        };
    }

    @Override
    public int candidates() {
        return trie.firstOfLength(length + 1) - first;
    }

    @Override
    public String describe(int candidate) {
        return reach.model().outline().describe(trie.transitions(first + candidate, length));
    }

    @Override
    public BitSet reached() {
        return reached;
    }

    @Override
    public Optional<String> obstacle(int candidate) {
        return Arrays.stream(trie.transitions(first + candidate, length))
                .mapToObj(reach::obstacleToTransition)
                .flatMap(Optional::stream)
                .findFirst()
                .or(() -> complete ? Optional.of(whyGuardsClash(candidate)) : Optional.empty());
    }

    private String whyGuardsClash(int candidate) {
        List<String> guards = Arrays.stream(trie.transitions(first + candidate, length))
                .mapToObj(index -> reach.model().outline().transition(index).guard())
                .filter(TransitionGuard::computed)
                .map(guard -> "[" + guard.text() + "]")
                .toList();
        String what = guards.isEmpty() ? "its transitions" : String.join(" and then ", guards);
        return "no reachable values of the variables get past " + what + " in this order"
                + reach.unfolded().proviso();
    }

    @Override
    public void metByValid(PlannedWalk walk, int steps, IntConsumer candidates) {
        List<Integer> recent = List.of();
        for (int step = 0; step < steps; step++) {
            recent = after(recent, walk.transition(step), candidates);
        }
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        if (reach.model().equals(reach.model().outline())) {
            planner.requireFewWalks(
                    wanted.cardinality(), length, reach.unfolded().graph());
        }
        return planner.walks(
                dual, edge -> completed.slice(firstCompleted.get(edge), firstCompleted.get(edge + 1)), wanted);
    }
}
