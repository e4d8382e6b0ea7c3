package org.coverwright.internal.technique.decision.table;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/**
 * The criterion {@code formula-values}. Each formula must give two different results where its rule decides, so that
 * code which returns a constant cannot pass for it. One item is a certain result, and the other is any different one.
 * A formula with a cap or a floor has a third, since those two results may be just the cap and the floor.
 */
final class FormulaCoverage extends ListedCriterion<FormulaCoverage.FormulaItem> {

    enum WantedResult {
        FIRST,
        OTHER,
        /** None of the formula's {@linkplain OutcomeFormula#fixedResults fixed results}. */
        CALCULATED
    }

    record FormulaItem(int rule, int output, WantedResult wanted) {
        FormulaItem with(WantedResult other) {
            return new FormulaItem(rule, output, other);
        }
    }

    /** A formula's result, which may be null, and an input that gives it. */
    private record FormulaResult(@Nullable Object datum, List<Value> input) {}

    private final RuleTable table;
    private final TableInputSpace space;
    private final RuleHits hits;
    private final RegionSearch search;
    private final Map<FormulaItem, FormulaResult> firstResults = new HashMap<>();
    private final List<List<Value>> added = new ArrayList<>();

    /**
     * @param examples an input for each rule that decides any
     * @param chosen the inputs that are cases already
     */
    FormulaCoverage(
            RuleTable table,
            TableInputSpace space,
            RuleHits hits,
            RegionSearch search,
            Map<Integer, List<Value>> examples,
            List<List<Value>> chosen) {
        super("formula-values");
        this.table = table;
        this.space = space;
        this.hits = hits;
        this.search = search;
        var inputsByRule = new HashMap<Integer, List<List<Value>>>();
        for (List<Value> input : chosen) {
            Arrays.stream(decidingRules(input))
                    .forEach(rule -> inputsByRule
                            .computeIfAbsent(rule, key -> new ArrayList<>())
                            .add(input));
        }
        examples.forEach((rule, example) -> {
            List<List<Value>> inputs = inputsByRule.computeIfAbsent(rule, key -> new ArrayList<>());
            for (int output : hits.rule(rule).formulas().keySet()) {
                if (inputs.isEmpty()) {
                    inputs.add(example);
                    added.add(example);
                }
                addItems(new FormulaItem(rule, output, WantedResult.FIRST), inputs);
            }
        });
    }

    /** The inputs that the formulas need beyond those that were chosen. */
    List<List<Value>> addedInputs() {
        return added;
    }

    private int[] decidingRules(List<Value> input) {
        return hits.deciding(hits.rulesAt(space.locate(input)), input);
    }

    private OutcomeFormula formulaOf(FormulaItem item) {
        return requireNonNull(hits.rule(item.rule()).formulas().get(item.output()));
    }

    private @Nullable Object resultOf(FormulaItem item, List<Value> input) {
        return formulaOf(item).datumAt(space.masked(input));
    }

    private void addItems(FormulaItem first, List<List<Value>> inputs) {
        // A null shows nothing of a formula, so it is the first result only if the cases have no other.
        List<Value> start = inputs.stream()
                .filter(input -> resultOf(first, input) != null)
                .findFirst()
                .orElse(inputs.get(0));
        if (resultOf(first, start) == null) {
            start = findOther(first, Collections.singleton(null), inputs).witnesses().stream()
                    .map(RegionSearch.RegionWitness::values)
                    .findFirst()
                    .orElse(start);
        }
        var result = new FormulaResult(resultOf(first, start), start);
        firstResults.put(first, result);
        enter(first);
        if (!formulaOf(first).fixedResults().isEmpty()) {
            addItem(first.with(WantedResult.CALCULATED), inputs);
        }
        addItem(first.with(WantedResult.OTHER), inputs);
    }

    private void addItem(FormulaItem item, List<List<Value>> inputs) {
        if (inputs.stream().anyMatch(input -> meets(item, resultOf(item, input)))) {
            enter(item);
            return;
        }
        RegionSearch.RegionAnswer answer = findOther(item, avoidedBy(item), inputs);
        if (answer.isImpossible()) {
            ruleOut(new InfeasibleItem(words(item), "the formula has no such result wherever the rule decides"));
        } else {
            enter(item);
            leaveUndecided(answer.isFound() ? 0 : 1);
        }
    }

    private Set<? extends @Nullable Object> avoidedBy(FormulaItem item) {
        return item.wanted() == WantedResult.CALCULATED
                ? formulaOf(item).fixedResults()
                : Collections.singleton(firstResult(item).datum());
    }

    private boolean meets(FormulaItem item, @Nullable Object datum) {
        return item.wanted() == WantedResult.FIRST
                ? Objects.equals(datum, firstResult(item).datum())
                : datum != null && !avoidedBy(item).contains(datum);
    }

    /** Searches for an input with a result that is neither null nor a given one, and makes it a case. */
    private RegionSearch.RegionAnswer findOther(
            FormulaItem item, Set<? extends @Nullable Object> known, List<List<Value>> inputs) {
        Term different = formulaOf(item)
                .satisfies(value -> Term.and(
                        new Term.And(known.stream()
                                .<Term>map(each ->
                                        new Term.Comparison(ComparisonOperator.UNEQUAL, value, new Term.Constant(each)))
                                .toList()),
                        value instanceof Term.Arithmetic
                                ? new Term.Comparison(ComparisonOperator.EQUAL, value, value)
                                : new Term.Comparison(ComparisonOperator.UNEQUAL, value, new Term.Constant(null))));
        ComparisonApproach winning = hits.winning(item.rule());
        RegionSearch.RegionAnswer answer = search.find(
                hits.box(item.rule()),
                hits.boxesHiding(item.rule()),
                ComparisonApproach.where(winning == null ? different : Term.and(different, winning.condition())));
        if (answer.isFound()) {
            inputs.add(answer.first().values());
            added.add(answer.first().values());
        }
        return answer;
    }

    private FormulaResult firstResult(FormulaItem item) {
        return requireNonNull(firstResults.get(item.with(WantedResult.FIRST)));
    }

    @Override
    protected String words(FormulaItem item) {
        String subject = hits.rule(item.rule()).name() + ": "
                + table.outputs().get(item.output()).name();
        if (item.wanted() == WantedResult.CALCULATED) {
            return subject + " other than zero and its formula's fixed results";
        }
        List<Value> input = firstResult(item).input();
        return subject
                + (item.wanted() == WantedResult.FIRST ? "=" : " other than ")
                + formulaOf(item)
                        .valueAt(space.masked(input), () -> space.describe(input))
                        .label();
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        List<Value> input = testCase.values();
        for (int rule : testCase.valid() ? decidingRules(input) : new int[0]) {
            for (int output : hits.rule(rule).formulas().keySet()) {
                var first = new FormulaItem(rule, output, WantedResult.FIRST);
                Object result = resultOf(first, input);
                for (WantedResult wanted : WantedResult.values()) {
                    Integer number = numberOf(first.with(wanted));
                    if (number != null && meets(first.with(wanted), result)) {
                        items.accept(number);
                    }
                }
            }
        }
    }
}
