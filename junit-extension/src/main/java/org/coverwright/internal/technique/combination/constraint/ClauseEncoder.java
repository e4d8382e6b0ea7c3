package org.coverwright.internal.technique.combination.constraint;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * Turns a rule into clauses over listed values. And, or and not keep their structure. A comparison or Java code becomes
 * a decision diagram, in which choices that leave the same partial result share a node, so that a long sum is not
 * enumerated.
 */
public final class ClauseEncoder {
    private static final int MOST_EVALUATIONS = 5_000_000;
    private static final int MOST_CALLS = 1_000_000;

    private final List<List<Value>> values;

    /** The formula for each term that is wanted false, and for each that is wanted true. Rules may share their terms. */
    private final IdentityHashMap<Term, RowFormula> whereFalse = new IdentityHashMap<>();

    private final IdentityHashMap<Term, RowFormula> whereTrue = new IdentityHashMap<>();

    /** The nodes of the current rule's diagrams. */
    private Map<List<Object>, RowFormula> nodes = Map.of();

    private int evaluations;

    /** @param values the listed values of each parameter */
    public ClauseEncoder(List<List<Value>> values) {
        this.values = values;
    }

    public List<RuleClause> clauses(ModelCondition rule) {
        nodes = new HashMap<>();
        evaluations = 0;
        var clauses = new ArrayList<RuleClause>(1);
        split(rule, formula(rule, rule.term(), true), clauses);
        return clauses;
    }

    /**
     * Splits a formula into clauses. "a implies b and c" becomes two as well, so that a rule by which one parameter
     * controls many is checked in small pieces.
     */
    private static void split(ModelCondition rule, RowFormula formula, List<RuleClause> clauses) {
        if (formula instanceof RowFormula.AllOrAny junction) {
            if (junction.all) {
                for (RowFormula part : junction.parts) {
                    split(rule, part, clauses);
                }
                return;
            }
            var simple = new ArrayList<RowFormula>(junction.parts.length);
            var compound = new ArrayList<RowFormula>();
            for (RowFormula part : junction.parts) {
                (part instanceof RowFormula.AllOrAny ? compound : simple).add(part);
            }
            if (compound.size() == 1) {
                RowFormula others = RowFormula.join(false, simple.toArray(new RowFormula[0]));
                for (RowFormula part : ((RowFormula.AllOrAny) compound.get(0)).parts) {
                    clauses.add(new RuleClause(rule, RowFormula.join(false, others, part)));
                }
                return;
            }
        }
        clauses.add(new RuleClause(rule, formula));
    }

