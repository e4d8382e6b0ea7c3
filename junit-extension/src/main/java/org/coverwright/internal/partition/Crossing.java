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
import org.coverwright.internal.combination.Combinations;
import org.coverwright.internal.design.Adapted;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Parameter;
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
        var parameters = new ArrayList<Parameter>();
        for (int i = 0; i < factors.size(); i++) {
            List<Value> values = factors.get(i).choices().stream()
                    .map(Choice::value)
                    .filter(Value::valid)
                    .toList();
            parameters.add(model.parameters().get(i).with(new Domain.Listed(values)));
        }
        Design array = Combinations.design(
                new InputModel(model.place(), parameters, rulesOverChoices(), List.of()), strength, options);
        var cases = new ArrayList<Case>();
        for (Case row : array.cases()) {
            var chosen = new TreeMap<Integer, Choice>();
            row.inputs().forEach(input -> chosen.put(chosen.size(), choiceOf(chosen.size(), input.value())));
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
        return factor.choices().get(factor.indexOf(value));
    }

    private List<Condition> rulesOverChoices() {
        var rules = new ArrayList<Condition>();
        for (List<Condition> group : linked(model.rules())) {
            Term together = Condition.all(group);
            List<Integer> reads = together.variables().stream().boxed().toList();
            if (reads.stream().flatMap(i -> factors.get(i).choices().stream()).allMatch(Choice::isSingle)) {
                rules.addAll(group);
            } else {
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

    /** The rules in groups that share no parameter. */
    private static List<List<Condition>> linked(List<Condition> rules) {
        var groups = new ArrayList<List<Condition>>();
        for (Condition rule : rules) {
            BitSet reads = rule.term().variables();
            var joined = new ArrayList<Condition>();
            groups.removeIf(group -> Condition.all(group).variables().intersects(reads) && joined.addAll(group));
            joined.add(rule);
            groups.add(joined);
        }
        return groups;
    }
}
