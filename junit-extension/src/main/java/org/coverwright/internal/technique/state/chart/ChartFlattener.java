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
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.StateModel;
import org.coverwright.internal.technique.state.StateModel.FlatState;
import org.coverwright.internal.technique.state.StateModel.ModelStart;
import org.coverwright.internal.technique.state.StateTransition;
import org.coverwright.internal.technique.state.TransitionEffect;
import org.coverwright.internal.technique.state.TransitionGuard;
import org.coverwright.internal.technique.state.chart.ChartBehaviours.TransitionPart;
import org.coverwright.internal.technique.state.chart.StateChart.ChartAction;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.util.DisplayText;

/**
 * Makes a flat model of a chart, by UML's rules: a state has the arrows of the composite states around it unless its own
 * take the event first; entering a composite state follows its initial arrow; and a choice's guards are read after the
 * actions that lead to it.
 */
public final class ChartFlattener {
    private final StateChart chart;
    private final ChartHierarchy hierarchy;
    private final ArrowPaths paths;
    private final ChartVariables variables;
    private final ChartBehaviours behaviours;
    private final Map<Integer, Integer> stateOf = new LinkedHashMap<>();
    private final List<Integer> nodeOf = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Set<ChartArrow> used = new HashSet<>();

    /**
     * The flat model, with notes and warnings on how the chart was read.
     *
     * @param unread the lines of the diagram that may hold more of the model, and were not followed
     */
    public record FlatModel(StateModel model, List<String> notes, List<String> warnings, List<String> unread) {}

    /** Arrows that are followed in one step, with all that happens along them. */
    private record ArrowChain(List<ChartArrow> arrows, List<TransitionPart> parts, List<String> exits, int end) {}

    private ChartFlattener(StateChart chart, List<String> declarations) {
        this.chart = chart;
        this.hierarchy = new ChartHierarchy(chart);
        this.variables = new ChartVariables(declarations, new ModelLocation("variables"));
        this.behaviours = new ChartBehaviours(chart, variables);
        this.paths = new ArrowPaths(hierarchy, chart.place());
        warnings.addAll(chart.warnings());
        notes.addAll(chart.notes());
    }

    /**
     * @param constraints conditions on the variables that hold all along every walk
     * @param moreEvents events that the test can send and that the chart does not have
     */
    public static FlatModel of(
            StateChart chart, List<String> variables, List<String> constraints, List<String> moreEvents) {
        var flattener = new ChartFlattener(chart, variables);
        constraints.forEach(text -> flattener.variables.constrain(text, new ModelLocation("@Constraint")));
        return new FlatModel(flattener.model(moreEvents), flattener.notes, flattener.warnings, chart.warnings());
    }

