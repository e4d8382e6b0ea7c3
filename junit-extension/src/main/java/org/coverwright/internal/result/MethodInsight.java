package org.coverwright.internal.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.coverwright.internal.design.SideCriterion;
import org.jspecify.annotations.Nullable;

/**
 * What a method's results say beyond its own coverage. None of it counts toward a minimum.
 *
 * @param evidence of its failures, from which {@link MethodResult#diagnosis} is derived
 * @param redundant the indexes of cases that could all go without the loss of an item; null where that has no meaning
 * @param sideMeasures how far its cases reach by criteria that did not choose them
 * @param leftOut the side measures that were not worked out
 * @param rowsToAdd for a hand-written test, source text for the rows that would close its gap
 * @param fewestRows whether it is proved that no fewer rows would
 */
public record MethodInsight(
        FailureEvidence evidence,
        @Nullable List<Integer> redundant,
        List<SideMeasure> sideMeasures,
        List<SideCriterion.LeftOut> leftOut,
        List<String> rowsToAdd,
        boolean fewestRows) {

    public static final MethodInsight NONE =
            new MethodInsight(FailureEvidence.NONE, null, List.of(), List.of(), List.of(), false);

    public int redundantCount() {
        return redundant == null ? 0 : redundant.size();
    }

    MethodInsight withClassFailures(List<String> failures) {
        FailureEvidence more = evidence.and(new FailureEvidence(Map.of(), Map.of(), failures));
        return new MethodInsight(more, redundant, sideMeasures, leftOut, rowsToAdd, fewestRows);
    }

    /** All but the evidence and the side measures' marks depends on the design alone, and so is the same in both. */
    MethodInsight and(MethodInsight other) {
        var sides = new LinkedHashMap<String, SideMeasure>();
        Stream.concat(sideMeasures.stream(), other.sideMeasures.stream())
                .forEach(each -> sides.merge(each.kind() + each.total(), each, SideMeasure::and));
        return new MethodInsight(
                evidence.and(other.evidence), redundant, List.copyOf(sides.values()), leftOut, rowsToAdd, fewestRows);
    }
}
