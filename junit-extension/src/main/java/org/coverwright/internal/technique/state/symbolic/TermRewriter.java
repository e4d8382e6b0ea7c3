package org.coverwright.internal.technique.state.symbolic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.expression.Term;

/** Puts terms in the place of a term's variables. */
final class TermRewriter {
    private TermRewriter() {}

    /** The term with each variable replaced, and with what is then constant worked out. */
    static Term rewrite(Term term, Function<Term.Variable, Term> replacement) {
        if (term instanceof Term.Variable variable) {
            return replacement.apply(variable);
        } else if (term instanceof Term.Constant) {
            return term;
        } else if (term instanceof Term.Opaque opaque) {
            throw new IllegalArgumentException("A rule in Java can only be moved: " + opaque.reads());
        }
        return folded(term, child -> rewrite(child, replacement));
    }

    /** A condition whose variables from {@code first} on have been moved to other indexes, and the others replaced. */
    static Term move(Term term, int first, int by, Function<Term.Variable, Term> others) {
        if (term instanceof Term.Variable variable) {
            return variable.index() < first
                    ? others.apply(variable)
                    : new Term.Variable(variable.index() + by, variable.type());
        } else if (term instanceof Term.Opaque opaque) {
            // Only a record's rules are in Java, and they read nothing but its components.
            return by == 0
                    ? opaque
                    : new Term.Opaque(
                            opaque.reads().stream().map(index -> index + by).toList(),
                            values -> opaque.test().test(index -> values.get(index + by)));
        }
        return term instanceof Term.Constant ? term : folded(term, child -> move(child, first, by, others));
    }

    private static Term folded(Term term, UnaryOperator<Term> rewriting) {
        var children = new ArrayList<Term>();
        boolean constant = true;
        for (Term child : term.children()) {
            children.add(rewriting.apply(child));
            constant &= children.get(children.size() - 1) instanceof Term.Constant;
        }
        Term made = withChildren(term, children);
        if (constant && !(made instanceof Term.Constant)) {
            Object datum = made.evaluate(index -> null);
            return datum instanceof Rational || datum instanceof Boolean ? new Term.Constant(datum) : made;
        }
        return made;
    }

    private static Term withChildren(Term term, List<Term> children) {
        if (term instanceof Term.Arithmetic arithmetic) {
            return new Term.Arithmetic(arithmetic.operator(), children.get(0), children.get(1), arithmetic.floating());
        } else if (term instanceof Term.Comparison comparison) {
            return new Term.Comparison(comparison.relation(), children.get(0), children.get(1));
        } else if (term instanceof Term.In in) {
            return new Term.In(children.get(0), in.set());
        } else if (term instanceof Term.Not) {
            return not(children.get(0));
        } else if (term instanceof Term.LengthOf) {
            return children.get(0) instanceof Term.Constant text
                    ? new Term.Constant(Rational.of(SizedDomains.sizeOf(text.datum())))
                    : new Term.LengthOf((Term.Variable) children.get(0));
        } else if (term instanceof Term.And) {
            return all(children);
        } else if (term instanceof Term.Or) {
            return any(children);
        }
        throw new IllegalArgumentException("Unknown kind of term: " + term);
    }

    static Term not(Term condition) {
        return condition instanceof Term.Constant
                ? new Term.Constant(!condition.equals(Term.Constant.TRUE))
                : new Term.Not(condition);
    }

    static Term all(Collection<Term> conditions) {
        return join(conditions, Term.Constant.TRUE, Term.And::new);
    }

    static Term any(Collection<Term> conditions) {
        return join(conditions, Term.Constant.FALSE, Term.Or::new);
    }

    private static Term join(Collection<Term> conditions, Term neutral, Function<List<Term>, Term> junction) {
        var open = new ArrayList<Term>();
        for (Term condition : conditions) {
            if (!(condition instanceof Term.Constant)) {
                open.add(condition);
            } else if (!condition.equals(neutral)) {
                return not(neutral);
            }
        }
        return open.isEmpty() ? neutral : open.size() == 1 ? open.get(0) : junction.apply(open);
    }
}
