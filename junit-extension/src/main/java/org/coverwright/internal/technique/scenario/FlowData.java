package org.coverwright.internal.technique.scenario;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ValueSetLists;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.ConditionSolver;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.ListEdits;

/**
 * Finds data with which a use case takes a given flow: the guards of the flow's extensions hold, and the guards of the
 * extensions that it passes by do not. Once a parameter has triggered an extension, later guards on that parameter are
 * ignored, because the test replaces its value when it tries again.
 */
final class FlowData {
    private final FlowGraph graph;
    private final InputModel inputs;
    private final Map<String, ModelCondition> guards = new LinkedHashMap<>();

    FlowData(FlowGraph graph, InputModel inputs) {
        this.graph = graph;
        this.inputs = inputs;
        var scope = new ExpressionScope(inputs.parameters());
        for (UseCase.FlowExtension extension : graph.useCase().extensions()) {
            if (!extension.guard().isEmpty() && !inputs.parameters().isEmpty()) {
                guards.put(extension.id(), scope.condition(extension.guard(), extension.place()));
            }
        }
    }

    List<ModelParameter> parameters() {
        return inputs.parameters();
    }

    /** The extensions' guards, by the id of their extension. */
    Map<String, ModelCondition> guards() {
        return guards;
    }

    /** The guards that the data must meet to trigger the flow's extensions. */
    List<ModelCondition> triggers(PlannedFlow flow) {
        var triggers = new ArrayList<ModelCondition>();
        conditionOf(flow, triggers, new ArrayList<>());
        return triggers;
    }

    /** The guards that the data must fail, so that the flow passes their extensions by. */
    List<ModelCondition> avoided(PlannedFlow flow) {
        var avoided = new ArrayList<ModelCondition>();
        conditionOf(flow, new ArrayList<>(), avoided);
        return avoided;
    }

    Term conditionOf(PlannedFlow flow) {
        return conditionOf(flow, new ArrayList<>(), new ArrayList<>());
    }

    private Term conditionOf(PlannedFlow flow, List<ModelCondition> triggers, List<ModelCondition> avoided) {
        List<String> taken = flow.extensions();
        var spent = new BitSet();
        for (int i = 0; i < flow.walk().size() && !guards.isEmpty(); i++) {
            int transition = flow.walk().transition(i);
            var used = new BitSet();
            for (FlowGraph.ExtensionBranch rival : graph.rivalsOf(transition)) {
                ModelCondition guard = guards.get(rival.extension().id());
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
                triggers.stream().map(ModelCondition::term),
                avoided.stream().distinct().map(guard -> new Term.Not(guard.term()))));
    }

    /** The terms together with the method's constraints. */
    Term allowing(Stream<Term> terms) {
        return new Term.And(Stream.concat(inputs.constraints().stream().map(ModelCondition::term), terms)
                .toList());
    }

    /** Values that meet the condition. They are valid, except where a pinned one is not. */
    SolverAnswer solve(Term condition, Map<Integer, Value> pinned) {
        if (parameters().isEmpty()) {
            return new SolverAnswer.Found(List.of());
        }
        var narrowed = new ArrayList<>(parameters());
        pinned.forEach(
                (index, value) -> narrowed.set(index, narrowed.get(index).with(DomainSolver.among(List.of(value)))));
        SolverAnswer answer = new ConditionSolver(narrowed).solve(condition);
        if (answer instanceof SolverAnswer.Impossible && readsSamples(condition, pinned.keySet())) {
            answer = new DomainSolver(narrowed).solve(condition, Map.of());
        }
        if (!(answer instanceof SolverAnswer.Found found)) {
            return answer;
        }
        var values = new ArrayList<>(found.values());
        pinned.forEach(values::set);
        return new SolverAnswer.Found(values);
    }

