package org.coverwright.internal.technique.state.chart;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.StateTransition;
import org.coverwright.internal.technique.state.TransitionEffect;
import org.coverwright.internal.technique.state.TransitionGuard;

/**
 * Makes a flat model of a chart, by UML's rules: a state has the arrows of the composite states around it unless its own
 * take the event first; entering a composite state follows its initial arrow; and a choice's guards are read after the
 * actions that lead to it.
 */
public final class ChartFlattener {
    private final StateChart chart;
    private final ChartHierarchy hierarchy;
    private final ArrowPaths ways;
    private final ChartVariables variables;
    private final ChartBehaviours behaviours;
    private final Map<Integer, Integer> stateOf = new LinkedHashMap<>();
    private final List<Integer> nodeOf = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Set<StateChart.Arrow> used = new HashSet<>();

    /**
     * The flat model, with notes and warnings on how the chart was read.
     *
     * @param unread the lines of the diagram that may hold more of the model, and were not followed
     */
    public record Result(StateModel model, List<String> notes, List<String> warnings, List<String> unread) {}

    /** Arrows that are followed in one step, with all that happens along them. */
    private record Passage(
            List<StateChart.Arrow> arrows, List<ChartBehaviours.Deed> deeds, List<String> exits, int end) {}

    private ChartFlattener(StateChart chart, List<String> declarations) {
        this.chart = chart;
        this.hierarchy = new ChartHierarchy(chart);
        this.variables = new ChartVariables(declarations, new ModelLocation("variables"));
        this.behaviours = new ChartBehaviours(chart, variables);
        this.ways = new ArrowPaths(hierarchy, chart.place());
        warnings.addAll(chart.warnings());
        notes.addAll(chart.notes());
    }

    /**
     * @param constraints conditions on the variables that hold all along every walk
     * @param moreEvents events that the test can send and that the chart does not have
     */
    public static Result of(
            StateChart chart, List<String> variables, List<String> constraints, List<String> moreEvents) {
        var flattening = new ChartFlattener(chart, variables);
        constraints.forEach(text -> flattening.variables.constrain(text, new ModelLocation("@Constraint")));
        return new Result(flattening.model(moreEvents), flattening.notes, flattening.warnings, chart.warnings());
    }

    private StateModel model(List<String> moreEvents) {
        hierarchy.simpleStates().forEach(this::stateOf);
        List<StateModel.Start> starts = starts();
        var transitions = new LinkedHashMap<List<Object>, StateTransition>();
        for (int state = 0; state < nodeOf.size(); state++) {
            for (Passage passage : passagesFrom(nodeOf.get(state))) {
                StateTransition transition = transition(state, passage);
                if (transitions.putIfAbsent(List.of(state, transition.label(), transition.to()), transition) == null) {
                    used.addAll(passage.arrows());
                }
            }
        }
        warnOfUnused();
        return new StateModel(
                chart.place(),
                nodeOf.stream().map(this::state).toList(),
                starts,
                List.copyOf(transitions.values()),
                moreEvents,
                variables);
    }

    private void warnOfUnused() {
        List<String> unused = IntStream.range(0, chart.nodes().size())
                .mapToObj(hierarchy::leaving)
                .flatMap(List::stream)
                .filter(arrow -> !used.contains(arrow))
                .map(arrow -> hierarchy.node(arrow.from()).name() + " -" + arrow.event() + "-> "
                        + hierarchy.node(arrow.to()).name() + " (" + arrow.place() + ")")
                .toList();
        if (!unused.isEmpty()) {
            warnings.add(
                    "Arrows that add no transition, because they repeat another, an inner one always takes their event,"
                            + " or nothing leads to them: " + DisplayText.list(unused) + ".");
        }
    }

    private int stateOf(int node) {
        return stateOf.computeIfAbsent(node, key -> {
            nodeOf.add(node);
            return nodeOf.size() - 1;
        });
    }

    private StateModel.State state(int index) {
        StateChart.Node node = hierarchy.node(index);
        List<Integer> lineage = hierarchy.lineage(index);
        List<String> shown = node.during().isEmpty()
                ? ChartBehaviours.outputsOf(deedsOf(node.entry()))
                : node.during().stream().map(StateChart.Action::text).toList();
        return new StateModel.State(
                node.name(),
                String.join(", ", shown),
                lineage.stream().anyMatch(hierarchy::mayEnd),
                lineage.stream()
                        .skip(1)
                        .map(each -> hierarchy.node(each).name())
                        .toList());
    }

