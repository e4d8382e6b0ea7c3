package org.coverwright.internal.technique.decision.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueSet;
import org.jspecify.annotations.Nullable;

/** Cuts a range at the edges of a column's cells. */
final class RangeCuts {

    private RangeCuts() {}

    /** The pieces, in order. A value beside an edge or at an end of the range is a piece by itself. */
    static List<Interval> of(RangedDomain domain, Collection<ValueSet> cells) {
        var parts = new ArrayList<>(domain.valid().parts());
        cells.forEach(cell -> parts.addAll(((IntervalSet) cell).parts()));
        var points = new TreeSet<Rational>();
        ValueGrid grid = domain.scale().grid();
        for (Interval part : parts) {
            addEdge(grid, part.lower(), part.lowerOpen(), points);
            addEdge(grid, part.upper(), !part.upperOpen(), points);
        }
        if (points.isEmpty()) {
            points.add(domain.nominal());
        } else if (grid instanceof ValueGrid.Continuous) {
            addMargins(points);
        }
        var pieces = new ArrayList<Interval>();
        Rational previous = null;
        for (Rational point : points) {
            pieces.add(new Interval(previous, true, point, true));
            pieces.add(Interval.point(point));
            previous = point;
        }
        pieces.add(new Interval(previous, true, null, true));
        return pieces.stream()
                .flatMap(piece -> domain.stretchesWithin(IntervalSet.of(piece)).stream())
                .toList();
    }

    /** @param above whether the edge runs just above the position, and not just below it */
    private static void addEdge(ValueGrid grid, @Nullable Rational position, boolean above, Set<Rational> points) {
        if (position != null) {
            Stream.of(grid.floor(position, !above), grid.ceiling(position, above))
                    .filter(Objects::nonNull)
                    .forEach(points::add);
        }
    }

    /** Adds a cut just beside each point, since a decimal has no neighbour. The cuts have two more decimal places. */
    private static void addMargins(Set<Rational> points) {
        int digits = points.stream()
                .mapToInt(point -> point.toDecimal().scale())
                .max()
                .orElse(0);
        Rational margin = Rational.of(BigDecimal.valueOf(2, digits + 2));
        for (Rational point : List.copyOf(points)) {
            points.add(point.minus(margin));
            points.add(point.plus(margin));
        }
    }
}
