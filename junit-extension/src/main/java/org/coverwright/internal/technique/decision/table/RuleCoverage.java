package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.InfeasibleItem;

/** A table's rules. A case exercises those that make its outcome. */
final class RuleCoverage implements Criterion {

    static final String KIND = "rules";

    private final TableInputSpace space;
    private final RuleHits hits;
    private final List<Integer> rules;
    private final int[] itemOfRule;
    private final List<InfeasibleItem> infeasible = new ArrayList<>();
    private final int undecided;

    RuleCoverage(TableInputSpace space, RuleHits hits, TableAnalysis analysis) {
        this.space = space;
        this.hits = hits;
        this.rules = IntStream.range(0, hits.size())
                .filter(rule -> !analysis.infeasible().containsKey(rule))
                .boxed()
                .sorted(Comparator.comparingInt(hits::written))
                .toList();
        this.itemOfRule = new int[hits.size()];
        Arrays.fill(itemOfRule, -1);
        for (int item = 0; item < rules.size(); item++) {
            itemOfRule[rules.get(item)] = item;
        }
        analysis.infeasible()
                .forEach((rule, cause) -> infeasible.add(new InfeasibleItem(nameOf(rule), cause, hits.rule(rule))));
        this.undecided = rules.size() - analysis.examples().size();
    }

    private String nameOf(int rule) {
        return hits.rule(rule).name() + " (" + hits.rule(rule).position() + ")";
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public int size() {
        return rules.size();
    }

    @Override
    public String describe(int item) {
        return nameOf(rules.get(item));
    }

    @Override
    public Object key(int item) {
        return hits.rule(rules.get(item));
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        if (testCase.valid()) {
            Arrays.stream(hits.deciding(hits.at(space.locate(TableDesigner.valuesOf(testCase)))))
                    .map(rule -> itemOfRule[rule])
                    .filter(item -> item >= 0)
                    .forEach(items);
        }
    }

    @Override
    public List<InfeasibleItem> infeasible() {
        return infeasible;
    }

    @Override
    public int undecided() {
        return undecided;
    }
}
