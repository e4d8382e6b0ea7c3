package org.coverwright.internal.combination;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Infeasible;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.Term;
import org.coverwright.internal.logic.Valuation;

/** For each rule of validity, a case of valid values that breaks it: alone if that can be done, so that nothing masks it. */
final class Breaches implements Criterion {
    private final InputModel model;
    private final List<Integer> breakable = new ArrayList<>();
    private final BitSet alone = new BitSet();
    private final List<Infeasible> unbreakable = new ArrayList<>();
    private final List<Case> cases;

    private Breaches(InputModel model, Slices slices, List<Case> earlier, int[] near) {
        this.cases = new ArrayList<>(earlier);
        this.model = model;
        for (int i = 0; i < model.validWhen().size(); i++) {
            Condition rule = model.validWhen().get(i);
            var broken = new Condition(rule.text(), rule.place(), new Term.Not(rule.term()));
            var rules = new ArrayList<>(model.validWhen());
            rules.set(i, broken);
            Slice slice = slices.obeying(rules);
            alone.set(i, !slice.space.isEmpty());
            slice = alone.get(i) ? slice : slices.obeying(List.of(broken));
            if (slice.space.isEmpty()) {
                unbreakable.add(
                        new Infeasible(describe(rule), "no allowed combination of the listed values breaks it"));
                continue;
            }
            breakable.add(i);
            int index = i;
            if (cases.stream().noneMatch(each -> shows(each, index))) {
                int[] row = BaseVariations.nearest(slice.space, near, Space.NO_COLUMNS)
                        .orElseThrow();
                cases.add(slice.caseOf(row).invalid());
            }
        }
    }

    /** @param near the row that the new cases keep close to */
    static Design addTo(Design design, InputModel model, Slices slices, int[] near) {
        if (model.validWhen().isEmpty()) {
            return design;
        }
        var breaches = new Breaches(model, slices, design.cases(), near);
        var criteria = new ArrayList<>(design.criteria());
        criteria.add(breaches);
        boolean noCaseServesTwo = breaches.alone.cardinality() == breaches.size();
        return design.withCases(breaches.cases).withCriteria(criteria).withMinimal(design.minimal() && noCaseServesTwo);
    }

    private boolean shows(Case testCase, int rule) {
        if (testCase.valid()
                || !testCase.inputs().stream().allMatch(input -> input.value().valid())) {
            return false;
        }
        Valuation values = Valuation.of(testCase);
        List<Integer> broken = IntStream.range(0, model.validWhen().size())
                .filter(i -> !model.validWhen().get(i).term().holds(values))
                .boxed()
                .toList();
        return broken.contains(rule) && (broken.size() == 1 || !alone.get(rule));
    }

    private static String describe(Condition rule) {
        return "not (" + rule.text() + ")";
    }

    @Override
    public String kind() {
        return "broken-rules";
    }

    @Override
    public int size() {
        return breakable.size();
    }

    @Override
    public String describe(int item) {
        return describe(model.validWhen().get(breakable.get(item)));
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        IntStream.range(0, size())
                .filter(item -> shows(testCase, breakable.get(item)))
                .forEach(items);
    }

    @Override
    public List<Infeasible> infeasible() {
        return unbreakable;
    }
}
