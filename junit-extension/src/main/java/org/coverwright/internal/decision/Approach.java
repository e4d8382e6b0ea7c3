package org.coverwright.internal.decision;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.Rational;
import org.coverwright.internal.logic.ComparisonEdges;
import org.coverwright.internal.logic.DecidingValues;
import org.coverwright.internal.logic.EdgePoint;
import org.coverwright.internal.logic.Operator;
import org.coverwright.internal.logic.Relation;
import org.coverwright.internal.logic.Term;
import org.coverwright.internal.logic.Valuation;
import org.jspecify.annotations.Nullable;

/**
 * One place to test a condition in a heading: at one of its {@linkplain ComparisonEdges edges}, or at a value without
 * order that decides it.
 *
 * @param inside whether the condition holds there
 * @param line whose sides are to be as near each other as they can be; null if there is no distance
 */
record Approach(String text, boolean inside, Term condition, Term.@Nullable Comparison line) {

    static List<Approach> to(Term whole, List<Parameter> parameters) {
        var approaches = new ArrayList<Approach>();
        for (EdgePoint point :
                ComparisonEdges.of(List.of(whole), ComparisonEdges.stepped(List.of(whole), parameters))) {
            String text = "point " + (approaches.size() + 1) + ", " + point.position() + " the condition";
            approaches.add(new Approach(text, point.inside(), point.region(), point.line()));
        }
        for (DecidingValues.Flip flip : DecidingValues.of(whole, parameters)) {
            String text = "point " + (approaches.size() + 1) + ", where " + flip.text() + " decides";
            approaches.add(new Approach(text, flip.inside(), flip.region(), null));
        }
        return approaches;
    }

    /** The same approach, met only by inputs that are as near the line as these. */
    Approach asNearAs(List<Value> values) {
        if (line == null) {
            return this;
        }
        var distance = new Term.Arithmetic(Operator.MINUS, line.left(), line.right());
        if (!(distance.evaluate(Valuation.of(values)) instanceof Rational reached)) {
            return new Approach(text, inside, condition, null);
        }
        Term asNear = new Term.Comparison(Relation.EQUAL, distance, new Term.Constant(reached));
        return new Approach(text, inside, Term.and(condition, asNear), null);
    }
}
