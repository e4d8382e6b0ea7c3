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
 * A way to break one {@code @ValidWhen} rule, the same for every technique: valid values that obey the constraints and
 * the other rules, so that nothing masks the broken one. If the rule cannot be broken alone, as few other rules as
 * necessary are broken with it. Only a rule that cannot be broken at all is infeasible.
 *
 * @param witness values that break the rule in this way
 * @param shown the condition under which valid values count as breaking the rule
 * @param alone whether such values obey all other rules
 */
public record RuleBreach(ModelCondition rule, SolverAnswer witness, Term shown, boolean alone) {

    /** Why a rule without a witness is infeasible. */
    public static final String UNBREAKABLE = "no valid values that the constraints allow break it";

    /** A breach of each {@code @ValidWhen} rule, by values near the given ones. That list may be empty. */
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
     * A breach of each {@code @ValidWhen} rule.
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
