package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.combination.CombinationDesigner;
import org.coverwright.internal.technique.combination.GreedyCases;

/**
 * A grammar's choices as a model for the combination generator. Each is a parameter whose values index its options. A
 * choice inside an alternative or an optional part has one more value, unused, for when that part is not taken.
 */
record ChoiceFactors(List<ChoiceFactor> factors) {
    private static final String UNUSED = "-1";
    private static final ModelLocation PLACE = new ModelLocation("a rule's choices");

    /** A factor is used when its parent takes an option from {@code first} to {@code last}. */
    record FactorGuard(int parent, int first, int last) {
        static final FactorGuard NONE = new FactorGuard(-1, 0, 0);
    }

    record ChoiceFactor(int options, FactorGuard guard) {
        boolean isGuarded() {
            return guard.parent() >= 0;
        }
    }

    /** The cost of {@link #rows}: the number of tuples, feasible or not. */
    double work(int strength) {
        double[] tuples = new double[strength + 1];
        tuples[0] = 1;
        for (ChoiceFactor factor : factors) {
            for (int t = strength; t > 0; t--) {
                tuples[t] += tuples[t - 1] * (factor.options() + (factor.isGuarded() ? 1 : 0));
            }
        }
        return tuples[strength];
    }

    /** A covering array: in each row, the index of each factor's option, or -1 where it is unused. */
    List<int[]> rows(int strength, DesignOptions options) {
        List<Case> cases = strength == factors.size()
                ? CombinationDesigner.design(model(), strength, options).cases()
                : GreedyCases.of(model(), strength, options);
        return cases.stream()
                .map(row -> row.inputs().stream()
                        .mapToInt(input -> Integer.parseInt(input.value().label()))
                        .toArray())
                .toList();
    }

    private InputModel model() {
        ValueType type = ValueTypes.of(String.class);
        var parameters = new ArrayList<ModelParameter>();
        var constraints = new ArrayList<ModelCondition>();
        for (ChoiceFactor factor : factors) {
            var values = new ArrayList<Value>();
            indexes(0, factor.options() - 1).forEach(index -> values.add(ValueLabels.constant(index)));
            if (factor.isGuarded()) {
                FactorGuard guard = factor.guard();
                values.add(ValueLabels.constant(UNUSED));
                Term unused = new Term.In(new Term.Variable(parameters.size(), type), MemberSet.of(UNUSED));
                var enabling = new MemberSet(new LinkedHashSet<>(indexes(guard.first(), guard.last())), false);
                Term taken = new Term.In(new Term.Variable(guard.parent(), type), enabling);
                constraints.add(new ModelCondition("used only if taken", PLACE, Term.or(taken, unused)));
                constraints.add(new ModelCondition("used if taken", PLACE, new Term.Not(Term.and(taken, unused))));
            }
            parameters.add(new ModelParameter("choice " + parameters.size(), type, new Domain.Listed(values)));
        }
        return new InputModel(PLACE, parameters, constraints, List.of());
    }

    private static List<String> indexes(int first, int last) {
        return IntStream.rangeClosed(first, last).mapToObj(Integer::toString).toList();
    }
}
