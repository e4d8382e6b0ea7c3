package org.coverwright.internal.technique.state.symbolic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.edge.QuantityCheck;
import org.coverwright.internal.model.edge.TermSubstitution;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.state.event.EffectClause;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.EventType;
import org.coverwright.internal.technique.state.event.NearestMarks;
import org.coverwright.internal.technique.state.event.StepMark;
import org.coverwright.internal.technique.state.event.TriedStep;
import org.jspecify.annotations.Nullable;

/**
 * The edges of a diagram's guards: where one step of a quantity, such as {@code total} or {@code amount - total}, turns
 * a comparison and with it the guard. A step marks a side of an edge by how far from the edge it is, provided that the
 * comparison alone decides whether the transition fires. Code that is off by one differs from the model just there.
 *
 * <p>The outcome says which other guard holds instead, since code that asks that one first would hide the fault.
 */
public final class GuardEdges implements StepMark.MarkFinder {
    public static final String KIND = "guard-edges";

    private final SymbolicModel model;
    private final Map<List<Object>, List<GuardEdgeSide>> sidesByTest = new HashMap<>();
    private final Map<Integer, Set<ComparisonUse>> usesByState = new TreeMap<>();

    /** One end of a stretch of the quantity in which the comparison holds, or in which it fails. */
    private static final class GuardEdgeSide implements StepMark.MarkSubject {
        private final String text;
        private final Interval stretch;
        private final Rational end;
        private final List<ModelCondition> rivals;
        private int uses;

        GuardEdgeSide(String text, Interval stretch, Rational end, List<ModelCondition> rivals) {
            this.text = text;
            this.stretch = stretch;
            this.end = end;
            this.rivals = rivals;
        }

        @Override
        public String kind() {
            return KIND;
        }

        @Override
        public String describe(int outcome) {
            if (outcome == StepMark.REFUSED) {
                return text + ", refused";
            }
            return outcome == 0 || outcome > rivals.size()
                    ? text
                    : text + ", for [" + rivals.get(outcome - 1).text() + "]";
        }
    }

    /**
     * A comparison as one flat transition makes it, over the variables before the step.
     *
     * @param guards its own guard and then the rivals; an outcome is the index of the first that holds
     * @param alone whether the comparison's truth settles the outcome wherever the comparison decides
     */
    private record ComparisonUse(
            EventType event,
            Term quantity,
            Term decides,
            List<Term> guards,
            boolean alone,
            List<GuardEdgeSide> sides) {}

    /** One side of an edge, in one flat state. */
    public final class EdgeSite {
        private final int state;
        private final ComparisonUse use;
        private final GuardEdgeSide side;

        private EdgeSite(int state, ComparisonUse use, GuardEdgeSide side) {
            this.state = state;
            this.use = use;
            this.side = side;
        }

        public int state() {
            return state;
        }

        public StepMark.MarkSubject subject() {
            return side;
        }

        /** Whether a known mark lies on the very edge, with the only outcome that there is. The solver need not be asked then. */
        public boolean isSettled(NearestMarks known) {
            List<StepMark> marks = known.of(side);
            return use.alone()
                    && side.uses == 1
                    && !marks.isEmpty()
                    && marks.get(0).distance().signum() == 0;
        }

        /** The goal of a mark that is nearer than those known, or as near with another outcome. */
        public SearchGoal better(NearestMarks known) {
            var conditions =
                    new ArrayList<>(List.of(new Term.In(use.quantity(), IntervalSet.of(side.stretch)), use.decides()));
            List<StepMark> marks = known.of(side);
            Term accepted = model.accepted(state, use.event());
            Term refused = model.refused(state, use.event(), false);
            if (!marks.isEmpty()) {
                Rational distance = marks.get(0).distance();
                Term seen = TermRewriter.any(marks.stream()
                        .map(mark ->
                                mark.outcome() == StepMark.REFUSED ? refused : firstToHold(mark.outcome(), refused))
                        .toList());
                conditions.add(within(distance, false));
                Term nearer = distance.signum() == 0 ? Term.Constant.FALSE : within(distance, true);
                conditions.add(TermRewriter.any(List.of(nearer, TermRewriter.not(seen))));
            }
            conditions.add(TermRewriter.any(List.of(accepted, refused)));
            return SearchGoal.toSend(state, use.event(), TermRewriter.all(conditions))
                    .nearTo(lineAt(side.end));
        }