    private RowFormula formula(ModelCondition rule, Term whole, boolean wholeWanted) {
        Term term = whole;
        boolean wanted = wholeWanted;
        while (term instanceof Term.Not not) {
            term = not.operand();
            wanted = !wanted;
        }
        if (term instanceof Term.And || term instanceof Term.Or) {
            List<Term> operands = term.children();
            var parts = new RowFormula[operands.size()];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = formula(rule, operands.get(i), wanted);
            }
            return RowFormula.join((term instanceof Term.And) == wanted, parts);
        }
        IdentityHashMap<Term, RowFormula> known = wanted ? whereTrue : whereFalse;
        RowFormula formula = known.get(term);
        if (formula == null) {
            formula = new TermDiagram(rule, term, wanted).below(0);
            known.put(term, formula);
        }
        return formula;
    }

    // The constructor and below() are each too long for the JIT to inline. Copies of them in formula() took a second to
    // compile.
    private final class TermDiagram implements ParameterValuation {
        private final ModelCondition rule;
        private final Term term;
        private final boolean wanted;
        private final List<Integer> order;
        private final int[] chosen;
        private final Map<Integer, Integer> depthOf = new HashMap<>();
        private final Map<Integer, List<Term>> settledAt = new HashMap<>();
        private final Map<List<@Nullable Object>, RowFormula> known = new HashMap<>();
        private boolean opaque;

        TermDiagram(ModelCondition rule, Term term, boolean wanted) {
            this.rule = rule;
            this.term = term;
            this.wanted = wanted;
            var mentioned = new LinkedHashSet<Integer>();
            var open = new ArrayList<>(List.of(term));
            while (!open.isEmpty()) {
                Term part = open.remove(open.size() - 1);
                if (part instanceof Term.Variable variable) {
                    mentioned.add(variable.index());
                } else if (part instanceof Term.Opaque code) {
                    mentioned.addAll(code.reads());
                    opaque = true;
                }
                List<Term> children = part.children();
                for (int i = children.size() - 1; i >= 0; i--) {
                    open.add(children.get(i));
                }
            }
            this.order = List.copyOf(mentioned);
            this.chosen = new int[order.size()];
            double combinations = 1;
            for (int depth = 0; depth < chosen.length; depth++) {
                depthOf.put(order.get(depth), depth);
                combinations *= values.get(order.get(depth)).size();
            }
            if (opaque && combinations > MOST_CALLS) {
                throw tooLarge(MOST_CALLS);
            }
        }

        private ModelException tooLarge(int limit) {
            return rule.place()
                    .error(
                            DisplayText.quote(rule.text()) + " reads " + order.size()
                                    + " parameters, which have more than " + DisplayText.count(limit)
                                    + " combinations to try",
                            "Split it into rules that each read fewer parameters. A record's method reads them all if it"
                                    + " passes the record on.");
        }

        @Override
        public @Nullable Object get(int index) {
            Integer depth = depthOf.get(index);
            return values.get(index).get(depth == null ? 0 : chosen[depth]).sample();
        }

        RowFormula below(int depth) {
            if (++evaluations > MOST_EVALUATIONS) {
                throw tooLarge(MOST_EVALUATIONS);
            }
            if (depth == chosen.length) {
                return term.holds(this) == wanted ? RowFormula.TRUE : RowFormula.FALSE;
            }
            List<@Nullable Object> partial = opaque || depth < 2 ? null : partialResult(depth);
            RowFormula node = partial == null ? null : known.get(partial);
            if (node != null) {
                return node;
            }
            int column = order.get(depth);
            var byValue = new RowFormula[values.get(column).size()];
            long[] allowed = new long[UnitPropagator.wordsFor(byValue.length)];
            boolean same = true;
            boolean last = true;
            for (int value = 0; value < byValue.length; value++) {
                chosen[depth] = value;
                byValue[value] = below(depth + 1);
                same &= byValue[value].equals(byValue[0]);
                if (byValue[value].equals(RowFormula.TRUE)) {
                    allowed[value >>> 6] |= 1L << value;
                } else {
                    last &= byValue[value].equals(RowFormula.FALSE);
                }
            }
            if (same) {
                node = byValue[0];
            } else {
                node = last ? new RowFormula.ColumnTest(column, allowed) : new RowFormula.ColumnBranch(column, byValue);
                List<Object> key = List.of(column, last ? BitSet.valueOf(allowed) : Arrays.asList(byValue));
                node = requireNonNullElse(nodes.putIfAbsent(key, node), node);
            }
            if (partial != null) {
                known.put(partial, node);
            }
            return node;
        }

        /** All that the choices above this depth contribute to the term's value. */
        private List<@Nullable Object> partialResult(int depth) {
            var partial = new ArrayList<@Nullable Object>();
            partial.add(depth);
            for (Term part : settledAt.computeIfAbsent(depth, this::settled)) {
                partial.add(part.evaluate(this));
            }
            return partial;
        }

        /** The largest parts of the term whose parameters are all chosen above this depth. */
        private List<Term> settled(int depth) {
            var open = new BitSet();
            order.subList(depth, order.size()).forEach(open::set);
            var settled = new ArrayList<Term>();
            var parts = new ArrayList<>(List.of(term));
            for (int i = 0; i < parts.size(); i++) {
                if (parts.get(i).variables().intersects(open)) {
                    parts.addAll(parts.get(i).children());
                } else {
                    settled.add(parts.get(i));
                }
            }
            return settled;
        }
    }
}
