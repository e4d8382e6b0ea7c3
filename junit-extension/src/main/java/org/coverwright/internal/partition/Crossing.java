package org.coverwright.internal.partition;

import java.math.BigInteger;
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
import org.coverwright.internal.combination.Combinations;
import org.coverwright.internal.design.Adapted;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.PickedFrom;
import org.coverwright.internal.logic.Answer;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.Term;
import org.coverwright.internal.logic.Valuation;

/** Combines the choices of different parameters. A class goes with another if any of their members satisfy the rules. */
final class Crossing {

    private final List<Factor> factors;
    private final Completion completion;
    private final InputModel model;
    private final Options options;

    Crossing(List<Factor> factors, Completion completion, Options options) {
        this.factors = factors;
        this.completion = completion;
        this.model = completion.model();
        this.options = options;
    }

    /**
     * Factors of single values, with the further values that the rules need. Where a rule ties one parameter to another, a
     * choice of the first may go with none of the second's, and could then be combined with nothing.
     */
    static List<Factor> withNeededValues(InputModel model, List<Factor> factors, Combine combine) {
        if (model.rules().isEmpty()) {
            return factors;
        }
        List<Parameter> listed = IntStream.range(0, factors.size())
                .mapToObj(i -> PickedFrom.listing(
                        model.parameters().get(i), factors.get(i).validValues()))
                .toList();
        int strength = combine == Combine.ALL ? factors.size() : combine == Combine.PAIRWISE ? 2 : 1;
        List<List<Value>> values =
                Combinations.validValues(new InputModel(model.place(), listed, model.rules(), List.of()), strength);
        return IntStream.range(0, factors.size())
                .mapToObj(i -> factors.get(i).with(listed.get(i).name(), values.get(i)))
                .toList();
    }

    /** Every combination that the constraints allow, each of which is an item. */
    Design all(boolean invalid, String noun) {
        BigInteger count = factors.stream()
                .map(factor -> BigInteger.valueOf(factor.choices().size()))
                .reduce(BigInteger.ONE, BigInteger::multiply);
        options.requireCasesWithinLimit(
                count, model.place(), "Combine.ALL multiplies the choices of all parameters", "Use Combine.PAIRWISE");
        var cases = new ArrayList<Case>();
        var combinations = new AllChoices(noun + "-combinations", factors);
        for (int number = 0; number < count.intValueExact(); number++) {
            Map<Integer, Choice> chosen = combinations.chosen(number);
            Answer answer = completion.complete(chosen, completion.valid());
            if (invalid && answer instanceof Answer.Impossible) {
                answer = completion.complete(chosen, completion.allowed());
            }
            Optional<Case> found = answer.solution().map(model::caseOf);
            found.ifPresent(cases::add);
            combinations.add(number, answer, found.map(Case::valid).orElse(true));
        }
        return Design.of(cases, factors.size() > 1 ? List.of(combinations) : List.of());
    }

    /** A covering array of the valid choices. */
    Design tuples(int strength, String noun) {
        var classes = new BitSet();
        List<Condition> rules = rulesOverChoices(classes);
        var parameters = new ArrayList<Parameter>();
        for (int i = 0; i < factors.size(); i++) {
            Parameter parameter = model.parameters().get(i);
            List<Value> values = factors.get(i).validValues();
            parameters.add(
                    classes.get(i) ? parameter.with(new Domain.Listed(values)) : PickedFrom.listing(parameter, values));
        }
        Design array =
                Combinations.design(new InputModel(model.place(), parameters, rules, List.of()), strength, options);
        var cases = new ArrayList<Case>();
        for (Case row : array.cases()) {
            var chosen = new TreeMap<Integer, Choice>();
            row.values().forEach(value -> chosen.put(chosen.size(), choiceOf(chosen.size(), value)));
            completion
                    .complete(chosen, completion.valid())
                    .solution()
                    .map(model::caseOf)
                    .ifPresent(cases::add);
        }
        return Design.of(
                cases,
                array.criteria().stream()
                        .filter(criterion -> criterion.kind().equals("pairs"))
                        .map(pairs -> new Adapted(noun + "-pairs", pairs, each -> Factor.represented(each, factors)))
                        .toList());
    }

    private Choice choiceOf(int parameter, Value value) {
        Factor factor = factors.get(parameter);
        int index = factor.indexOf(value);
        Choice choice = index < 0 ? null : factor.choices().get(index);
        return choice != null && choice.value().key().equals(value.key()) ? choice : Choice.of("", value, false);
    }

    /** @param classes gets the parameters whose values stand for classes, any member of which may satisfy the rules */
    private List<Condition> rulesOverChoices(BitSet classes) {
        var rules = new ArrayList<Condition>();
        for (List<Condition> group : Condition.linked(model.rules())) {
            Term together = Condition.all(group);
            List<Integer> reads = together.variables().stream().boxed().toList();
            if (reads.stream().flatMap(i -> factors.get(i).choices().stream()).allMatch(Choice::isSingle)) {
                rules.addAll(group);
            } else {
                reads.forEach(classes::set);
                String text = group.stream().map(Condition::text).collect(Collectors.joining(" and "));
                var known = new ConcurrentHashMap<Map<Integer, Choice>, Boolean>();
                Predicate<Valuation> possible = values -> known.computeIfAbsent(
                        chosen(reads, values),
                        chosen -> !(completion.complete(chosen, together) instanceof Answer.Impossible));
                rules.add(new Condition(text, group.get(0).place(), new Term.Opaque(reads, possible)));
            }
        }
        return rules;
    }

    private Map<Integer, Choice> chosen(List<Integer> reads, Valuation values) {
        var chosen = new TreeMap<Integer, Choice>();
        for (int i : reads) {
            factors.get(i).choices().stream()
                    .filter(choice -> Objects.deepEquals(choice.value().sample(), values.get(i)))
                    .findFirst()
                    .ifPresent(choice -> chosen.put(i, choice));
        }
        return chosen;
    }
}
