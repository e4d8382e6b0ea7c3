package org.coverwright.internal.result;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.design.SideCriterion;
import org.jspecify.annotations.Nullable;

/**
 * What a method's results say beyond its own coverage. Nothing here counts toward a minimum.
 *
 * @param evidence what is known of the method's failures, from which {@link MethodResult#diagnosis} is derived
 * @param redundant the indexes of cases that can all be dropped without losing an item; null if not applicable
 * @param sideMeasures what the cases cover by criteria that were not used to choose them
 * @param leftOut the side measures that were not worked out
 * @param rowsToAdd for a hand-written test, source text for the rows that would close its gap
 * @param fewestRows whether it is proved that fewer rows cannot close the gap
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
        return with(FailureEvidence.outsideCases(failures, List.of()));
    }

    MethodInsight withMethodFailure(String failure) {
        return with(FailureEvidence.outsideCases(List.of(), List.of(failure)));
    }

    private MethodInsight with(FailureEvidence more) {
        return new MethodInsight(evidence.merge(more), redundant, sideMeasures, leftOut, rowsToAdd, fewestRows);
    }

    /** Merges two runs. Only the evidence and the side measures can differ: the rest depends on the design alone. */
    MethodInsight merge(MethodInsight other) {
        var sides = new LinkedHashMap<String, SideMeasure>();
        Stream.concat(sideMeasures.stream(), other.sideMeasures.stream())
                .forEach(each -> sides.merge(each.kind() + each.total(), each, SideMeasure::merge));
        return new MethodInsight(
                evidence.merge(other.evidence), redundant, List.copyOf(sides.values()), leftOut, rowsToAdd, fewestRows);
    }
}
