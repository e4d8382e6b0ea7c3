package org.coverwright.internal.technique.state.chart;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.StateModel.FlatState;
import org.coverwright.internal.technique.state.StateModel.ModelStart;
import org.coverwright.internal.technique.state.StateTransition;
import org.coverwright.internal.technique.state.TransitionEffect;
import org.coverwright.internal.technique.state.TransitionGuard;
import org.coverwright.internal.technique.state.chart.ChartBehaviours.TransitionPart;
import org.coverwright.internal.technique.state.chart.StateChart.ChartAction;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.util.ListEdits;

/** Turns a chart's nodes and finished {@link StepDraft}s into the states, starts and transitions of a flat model. */
record ChartTransitions(ChartHierarchy hierarchy, ChartBehaviours behaviours, ChartVariables variables) {

    FlatState state(int index) {
        StateChart.ChartNode node = hierarchy.node(index);
        List<Integer> lineage = hierarchy.lineage(index);
        List<String> shown = node.during().isEmpty()
                ? ChartBehaviours.outputsOf(partsOf(node.entry()))
                : node.during().stream().map(ChartAction::text).toList();
        return new FlatState(
                node.name(),
                String.join(", ", shown),
                lineage.stream().anyMatch(hierarchy::mayEnd),
                namesOfStates(lineage.subList(1, lineage.size())));
    }

    private List<String> namesOfStates(List<Integer> nodes) {
        var names = new ArrayList<String>(nodes.size());
        for (int node : nodes) {
            if (!hierarchy.isRegion(node)) {
                names.add(hierarchy.node(node).name());
            }
        }
        return List.copyOf(names);
    }

    /** The starts that the guards leave open, among the ways from the chart's {@code [*]}, each with the outline's transitions on its way. */
    Map<ModelStart, BitSet> starts(List<StepDraft> ways, ToIntFunction<StepDraft> stateOf, ModelLocation place) {
        var starts = new LinkedHashMap<ModelStart, BitSet>();
        for (StepDraft way : ways) {
            try {
                Object values = ChartBehaviours.inSequence(way.parts).apply(variables.initial());
                if (values != null) {
                    BitSet taken = starts.computeIfAbsent(
                            new ModelStart(stateOf.applyAsInt(way), values), key -> new BitSet());
                    way.transitions.forEach(taken::set);
                }
            } catch (TransitionEffect.VariableOverflow overflow) {
                throw way.arrows
                        .get(0)
                        .place()
                        .error(requireNonNull(overflow.getMessage()), "Use smaller values.", overflow);
            }
        }
        if (starts.isEmpty()) {
            throw place.error("guards close every arrow from [*]", "Change the variables' first values.");
        }
        return starts;
    }

    StateTransition transition(int from, StepDraft step, int to, int priority) {
        List<TransitionPart> parts = ListEdits.joined(step.tests, step.parts);
        var actions = new ArrayList<String>();
        var outputs = new ArrayList<String>();
        for (ChartArrow arrow : step.arrows) {
            if (!arrow.action().isEmpty()) {
                actions.add(arrow.action());
                outputs.addAll(ChartBehaviours.outputsOf(behaviours.of(ChartBehaviours.actionOf(arrow))));
            }
        }
        return new StateTransition(
                from,
                step.fired.isEmpty() ? "" : step.fired.get(0).event(),
                guardOf(step),
                to,
                String.join("; ", actions),
                String.join(", ", outputs),
                ChartBehaviours.outputsOf(parts),
                namesOfStates(step.left),
                priority,
                ChartBehaviours.inSequence(parts));
    }

    private TransitionGuard guardOf(StepDraft step) {
        var guarded = new ArrayList<ChartArrow>();
        for (ChartArrow arrow : step.arrows) {
            if (!arrow.guard().isEmpty()) {
                guarded.add(arrow);
            }
        }
        if (guarded.isEmpty() && step.passedBy.isEmpty()) {
            return TransitionGuard.NONE;
        }
        var texts = new ArrayList<String>();
        step.passedBy.stream()
                .map(arrow -> TransitionGuard.negated(ChartBehaviours.guardText(arrow)))
                .distinct()
                .forEach(texts::add);
        for (ChartArrow arrow : guarded) {
            // Two regions may wait for the same thing.
            if (!step.fired.contains(arrow) || !texts.contains(ChartBehaviours.guardText(arrow))) {
                texts.add(ChartBehaviours.guardText(arrow));
            }
        }
        List<ChartArrow> all = ListEdits.joined(guarded, step.passedBy);
        Stream<String> refusable = step.fired.stream().allMatch(behaviours::hasGuardInWords)
                ? step.fired.stream().map(ChartBehaviours::guardText).distinct()
                : Stream.empty();
        return new TransitionGuard(
                TransitionGuard.allOf(texts),
                !all.stream().allMatch(behaviours::hasGuardInWords),
                all.stream().anyMatch(behaviours::hasGuardInWords),
                TransitionGuard.allOf(refusable.toList()));
    }

    private List<TransitionPart> partsOf(List<ChartAction> actions) {
        var parts = new ArrayList<TransitionPart>();
        for (ChartAction action : actions) {
            parts.addAll(behaviours.of(action));
        }
        return parts;
    }
}
