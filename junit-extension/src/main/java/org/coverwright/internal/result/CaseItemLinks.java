package org.coverwright.internal.result;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.internal.design.TupleGrid;
import org.jspecify.annotations.Nullable;

/**
 * Records which items of one criterion each case exercises, so that the page can link cases and items. Rows and sets of
 * items are written as {@link PackedNumbers}.
 *
 * @param planned the items that each case exercises if it runs to its end; in a large method, only for the first cases
 * @param grid null unless the items are tuples; then {@code planned} holds each case's row, each index plus one
 * @param ran the indexes of the cases in {@code planned} that ran
 * @param departures by case index, for the cases that did not exercise exactly their planned items
 * @param descriptions one for each item; empty if the items are many, or the grid describes them
 */
public record CaseItemLinks(
        List<String> planned,
        @Nullable PackedGrid grid,
        BitSet ran,
        Map<Integer, PlanDeparture> departures,
        List<String> descriptions) {
    public static final CaseItemLinks NONE = new CaseItemLinks(List.of(), null, new BitSet(), Map.of(), List.of());

    /** A {@link TupleGrid} in packed form. {@code sets} lists the axes of each set in turn, {@code width} to a set. */
    public record PackedGrid(List<TupleGrid.GridAxis> axes, int width, String sets, String infeasible) {

        static PackedGrid of(TupleGrid grid) {
            var sets = new StringBuilder();
            for (int[] set : grid.sets()) {
                for (int axis : set) {
                    PackedNumbers.append(sets, axis);
                }
            }
            return new PackedGrid(
                    grid.axes(),
                    grid.sets().get(0).length,
                    sets.toString(),
                    PackedNumbers.packSet(grid.infeasible().stream().toArray()));
        }
    }

    /** The items that a case was planned to exercise, and the items that it did exercise. */
    public record PlanDeparture(String planned, String exercised) {

        boolean isNone() {
            return planned.equals(exercised);
        }
    }

    CaseItemLinks merge(CaseItemLinks other) {
        var joined = new TreeMap<>(departures);
        joined.putAll(other.departures);
        joined.replaceAll((index, either) -> new PlanDeparture(
                either.planned(),
                PackedNumbers.packSet(IntStream.concat(exercised(index, either), other.exercised(index, either))
                        .toArray())));
        joined.values().removeIf(PlanDeparture::isNone);
        return new CaseItemLinks(planned, grid, CriterionResult.union(ran, other.ran), joined, descriptions);
    }

    private IntStream exercised(int index, PlanDeparture known) {
        PlanDeparture own = departures.get(index);
        return IntStream.of(
                PackedNumbers.unpackSet(own != null ? own.exercised() : ran.get(index) ? known.planned() : ""));
    }
}
