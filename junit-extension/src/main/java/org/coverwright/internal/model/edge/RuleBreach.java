package org.coverwright.internal.model.edge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.CanonicalSolution;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.ListEdits;

/**
 * How one rule of validity is broken, under every technique: by valid values that obey the constraints and every other
 * rule of validity, so that nothing masks it. A rule that cannot be broken alone is broken together with those others,
 * and only those, that it takes. Only a rule that cannot be broken at all is infeasible.
 *
 * @param witness values that break it so
 * @param shown holds of the valid values that count as having broken it
 * @param alone whether those obey all other rules
 */
public record RuleBreach(ModelCondition rule, SolverAnswer witness, Term shown, boolean alone) {

    /** Why a rule without a witness is infeasible. */
    public static final String UNBREAKABLE = "no valid values that the constraints allow break it";

    /** For each rule of validity, with values that are near the given ones, of which there may be none. */
    public static List<RuleBreach> near(InputModel model, DomainSolver solver, List<Value> near) {
        List<List<Value>> favourites = IntStream.range(0, model.parameters().size())
                .mapToObj(index -> near.isEmpty() ? List.<Value>of() : List.of(near.get(index)))
                .toList();
        return of(
                model,
                rules -> CanonicalSolution.of(
                        solver, Term.and(model.allowed(), ModelCondition.all(rules)), Map.of(), favourites));
    }

    /**
     * For each rule of validity.
     *
     * @param search finds valid values that obey the constraints and the given rules
     */
    public static List<RuleBreach> of(InputModel model, Function<List<ModelCondition>, SolverAnswer> search) {
        return IntStream.range(0, model.validWhen().size())
                .mapToObj(index -> of(model, index, search))
                .toList();
    }

    private static RuleBreach of(InputModel model, int index, Function<List<ModelCondition>, SolverAnswer> search) {
        var others = new ArrayList<>(model.validWhen());
        ModelCondition rule = others.remove(index);
        var broken = new ModelCondition(rule.text(), rule.place(), new Term.Not(rule.term()));
        List<ModelCondition> alone = ListEdits.with(model.validWhen(), index, broken);
        SolverAnswer witness = search.apply(alone);
        if (!(witness instanceof SolverAnswer.Impossible) || others.isEmpty()) {
            return new RuleBreach(rule, witness, ModelCondition.all(alone), true);
        }
        var obeyed = new ArrayList<>(List.of(broken));
        witness = search.apply(obeyed);
        for (ModelCondition other : witness instanceof SolverAnswer.Found ? others : List.<ModelCondition>of()) {
            obeyed.add(other);
            if (search.apply(obeyed) instanceof SolverAnswer.Found found) {
                witness = found;
            } else {
                obeyed.remove(obeyed.size() - 1);
            }
        }
        return new RuleBreach(rule, witness, broken.term(), false);
    }

    /** Whether the case counts as having broken the rule. An invalid value would hide the rule. */
    public boolean isShownBy(Case testCase) {
        return !testCase.valid()
                && testCase.inputs().stream().allMatch(input -> input.value().valid())
                && shown.holds(ParameterValuation.of(testCase));
    }
}
