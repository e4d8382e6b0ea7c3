package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.design.TupleGrid;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/** Gathers one criterion's {@link CaseItemLinks}. The design alone decides which cases are kept, so shards agree. */
final class LinkRecorder {
    private static final int MOST_LINKS = 200_000;
    private static final int MOST_DESCRIBED = 400;

    private final Criterion criterion;
    private List<Case> cases;
    private final List<String> planned = new ArrayList<>();
    private final BitSet ran = new BitSet();
    private final BitSet asPlanned = new BitSet();
    private final Map<Integer, String> observed = new TreeMap<>();
    private int links;
    // One buffer serves all cases, since a large report has millions of links.
    private final IntList buffer = new IntList();
    private @Nullable TupleGrid grid;

    LinkRecorder(Criterion criterion, List<Case> cases) {
        this.criterion = criterion;
        this.cases = cases;
    }

    /** @param longer starts with the cases that it has */
    void extendTo(List<Case> longer) {
        cases = longer;
    }

    void record(int index, boolean passed, List<TrackedArgument> probes) {
        ran.set(index);
        if (passed && probes.isEmpty()) {
            asPlanned.set(index);
        } else if (planUpTo(index)) {
            buffer.clear();
            buffer.addAll(PackedNumbers.unpackSet(observed.getOrDefault(index, "")));
            criterion.exercised(cases.get(index), probes, buffer::add);
            observed.put(index, PackedNumbers.packSet(buffer.toArray()));
        }
    }

    CaseItemLinks links() {
        planUpTo(cases.size() - 1);
        var departures = new TreeMap<Integer, CaseItemLinks.PlanDeparture>();
        observed.forEach((index, exercised) -> {
            String plan = grid == null ? planned.get(index) : PackedNumbers.packSet(itemsOf(index));
            if (!asPlanned.get(index) && !plan.equals(exercised)) {
                departures.put(index, new CaseItemLinks.PlanDeparture(plan, exercised));
            }
        });
        boolean described = grid == null && criterion.size() <= MOST_DESCRIBED;
        List<String> descriptions = IntStream.range(0, described ? criterion.size() : 0)
                .mapToObj(item -> DisplayText.visible(criterion.describe(item)))
                .toList();
        return new CaseItemLinks(
                List.copyOf(planned),
                grid == null ? null : CaseItemLinks.PackedGrid.of(grid),
                ran.get(0, planned.size()),
                departures,
                descriptions);
    }

    /** Plans the cases up to this index while the limit on links allows, and says whether this case is among them. */
    private boolean planUpTo(int index) {
        if (planned.isEmpty()) {
            grid = criterion.grid().orElse(null);
        }
        while (planned.size() <= index && links < MOST_LINKS) {
            int[] numbers =
                    grid == null ? itemsOf(planned.size()) : grid.rowOf().apply(cases.get(planned.size()));
            // A grid row counts toward the limit as the fewer of its values and its items.
            links += 1
                    + (grid == null
                            ? numbers.length
                            : Math.min(numbers.length, grid.sets().size()));
            planned.add(grid == null ? PackedNumbers.packSet(numbers) : packedRow(numbers));
        }
        return index < planned.size();
    }

    private static String packedRow(int[] row) {
        var text = new StringBuilder(row.length);
        for (int value : row) {
            PackedNumbers.append(text, value + 1);
        }
        return text.toString();
    }

    private int[] itemsOf(int index) {
        buffer.clear();
        criterion.planned(cases.get(index), buffer::add);
        return buffer.toArray();
    }
}
