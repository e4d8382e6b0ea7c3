package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.design.TupleGrid;
import org.jspecify.annotations.Nullable;

/** Gathers one criterion's {@link CaseItemLinks}. The design alone decides which cases are kept, so shards agree. */
final class LinkRecorder {
    private static final int MOST_LINKS = 200_000;
    private static final int MOST_DESCRIBED = 400;

    private final Criterion criterion;
    private final List<Case> cases;
    private final List<String> planned = new ArrayList<>();
    private final BitSet ran = new BitSet();
    private final BitSet asPlanned = new BitSet();
    private final Map<Integer, String> observed = new TreeMap<>();
    private int links;
    private int[] buffer = {};
    private int filled;
    private @Nullable TupleGrid grid;

    LinkRecorder(Criterion criterion, List<Case> cases) {
        this.criterion = criterion;
        this.cases = cases;
    }

    void record(int index, boolean passed, List<TrackedArgument> probes) {
        ran.set(index);
        if (passed && probes.isEmpty()) {
            asPlanned.set(index);
        } else if (keeps(index)) {
            int[] items = gathered(sink -> {
                IntStream.of(PackedNumbers.set(observed.getOrDefault(index, "")))
                        .forEach(sink);
                criterion.exercised(cases.get(index), probes, sink);
            });
            observed.put(index, PackedNumbers.ofSet(items));
        }
    }

    CaseItemLinks links() {
        keeps(cases.size() - 1);
        var departures = new TreeMap<Integer, CaseItemLinks.Departure>();
        observed.forEach((index, items) -> departures.put(
                index,
                new CaseItemLinks.Departure(
                        grid == null ? planned.get(index) : PackedNumbers.ofSet(itemsOf(index)), items)));
        departures
                .entrySet()
                .removeIf(entry ->
                        asPlanned.get(entry.getKey()) || entry.getValue().isNone());
        boolean described = grid == null && criterion.size() <= MOST_DESCRIBED;
        List<String> descriptions = IntStream.range(0, described ? criterion.size() : 0)
                .mapToObj(item -> DisplayText.visible(criterion.describe(item)))
                .toList();
        return new CaseItemLinks(
                List.copyOf(planned),
                grid == null ? null : CaseItemLinks.Grid.of(grid),
                ran.get(0, planned.size()),
                departures,
                descriptions);
    }

    /** Plans the cases up to this index while the limit on links allows, and says whether this case is among them. */
    private boolean keeps(int index) {
        if (planned.isEmpty()) {
            grid = criterion.grid().orElse(null);
        }
        while (planned.size() <= index && links < MOST_LINKS) {
            int[] numbers =
                    grid == null ? itemsOf(planned.size()) : grid.rowOf().apply(cases.get(planned.size()));
            // A grid row counts toward the limit as the fewer of its values and its items.
            links += 1
                    + Math.min(
                            numbers.length,
                            grid == null ? numbers.length : grid.sets().size());
            planned.add(grid == null ? PackedNumbers.ofSet(numbers) : packedRow(numbers));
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
        return gathered(sink -> criterion.planned(cases.get(index), sink));
    }

    // One buffer serves all cases: a large report has millions of links.
    private int[] gathered(Consumer<IntConsumer> source) {
        filled = 0;
        source.accept(item -> {
            if (filled == buffer.length) {
                buffer = Arrays.copyOf(buffer, 2 * filled + 16);
            }
            buffer[filled++] = item;
        });
        return Arrays.copyOf(buffer, filled);
    }
}