    private StateModel model(List<String> moreEvents) {
        hierarchy.simpleStates().forEach(this::stateOf);
        List<ModelStart> starts = starts();
        var transitions = new LinkedHashMap<List<Object>, StateTransition>();
        for (int state = 0; state < nodeOf.size(); state++) {
            for (ArrowChain chain : chainsFrom(nodeOf.get(state))) {
                StateTransition transition = transition(state, chain);
                if (transitions.putIfAbsent(List.of(state, transition.label(), transition.to()), transition) == null) {
                    used.addAll(chain.arrows());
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

    private FlatState state(int index) {
        StateChart.ChartNode node = hierarchy.node(index);
        List<Integer> lineage = hierarchy.lineage(index);
        List<String> shown = node.during().isEmpty()
                ? ChartBehaviours.outputsOf(partsOf(node.entry()))
                : node.during().stream().map(ChartAction::text).toList();
        return new FlatState(
                node.name(),
                String.join(", ", shown),
                lineage.stream().anyMatch(hierarchy::mayEnd),
                lineage.stream()
                        .skip(1)
                        .map(each -> hierarchy.node(each).name())
                        .toList());
    }

    private List<ModelStart> starts() {
        if (hierarchy.initialArrows(StateChart.TOP).isEmpty()) {
            throw chart.place().error("the diagram has no start", "Add a line such as: [*] --> Idle");
        }
        var found = new ArrayList<ArrowChain>();
        for (ChartArrow arrow : hierarchy.initialArrows(StateChart.TOP)) {
            follow(new ArrowChain(List.of(), List.of(), List.of(), arrow.from()), arrow, found);
            if (!arrow.event().isEmpty()) {
                notes.add(DisplayText.quote(arrow.event())
                        + " labels the arrow from [*], and is no step: a walk begins after it.");
            }
        }
        var starts = new LinkedHashSet<ModelStart>();
        for (ArrowChain chain : found) {
            used.addAll(chain.arrows());
            try {
                Object values = ChartBehaviours.inSequence(chain.parts()).apply(variables.initial());
                if (values != null) {
                    starts.add(new ModelStart(stateOf(chain.end()), values));
                }
            } catch (TransitionEffect.VariableOverflow overflow) {
                throw chain.arrows()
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

    private List<ArrowChain> chainsFrom(int leaf) {
        var found = new ArrayList<ArrowChain>();
        for (ChartArrow arrow : paths.from(leaf)) {
            follow(new ArrowChain(List.of(), List.of(), List.of(), leaf), arrow, found);
        }
        return found;
    }

    /** Takes the arrow, and then every way on from its head until a state is reached. */
    private void follow(ArrowChain before, ChartArrow arrow, List<ArrowChain> found) {
        ArrowChain chain = extended(before, arrow);
        List<ChartArrow> onward = paths.onwardFrom(arrow);
        if (onward.isEmpty()) {
            found.add(chain);
        }
        onward.forEach(next -> follow(chain, next, found));
    }

    private ArrowChain extended(ArrowChain before, ChartArrow arrow) {
        var arrows = new ArrayList<>(before.arrows());
        var parts = new ArrayList<>(before.parts());
        var exits = new ArrayList<>(before.exits());
        arrows.add(arrow);
        behaviours.testOf(arrow).ifPresent(parts::add);
        if (arrow.internal()) {
            parts.addAll(behaviours.of(ChartBehaviours.actionOf(arrow)));
            return new ArrowChain(arrows, parts, exits, before.end());
        }
        boolean initial = hierarchy.node(arrow.from()).kind() == StateChart.ChartNodeKind.INITIAL;
        for (int left : hierarchy.crossed(initial ? arrow.from() : before.end(), arrow)) {
            exits.add(hierarchy.node(left).name());
            parts.addAll(partsOf(hierarchy.node(left).exit()));
        }
        parts.addAll(behaviours.of(ChartBehaviours.actionOf(arrow)));
        List<Integer> entered = hierarchy.crossed(arrow.to(), arrow);
        for (int i = entered.size() - 1; i >= 0; i--) {
            parts.addAll(partsOf(hierarchy.node(entered.get(i)).entry()));
        }
        return new ArrowChain(arrows, parts, exits, arrow.to());
    }

    private List<TransitionPart> partsOf(List<ChartAction> actions) {
        return actions.stream()
                .flatMap(action -> behaviours.of(action).stream())
                .toList();
    }

    /** The guards in words that the test must make false, so that inner arrows leave the event to this outer one. */
    private List<String> innerGuardTexts(int leaf, ChartArrow outer) {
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

    private StateTransition transition(int from, ArrowChain chain) {
        ChartArrow first = chain.arrows().get(0);
        List<ChartArrow> guarded = chain.arrows().stream()
                .filter(arrow -> !arrow.guard().isEmpty())
                .toList();
        List<String> yielding = innerGuardTexts(nodeOf.get(from), first).stream()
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
        List<ChartAction> actions = chain.arrows().stream()
                .filter(arrow -> !arrow.action().isEmpty())
                .map(ChartBehaviours::actionOf)
                .toList();
        return new StateTransition(
                from,
                first.event(),
                guard,
                stateOf(chain.end()),
                actions.stream().map(ChartAction::text).collect(Collectors.joining("; ")),
                String.join(", ", ChartBehaviours.outputsOf(partsOf(actions))),
                ChartBehaviours.outputsOf(chain.parts()),
                chain.exits(),
                first.event().isEmpty() ? 0 : hierarchy.lineage(first.from()).size(),
                ChartBehaviours.inSequence(chain.parts()));
    }
}
