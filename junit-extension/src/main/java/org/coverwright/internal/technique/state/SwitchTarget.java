package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.coverwright.internal.technique.state.tour.CoverageTask;
import org.coverwright.internal.technique.state.tour.TourGraph;
import org.coverwright.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Every sequence of a given number of transitions: Chow's n-switch coverage. Walks are planned on the dual graph. Its
 * nodes are situations together with the last transitions that led there, so that each edge completes one sequence.
 */
final class SwitchTarget implements CoverageTarget.ValidStepTarget {
    private static final int MOST_EDGES = 4_000_000;

    private final StateReachability reach;
    private final SequenceTrie trie;
    private final int length;
    private final int first;
    private final TourGraph dual;
    private final IntList completed = new IntList();
    private final BitSet reached = new BitSet();
    private final boolean complete;

    private record DualNode(int situation, int recent) {
        // A record's default hash code has too few distinct values for two small numbers.
        @Override
        public int hashCode() {
            return situation * 0x9E3779B1 + recent;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof DualNode dualNode && situation == dualNode.situation && recent == dualNode.recent;
        }
    }

    SwitchTarget(StateReachability reach, SequenceTrie trie, int length) {
        this.reach = reach;
        this.trie = trie;
        this.length = length;
        this.first = trie.firstOfLength(length);
        TourGraph graph = reach.unfolded().graph();
        var edges = new TourGraph.GraphBuilder();
        var dualNodes = new ArrayList<>(List.of(new DualNode(TourGraph.ROOT, SequenceTrie.EMPTY)));
        var nodes = new HashMap<DualNode, Integer>();
        int node = 0;
        for (; node < dualNodes.size() && edges.edges() <= MOST_EDGES; node++) {
            DualNode dualNode = dualNodes.get(node);
            for (int edge = graph.firstEdge(dualNode.situation());
                    edge < graph.endOfEdges(dualNode.situation());
                    edge++) {
                int sequence =
                        node == TourGraph.ROOT ? SequenceTrie.EMPTY : trie.extend(dualNode.recent(), graph.label(edge));
                var next = new DualNode(graph.to(edge), shortened(sequence));
                if (nodes.putIfAbsent(next, dualNodes.size()) == null) {
                    dualNodes.add(next);
                }
                edges.add(node, requireNonNull(nodes.get(next)), graph.label(edge));
                completed.add(sequence < first ? CoverageTask.NOTHING : sequence - first);
                if (sequence >= first) {
                    reached.set(sequence - first);
                }
            }
        }
        this.complete = node == dualNodes.size() && reach.unfolded().isComplete();
        this.dual = edges.build();
    }

    private int shortened(int sequence) {
        return sequence < first ? sequence : trie.withoutFirst(sequence);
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
        return reach.model().describe(trie.transitions(first + candidate, length));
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
                .mapToObj(index -> reach.model().transition(index).guard())
                .filter(TransitionGuard::computed)
                .map(guard -> "[" + guard.text() + "]")
                .toList();
        String what = guards.isEmpty() ? "its transitions" : String.join(" and then ", guards);
        return "no reachable values of the variables get past " + what + " in this order"
                + reach.unfolded().proviso();
    }

    @Override
    public void metByValid(PlannedWalk walk, int steps, IntConsumer candidates) {
        int sequence = SequenceTrie.EMPTY;
        for (int step = 0; step < steps; step++) {
            sequence = trie.extend(shortened(sequence), walk.transition(step));
            if (sequence >= first) {
                candidates.accept(sequence - first);
            }
        }
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        return planner.walks(dual, completed::get, wanted);
    }
}
