package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.coverwright.internal.technique.state.event.DataMenu;
import org.coverwright.internal.technique.state.event.DeclaredData;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.StepMark;
import org.coverwright.internal.technique.state.symbolic.GuardEdges;
import org.coverwright.internal.util.IntList;

/** The items of one kind that steps with data can {@linkplain StepMark mark}: guards' edges, declared values or invalid data. */
final class MarkTarget implements CoverageTarget {
    /** A walk to a place that may not even be the edge is not worth more steps than these. */
    private static final int LONGEST_APPROACH = 300;

    private final String kind;
    private final UnfoldedModel unfolded;
    private final DataExploration explored;
    private final List<String> descriptions = new ArrayList<>();
    private final Map<StepMark, Integer> numbers = new HashMap<>();
    private final Map<Integer, String> obstacles = new HashMap<>();
    private final Map<Integer, MarkedRefusal> refusals = new HashMap<>();
    private final BitSet reached = new BitSet();

    private record MarkedRefusal(int node, EventData data) {}

    private MarkTarget(String kind, UnfoldedModel unfolded, DataExploration explored) {
        this.kind = kind;
        this.unfolded = unfolded;
        this.explored = explored;
        var firstAt = new HashMap<StepMark, Integer>();
        for (int node = 1; node < unfolded.graph().nodes(); node++) {
            int at = node;
            unfolded.exploredAt(node).refusedMarks.keySet().forEach(mark -> firstAt.putIfAbsent(mark, at));
            unfolded.graph()
                    .edgesFrom(node)
                    .forEach(edge -> unfolded.marksOn(edge).forEach(mark -> firstAt.putIfAbsent(mark, at)));
        }
        for (StepMark mark :
                explored.data().edges().worthTrying(explored.graph().nearest().all())) {
            Integer node = firstAt.get(mark);
            if (node == null
                    || !mark.subject().kind().equals(kind)
                    || (explored.openSubjects().contains(mark.subject())
                            && unfolded.graph().depth(node) > LONGEST_APPROACH)) {
                continue;
            } else if (mark.outcome() == StepMark.REFUSED) {
                refusals.put(
                        descriptions.size(),
                        new MarkedRefusal(
                                node,
                                requireNonNull(
                                        unfolded.exploredAt(node).refusedMarks.get(mark))));
            }
            reached.set(descriptions.size());
            numbers.put(mark, descriptions.size());
            descriptions.add(mark.subject().describe(mark.outcome()));
        }
        explored.openSubjects().stream()
                .filter(subject -> subject.kind().equals(kind))
                .forEach(subject -> descriptions.add(subject.describe(0) + ", if a walk can come nearer"));
        if (kind.equals(DeclaredData.VALID_KIND)) {
            addUnaccepted();
        }
    }

    /** The targets that the goals ask for, without those that the model has nothing for. */
    static List<MarkTarget> of(UnfoldedModel unfolded, DataExploration explored, WalkGoals goals) {
        var kinds = new ArrayList<String>();
        if (goals.longestSequence() > 0) {
            kinds.addAll(List.of(GuardEdges.KIND, DeclaredData.VALID_KIND));
        }
        if (goals.invalidEvents()) {
            kinds.add(DeclaredDataMarks.INVALID_KIND);
        }
        return kinds.stream()
                .map(kind -> new MarkTarget(kind, unfolded, explored))
                .toList();
    }

    /** Accounts for each declared value that no walk sends: it is infeasible if that is proved, and otherwise undecided. */
    private void addUnaccepted() {
        boolean proved = explored.graph().isWhole() || explored.data().symbolic() != null;
        for (DataMenu menu : explored.data().menus()) {
            for (DeclaredData declared : menu.declared()) {
                if (!declared.example().valid()
                        || explored.openSubjects().contains(declared)
                        || explored.graph().nearest().of(declared).stream().anyMatch(numbers::containsKey)) {
                    continue;
                }
                if (proved) {
                    obstacles.put(descriptions.size(), "no arrow accepts it" + unfolded.proviso());
                }
                descriptions.add(declared.describe(0));
            }
        }
    }

    @Override
    public String kind() {
        return kind;
    }

    @Override
    public int candidates() {
        return descriptions.size();
    }

    @Override
    public String describe(int candidate) {
        return descriptions.get(candidate);
    }

    @Override
    public BitSet reached() {
        return reached;
    }

    @Override
    public Optional<String> obstacle(int candidate) {
        return Optional.ofNullable(obstacles.get(candidate));
    }

    @Override
    public void met(PlannedWalk walk, int steps, IntConsumer candidates) {
        // A walk through another reading of the model has other event types.
        if (!walk.model().equals(unfolded.model())) {
            return;
        }
        List<List<StepMark>> marks = walk.marks(
                step -> explored.data().marksOf(step, explored.graph().nearest()));
        for (int step = walk.earnsValidItems() ? 0 : walk.validSteps(); step < steps; step++) {
            Arrays.stream(numbersOf(marks.get(step))).forEach(candidates);
        }
    }

    private int[] numbersOf(List<StepMark> marks) {
        var found = new IntList();
        for (int i = 0; i < marks.size(); i++) {
            Integer number = marks.get(i).subject().kind().equals(kind) ? numbers.get(marks.get(i)) : null;
            if (number != null && marks.indexOf(marks.get(i)) == i) {
                found.add(number);
            }
        }
        return found.toArray();
    }

    /** The candidates that a valid step along the edge meets. */
    int[] candidatesOn(int edge) {
        return numbersOf(unfolded.marksOn(edge));
    }

    @Override
    public List<PlannedWalk> plan(BitSet wanted, WalkPlanner planner) {
        var open = (BitSet) wanted.clone();
        refusals.keySet().forEach(open::clear);
        var walks = new ArrayList<>(planner.walks(unfolded.graph(), this::candidatesOn, open));
        var done = new BitSet();
        wanted.stream()
                .filter(each -> refusals.containsKey(each) && !done.get(each))
                .forEach(each -> {
                    MarkedRefusal refusal = requireNonNull(refusals.get(each));
                    PlannedWalk walk = PlannedWalk.along(
                                    unfolded.model(),
                                    unfolded.graph(),
                                    unfolded.graph().walkTo(refusal.node()))
                            .endingIn(new PlannedWalk.RefusedEvent(
                                    refusal.data().type().name(), "", refusal.data()));
                    met(walk, walk.size(), done::set);
                    walks.add(walk);
                });
        return walks;
    }
}
