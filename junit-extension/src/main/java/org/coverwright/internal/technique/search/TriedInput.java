package org.coverwright.internal.technique.search;

import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.SearchSubject;
import org.coverwright.internal.design.Value;

/**
 * An input that the test has run with.
 *
 * @param size the length of its labels, by which the more readable of two inputs is told
 * @param visits in the order in which they began
 */
record TriedInput(
        List<Value> row,
        int size,
        SearchSubject.TestOutcome outcome,
        Map<ComparisonPoint, ComparisonPoint.PointVisit> visits) {

    boolean took(ComparisonPoint point, boolean result) {
        ComparisonPoint.PointVisit visit = visits.get(point);
        return visit != null && visit.took(result);
    }
}
