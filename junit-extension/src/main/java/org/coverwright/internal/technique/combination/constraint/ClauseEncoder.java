package org.coverwright.internal.technique.combination.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    private final ModelCondition rule;
    private final List<List<Value>> values;
    private final Map<List<Object>, RowFormula> nodes = new HashMap<>();
    private int evaluations;

    private ClauseEncoder(ModelCondition rule, List<List<Value>> values) {
        this.rule = rule;
        this.values = values;
    }

    /** @param values the listed values of each parameter */
    public static List<RuleClause> clauses(ModelCondition rule, List<List<Value>> values) {
        var clauses = new ArrayList<RuleClause>();
        split(rule, new ClauseEncoder(rule, values).formula(rule.term(), true), clauses);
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
            var simple = new ArrayList<RowFormula>();
            var compound = new ArrayList<RowFormula>();
            for (RowFormula part : junction.parts) {
                (part instanceof RowFormula.AllOrAny ? compound : simple).add(part);
            }
            if (compound.size() == 1) {
                for (RowFormula part : ((RowFormula.AllOrAny) compound.get(0)).parts) {
                    RowFormula either = RowFormula.join(false, List.of(RowFormula.join(false, simple), part));
                    clauses.add(new RuleClause(rule, either));
                }
                return;
            }
        }
        clauses.add(new RuleClause(rule, formula));
    }

    private RowFormula formula(Term term, boolean wanted) {
        if (term instanceof Term.Not not) {
            return formula(not.operand(), !wanted);
        }
        if (term instanceof Term.And || term instanceof Term.Or) {
            var parts = new ArrayList<RowFormula>();
            for (Term operand : term.children()) {
                parts.add(formula(operand, wanted));
            }
            return RowFormula.join((term instanceof Term.And) == wanted, parts);
        }
        return new TermDiagram(term, wanted).below(0);
    }

    private final class TermDiagram implements ParameterValuation {
        private final Term term;
        private final boolean wanted;
        private final List<Integer> order;
        private final int[] chosen;
        private final Map<Integer, Integer> depthOf = new HashMap<>();
        private final Map<Integer, List<Term>> settledAt = new HashMap<>();
        private final Map<List<@Nullable Object>, RowFormula> known = new HashMap<>();
        private boolean opaque;

        TermDiagram(Term term, boolean wanted) {
            this.term = term;
            this.wanted = wanted;
            var mentioned = new LinkedHashSet<Integer>();
            collect(term, mentioned);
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

        private void collect(Term part, Set<Integer> mentioned) {
            if (part instanceof Term.Variable variable) {
                mentioned.add(variable.index());
            } else if (part instanceof Term.Opaque code) {
                mentioned.addAll(code.reads());
                opaque = true;
            }
            for (Term child : part.children()) {
                collect(child, mentioned);
            }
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
            if (opaque || depth < 2) {
                return expand(depth);
            }
            var partial = new ArrayList<@Nullable Object>();
            partial.add(depth);
            for (Term part : settledAt.computeIfAbsent(depth, this::settled)) {
                partial.add(part.evaluate(this));
            }
            RowFormula node = known.get(partial);
            if (node == null) {
                node = expand(depth);
                known.put(partial, node);
            }
            return node;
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

        private RowFormula expand(int depth) {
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
                return byValue[0];
            }
            RowFormula node =
                    last ? new RowFormula.ColumnTest(column, allowed) : new RowFormula.ColumnBranch(column, byValue);
            RowFormula earlier =
                    nodes.putIfAbsent(List.of(column, last ? BitSet.valueOf(allowed) : Arrays.asList(byValue)), node);
            return earlier == null ? node : earlier;
        }
    }
}
