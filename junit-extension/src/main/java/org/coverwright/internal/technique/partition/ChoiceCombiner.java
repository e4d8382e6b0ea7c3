package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.Combine;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.MappedCriterion;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PickedFrom;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.technique.combination.ArrayRequest;
import org.coverwright.internal.technique.combination.CombinationDesigner;
import org.coverwright.internal.technique.combination.ParameterGroup;
import org.coverwright.internal.util.TupleKinds;

/**
 * Combines the choices of different parameters. Two classes can be combined if some of their members satisfy the rules.
 */
final class ChoiceCombiner {

    private final List<ParameterChoices> parameterChoices;
    private final CaseCompletion completion;
    private final InputModel model;
    private final DesignOptions options;

    ChoiceCombiner(List<ParameterChoices> parameterChoices, CaseCompletion completion, DesignOptions options) {
        this.parameterChoices = parameterChoices;
        this.completion = completion;
        this.model = completion.model();
        this.options = options;
    }

    /**
     * Adds to the choices, which must be single values, the further values that the rules need. Where a rule ties one
     * parameter to another, a choice of the first may fit no choice of the second, and could then be in no case.
     */
    static List<ParameterChoices> withNeededValues(
            InputModel model, List<ParameterChoices> parameterChoices, Combine combine) {
        if (model.rules().isEmpty()) {
            return parameterChoices;
        }
        List<ModelParameter> listed = IntStream.range(0, parameterChoices.size())
                .mapToObj(i -> PickedFrom.listing(
                        model.parameters().get(i), parameterChoices.get(i).validValues()))
                .toList();
        int strength = combine == Combine.ALL ? parameterChoices.size() : combine == Combine.PAIRWISE ? 2 : 1;
        List<List<Value>> values = CombinationDesigner.validValues(
                new InputModel(model.place(), listed, model.rules(), List.of()), strength);
        return IntStream.range(0, parameterChoices.size())
                .mapToObj(i -> parameterChoices.get(i).with(listed.get(i).name(), values.get(i)))
                .toList();
    }

    /** Designs a case, and an item of the kind, for every combination of choices that the constraints allow. */
    Design all(boolean invalid, String kind) {
        var combinations = new ChoiceCombinationCriterion(kind, parameterChoices, model.nesting());
        options.requireCasesWithinLimit(
                combinations.count(),
                model.place(),
                "Combine.ALL multiplies the choices of all parameters",
                "Use Combine.PAIRWISE");
        var cases = new ArrayList<Case>();
        for (List<Integer> combination : combinations.all()) {
            Map<Integer, ValueChoice> chosen = combinations.chosen(combination);
            SolverAnswer answer = completion.complete(chosen, completion.valid());
            if (invalid && answer instanceof SolverAnswer.Impossible) {
                answer = completion.complete(chosen, completion.allowed());
            }
            Optional<Case> found = answer.solution().map(model::caseOf);
            found.ifPresent(cases::add);
            combinations.add(combination, answer, found.map(Case::valid).orElse(true));
        }
        return Design.of(cases, parameterChoices.size() > 1 ? List.of(combinations) : List.of());
    }

    /** Designs a covering array of the valid choices. */
    Design tuples(int strength, String pairsKind) {
        return tuples(List.of(ParameterGroup.ofAll(parameterChoices.size(), strength)), List.of(), pairsKind);
    }

    /** As {@link #tuples(int, String)}, for the groups and sub-models of an {@link ArrayRequest}. */
    Design tuples(List<ParameterGroup> groups, List<ParameterGroup> subModels, String pairsKind) {
        var classes = new BitSet();
        List<ModelCondition> rules = rulesOverChoices(classes);
        var parameters = new ArrayList<ModelParameter>();
        for (int i = 0; i < parameterChoices.size(); i++) {
            ModelParameter parameter = model.parameters().get(i);
            List<Value> values = parameterChoices.get(i).validValues();
            parameters.add(
                    classes.get(i) ? parameter.with(new Domain.Listed(values)) : PickedFrom.listing(parameter, values));
        }
        Design array = CombinationDesigner.design(
                new ArrayRequest(
                        new InputModel(model.place(), parameters, rules, List.of()),
                        groups,
                        subModels,
                        List.of(),
                        Map.of()),
                options);
        var cases = new ArrayList<Case>();
        for (Case row : array.cases()) {
            var chosen = new TreeMap<Integer, ValueChoice>();
            for (int i = 0; i < row.inputs().size(); i++) {
                Value value = row.inputs().get(i).value();
                if (!value.isAbsent()) {
                    chosen.put(i, choiceOf(i, value));
                }
            }
            completion
                    .complete(chosen, completion.valid())
                    .solution()
                    .map(model::caseOf)
                    .ifPresent(cases::add);
        }
        return Design.of(
                cases,
                array.criteria().stream()
                        .filter(criterion -> criterion.kind().equals(TupleKinds.PAIRS))
                        .map(pairs -> new MappedCriterion(
                                pairsKind, pairs, each -> ParameterChoices.withRepresentatives(each, parameterChoices)))
                        .toList());
    }

    private ValueChoice choiceOf(int parameter, Value value) {
        ParameterChoices ofParameter = parameterChoices.get(parameter);
        int index = ofParameter.indexOf(value);
        ValueChoice choice = index < 0 ? null : ofParameter.choices().get(index);
        return choice != null && choice.value().key().equals(value.key()) ? choice : ValueChoice.of("", value, false);
    }

    /**
     * Restates the model's rules for choices: a combination of classes obeys a rule if some of their members do.
     *
     * @param classes receives the indexes of the parameters whose values stand for whole classes in those rules
     */
    private List<ModelCondition> rulesOverChoices(BitSet classes) {
        var rules = new ArrayList<ModelCondition>();
        for (List<ModelCondition> group : ModelCondition.independentGroups(model.rules())) {
            Term together = ModelCondition.all(group);
            List<Integer> reads = together.variables().stream().boxed().toList();
            if (reads.stream()
                    .flatMap(i -> parameterChoices.get(i).choices().stream())
                    .allMatch(ValueChoice::isSingle)) {
                rules.addAll(group);
            } else {
                reads.forEach(classes::set);
                String text = group.stream().map(ModelCondition::text).collect(Collectors.joining(" and "));
                var known = new ConcurrentHashMap<Map<Integer, ValueChoice>, Boolean>();
                Predicate<ParameterValuation> possible = values -> known.computeIfAbsent(
                        chosen(reads, values),
                        chosen -> !(completion.complete(chosen, together) instanceof SolverAnswer.Impossible));
                rules.add(new ModelCondition(text, group.get(0).place(), new Term.Opaque(reads, possible)));
            }
        }
        return rules;
    }

    private Map<Integer, ValueChoice> chosen(List<Integer> reads, ParameterValuation values) {
        var chosen = new TreeMap<Integer, ValueChoice>();
        for (int i : reads) {
            parameterChoices.get(i).choices().stream()
                    .filter(choice -> Objects.deepEquals(choice.value().sample(), values.get(i)))
                    .findFirst()
                    .ifPresent(choice -> chosen.put(i, choice));
        }
        return chosen;
    }
}
