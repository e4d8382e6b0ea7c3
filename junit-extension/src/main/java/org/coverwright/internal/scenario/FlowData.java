package org.coverwright.internal.scenario;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Intervals;
import org.coverwright.internal.domain.Membership;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.logic.Answer;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.Scope;
import org.coverwright.internal.logic.Solver;
import org.coverwright.internal.logic.Term;

/**
 * Finds data with which a use case takes a given flow: the conditions of its extensions hold, and those of the extensions
 * that it passes by do not. Data that brought an extension about are spent. The test replaces them when it tries again,
 * so later conditions on them are the test's to meet.
 */
final class FlowData {
    private final FlowGraph graph;
    private final InputModel inputs;
    private final Map<String, Condition> guards = new LinkedHashMap<>();

    FlowData(FlowGraph graph, InputModel inputs) {
        this.graph = graph;
        this.inputs = inputs;
        var scope = new Scope(inputs.parameters());
        for (UseCase.Extension extension : graph.useCase().extensions()) {
            if (!extension.guard().isEmpty() && !inputs.parameters().isEmpty()) {
                guards.put(extension.id(), scope.condition(extension.guard(), extension.place()));
            }
        }
    }

    List<Parameter> parameters() {
        return inputs.parameters();
    }

    /** By the number of their extension. */
    Map<String, Condition> guards() {
        return guards;
    }

    /** The conditions that the data must meet to bring the flow's extensions about. */
    List<Condition> triggers(Flow flow) {
        var triggers = new ArrayList<Condition>();
        conditionOf(flow, triggers, new ArrayList<>());
        return triggers;
    }

    /** The conditions that the data must fail, so that the flow passes their extensions by. */
    List<Condition> avoided(Flow flow) {
        var avoided = new ArrayList<Condition>();
        conditionOf(flow, new ArrayList<>(), avoided);
        return avoided;
    }

    Term conditionOf(Flow flow) {
        return conditionOf(flow, new ArrayList<>(), new ArrayList<>());
    }

    private Term conditionOf(Flow flow, List<Condition> triggers, List<Condition> avoided) {
        List<String> taken = flow.extensions();
        var spent = new BitSet();
        for (int i = 0; i < flow.trail().size() && !guards.isEmpty(); i++) {
            int transition = flow.trail().transition(i);
            var used = new BitSet();
            for (FlowGraph.Branch rival : graph.rivalsOf(transition)) {
                Condition guard = guards.get(rival.extension().id());
                if (guard == null || guard.term().variables().intersects(spent)) {
                    continue;
                }
                if (rival.transition() == transition) {
                    triggers.add(guard);
                    used.or(guard.term().variables());
                } else if (!taken.contains(rival.extension().id())) {
                    avoided.add(guard);
                }
            }
            spent.or(used);
        }
        return allowing(Stream.concat(
                triggers.stream().map(Condition::term),
                avoided.stream().distinct().map(guard -> new Term.Not(guard.term()))));
    }

    /** The terms together with the method's constraints. */
    Term allowing(Stream<Term> terms) {
        return new Term.And(Stream.concat(inputs.constraints().stream().map(Condition::term), terms)
                .toList());
    }

    /** Values that meet the condition. They are valid, except where a pinned one is not. */
    Answer solve(Term condition, Map<Integer, Value> pinned) {
        if (parameters().isEmpty()) {
            return new Answer.Found(List.of());
        }
        var narrowed = new ArrayList<>(parameters());
        pinned.forEach((index, value) -> {
            Parameter whole = narrowed.get(index);
            var only = new Domain.Listed(List.of(value.withValidity(true)));
            narrowed.set(index, new Parameter(whole.name(), whole.path(), whole.type(), only));
        });
        Answer answer = new Solver(narrowed).solve(condition);
        if (!(answer instanceof Answer.Found found)) {
            return answer;
        }
        var values = new ArrayList<>(found.values());
        pinned.forEach(values::set);
        return new Answer.Found(values);
    }

