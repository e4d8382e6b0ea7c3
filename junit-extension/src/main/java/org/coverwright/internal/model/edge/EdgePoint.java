package org.coverwright.internal.model.edge;

import java.util.List;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;

/**
 * A place to test at an edge of a condition. Its inputs are those that meet {@link #region} and are nearest to
 * {@link #line}; {@link DomainSolver#closest} finds them, under whatever else a technique demands.
 *
 * @param rule the index of the first rule that draws the edge
 * @param inside whether the condition holds there
 * @param region the inputs on this side of the edge for which the edge alone decides the condition
 * @param line equates the quantity that the condition compares, such as {@code a + b}, with its value at this point
 */
public record EdgePoint(int rule, EdgePointKind kind, boolean inside, Term region, Term.Comparison line) {

    public enum EdgePointKind {
        /** The last value before the edge. */
        NEAREST,
        /** The value after the nearest, going away from the edge. */
        NEXT,
        /** A value that the condition lists, and that has listed values on both sides. */
        MEMBER
    }

    public Term quantity() {
        return line.left();
    }

    /** Whether all inputs at the point share the value or the length of one parameter. Under {@code a % 4} they do not. */
    public boolean fixesItsParameter() {
        return quantity() instanceof Term.Variable || quantity() instanceof Term.LengthOf;
    }

    /** The part of the region in which the quantity has the same value as for these inputs. */
    public Term reachedAsBy(List<Value> values) {
        return quantity().evaluate(ParameterValuation.of(values)) instanceof Rational reached
                ? Term.and(
                        new Term.Comparison(ComparisonOperator.EQUAL, quantity(), new Term.Constant(reached)), region)
                : region;
    }

    /** Where the point lies, in words that the condition's name can follow. */
    public String position() {
        return switch (kind) {
            case NEAREST -> inside ? "just inside" : "just outside";
            case NEXT -> inside ? "one step inside" : "one step outside";
            case MEMBER -> "listed in";
        };
    }
}
