package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds suspects where the cases have one input, such as a sentence of a grammar, and so no values in common: the
 * coverage items that every failing case has, and no passing case.
 */
final class ItemSuspects {
    private static final int LISTED = 10;

    private ItemSuspects() {}

    static List<FailureGroup.SuspectValues> of(MethodResult result, List<Integer> failing, List<Integer> passing) {
        var suspects = new ArrayList<FailureGroup.SuspectValues>();
        List<CaseItemLinks> links = result.detail().links();
        for (int i = 0; i < Math.min(links.size(), result.coverage().size()); i++) {
            CaseItemLinks link = links.get(i);
            if (link.grid() != null || link.planned().size() < result.cases().size()) {
                continue;
            }
            CriterionResult criterion = result.coverage().get(i);
            var shared = (BitSet) criterion.failed().clone();
            for (int index = 0; index < failing.size() && !shared.isEmpty(); index++) {
                shared.and(itemsOf(link, failing.get(index)));
            }
            for (int index = 0; index < passing.size() && !shared.isEmpty(); index++) {
                shared.andNot(itemsOf(link, passing.get(index)));
            }
            shared.stream()
                    .boxed()
                    .filter(criterion.descriptions()::containsKey)
                    .forEach(item -> suspects.add(new FailureGroup.SuspectValues(
                            List.of(criterion.descriptions().get(item)), failing.size())));
        }
        return suspects.stream().distinct().limit(LISTED).toList();
    }

    private static BitSet itemsOf(CaseItemLinks link, int index) {
        var items = new BitSet();
        CaseItemLinks.PlanDeparture departure = link.departures().get(index);
        for (int item :
                PackedNumbers.unpackSet(departure == null ? link.planned().get(index) : departure.exercised())) {
            items.set(item);
        }
        return items;
    }
}
