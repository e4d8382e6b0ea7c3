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
import org.coverwright.internal.technique.state.PlannedWalk;
import org.coverwright.internal.technique.state.StateDrawing;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.StateTransition;
import org.coverwright.internal.technique.state.VariableStore;
import org.coverwright.internal.technique.state.event.EventSet;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** A use case as a state model: a state before each step and one for each outcome, and a transition for each line. */
final class FlowGraph {
    private static final int MOST_POSITIONS = 5_000;
    private static final int SUCCESS = 0;
    private static final int FAILURE = 1;

    private final UseCase useCase;
    private final Map<String, List<UseCase.FlowExtension>> extensionsAt = new HashMap<>();
    private final List<String> positions = new ArrayList<>(List.of("success", "failure"));
    private final List<StateTransition> transitions = new ArrayList<>();
    private final List<FlowLine> lines = new ArrayList<>();
    private final List<ExtensionBranch> branches = new ArrayList<>();
    private final StateModel model;

    /** An extension at one of the steps where it can come. */
    record ExtensionBranch(UseCase.FlowExtension extension, String name, int transition) {}

    /**
     * The line of the use case that a transition stands for.
     *
     * @param branch null for a step
     */
    record FlowLine(UseCase.FlowStep step, @Nullable ExtensionBranch branch) {}

    private record PartialFlow(
            int cost,
            int position,
            int taken,
            int transition,
            @Nullable PartialFlow before) {}

    FlowGraph(UseCase useCase) {
        this.useCase = useCase;
        for (UseCase.FlowExtension extension : useCase.extensions()) {
            for (String anchor : extension.anchors()) {
                extensionsAt.computeIfAbsent(anchor, key -> new ArrayList<>()).add(extension);
            }
        }
        int start = positions.size();
        addSteps(useCase.main(), Map.of(), visible -> SUCCESS, "");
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
                EventSet.NAMES_ONLY,
                VariableStore.NONE,
                null,
                StateDrawing::of);
    }

    /**
     * Adds the states and transitions of some steps and their extensions, and returns the position where they begin.
     *
     * @param outer the positions of the steps in the flows around these
     * @param where tells apart the copies of an extension that can come at several steps
     */
    private int addSteps(
            List<UseCase.FlowStep> steps,
            Map<String, Integer> outer,
            ToIntFunction<Map<String, Integer>> end,
            String where) {
        int first = positions.size();
        Map<String, Integer> visible = steps.isEmpty() ? outer : new HashMap<>(outer);
        for (UseCase.FlowStep step : steps) {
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
            UseCase.FlowStep step = steps.get(i);
            int here = first + i;
            int next = i + 1 < steps.size() ? here + 1 : after;
            transitions.add(StateTransition.plain(here, step.id(), next));
            lines.add(new FlowLine(step, null));
            for (UseCase.FlowExtension extension : extensionsAt.getOrDefault(step.id(), List.of())) {
                String copy = extension.anchors().size() > 1 ? " at step " + step.id() : where;
                int entry = addSteps(extension.steps(), visible, known -> target(extension, here, next, known), copy);
                var branch = new ExtensionBranch(extension, extension.title() + copy, transitions.size());
                branches.add(branch);
                transitions.add(StateTransition.plain(here, extension.id(), entry));
                lines.add(new FlowLine(new UseCase.FlowStep(extension.id(), extension.text()), branch));
            }
        }
        return steps.isEmpty() ? after : first;
    }

    private static int target(UseCase.FlowExtension extension, int here, int next, Map<String, Integer> visible) {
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
    List<ExtensionBranch> branches() {
        return branches;
    }

    int size() {
        return lines.size();
    }

    FlowLine line(int transition) {
        return lines.get(transition);
    }

    /** The branches that could have been taken in the place of this transition. */
    List<ExtensionBranch> rivalsOf(int transition) {
        return model.leaving(transitions.get(transition).from()).stream()
                .flatMap(each -> Stream.ofNullable(lines.get(each).branch()))
                .toList();
    }

    boolean succeeds(PlannedWalk walk) {
        return transitions.get(walk.transition(walk.size() - 1)).to() == SUCCESS;
    }

    /**
     * A walk to an outcome that takes the wanted branches in any order, with the fewest other branches and then steps.
     */
    Optional<PlannedWalk> through(List<ExtensionBranch> wanted) {
        List<Integer> marked = wanted.stream().map(ExtensionBranch::transition).toList();
        var open = new PriorityQueue<>(Comparator.comparingInt(PartialFlow::cost)
                .thenComparingInt(PartialFlow::transition)
                .thenComparingInt(PartialFlow::taken));
        open.add(new PartialFlow(0, FAILURE + 1, 0, -1, null));
        var settled = new BitSet();
        while (!open.isEmpty()) {
            PartialFlow at = open.remove();
            int key = (at.position() << marked.size()) + at.taken();
            if (at.position() <= FAILURE && Integer.bitCount(at.taken()) == marked.size()) {
                return Optional.of(walkTo(at));
            } else if (settled.get(key)) {
                continue;
            }
            settled.set(key);
            for (int transition : model.leaving(at.position())) {
                int mark = marked.indexOf(transition);
                int cost = lines.get(transition).branch() == null ? 1 : 4 * MOST_POSITIONS;
                open.add(new PartialFlow(
                        at.cost() + cost,
                        transitions.get(transition).to(),
                        mark < 0 ? at.taken() : at.taken() | (1 << mark),
                        transition,
                        at));
            }
        }
        return Optional.empty();
    }

    private PlannedWalk walkTo(PartialFlow end) {
        var taken = new ArrayDeque<Integer>();
        for (PartialFlow at = end; at.before() != null; at = requireNonNull(at.before())) {
            taken.addFirst(at.transition());
        }
        return PlannedWalk.of(
                model, 0, taken.stream().mapToInt(Integer::intValue).toArray());
    }
}