        private Term within(Rational distance, boolean strictly) {
            return new Term.In(
                    use.quantity(),
                    IntervalSet.of(
                            new Interval(side.end.minus(distance), strictly, side.end.plus(distance), strictly)));
        }

        private Term firstToHold(int outcome, Term refused) {
            var conditions = new ArrayList<>(List.of(TermRewriter.not(refused)));
            use.guards().subList(0, outcome).forEach(guard -> conditions.add(TermRewriter.not(guard)));
            conditions.add(outcome < use.guards().size() ? use.guards().get(outcome) : Term.Constant.TRUE);
            return TermRewriter.all(conditions);
        }

        private Term.Comparison lineAt(Rational value) {
            return new Term.Comparison(ComparisonOperator.EQUAL, use.quantity(), new Term.Constant(value));
        }

        /** The part of a {@link #better} goal that lies as near to the edge as the state's bounds allow. */
        public Optional<SearchGoal> best(SearchGoal better, BackwardSearch search) {
            return search.nearestConceivable(better, lineAt(side.end))
                    .map(value -> SearchGoal.toSend(state, use.event(), Term.and(lineAt(value), better.condition())));
        }
    }

    public GuardEdges(SymbolicModel model) {
        this.model = model;
        for (SymbolicStep step : model.steps()) {
            for (int i = 0; i < step.checks().size(); i++) {
                SymbolicStep.StepCheck check = step.checks().get(i);
                if (check.guard() != null) {
                    var others = new ArrayList<>(step.checks().stream()
                            .map(SymbolicStep.StepCheck::condition)
                            .toList());
                    others.set(i, model.notOutranked(step));
                    addUses(step, check.guard(), check.assigned(), TermRewriter.all(others));
                }
            }
        }
    }

    private void addUses(SymbolicStep step, EffectClause.DrawnGuard guard, Map<Integer, Term> assigned, Term context) {
        Term whole = guard.condition().term();
        List<Term> guards = Stream.concat(Stream.of(guard.condition()), guard.rivals().stream())
                .map(each -> SymbolicStep.given(assigned, each.term()))
                .toList();
        for (Term test : TermSubstitution.testsOf(whole)) {
            QuantityCheck check = QuantityCheck.of(test).orElse(null);
            if (check != null) {
                Term ifTrue = TermSubstitution.replace(whole, each -> each.equals(test) ? Term.Constant.TRUE : each);
                Term ifFalse = TermSubstitution.replace(whole, each -> each.equals(test) ? Term.Constant.FALSE : each);
                Term turns = TermRewriter.any(List.of(
                        TermRewriter.all(List.of(ifTrue, TermRewriter.not(ifFalse))),
                        TermRewriter.all(List.of(ifFalse, TermRewriter.not(ifTrue)))));
                List<GuardEdgeSide> sides = sidesByTest.computeIfAbsent(
                        List.of(guard.source(), guard.condition().text(), step.event(), test),
                        key -> sidesOf(nameOf(test, guard, step.event()), check.accepted(), guard.rivals()));
                sides.forEach(side -> side.uses++);
                usesByState
                        .computeIfAbsent(step.from(), state -> new LinkedHashSet<>())
                        .add(new ComparisonUse(
                                step.event(),
                                SymbolicStep.given(assigned, check.quantity()),
                                TermRewriter.all(List.of(SymbolicStep.given(assigned, turns), context)),
                                guards,
                                (ifTrue instanceof Term.Constant || ifFalse instanceof Term.Constant)
                                        && guard.rivals().size() <= 1
                                        && model.leaving(step.from(), step.event())
                                                        .size()
                                                == 1,
                                sides));
            }
        }
    }

