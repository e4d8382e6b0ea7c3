package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;

/** The criterion {@code rules}. A case exercises the rules that decide its outcome. */
final class RuleCoverage extends ListedCriterion<Integer> {

    static final String KIND = "rules";

    private final TableInputSpace space;
    private final RuleHits hits;
    private final List<TableRule> ruleOfItem = new ArrayList<>();

    RuleCoverage(TableInputSpace space, RuleHits hits, TableAnalysis analysis) {
        super(KIND);
        this.space = space;
        this.hits = hits;
        IntStream.range(0, hits.size())
                .filter(rule -> !analysis.infeasible().containsKey(rule))
                .boxed()
                .sorted(Comparator.comparingInt(hits::writtenIndex))
                .forEach(rule -> ruleOfItem.add(enter(rule), hits.rule(rule)));
        analysis.infeasible()
                .forEach((rule, cause) -> ruleOut(new InfeasibleItem(words(rule), cause, hits.rule(rule))));
        leaveUndecided(size() - analysis.examples().size());
    }

    @Override
    protected String words(Integer rule) {
        return hits.rule(rule).name() + " (" + hits.rule(rule).position() + ")";
    }

    @Override
    public Object key(int item) {
        return ruleOfItem.get(item);
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        if (testCase.valid()) {
            for (int rule : hits.deciding(hits.rulesAt(space.locate(testCase.values())), testCase.values())) {
                Optional.ofNullable(numberOf(rule)).ifPresent(items::accept);
            }
        }
    }
}