    /** As {@link #solve}, and if no valid values do, with one invalid value that the triggers read. */
    Answer solveWithInvalid(Term condition, List<Condition> triggers) {
        Answer answer = solve(condition, Map.of());
        if (answer instanceof Answer.Found) {
            return answer;
        }
        var read = new BitSet();
        triggers.forEach(trigger -> read.or(trigger.term().variables()));
        for (int index : read.stream().toArray()) {
            for (Value value : candidatesFor(index, condition)) {
                if (!value.valid() && !(answer instanceof Answer.Found)) {
                    Answer other = solve(condition, Map.of(index, value));
                    answer = other instanceof Answer.Impossible ? answer : other;
                }
            }
        }
        return answer;
    }

    /** The parameter's usual values, and any other among those declared invalid that meets the condition. */
    private List<Value> candidatesFor(int index, Term condition) {
        Parameter parameter = parameters().get(index);
        var candidates = new ArrayList<>(DataGoal.valuesOf(parameter.domain()));
        if (parameter.domain() instanceof Domain.Listed listed) {
            candidates.addAll(listed.values());
        } else if (parameter.domain() instanceof Ranged ranged) {
            Ranged invalid = ranged.over(invalidPartitionsOf(ranged));
            if (!invalid.stretches().isEmpty()) {
                var narrowed = new ArrayList<>(parameters());
                narrowed.set(index, over(parameter, invalid));
                new Solver(narrowed)
                        .solve(condition)
                        .solution()
                        .ifPresent(row ->
                                candidates.add(ranged.valueOf(row.get(index).sample())));
            }
        }
        return candidates;
    }

    /** Whether it is proved that no values bring the guard about: no valid ones, and none that are declared invalid. */
    boolean isImpossible(Condition guard) {
        Term condition = allowing(Stream.of(guard.term()));
        if (readsSamples(condition, Set.of())
                || !(solveWithInvalid(condition, List.of(guard)) instanceof Answer.Impossible)) {
            return false;
        }
        // A case has at most one invalid value, but that is our rule and not the model's.
        BitSet read = guard.term().variables();
        var widened = new ArrayList<>(parameters());
        read.stream().forEach(index -> widened.set(index, withInvalidValues(widened.get(index))));
        return new Solver(widened).solve(condition) instanceof Answer.Impossible;
    }

    /** Whether it is proved that the constraints allow no case with these values. */
    boolean constraintsRuleOut(Map<Integer, Value> values) {
        Term constraints = allowing(Stream.empty());
        return solve(constraints, values) instanceof Answer.Impossible && !readsSamples(constraints, values.keySet());
    }

    /** Whether the user named the value as invalid. The neighbours of a range and the mutants of a grammar are ours. */
    boolean isDeclaredInvalid(int index, Value value) {
        Domain domain = parameters().get(index).domain();
        return !value.valid() && (domain instanceof Ranged ? value.partition() != null : !isSampled(domain));
    }

    private boolean readsSamples(Term term, Set<Integer> fixed) {
        return term.variables().stream()
                .anyMatch(index -> !fixed.contains(index)
                        && isSampled(parameters().get(index).domain()));
    }

    /** Whether the domain lists only a few of its values, as a grammar's does. */
    private static boolean isSampled(Domain domain) {
        return domain instanceof Domain.Listed listed && !listed.others().equals(Membership.NONE);
    }

    private static Parameter withInvalidValues(Parameter parameter) {
        if (parameter.domain() instanceof Domain.Listed listed) {
            return over(
                    parameter,
                    new Domain.Listed(listed.values().stream()
                            .map(value -> value.withValidity(true))
                            .toList()));
        } else if (parameter.domain() instanceof Ranged ranged) {
            Intervals all = ranged.valid().union(invalidPartitionsOf(ranged));
            return over(parameter, ranged.over(all).withExtras(ranged.extras()));
        }
        return parameter;
    }

    private static Intervals invalidPartitionsOf(Ranged ranged) {
        return ranged.partitions().stream()
                .filter(partition -> !partition.valid())
                .map(partition -> (Intervals) partition.members())
                .reduce(Intervals.NONE, Intervals::union);
    }

    private static Parameter over(Parameter parameter, Domain domain) {
        return new Parameter(parameter.name(), parameter.path(), parameter.type(), domain);
    }
}
