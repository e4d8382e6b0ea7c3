package org.coverwright.internal.partition;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.coverwright.Points;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.domain.Interval;
import org.coverwright.internal.domain.Intervals;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.logic.Answer;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.Operator;
import org.coverwright.internal.logic.Relation;
import org.coverwright.internal.logic.Term;
import org.coverwright.internal.logic.Valuation;

/**
 * Domain testing: each comparison in a rule draws a line, and cases land on it and as near as can be on either side.
 * A case counts only where that comparison alone decides the rule, and all other rules hold.
 */
final class Lines {

    private static final String PAIRS = "line-pairs";

    private final Completion completion;
    private final BoundaryDepth depth;
    private final List<Factor> meeting;
    private final List<Goal> goals = new ArrayList<>();

    private Lines(Completion completion, BoundaryDepth depth, List<Factor> meeting) {
        this.completion = completion;
        this.depth = depth;
        this.meeting = meeting;
    }

    /** @param meeting every parameter's choices, if lines are to be combined with them; otherwise empty */
    static List<Goal> goals(Completion completion, BoundaryDepth depth, List<Factor> meeting) {
        var lines = new Lines(completion, depth, meeting);
        InputModel model = completion.model();
        List<Condition> rules = model.rules();
        for (int i = 0; i < rules.size(); i++) {
            var others = new ArrayList<>(rules);
            Condition rule = others.remove(i);
            lines.add(rule, Condition.all(others), i >= model.constraints().size() && depth.invalid());
        }
        return lines.goals;
    }

    private void add(Condition rule, Term others, boolean breakable) {
        Term term = rewritten(rule.term(), Lines::spelledOut);
        var lines = new LinkedHashSet<Term.Comparison>();
        collect(term, lines);
        int number = 0;
        for (Term.Comparison line : lines) {
            String name = Text.quote(rule.text()) + (lines.size() > 1 ? ", comparison " + ++number : "");
            Term ifTrue = rewritten(term, part -> part.equals(line) ? Term.Constant.TRUE : part);
            Term ifFalse = rewritten(term, part -> part.equals(line) ? Term.Constant.FALSE : part);
            for (Relation side : sides(line.relation())) {
                boolean holds = line.relation().holds(side == Relation.EQUAL ? 0 : side == Relation.LESS ? -1 : 1);
                Term here = holds ? ifTrue : ifFalse;
                Term across = holds ? ifFalse : ifTrue;
                Term keeps = Term.and(here, new Term.Not(across));
                Term decides = breakable ? Term.or(keeps, Term.and(new Term.Not(here), across)) : keeps;
                Term condition = Term.and(others, decides, new Term.Comparison(side, line.left(), line.right()));
                String where = side == Relation.EQUAL ? "on " : side == Relation.LESS ? "just below " : "just above ";
                add(where + name, condition, line, breakable);
            }
        }
    }

    private void add(String description, Term condition, Term.Comparison line, boolean breakable) {
        Answer witness = completion.closest(condition, line);
        if (witness instanceof Answer.Impossible && !breakable) {
            return; // The far side of a line that may not be crossed is no boundary value.
        }
        var gap = new Term.Arithmetic(Operator.MINUS, line.left(), line.right());
        Object least =
                witness.solution().map(row -> gap.evaluate(Valuation.of(row))).orElse(null);
        Term there = Term.and(new Term.Comparison(Relation.EQUAL, gap, new Term.Constant(least)), condition);
        goals.add(new Goal(
                BoundaryAnalysis.KIND,
                description,
                witness,
                there::holds,
                "no valid values lie there while the other rules hold"));
        if (witness.solution()
                .filter(row -> completion.valid().holds(Valuation.of(row)))
                .isPresent()) {
            addPairs(description, Term.and(there, completion.valid()), line.variables());
        }
    }

    /** Pairs a valid point of a line with each valid choice of the parameters that the line does not read. */
    private void addPairs(String point, Term there, BitSet reads) {
        var free = new TreeMap<Integer, List<Choice>>();
        IntStream.range(0, meeting.size())
                .filter(i -> !reads.get(i))
                .forEach(i -> free.put(
                        i,
                        meeting.get(i).choices().stream()
                                .filter(choice -> choice.value().valid())
                                .toList()));
        int rows = free.values().stream().mapToInt(List::size).max().orElse(0);
        for (int row = 0; row < rows; row++) {
            // One case serves a choice of each such parameter, where the rules let it.
            var together = new TreeMap<Integer, Choice>();
            for (Map.Entry<Integer, List<Choice>> each : free.entrySet()) {
                if (row < each.getValue().size()) {
                    together.put(each.getKey(), each.getValue().get(row));
                }
            }
            Answer shared = completion.complete(together, there);
            together.forEach((i, choice) -> goals.add(new Goal(
                    PAIRS,
                    point + " with " + choice.description(),
                    shared instanceof Answer.Found ? shared : completion.complete(Map.of(i, choice), there),
                    values -> Objects.deepEquals(values.get(i), choice.value().sample()) && there.holds(values),
                    "the rules keep them apart")));
        }
    }

    /** Two-value analysis leaves out the side where the comparison is as it is on the line. */
    private List<Relation> sides(Relation relation) {
        boolean both = depth.points() == Points.THREE_VALUE;
        var sides = new ArrayList<Relation>();
        if (both || relation.holds(-1) != relation.holds(0)) {
            sides.add(Relation.LESS);
        }
        sides.add(Relation.EQUAL);
        if (both || relation.holds(1) != relation.holds(0)) {
            sides.add(Relation.GREATER);
        }
        return sides;
    }

    private void collect(Term term, Set<Term.Comparison> lines) {
        if (term instanceof Term.Comparison line && line.isOrdered()) {
            List<Parameter> parameters = completion.model().parameters();
            if (line.variables().stream().anyMatch(i -> parameters.get(i).domain() instanceof Ranged)) {
                lines.add(line);
            }
        } else if (term instanceof Term.And || term instanceof Term.Or || term instanceof Term.Not) {
            term.children().forEach(child -> collect(child, lines));
        }
    }

    /** {@code x in (1..5)} as {@code x >= 1 && x <= 5}, so that its ends are lines too. */
    private static Term spelledOut(Term term) {
        if (!(term instanceof Term.In in
                && in.set() instanceof Intervals set
                && set.offLine().isEmpty()
                && set.parts().stream().noneMatch(part -> part.isPoint() || part.equals(Interval.ALL)))) {
            return term;
        }
        return new Term.Or(set.parts().stream()
                .map(part -> Term.between(in.operand(), part))
                .toList());
    }

    /** The condition with each of its simple conditions replaced. */
    private static Term rewritten(Term term, UnaryOperator<Term> replace) {
        if (term instanceof Term.Not not) {
            return new Term.Not(rewritten(not.operand(), replace));
        }
        if (!(term instanceof Term.And || term instanceof Term.Or)) {
            return replace.apply(term);
        }
        var operands = new ArrayList<Term>();
        for (Term operand : term.children()) {
            operands.add(rewritten(operand, replace));
        }
        return term instanceof Term.And ? new Term.And(operands) : new Term.Or(operands);
    }
}
