package org.coverwright.internal.model.edge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.IndependentGroups;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.jspecify.annotations.Nullable;

/**
 * The edges of a condition: the places where one step of a quantity, such as {@code age} or {@code a + b}, turns it from
 * true to false. They follow from what the condition means, so {@code a > 30}, {@code 31 <= a} and
 * {@code a in (31..40, 41..)} have the same one, and a comparison that never decides has none.
 *
 * <p>A technique calls {@link #stepped} to give ranges of decimals a step, and {@link #of} to get the points. It then
 * finds each point's inputs with {@link DomainSolver#closest}, adding its own demands to the point's region.
 * {@link #of} works in three steps:
 *
 * <ol>
 *   <li>It groups the comparisons by their {@linkplain QuantityCheck quantity}.
 *   <li>It cuts each quantity's values into pieces at every number that a comparison names. Within a piece those
 *       comparisons are constant, which leaves a remainder: a condition on everything else.
 *   <li>It finds an edge between two neighbouring pieces if the remainder can hold for one and fail for the other.
 * </ol>
 */
public final class ComparisonEdges {

    /**
     * @param remainder what is left of the condition while the quantity is within the stretch
     * @param rule the first rule that names the stretch's lower end
     */
    private record QuantityPiece(Interval stretch, Term remainder, int rule) {}

    /**
     * One side of an edge.
     *
     * @param decides what must hold of everything else for the edge to turn the condition
     * @param reach the values of the quantity among which the side's points lie
     * @param nearest the quantity's last value on this side; null if the solver could not find it
     */
    private record EdgeSide(
            EdgePoint point,
            Term decides,
            boolean above,
            Interval reach,
            @Nullable Rational nearest) {}

    /** In a large condition, the points of an edge lie within this many pieces of it, unless there are none so near. */
    private static final int REACH = 4;

    private final SlicingSolver solver;
    private final SlicedCondition condition;
    private final Term quantity;
    /** The rules that no parameter ties to the condition. They can hold beside it, so the search leaves them out. */
    private final List<Term> unrelated;

    private final Map<Term, IntervalSet> acceptedByTest = new HashMap<>();
    private final TreeMap<Rational, Integer> ruleByCut = new TreeMap<>();
    private final List<EdgePoint> points = new ArrayList<>();
    private final Map<Term, List<EdgePoint>> pointsByLine = new HashMap<>();

    private ComparisonEdges(SlicingSolver solver, SlicedCondition condition, Term quantity, List<Term> unrelated) {
        this.solver = solver;
        this.condition = condition;
        this.quantity = quantity;
        this.unrelated = unrelated;
    }