    private List<StateModel.Start> starts() {
        if (hierarchy.initialArrows(StateChart.TOP).isEmpty()) {
            throw chart.place().error("the diagram has no start", "Add a line such as: [*] --> Idle");
        }
        var found = new ArrayList<Passage>();
        for (StateChart.Arrow arrow : hierarchy.initialArrows(StateChart.TOP)) {
            follow(new Passage(List.of(), List.of(), List.of(), arrow.from()), arrow, found);
            if (!arrow.event().isEmpty()) {
                notes.add(DisplayText.quote(arrow.event())
                        + " labels the arrow from [*], and is no step: a walk begins after it.");
            }
        }
        var starts = new LinkedHashSet<StateModel.Start>();
        for (Passage passage : found) {
            used.addAll(passage.arrows());
            try {
                Object values = ChartBehaviours.inTurn(passage.deeds()).apply(variables.initial());
                if (values != null) {
                    starts.add(new StateModel.Start(stateOf(passage.end()), values));
                }
            } catch (TransitionEffect.Overflow overflow) {
                throw passage.arrows()
                        .get(0)
                        .place()
                        .error(requireNonNull(overflow.getMessage()), "Use smaller values.", overflow);
            }
        }
        if (starts.isEmpty()) {
            throw chart.place().error("guards close every arrow from [*]", "Change the variables' first values.");
        }
        return List.copyOf(starts);
    }

    private List<Passage> passagesFrom(int leaf) {
        var found = new ArrayList<Passage>();
        for (StateChart.Arrow arrow : ways.from(leaf)) {
            follow(new Passage(List.of(), List.of(), List.of(), leaf), arrow, found);
        }
        return found;
    }

    /** Takes the arrow, and then every way on from its head until a state is reached. */
    private void follow(Passage before, StateChart.Arrow arrow, List<Passage> found) {
        Passage passage = extended(before, arrow);
        List<StateChart.Arrow> onward = ways.onwardFrom(arrow);
        if (onward.isEmpty()) {
            found.add(passage);
        }
        onward.forEach(next -> follow(passage, next, found));
    }

    private Passage extended(Passage before, StateChart.Arrow arrow) {
        var arrows = new ArrayList<>(before.arrows());
        var deeds = new ArrayList<>(before.deeds());
        var exits = new ArrayList<>(before.exits());
        arrows.add(arrow);
        behaviours.testOf(arrow).ifPresent(deeds::add);
        if (arrow.internal()) {
            deeds.addAll(behaviours.of(ChartBehaviours.actionOf(arrow)));
            return new Passage(arrows, deeds, exits, before.end());
        }
        boolean initial = hierarchy.node(arrow.from()).kind() == StateChart.Kind.INITIAL;
        for (int left : hierarchy.crossed(initial ? arrow.from() : before.end(), arrow)) {
            exits.add(hierarchy.node(left).name());
            deeds.addAll(deedsOf(hierarchy.node(left).exit()));
        }
        deeds.addAll(behaviours.of(ChartBehaviours.actionOf(arrow)));
        List<Integer> entered = hierarchy.crossed(arrow.to(), arrow);
        for (int i = entered.size() - 1; i >= 0; i--) {
            deeds.addAll(deedsOf(hierarchy.node(entered.get(i)).entry()));
        }
        return new Passage(arrows, deeds, exits, arrow.to());
    }

    private List<ChartBehaviours.Deed> deedsOf(List<StateChart.Action> actions) {
        return actions.stream()
                .flatMap(action -> behaviours.of(action).stream())
                .toList();
    }

    /** The guards in words that the test must make false, so that inner arrows leave the event to this outer one. */
    private List<String> innerWords(int leaf, StateChart.Arrow outer) {
        return hierarchy.lineage(leaf).stream()
                .takeWhile(node -> node != outer.from())
                .flatMap(node -> hierarchy.leaving(node).stream())
                .filter(inner -> !inner.event().isEmpty()
                        && inner.event().equals(outer.event())
                        && behaviours.testOf(inner).isEmpty())
                .map(ChartBehaviours::guardText)
                .distinct()
                .toList();
    }

    private StateTransition transition(int from, Passage passage) {
        StateChart.Arrow first = passage.arrows().get(0);
        List<StateChart.Arrow> guarded = passage.arrows().stream()
                .filter(arrow -> !arrow.guard().isEmpty())
                .toList();
        List<String> yielding = innerWords(nodeOf.get(from), first).stream()
                .map(TransitionGuard::negated)
                .toList();
        var guard = new TransitionGuard(
                Stream.concat(yielding.stream(), guarded.stream().map(ChartBehaviours::guardText))
                        .collect(Collectors.joining(" and ")),
                guarded.stream().anyMatch(arrow -> behaviours.testOf(arrow).isPresent()),
                !yielding.isEmpty()
                        || guarded.stream()
                                .anyMatch(arrow -> behaviours.testOf(arrow).isEmpty()),
                behaviours.testOf(first).isPresent() ? "" : ChartBehaviours.guardText(first));
        List<StateChart.Action> actions = passage.arrows().stream()
                .filter(arrow -> !arrow.action().isEmpty())
                .map(ChartBehaviours::actionOf)
                .toList();
        return new StateTransition(
                from,
                first.event(),
                guard,
                stateOf(passage.end()),
                actions.stream().map(StateChart.Action::text).collect(Collectors.joining("; ")),
                String.join(", ", ChartBehaviours.outputsOf(deedsOf(actions))),
                ChartBehaviours.outputsOf(passage.deeds()),
                passage.exits(),
                first.event().isEmpty() ? 0 : hierarchy.lineage(first.from()).size(),
                ChartBehaviours.inTurn(passage.deeds()));
    }
}
