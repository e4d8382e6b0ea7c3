package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.Term;

/** What a rule says the tested code does. */
public sealed interface RuleOutcome {

    /**
     * @param values one for each of the table's outputs; for a formula, its {@linkplain OutcomeFormula#placeholder placeholder}
     * @param formulas by the index of their output
     */
    record Returns(List<Value> values, Map<Integer, OutcomeFormula> formulas) implements RuleOutcome {
        public Returns(List<Value> values) {
            this(values, Map.of());
        }

        /** The values, with each formula calculated for an input. */
        List<Value> at(List<Value> inputs, Supplier<String> described) {
            var calculated = new ArrayList<>(values);
            formulas.forEach((index, formula) -> calculated.set(index, formula.valueAt(inputs, described)));
            return calculated;
        }

        /** The condition that an output's value here and its value in another outcome are in the relation. */
        Term compared(ComparisonOperator relation, Returns other, int index, OutputColumn output) {
            return satisfies(
                    index,
                    output,
                    mine -> other.satisfies(index, output, theirs -> new Term.Comparison(relation, mine, theirs)));
        }

        private Term satisfies(int index, OutputColumn output, UnaryOperator<Term> test) {
            OutcomeFormula formula = formulas.get(index);
            return formula != null
                    ? formula.satisfies(test)
                    : test.apply(new Term.Constant(
                            output.type().datum(values.get(index).sample())));
        }
    }

    record Throws(Class<? extends Throwable> type) implements RuleOutcome {}

    /** The claim that no allowed input reaches the rule. */
    record MarkedImpossible() implements RuleOutcome {}
}