    /** The points at the edges of the conjunction of the rules, quantity by quantity. */
    public static List<EdgePoint> of(List<Term> rules, List<ModelParameter> parameters) {
        var solver = new SlicingSolver(parameters);
        List<List<Integer>> groups =
                IndependentGroups.of(IntStream.range(0, rules.size()).boxed().toList(), rules::get);
        if (groups.size() > 1 && solver.solve(new Term.And(rules), Map.of()) instanceof SolverAnswer.Impossible) {
            return List.of();
        }
        var byQuantity = new HashMap<Term, ComparisonEdges>();
        for (List<Integer> group : groups) {
            var own = new TreeSet<>(group);
            SlicedCondition condition =
                    solver.sliced(new Term.And(own.stream().map(rules::get).toList()));
            List<Term> unrelated = IntStream.range(0, rules.size())
                    .filter(rule -> !own.contains(rule))
                    .mapToObj(rules::get)
                    .toList();
            for (int rule : own) {
                for (Term test : TermSubstitution.testsOf(rules.get(rule))) {
                    QuantityCheck check = QuantityCheck.of(test).orElse(null);
                    if (check != null) {
                        byQuantity
                                .computeIfAbsent(
                                        check.quantity(),
                                        each -> new ComparisonEdges(solver, condition, each, unrelated))
                                .addTest(test, check.accepted(), rule);
                    }
                }
            }
        }
        return byQuantity.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(QuantityCheck.ORDER))
                .flatMap(entry -> entry.getValue().findPoints().stream())
                .toList();
    }

    /** The parameters with a step for each continuous range, fine enough to land on every number that the rules name. */
    public static List<ModelParameter> stepped(List<Term> rules, List<ModelParameter> parameters) {
        List<QuantityCheck> checks = TermSubstitution.testsOf(new Term.And(rules)).stream()
                .flatMap(test -> QuantityCheck.of(test).stream())
                .toList();
        var stepped = new ArrayList<ModelParameter>();
        for (ModelParameter parameter : parameters) {
            if (!(parameter.domain() instanceof RangedDomain range
                    && range.scale().grid() instanceof ValueGrid.Continuous)) {
                stepped.add(parameter);
                continue;
            }
            List<Interval> named = checks.stream()
                    .filter(check -> check.quantity().variables().get(stepped.size()))
                    .flatMap(check -> check.accepted().ends().stream())
                    .map(Interval::point)
                    .toList();
            NumberScale finest = Stream.of(range, range.over(new IntervalSet(named, MemberSet.NONE)))
                    .map(each -> each.stepped().scale())
                    .min(Comparator.comparing(scale -> ((ValueGrid.Steps) scale.grid()).step()))
                    .orElseThrow();
            stepped.add(parameter.with(range.withScale(finest)));
        }
        return stepped;
    }

    private void addTest(Term test, IntervalSet values, int rule) {
        acceptedByTest.put(test, values);
        values.ends().forEach(cut -> ruleByCut.putIfAbsent(cut, rule));
    }

    private List<EdgePoint> findPoints() {
        List<QuantityPiece> inhabited = pieces().stream()
                .filter(piece -> isPossible(within(piece.stretch())))
                .toList();
        var edges = new ArrayList<List<EdgeSide>>();
        for (int i = 1; i < inhabited.size(); i++) {
            for (boolean holdsAbove : new boolean[] {true, false}) {
                Optional<EdgeSide> below = side(inhabited, i, false, !holdsAbove);
                Optional<EdgeSide> above = side(inhabited, i, true, holdsAbove);
                if (below.isPresent() && above.isPresent()) {
                    edges.add(List.of(below.get(), above.get()));
                }
            }
        }
        // A value that is nearest to two edges, like the 50 of a == 50, needs only its two neighbours tested.
        var alone = new HashMap<Term, Boolean>();
        edges.stream().flatMap(List::stream).forEach(side -> {
            alone.merge(side.point().line(), !addIfNew(side.point()), Boolean::logicalOr);
        });
        for (List<EdgeSide> edge : edges) {
            for (int i = 0; i < 2; i++) {
                if (!alone.getOrDefault(edge.get(1 - i).point().line(), false)) {
                    addNext(edge.get(i));
                }
            }
        }
        inhabited.stream().filter(piece -> piece.stretch().isPoint()).forEach(this::addMember);
        return unrelated.isEmpty()
                ? points
                : points.stream().map(this::obeyingUnrelated).toList();
    }

    private EdgePoint obeyingUnrelated(EdgePoint point) {
        Term region = Term.and(point.region(), new Term.And(unrelated));
        return new EdgePoint(point.rule(), point.kind(), point.inside(), region, point.line());
    }

    /** Each cut as a point, and the open stretches before, between and after them. */
    private List<QuantityPiece> pieces() {
        var pieces = new ArrayList<QuantityPiece>();
        Rational previous = null;
        int rule = 0;
        for (Map.Entry<Rational, Integer> entry : ruleByCut.entrySet()) {
            Rational cut = entry.getKey();
            Rational before = previous == null ? cut.minus(Rational.ONE) : previous.midpoint(cut);
            pieces.add(new QuantityPiece(new Interval(previous, true, cut, true), remainderAt(before), rule));
            previous = cut;
            rule = entry.getValue();
            pieces.add(new QuantityPiece(Interval.point(cut), remainderAt(cut), rule));
        }
        if (previous != null) {
            pieces.add(new QuantityPiece(
                    new Interval(previous, true, null, true), remainderAt(previous.plus(Rational.ONE)), rule));
        }
        return pieces;
    }

    private Term remainderAt(Rational value) {
        return remainder(Interval.point(value), values -> values.contains(value));
    }

    /**
     * The condition with each comparison of the quantity replaced by a verdict on the values that it accepts.
     *
     * @param around a comparison that is the same throughout these values keeps that verdict
     */
    private Term remainder(Interval around, Predicate<IntervalSet> holds) {
        return TermSubstitution.replace(conditionIs(true, around), test -> {
            IntervalSet values = acceptedByTest.get(test);
            return values == null ? test : new Term.Constant(holds.test(values));
        });
    }

    /** One side of the edge below the piece with this index, or empty if no input lies there. */
    private Optional<EdgeSide> side(List<QuantityPiece> pieces, int index, boolean above, boolean inside) {
        QuantityPiece lower = pieces.get(index - 1);
        QuantityPiece upper = pieces.get(index);
        Term decides = TermSubstitution.differing(upper.remainder(), above == inside, lower.remainder());
        if (decides.equals(Term.Constant.FALSE) || (condition.isSliceable() && !isPossible(decides))) {
            return Optional.empty();
        }
        Interval half = above
                ? new Interval(upper.stretch().lower(), upper.stretch().lowerOpen(), null, true)
                : new Interval(
                        null, true, lower.stretch().upper(), lower.stretch().upperOpen());
        Rational cut = requireNonNull(above ? half.lower() : half.upper());
        Interval from = pieces.get(Math.max(0, index - REACH)).stretch();
        Interval to = pieces.get(Math.min(pieces.size(), index + REACH) - 1).stretch();
        Interval near = half.intersect(new Interval(from.lower(), from.lowerOpen(), to.upper(), to.upperOpen()));
        // Only another test of the quantity's parameters can keep the side's inputs away from the edge.
        List<Interval> reaches = !condition.isSliceable()
                ? List.of(half)
                : decides.variables().intersects(quantity.variables()) ? List.of(near, half) : List.of(near);
        for (Interval reach : reaches) {
            Term region = Term.and(within(reach), decides, conditionIs(inside, reach));
            SolverAnswer answer = nearest(region, reach, lineAt(cut));
            if (!(answer instanceof SolverAnswer.Impossible)) {
                Rational nearest = quantityIn(answer);
                Term.Comparison line = lineAt(nearest == null ? cut : nearest);
                var point = new EdgePoint(upper.rule(), EdgePoint.EdgePointKind.NEAREST, inside, region, line);
                return Optional.of(new EdgeSide(point, decides, above, reach, nearest));
            }
        }
        return Optional.empty();
    }

    /** The quantity's nearest value in the stretch is most often the region's too, and is far cheaper to find. */
    private SolverAnswer nearest(Term region, Interval stretch, Term.Comparison line) {
        Rational likely = quantityIn(solver.closest(within(stretch), line, Map.of()));
        return solver.closest(region, likely == null ? line : lineAt(likely), Map.of());
    }

    private void addNext(EdgeSide side) {
        Rational nearest = side.nearest();
        if (nearest == null) {
            return;
        }
        EdgePoint point = side.point();
        Interval half = side.reach()
                .intersect(
                        side.above()
                                ? new Interval(nearest, true, null, true)
                                : new Interval(null, true, nearest, true));
        Term beyond = Term.and(within(half), side.decides());
        Rational next = quantityIn(nearest(beyond, half, point.line()));
        Term region = Term.and(beyond, conditionIs(point.inside(), side.reach()));
        // Where the condition has turned again by then, the value belongs to another edge.
        if (next != null && isPossible(Term.and(lineAt(next), region))) {
            addIfNew(new EdgePoint(point.rule(), EdgePoint.EdgePointKind.NEXT, point.inside(), region, lineAt(next)));
        }
    }

    /** The 503 of {@code 502, 503, 504} is at no edge, but code that lists the values can leave it out. */
    private void addMember(QuantityPiece member) {
        Rational value = requireNonNull(member.stretch().lower());
        var around = new Interval(ruleByCut.lowerKey(value), true, ruleByCut.higherKey(value), true);
        Term unlisted = remainder(around, values -> values.contains(value) != values.singlesOut(value));
        Term.Comparison line = lineAt(value);
        for (boolean inside : new boolean[] {true, false}) {
            Term matters = TermSubstitution.differing(member.remainder(), inside, unlisted);
            Term region = Term.and(line, matters);
            if (!matters.equals(Term.Constant.FALSE) && isPossible(region)) {
                addIfNew(new EdgePoint(member.rule(), EdgePoint.EdgePointKind.MEMBER, inside, region, line));
            }
        }
    }

    /** Adds the point and returns true, unless every input at an earlier point is at this one too. */
    private boolean addIfNew(EdgePoint point) {
        List<EdgePoint> onLine = pointsByLine.computeIfAbsent(point.line(), line -> new ArrayList<>());
        boolean isNew = onLine.stream()
                .allMatch(
                        earlier -> isPossible(Term.and(point.line(), earlier.region(), new Term.Not(point.region()))));
        if (isNew) {
            onLine.add(point);
            points.add(point);
        }
        return isNew;
    }

    private Term conditionIs(boolean inside, Interval stretch) {
        Term there = condition.within(quantity, IntervalSet.of(stretch)).term();
        return inside ? there : new Term.Not(there);
    }

    private Term within(Interval stretch) {
        return new Term.In(quantity, IntervalSet.of(stretch));
    }

    private Term.Comparison lineAt(Rational value) {
        return new Term.Comparison(ComparisonOperator.EQUAL, quantity, new Term.Constant(value));
    }

    private boolean isPossible(Term term) {
        return !(solver.solve(term, Map.of()) instanceof SolverAnswer.Impossible);
    }

    private @Nullable Rational quantityIn(SolverAnswer answer) {
        return answer instanceof SolverAnswer.Found found
                        && quantity.evaluate(ParameterValuation.of(found.values())) instanceof Rational value
                ? value
                : null;
    }
}
