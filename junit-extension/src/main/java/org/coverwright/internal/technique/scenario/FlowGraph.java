package org.coverwright.internal.technique.scenario;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.StateTransition;
import org.coverwright.internal.technique.state.VariableStore;
import org.jspecify.annotations.Nullable;

/** A use case as a state model: a state before each step and one for each outcome, and a transition for each line. */
final class FlowGraph {
    private static final int MOST_POSITIONS = 5_000;
    private static final int SUCCESS = 0;
    private static final int FAILURE = 1;

    private final UseCase useCase;
    private final Map<String, List<UseCase.Extension>> extensionsAt = new HashMap<>();
    private final List<String> positions = new ArrayList<>(List.of("success", "failure"));
    private final List<StateTransition> transitions = new ArrayList<>();
    private final List<Line> lines = new ArrayList<>();
    private final List<Branch> branches = new ArrayList<>();
    private final StateModel model;

    /** An extension at one of the steps where it can come. */
    record Branch(UseCase.Extension extension, String name, int transition) {}

    /**
     * The line of the use case that a transition stands for.
     *
     * @param branch null for a step
     */
    record Line(UseCase.Step step, @Nullable Branch branch) {}

    private record Reached(
            int cost,
            int position,
            int taken,
            int transition,
            @Nullable Reached before) {}

    FlowGraph(UseCase useCase) {
        this.useCase = useCase;
        for (UseCase.Extension extension : useCase.extensions()) {
            for (String anchor : extension.anchors()) {
                extensionsAt.computeIfAbsent(anchor, key -> new ArrayList<>()).add(extension);
            }
        }
        int start = positions.size();
        lay(useCase.main(), Map.of(), visible -> SUCCESS, "");
        var order = new HashMap<String, Integer>();
        useCase.extensions().forEach(extension -> order.put(extension.id(), order.size()));
        branches.sort(Comparator.comparing(
                branch -> order.getOrDefault(branch.extension().id(), 0)));
        this.model = new StateModel(
                useCase.place(),
                positions.stream()
                        .map(name -> new StateModel.FlatState(name, "", true, List.of()))
                        .toList(),
                List.of(new StateModel.ModelStart(start, List.of())),
                transitions,
                List.of(),
                VariableStore.NONE);
    }

    /**
     * Adds the states and transitions of some steps and their extensions, and returns the position where they begin.
     *
     * @param outer the positions of the steps in the flows around these
     * @param where tells apart the copies of an extension that can come at several steps
     */
    private int lay(
            List<UseCase.Step> steps,
            Map<String, Integer> outer,
            ToIntFunction<Map<String, Integer>> end,
            String where) {
        int first = positions.size();
        Map<String, Integer> visible = steps.isEmpty() ? outer : new HashMap<>(outer);
        for (UseCase.Step step : steps) {
            visible.put(step.id(), positions.size());
            positions.add(step.id() + where);
        }
        if (positions.size() + branches.size() > MOST_POSITIONS) {
            throw useCase.place()
                    .error(
                            "with each extension at each of its steps, there are more than "
                                    + DisplayText.count(MOST_POSITIONS) + " lines",
                            "Split the use case.");
        }
        int after = end.applyAsInt(visible);
        for (int i = 0; i < steps.size(); i++) {
            UseCase.Step step = steps.get(i);
            int here = first + i;
            int next = i + 1 < steps.size() ? here + 1 : after;
            transitions.add(StateTransition.plain(here, step.id(), next));
            lines.add(new Line(step, null));
            for (UseCase.Extension extension : extensionsAt.getOrDefault(step.id(), List.of())) {
                String copy = extension.anchors().size() > 1 ? " at step " + step.id() : where;
                int entry = lay(extension.steps(), visible, known -> target(extension, here, next, known), copy);
                var branch = new Branch(extension, extension.title() + copy, transitions.size());
                branches.add(branch);
                transitions.add(StateTransition.plain(here, extension.id(), entry));
                lines.add(new Line(new UseCase.Step(extension.id(), extension.text()), branch));
            }
        }
        return steps.isEmpty() ? after : first;
    }

    private static int target(UseCase.Extension extension, int here, int next, Map<String, Integer> visible) {
        return switch (extension.ending().kind()) {
            case AT_STEP -> requireNonNull(visible.get(extension.ending().step()));
            case SAME_STEP -> here;
            case NEXT_STEP -> next;
            case SUCCESS -> SUCCESS;
            case FAILURE -> FAILURE;
        };
    }

    UseCase useCase() {
        return useCase;
    }

    /** All branches, in the order of their extensions. */
    List<Branch> branches() {
        return branches;
    }

    int size() {
        return lines.size();
    }

    Line line(int transition) {
        return lines.get(transition);
    }

    /** The branches that could have been taken in the place of this transition. */
    List<Branch> rivalsOf(int transition) {
        return model.leaving(transitions.get(transition).from()).stream()
                .flatMap(each -> Stream.ofNullable(lines.get(each).branch()))
                .toList();
    }

    boolean succeeds(PlannedWalk trail) {
        return transitions.get(trail.transition(trail.size() - 1)).to() == SUCCESS;
    }

    /**
     * A walk to an outcome that takes the wanted branches in any order, with the fewest other branches and then steps.
     */
    Optional<PlannedWalk> through(List<Branch> wanted) {
        List<Integer> marked = wanted.stream().map(Branch::transition).toList();
        var open = new PriorityQueue<>(Comparator.comparingInt(Reached::cost)
                .thenComparingInt(Reached::transition)
                .thenComparingInt(Reached::taken));
        open.add(new Reached(0, FAILURE + 1, 0, -1, null));
        var settled = new BitSet();
        while (!open.isEmpty()) {
            Reached at = open.remove();
            int key = (at.position() << marked.size()) + at.taken();
            if (at.position() <= FAILURE && Integer.bitCount(at.taken()) == marked.size()) {
                return Optional.of(trailTo(at));
            } else if (settled.get(key)) {
                continue;
            }
            settled.set(key);
            for (int transition : model.leaving(at.position())) {
                int mark = marked.indexOf(transition);
                int cost = lines.get(transition).branch() == null ? 1 : 4 * MOST_POSITIONS;
                open.add(new Reached(
                        at.cost() + cost,
                        transitions.get(transition).to(),
                        mark < 0 ? at.taken() : at.taken() | (1 << mark),
                        transition,
                        at));
            }
        }
        return Optional.empty();
    }

    private PlannedWalk trailTo(Reached end) {
        var taken = new ArrayDeque<Integer>();
        for (Reached at = end; at.before() != null; at = requireNonNull(at.before())) {
            taken.addFirst(at.transition());
        }
        return PlannedWalk.of(
                model, 0, taken.stream().mapToInt(Integer::intValue).toArray());
    }
}