    /** As {@link #solve}, but if no valid values meet the condition, one parameter of the triggers may be invalid. */
    SolverAnswer solveWithInvalid(Term condition, List<ModelCondition> triggers) {
        SolverAnswer answer = solve(condition, Map.of());
        if (answer instanceof SolverAnswer.Found) {
            return answer;
        }
        for (int index : ModelCondition.all(triggers).variables().stream().toArray()) {
            for (Value value : candidatesFor(index, condition)) {
                if (!value.valid() && !(answer instanceof SolverAnswer.Found)) {
                    SolverAnswer other = solve(condition, Map.of(index, value));
                    answer = other instanceof SolverAnswer.Impossible ? answer : other;
                }
            }
        }
        return answer;
    }

    /** The parameter's usual values, and a value from its invalid partitions that meets the condition, if one does. */
    private List<Value> candidatesFor(int index, Term condition) {
        ModelParameter parameter = parameters().get(index);
        var candidates = new ArrayList<>(DataGoal.valuesOf(parameter.domain()));
        if (parameter.domain() instanceof Domain.Listed listed) {
            candidates.addAll(listed.values());
        } else if (parameter.domain() instanceof RangedDomain ranged) {
            RangedDomain invalid = ranged.over(invalidPartitionsOf(ranged));
            if (!invalid.stretches().isEmpty()) {
                new ConditionSolver(ListEdits.with(parameters(), index, parameter.with(invalid)))
                        .solve(condition)
                        .solution()
                        .ifPresent(row ->
                                candidates.add(ranged.valueOf(row.get(index).sample())));
            }
        }
        return candidates;
    }

    /** Whether it is proved that no values meet the guard: no valid ones, and none that are declared invalid. */
    boolean isImpossible(ModelCondition guard) {
        Term condition = allowing(Stream.of(guard.term()));
        if (readsSamples(condition, Set.of())
                || !(solveWithInvalid(condition, List.of(guard)) instanceof SolverAnswer.Impossible)) {
            return false;
        }
        // A case has at most one invalid value, but the model has no such limit, so the proof must allow several.
        BitSet read = guard.term().variables();
        var widened = new ArrayList<>(parameters());
        read.stream().forEach(index -> widened.set(index, withInvalidValues(widened.get(index))));
        return new ConditionSolver(widened).solve(condition) instanceof SolverAnswer.Impossible;
    }

    /** Whether it is proved that the constraints allow no case with these values. */
    boolean constraintsRuleOut(Map<Integer, Value> values) {
        Term constraints = inputs.allowed();
        return solve(constraints, values) instanceof SolverAnswer.Impossible
                && !readsSamples(constraints, values.keySet());
    }

    /** Whether the user declared the value invalid, unlike a generated neighbour of a range or mutant of a grammar. */
    boolean isDeclaredInvalid(int index, Value value) {
        Domain domain = parameters().get(index).domain();
        return !value.valid() && (domain instanceof RangedDomain ? value.partition() != null : !isSampled(domain));
    }

    private boolean readsSamples(Term term, Set<Integer> fixed) {
        return term.variables().stream()
                .anyMatch(index -> !fixed.contains(index)
                        && isSampled(parameters().get(index).domain()));
    }

    /** Whether the domain lists only a few of its values, as a grammar's does. */
    private static boolean isSampled(Domain domain) {
        return domain instanceof Domain.Listed listed && listed.isSampled();
    }

    private static ModelParameter withInvalidValues(ModelParameter parameter) {
        if (parameter.domain() instanceof Domain.Listed listed) {
            return parameter.with(DomainSolver.among(listed.values()));
        } else if (parameter.domain() instanceof RangedDomain ranged) {
            IntervalSet all = ranged.valid().union(invalidPartitionsOf(ranged));
            return parameter.with(ranged.over(all).withExtras(ranged.extras()));
        }
        return parameter;
    }

    private static IntervalSet invalidPartitionsOf(RangedDomain ranged) {
        return ValueSetLists.membersOf(ranged.partitions().stream().filter(partition -> !partition.valid()));
    }
}
