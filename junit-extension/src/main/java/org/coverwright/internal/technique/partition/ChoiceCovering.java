package org.coverwright.internal.technique.partition;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.coverwright.Combine;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.design.VariedInputs;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ParameterValuation;

/** Puts each parameter's choices into cases: first combined as asked, then with a case for each uncovered item. */
final class ChoiceCovering {

    private final InputModel model;
    private final List<ParameterChoices> parameterChoices;
    private final boolean invalid;
    private final CaseCompletion completion;
    private final CaseVariation variation;
    private final NominalCases needed;

    /** @param invalid whether invalid cases are wanted */
    ChoiceCovering(InputModel model, List<ParameterChoices> parameterChoices, boolean invalid) {
        this.model = model;
        this.parameterChoices = parameterChoices;
        this.invalid = invalid;
        this.needed = new NominalCases(model.parameters(), parameterChoices);
        this.completion = new CaseCompletion(
                model, parameterChoices.stream().map(ParameterChoices::nominal).toList());
        this.variation = new CaseVariation(model, completion.base());
    }

    CaseCompletion completion() {
        return completion;
    }

    /** A criterion for each kind among the choices and the rule items. */
    List<ChoiceCriterion> criteria(List<RuleItem> ruleItems) {
        return Stream.concat(
                        parameterChoices.stream().map(ParameterChoices::kind),
                        ruleItems.stream().map(RuleItem::kind))
                .distinct()
                .sorted()
                .map(kind -> new ChoiceCriterion(kind, parameterChoices, ruleItems, completion, needed, invalid))
                .toList();
    }

    /** Designs the cases. Pairs of choices, and combinations of all, are reported under the given kinds. */
    Design design(
            Combine combine,
            String pairsKind,
            String combinationsKind,
            List<RuleItem> ruleItems,
            DesignOptions options) {
        long choices = parameterChoices.stream()
                .mapToLong(ofParameter -> ofParameter.choices().size())
                .max()
                .orElse(0);
        options.requireCasesWithinLimit(
                BigInteger.valueOf(choices), model.place(), "one parameter has that many choices", "Use fewer values");
        var combiner = new ChoiceCombiner(parameterChoices, completion, options);
        Design combined = switch (combine) {
            case ONE_AT_A_TIME -> Design.of(nominalCases(), List.of());
            case EACH_CHOICE -> combiner.tuples(1, pairsKind);
            case PAIRWISE -> combiner.tuples(2, pairsKind);
            case ALL -> combiner.all(invalid, combinationsKind);
        };
        List<ChoiceCriterion> criteria = criteria(ruleItems);
        var cases = new ArrayList<>(combined.cases());
        criteria.forEach(each -> coverRemaining(each, cases, each::isRuleItem));
        if (combine == Combine.ONE_AT_A_TIME) {
            combined.cases().forEach(needed::addWhole);
        } else {
            markFirstWithEachNominal(cases);
        }
        var allCriteria = new ArrayList<Criterion>(criteria);
        allCriteria.addAll(combined.criteria());
        return RangeSketch.addedTo(Design.of(cases, allCriteria), model, parameterChoices, combine);
    }

    /** The case that the others vary from, and a case for the middle value of each further stretch of a range. */
    private List<Case> nominalCases() {
        var cases = new LinkedHashMap<String, Case>();
        Consumer<List<Value>> add = values -> {
            Case made = variation.caseOf(values);
            cases.putIfAbsent(made.id(), made);
        };
        if (completion.valid().holds(ParameterValuation.of(completion.base()))) {
            add.accept(completion.base());
        }
        for (int i = 0; i < parameterChoices.size(); i++) {
            for (ValueChoice middle : parameterChoices.get(i).middles()) {
                completion
                        .complete(Map.of(i, middle), completion.valid())
                        .solution()
                        .ifPresent(add);
            }
        }
        return List.copyOf(cases.values());
    }

    /** For each choice that is no item, such as a nominal value, marks the first valid case that has it as needed. */
    private void markFirstWithEachNominal(List<Case> cases) {
        for (int i = 0; i < parameterChoices.size(); i++) {
            int parameter = i;
            for (ValueChoice choice : parameterChoices.get(i).choices()) {
                if (!choice.counted()) {
                    cases.stream()
                            .filter(each -> each.valid()
                                    && each.inputs()
                                            .get(parameter)
                                            .value()
                                            .key()
                                            .equals(choice.value().key()))
                            .findFirst()
                            .ifPresent(first -> needed.add(first, List.of(parameter)));
                }
            }
        }
    }

    /**
     * Adds a case for each item that none of the cases exercises.
     *
     * @param titled says which items give their description to their case as its title
     */
    void coverRemaining(ChoiceCriterion criterion, List<Case> cases, IntPredicate titled) {
        var covered = new BitSet();
        // Once the base case has been counted, a case that varies it can add only what it changes.
        boolean hasBase = cases.stream()
                .anyMatch(each -> each.valid()
                        && each.inputs() instanceof VariedInputs varied
                        && varied.changes().isEmpty());
        Consumer<Case> count = each -> {
            if (hasBase
                    && each.inputs() instanceof VariedInputs varied
                    && !varied.changes().isEmpty()) {
                criterion.planned(each, varied.changes().keySet(), covered::set);
            } else {
                criterion.planned(each, covered::set);
            }
        };
        cases.forEach(count);
        for (int item = covered.nextClearBit(0); item < criterion.size(); item = covered.nextClearBit(item + 1)) {
            String title = titled.test(item) ? criterion.describe(item) : "";
            criterion.witness(item).map(variation::caseOf).ifPresent(witness -> {
                cases.add(witness.titled(title));
                count.accept(witness);
            });
        }
    }
}
