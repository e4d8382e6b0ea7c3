package org.coverwright.internal.result;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.internal.design.TupleGrid;
import org.jspecify.annotations.Nullable;

/**
 * Which items of one criterion belong to which cases. Rows and sets of items are {@link PackedNumbers}.
 *
 * @param planned the items that each case exercises if it runs to its end; in a large method, only for the first cases
 * @param grid if there is one, what is planned is each case's row in it, with one added to each index
 * @param ran those of these cases that ran
 * @param departures of the cases that did not exercise what was planned
 * @param descriptions of all items; or of none, if they are many or the grid tells them
 */
public record CaseItemLinks(
        List<String> planned,
        @Nullable Grid grid,
        BitSet ran,
        Map<Integer, Departure> departures,
        List<String> descriptions) {
    public static final CaseItemLinks NONE = new CaseItemLinks(List.of(), null, new BitSet(), Map.of(), List.of());

    /** A {@link TupleGrid}, packed, with its sets end to end. */
    public record Grid(List<TupleGrid.Axis> axes, int width, String sets, String infeasible) {

        static Grid of(TupleGrid grid) {
            var sets = new StringBuilder();
            for (int[] set : grid.sets()) {
                for (int axis : set) {
                    PackedNumbers.append(sets, axis);
                }
            }
            return new Grid(
                    grid.axes(),
                    grid.sets().get(0).length,
                    sets.toString(),
                    PackedNumbers.ofSet(grid.infeasible().stream().toArray()));
        }
    }

    /** Two sets of items. */
    public record Departure(String planned, String exercised) {

        boolean isNone() {
            return planned.equals(exercised);
        }
    }

    CaseItemLinks and(CaseItemLinks other) {
        var joined = new TreeMap<>(departures);
        joined.putAll(other.departures);
        joined.replaceAll((index, either) -> new Departure(
                either.planned(),
                PackedNumbers.ofSet(IntStream.concat(exercised(index, either), other.exercised(index, either))
                        .toArray())));
        joined.values().removeIf(Departure::isNone);
        return new CaseItemLinks(planned, grid, CriterionResult.either(ran, other.ran), joined, descriptions);
    }

    private IntStream exercised(int index, Departure known) {
        Departure own = departures.get(index);
        return IntStream.of(PackedNumbers.set(own != null ? own.exercised() : ran.get(index) ? known.planned() : ""));
    }
}
