package org.coverwright.internal.model.solver;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.MemberSet;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueType;
import org.jspecify.annotations.Nullable;

/** The values that one parameter may still take during a search. */
sealed interface CandidateValues {

    boolean isEmpty();

    boolean isFixed();

    /** The smallest interval around their positions, or null if one of them has no position. */
    @Nullable
    Interval hull();

    /** The candidate nearest to the preferred value. */
    Value best();

    /** What a term reads for {@link #best}, which may be cheaper to make than the value. */
    @Nullable
    Object bestDatum();

    /** The candidates within the interval, and those that have no position. */
    CandidateValues within(Interval bounds);

    /** Disjoint parts that together hold all the candidates, the most promising first. */
    List<CandidateValues> split();

    /** Candidates listed one by one, with the preferred one first. */
    record ListedCandidates(ValueType type, List<Value> values) implements CandidateValues {
        @Override
        public boolean isEmpty() {
            return values.isEmpty();
        }

        @Override
        public boolean isFixed() {
            return values.size() == 1;
        }

        @Override
        public @Nullable Interval hull() {
            var positions = new TreeSet<Rational>();
            for (Value value : values) {
                if (!(type.datum(value.sample()) instanceof Rational position)) {
                    return null;
                }
                positions.add(position);
            }
            return Interval.closed(positions.first(), positions.last());
        }

        @Override
        public Value best() {
            return values.get(0);
        }

        @Override
        public @Nullable Object bestDatum() {
            return best().sample();
        }

        @Override
        public ListedCandidates within(Interval bounds) {
            return where(value -> !(type.datum(value.sample()) instanceof Rational at) || bounds.contains(at));
        }

        ListedCandidates where(Predicate<Value> kept) {
            return new ListedCandidates(type, values.stream().filter(kept).toList());
        }

        @Override
        public List<CandidateValues> split() {
            return List.of(
                    new ListedCandidates(type, values.subList(0, 1)),
                    new ListedCandidates(type, values.subList(1, values.size())));
        }
    }

    /** Candidates as sorted intervals on the domain's grid. {@code wanted} is the preferred position. */
    record RangeCandidates(RangedDomain domain, List<Interval> parts, Rational wanted) implements CandidateValues {
        private static final Rational TEN = Rational.of(10);

        @Override
        public boolean isEmpty() {
            return parts.isEmpty();
        }

        @Override
        public boolean isFixed() {
            return parts.size() == 1 && parts.get(0).isPoint();
        }

        @Override
        public Interval hull() {
            Interval first = parts.get(0);
            Interval last = parts.get(parts.size() - 1);
            return new Interval(first.lower(), first.lowerOpen(), last.upper(), last.upperOpen());
        }

        @Override
        public Value best() {
            return domain.valueAt(bestDatum());
        }

        @Override
        public Rational bestDatum() {
            return parts.stream()
                    .map(this::nearestIn)
                    .min(Comparator.comparing(position -> position.minus(wanted).abs()))
                    .orElseThrow();
        }

        private Rational nearestIn(Interval part) {
            if (part.contains(wanted)) {
                return wanted;
            }
            boolean above = part.lower() != null && part.lower().compareTo(wanted) >= 0;
            Rational end = requireNonNull(above ? part.lower() : part.upper());
            if (part.contains(end) && end.isDecimal()) {
                return end;
            }
            // A continuous range has no first value, so take one a decimal place further in than the end is written.
            int places = end.isDecimal() ? Math.max(1, end.toDecimal().scale()) + 1 : 2;
            for (Rational unit = Rational.of(BigDecimal.ONE.movePointLeft(places)); ; unit = unit.dividedBy(TEN)) {
                var grid = new ValueGrid.Steps(Rational.ZERO, unit);
                Rational inside = above ? grid.ceiling(end, true) : grid.floor(end, true);
                if (part.contains(inside)) {
                    return inside;
                }
            }
        }

        @Override
        public RangeCandidates within(Interval bounds) {
            return within(IntervalSet.of(bounds));
        }

        RangeCandidates within(IntervalSet set) {
            var kept = new ArrayList<Interval>();
            for (Interval part :
                    set.intersect(new IntervalSet(parts, MemberSet.NONE)).parts()) {
                Interval snapped =
                        parts.contains(part) ? part : domain.scale().grid().snap(part);
                if (snapped != null) {
                    kept.add(snapped);
                }
            }
            return new RangeCandidates(domain, kept, wanted);
        }

        /** The best candidate alone, then the nearer half on each side of it, then the farther halves. */
        @Override
        public List<CandidateValues> split() {
            Rational best = bestDatum();
            Interval hull = hull();
            Rational reach = best.abs().plus(Rational.ONE);
            Rational below =
                    hull.lower() == null ? best.minus(reach) : hull.lower().midpoint(best);
            Rational above =
                    hull.upper() == null ? best.plus(reach) : hull.upper().midpoint(best);
            return Stream.of(
                            Interval.point(best),
                            new Interval(best, true, above, false),
                            new Interval(below, false, best, true),
                            new Interval(above, true, null, true),
                            new Interval(null, true, below, true))
                    .<CandidateValues>map(this::within)
                    .filter(part -> !part.isEmpty())
                    .toList();
        }
    }
}