    private static String nameOf(Term test, EffectClause.DrawnGuard guard, EventType event) {
        String whole = guard.condition().text();
        String part = guard.texts().getOrDefault(test, whole).strip();
        return event.name() + " in " + guard.source() + (part.equals(whole) ? "" : " [" + whole + "]") + ": " + part;
    }

    private static List<GuardEdgeSide> sidesOf(String test, IntervalSet accepted, List<ModelCondition> rivals) {
        var sides = new ArrayList<GuardEdgeSide>();
        List<Rational> cuts = accepted.ends().stream().distinct().sorted().toList();
        for (boolean holds : new boolean[] {true, false}) {
            List<Interval> stretches = (holds ? accepted : accepted.complement()).parts();
            var own = new ArrayList<Map.Entry<Interval, Rational>>();
            for (Interval stretch : stretches) {
                Stream.of(stretch.lower(), stretch.upper())
                        .filter(Objects::nonNull)
                        .distinct()
                        .forEach(end -> own.add(Map.entry(stretch, end)));
            }
            for (Map.Entry<Interval, Rational> each : own) {
                String where = own.size() == 1
                        ? ""
                        : (each.getKey().isPoint()
                                        ? " at"
                                        : each.getValue().equals(each.getKey().upper()) ? " below" : " above")
                                + (cuts.size() == 1 ? "" : " " + each.getValue());
                sides.add(new GuardEdgeSide(
                        test + (holds ? " just holds" : " just fails") + where,
                        each.getKey(),
                        each.getValue(),
                        rivals));
            }
        }
        return sides;
    }

    public List<EdgeSite> sites() {
        var sites = new ArrayList<EdgeSite>();
        usesByState.forEach((state, uses) ->
                uses.forEach(use -> use.sides().forEach(side -> sites.add(new EdgeSite(state, use, side)))));
        return sites;
    }

    @Override
    public void find(TriedStep step, NearestMarks known, Consumer<StepMark> marks) {
        ParameterValuation values = step.data().after(step.variables());
        for (ComparisonUse use : usesByState.getOrDefault(step.state(), Set.of())) {
            if (!use.event().equals(step.data().type())
                    || !step.data().valid()
                    || !(use.quantity().evaluate(values) instanceof Rational at)) {
                continue;
            }
            for (GuardEdgeSide side : use.sides()) {
                if (side.stretch.contains(at)) {
                    Rational distance = at.minus(side.end).abs();
                    if (!known.isTooFar(side, distance) && use.decides().holds(values)) {
                        marks.accept(
                                new StepMark(side, distance, step.refused() ? StepMark.REFUSED : outcome(use, values)));
                    }
                }
            }
        }
    }

    private static int outcome(ComparisonUse use, ParameterValuation values) {
        int first = 0;
        while (first < use.guards().size() && !use.guards().get(first).holds(values)) {
            first++;
        }
        return first;
    }

    /** Takes each quantity to be linear in a component, and gives the positions where it then meets an edge. */
    @Override
    public void hint(int state, Object variables, EventData base, BiConsumer<Integer, Rational> positions) {
        ParameterValuation values = base.after(variables);
        int first = model.variables().size();
        for (ComparisonUse use : usesByState.getOrDefault(state, Set.of())) {
            BitSet read = use.event().equals(base.type()) ? use.quantity().variables() : new BitSet();
            for (int index = read.nextSetBit(first); index >= 0; index = read.nextSetBit(index + 1)) {
                if (quantityAt(use, values, index, Rational.ZERO) instanceof Rational atZero
                        && quantityAt(use, values, index, Rational.ONE) instanceof Rational atOne
                        && !atOne.equals(atZero)) {
                    for (GuardEdgeSide side : use.sides()) {
                        positions.accept(index - first, side.end.minus(atZero).dividedBy(atOne.minus(atZero)));
                    }
                }
            }
        }
    }

    private static @Nullable Object quantityAt(ComparisonUse use, ParameterValuation values, int index, Rational at) {
        return use.quantity().evaluate(each -> each == index ? at : values.get(each));
    }
}
