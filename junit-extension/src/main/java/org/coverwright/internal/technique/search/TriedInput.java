package org.coverwright.internal.technique.search;

import java.util.List;
import org.coverwright.internal.design.SearchSubject;
import org.coverwright.internal.design.Value;
import org.jspecify.annotations.Nullable;

/**
 * An input that the test has run with.
 *
 * @param size the length of its labels, by which the more readable of two inputs is told
 * @param visits in the order in which they began
 */
record TriedInput(
        List<Value> row, int size, SearchSubject.TestOutcome outcome, List<ComparisonPoint.PointVisit> visits) {

    ComparisonPoint.@Nullable PointVisit visitTo(ComparisonPoint point) {
        for (ComparisonPoint.PointVisit visit : visits) {
            if (visit.point == point) {
                return visit;
            }
        }
        return null;
    }

    boolean took(ComparisonPoint point, boolean result) {
        ComparisonPoint.PointVisit visit = visitTo(point);
        return visit != null && visit.took(result);
    }
}
