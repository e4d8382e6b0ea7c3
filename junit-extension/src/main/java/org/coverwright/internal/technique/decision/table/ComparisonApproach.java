package org.coverwright.internal.technique.decision.table;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.edge.ComparisonEdges;
import org.coverwright.internal.model.edge.DecidingValues;
import org.coverwright.internal.model.edge.EdgePoint;
import org.coverwright.internal.model.expression.ArithmeticOperator;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/**
 * One place to test a column that is headed by a condition, such as {@code a <= b}: at one of the condition's
 * {@linkplain ComparisonEdges edges}, or at an unordered value that decides the condition.
 *
 * @param inside whether the condition holds there
 * @param line the comparison whose two sides should be as near each other as they can be; null if there is none
 */
record ComparisonApproach(String text, boolean inside, Term condition, Term.@Nullable Comparison line) {

    static List<ComparisonApproach> to(Term whole, List<ModelParameter> parameters) {
        var approaches = new ArrayList<ComparisonApproach>();
        for (EdgePoint point :
                ComparisonEdges.of(List.of(whole), ComparisonEdges.stepped(List.of(whole), parameters))) {
            String text = "point " + (approaches.size() + 1) + ", " + point.position() + " the condition";
            approaches.add(new ComparisonApproach(text, point.inside(), point.region(), point.line()));
        }
        for (DecidingValues.DecidingValue flip : DecidingValues.of(whole, parameters)) {
            String text = "point " + (approaches.size() + 1) + ", where " + flip.text() + " decides";
            approaches.add(new ComparisonApproach(text, flip.inside(), flip.region(), null));
        }
        return approaches;
    }

    /** Any input for which the condition holds. */
    static ComparisonApproach where(Term condition) {
        return new ComparisonApproach("", true, condition, null);
    }

    /** A narrower approach, which is met only by inputs that are exactly as far from the line as these values. */
    ComparisonApproach asNearAs(List<Value> values) {
        if (line == null) {
            return this;
        }
        var distance = new Term.Arithmetic(ArithmeticOperator.MINUS, line.left(), line.right());
        if (!(distance.evaluate(ParameterValuation.of(values)) instanceof Rational reached)) {
            return new ComparisonApproach(text, inside, condition, null);
        }
        Term asNear = new Term.Comparison(ComparisonOperator.EQUAL, distance, new Term.Constant(reached));
        return new ComparisonApproach(text, inside, Term.and(condition, asNear), null);
    }
}
