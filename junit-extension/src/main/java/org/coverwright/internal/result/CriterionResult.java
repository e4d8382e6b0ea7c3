package org.coverwright.internal.result;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.util.DisplayText;

/**
 * The coverage of one kind of item. The bit sets are by item number, and are never changed.
 *
 * @param exercised the items that some case exercised, whether the case passed or failed
 * @param failed the items that a failing case exercised
 * @param known the items that a known failure exercised; those that no other case did count as failed
 * @param descriptions by item number, for the first {@value #LISTED} failed items and as many that did not run
 * @param infeasible the first {@value #LISTED} infeasible items, of {@code infeasibleCount} in all
 * @param required false if the cases only happen to reach these items, so that missing one is no shortfall
 */
public record CriterionResult(
        String kind,
        int total,
        BitSet exercised,
        BitSet failed,
        BitSet known,
        Map<Integer, String> descriptions,
        int undecided,
        int infeasibleCount,
        List<InfeasibleItem> infeasible,
        boolean required) {

    public static final int LISTED = 1_000;

    public CriterionResult {
        if (exercised.length() > total
                || known.length() > total
                || undecided < 0
                || infeasibleCount < 0
                || !union(exercised, failed).equals(exercised)) {
            throw new IllegalArgumentException("The figures of " + kind + " contradict each other");
        }
    }

    /** @param settled the items that were exercised, and the items that are left for another shard to describe */
    static CriterionResult of(Criterion criterion, BitSet exercised, BitSet failed, BitSet known, BitSet settled) {
        var descriptions = new TreeMap<Integer, String>();
        Stream.of(
                        failed.stream(),
                        without(known, exercised).stream(),
                        clearBits(union(exercised, known), criterion.size()),
                        clearBits(union(settled, known), criterion.size()))
                .flatMapToInt(items -> items.limit(LISTED))
                .distinct()
                .forEach(item -> descriptions.put(item, DisplayText.visible(criterion.describe(item))));
        List<InfeasibleItem> infeasible = criterion.infeasible();
        return new CriterionResult(
                criterion.kind(),
                criterion.size(),
                (BitSet) exercised.clone(),
                (BitSet) failed.clone(),
                (BitSet) known.clone(),
                descriptions,
                criterion.undecided(),
                infeasible.size(),
                infeasible.subList(0, Math.min(LISTED, infeasible.size())).stream()
                        .map(each ->
                                new InfeasibleItem(DisplayText.visible(each.item()), DisplayText.visible(each.cause())))
                        .toList(),
                criterion.required());
    }

    private static IntStream clearBits(BitSet bits, int size) {
        return IntStream.iterate(bits.nextClearBit(0), item -> item < size, item -> bits.nextClearBit(item + 1));
    }

    public int passedCount() {
        return exercised.cardinality() - failed.cardinality();
    }

    /** The items that failed, those of {@link #knownCount} included. */
    public int failedCount() {
        return failed.cardinality() + knownCount();
    }

    /** The items that only known failures reached. */
    public int knownCount() {
        return onlyKnown().cardinality();
    }

    public BitSet onlyKnown() {
        return without(known, exercised);
    }

    public int notRunCount() {
        return total - exercised.cardinality() - knownCount();
    }

    public List<String> failedItems() {
        return List.copyOf(failedDescriptions().values());
    }

    public List<String> notRunItems() {
        return List.copyOf(notRunDescriptions().values());
    }

    /** The first {@value #LISTED} failed items, by item number. */
    public SortedMap<Integer, String> failedDescriptions() {
        return firstDescriptions(union(failed, onlyKnown())::get);
    }

    /** The first {@value #LISTED} items that did not run, by item number. */
    public SortedMap<Integer, String> notRunDescriptions() {
        return firstDescriptions(item -> !exercised.get(item) && !known.get(item));
    }

    private SortedMap<Integer, String> firstDescriptions(IntPredicate wanted) {
        var first = new TreeMap<Integer, String>();
        descriptions.keySet().stream()
                .filter(wanted::test)
                .sorted()
                .limit(LISTED)
                .forEach(item -> first.put(item, descriptions.get(item)));
        return first;
    }

    CriterionResult merge(CriterionResult other) {
        var described = new TreeMap<>(descriptions);
        described.putAll(other.descriptions);
        return new CriterionResult(
                kind,
                total,
                union(exercised, other.exercised),
                union(failed, other.failed),
                union(known, other.known),
                described,
                undecided,
                infeasibleCount,
                infeasible,
                required);
    }

    private static BitSet without(BitSet first, BitSet second) {
        var rest = (BitSet) first.clone();
        rest.andNot(second);
        return rest;
    }

    public static BitSet union(BitSet first, BitSet second) {
        var union = (BitSet) first.clone();
        union.or(second);
        return union;
    }
}
