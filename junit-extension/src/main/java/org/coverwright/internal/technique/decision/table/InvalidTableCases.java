package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.edge.BrokenRuleCriterion;
import org.coverwright.internal.model.edge.RuleBreach;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.CanonicalSolution;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.ListEdits;

/**
 * The invalid cases of a table or a graph, which its rules say nothing about. Where possible, each case is invalid in
 * one way only. This criterion's items are the invalid values; a {@link BrokenRuleCriterion} counts the broken rules.
 */
public final class InvalidTableCases extends ListedCriterion<String> {

    public static final String KIND = "invalid-values";

    private final InputModel model;
    private final List<List<Value>> validInputs;
    private final DomainSolver solver;
    private final List<Case> cases = new ArrayList<>();

    /** Each item's number, by the index of its parameter and the key of its value. */
    private final Map<List<Object>, Integer> numbers = new HashMap<>();

    private InvalidTableCases(InputModel model, List<List<Value>> validInputs) {
        super(KIND);
        this.model = model;
        this.validInputs = validInputs.stream().map(model::unmasked).toList();
        this.solver = new DomainSolver(model.parameters());
    }

    /**
     * @param valid inputs from which a case takes its other values
     * @param beyondRanges whether to step outside each range too
     */
    public static Design of(InputModel model, List<List<Value>> valid, boolean beyondRanges) {
        var values = new InvalidTableCases(model, valid);
        for (int index = 0; index < model.parameters().size(); index++) {
            Domain domain = model.parameters().get(index).domain();
            boolean wanted = beyondRanges || domain instanceof Domain.Listed;
            for (Value value : wanted ? domain.representatives() : List.<Value>of()) {
                if (!value.valid()) {
                    values.add(index, value);
                }
            }
        }
        boolean any = values.size() + values.infeasible().size() > 0;
        return BrokenRuleCriterion.addTo(
                Design.of(values.cases, any ? List.of(values) : List.of()),
                model,
                RuleBreach.near(model, values.solver, List.of()));
    }

    /**
     * Adds an invalid value and its case, which obeys every rule of validity that it can, so as not to mask the value.
     */
    private void add(int index, Value value) {
        String item = new ParameterValue(model.parameters().get(index).name(), value).toString();
        Term obeyed = model.nesting().withPresent(List.of(index), model.allowed());
        SolverAnswer answer = inputWith(index, value, obeyed);
        if (answer instanceof SolverAnswer.Impossible) {
            ruleOut(new InfeasibleItem(item, "it cannot go with " + ModelCondition.texts(model.constraints())));
            return;
        }
        for (ModelCondition rule : model.validWhen()) {
            Term stricter = Term.and(obeyed, rule.term());
            if (inputWith(index, value, stricter) instanceof SolverAnswer.Found found) {
                obeyed = stricter;
                answer = found;
            }
        }
        numbers.put(List.of(index, value.key()), enter(item));
        leaveUndecided(answer instanceof SolverAnswer.Undecided ? 1 : 0);
        answer.solution().map(model::caseOf).ifPresent(cases::add);
    }

    private SolverAnswer inputWith(int index, Value value, Term condition) {
        List<List<Value>> favourites = IntStream.range(0, model.parameters().size())
                .mapToObj(i ->
                        validInputs.stream().limit(1).map(input -> input.get(i)).toList())
                .toList();
        return validInputs.stream()
                .map(input -> ListEdits.with(input, index, value))
                .filter(input -> condition.holds(ParameterValuation.of(input)))
                .findFirst()
                .<SolverAnswer>map(SolverAnswer.Found::new)
                .orElseGet(() -> CanonicalSolution.of(solver, condition, Map.of(index, value), favourites));
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        List<Value> values = testCase.values();
        int[] invalid = IntStream.range(0, values.size())
                .filter(i -> !values.get(i).valid())
                .toArray();
        Integer item = invalid.length == 1
                ? numbers.get(List.of(invalid[0], values.get(invalid[0]).key()))
                : null;
        if (item != null) {
            items.accept(item);
        }
    }
}
