package org.coverwright.internal.technique.decision.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.decision.format.CauseEffectStatements.NodeDefinition;
import org.coverwright.internal.technique.decision.format.CauseEffectStatements.NodeRestriction;
import org.coverwright.internal.technique.decision.format.CauseEffectStatements.RestrictionKind;
import org.coverwright.internal.technique.decision.graph.CauseEffectGraph;
import org.coverwright.internal.technique.decision.graph.SignalConditions;
import org.coverwright.internal.util.DisplayText;

/** Makes a cause-effect graph from its text: it finds the effects and reads the restrictions, and {@link CircuitBuilder} builds the nodes. */
public final class CauseEffectParser {

    private static final ValueType TRUTH = ValueTypes.of(boolean.class);

    private final InputModel inputs;
    private final UnaryOperator<Term> guard;
    private final CauseEffectStatements statements;
    private final ExpressionScope scope;
    private final int firstDefined;
    private final Map<Integer, List<Integer>> maskedBy = new HashMap<>();
    private final Set<Integer> effectIndexes = new HashSet<>();

    private CauseEffectParser(ModelSource source, InputModel inputs, UnaryOperator<Term> guard) {
        this.guard = guard;
        this.inputs = inputs;
        this.statements = CauseEffectStatements.of(source);
        var names = new ArrayList<>(inputs.parameters());
        var taken = new HashSet<>(names.stream().map(ModelParameter::name).toList());
        for (NodeDefinition definition : statements.definitions()) {
            if (!taken.add(definition.name())) {
                throw definition
                        .place()
                        .error(
                                DisplayText.quote(definition.name()) + " is already an input or a node",
                                "Give this node another name, or mark the parameter @Expected if it is an effect.");
            }
            names.add(new ModelParameter(definition.name(), TRUTH, Domain.of(TRUTH)));
        }
        this.scope = new ExpressionScope(names);
        this.firstDefined = inputs.parameters().size();
    }

    /** @param effects the names of the nodes that the test observes */
    public static CauseEffectGraph read(ModelSource source, InputModel inputs, List<String> effects) {
        return read(source, inputs, effects, UnaryOperator.identity());
    }

    /** @param guard gives a cause's condition its meaning where a part that it reads is absent */
    public static CauseEffectGraph read(
            ModelSource source, InputModel inputs, List<String> effects, UnaryOperator<Term> guard) {
        return new CauseEffectParser(source, inputs, guard).graph(source.place(), effects);
    }

    private CauseEffectGraph graph(ModelLocation place, List<String> effectNames) {
        var effects = new LinkedHashMap<String, Integer>();
        for (String name : effectNames) {
            effects.put(
                    name,
                    scope.find(name, place)
                            .filter(index -> index >= firstDefined)
                            .orElseThrow(() -> place.error(
                                    "the graph does not define the effect '" + name + "'",
                                    "Add a line '" + name + " = ...', or remove the parameter.")));
        }
        effectIndexes.addAll(effects.values());
        var restrictions = new ArrayList<NodeRestriction>();
        for (NodeRestriction restriction : statements.restrictions()) {
            if (restriction.kind() == RestrictionKind.MASKS) {
                mask(restriction);
            } else {
                restrictions.add(restriction);
            }
        }
        var builder = new CircuitBuilder(statements.definitions(), scope, effectIndexes, maskedBy, guard);
        List<CauseEffectGraph.ObservedEffect> observed = effects.entrySet().stream()
                .map(effect -> new CauseEffectGraph.ObservedEffect(
                        effect.getKey(), builder.nodeNamed(effect.getValue(), place)))
                .toList();
        List<List<Integer>> restricted = restrictions.stream()
                .map(restriction -> restriction.names().stream()
                        .map(name -> builder.nodeNamed(scope.require(name, restriction.place()), restriction.place()))
                        .toList())
                .toList();
        for (int i = 0; i < statements.definitions().size(); i++) {
            NodeDefinition definition = statements.definitions().get(i);
            if (!builder.hasBuilt(firstDefined + i)) {
                throw definition
                        .place()
                        .error(
                                DisplayText.quote(definition.name()) + " leads to no effect",
                                "Use it, remove it, or add the parameter '@Expected boolean " + definition.name()
                                        + "'.");
            }
        }
        var circuit = new SignalConditions(builder.nodes());
        var constraints = new ArrayList<>(inputs.constraints());
        var own = new ArrayList<CauseEffectGraph.NodeConstraint>();
        for (int i = 0; i < restrictions.size(); i++) {
            NodeRestriction restriction = restrictions.get(i);
            own.add(new CauseEffectGraph.NodeConstraint(restriction.text(), restricted.get(i)));
            List<Term> on = restricted.get(i).stream()
                    .map(node -> circuit.is(node, true))
                    .toList();
            constraints.add(new ModelCondition(
                    restriction.text(), restriction.place(), restrictionTerm(restriction.kind(), on)));
        }
        return new CauseEffectGraph(
                place,
                new InputModel(inputs.place(), inputs.parameters(), constraints, inputs.validWhen()),
                builder.nodes(),
                observed,
                own);
    }

    private void mask(NodeRestriction restriction) {
        List<Integer> named = restriction.names().stream()
                .map(name -> scope.require(name, restriction.place()))
                .toList();
        if (!effectIndexes.containsAll(named)) {
            throw restriction
                    .place()
                    .error(
                            DisplayText.quote(restriction.text()) + " names something that is no effect",
                            "Only an effect masks an effect. Between causes, write 'exclusive a, b'.");
        }
        named.stream()
                .skip(1)
                .forEach(masked -> maskedBy.computeIfAbsent(masked, key -> new ArrayList<>())
                        .add(named.get(0)));
    }

    private static Term restrictionTerm(RestrictionKind kind, List<Term> on) {
        return switch (kind) {
            case EXCLUSIVE -> atMostOne(on);
            case INCLUSIVE -> new Term.Or(on);
            case ONE_AND_ONLY_ONE -> Term.and(new Term.Or(on), atMostOne(on));
            default -> Term.or(new Term.Not(on.get(0)), new Term.And(on.subList(1, on.size())));
        };
    }

    private static Term atMostOne(List<Term> on) {
        if (on.size() < 2) {
            return Term.Constant.TRUE;
        }
        List<Term> first = on.subList(0, on.size() / 2);
        List<Term> second = on.subList(on.size() / 2, on.size());
        return Term.and(
                new Term.Not(Term.and(new Term.Or(first), new Term.Or(second))), atMostOne(first), atMostOne(second));
    }
}
