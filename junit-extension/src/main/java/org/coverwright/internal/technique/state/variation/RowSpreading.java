package org.coverwright.internal.technique.state.variation;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.CaseSketch;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.MappedCriterion;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.TrackedArgument;
import org.coverwright.internal.util.ListEdits;

/**
 * Joins walks with the rows of a test's other parameters, so that every walk and every row runs, and each value meets
 * each transition. It goes round the walks, and gives each the row that brings the most new meetings.
 */
public final class RowSpreading {
    private static final int MOST_COMPARED = 200;

    private final Design rows;
    private final List<Case> valid = new ArrayList<>();
    private final Map<String, Case> rowsByKey = new HashMap<>();
    private final Map<List<String>, Integer> valueNumbers = new HashMap<>();
    private final List<String> valueTexts = new ArrayList<>();

    /** @param rows the design of the other parameters */
    public RowSpreading(Design rows, ModelLocation place) {
        this.rows = rows;
        for (Case row : rows.cases()) {
            rowsByKey.put(row.id(), row);
            if (row.valid() && row.thrown() == null) {
                valid.add(row);
                for (ParameterValue input : row.inputs()) {
                    if (isShown(input) && valueNumbers.putIfAbsent(keyOf(input), valueTexts.size()) == null) {
                        valueTexts.add(input.toString());
                    }
                }
            }
        }
        if (valid.isEmpty()) {
            throw place.error("the parameters beside the walk have no valid case", "Loosen their rules.");
        }
    }

    private static boolean isShown(ParameterValue input) {
        return !input.value().isAbsent() && !input.value().isRestated();
    }

    private static List<String> keyOf(ParameterValue input) {
        return List.of(input.parameter(), input.value().key());
    }

    private int[] valuesOf(List<ParameterValue> inputs) {
        return inputs.stream()
                .map(input -> valueNumbers.get(keyOf(input)))
                .filter(Objects::nonNull)
                .mapToInt(number -> number)
                .toArray();
    }

    /** The valid rows, in order. */
    public List<Case> validRows() {
        return valid;
    }

    /** The case of a walk alone, with a row's values after the walk. */
    public static Case joined(Case walk, Case row) {
        String title = Stream.of(walk.title(), row.title())
                .filter(each -> !each.isEmpty())
                .collect(Collectors.joining(", "));
        return new Case(
                ListEdits.joined(walk.inputs(), row.inputs()),
                walk.valid() && row.valid(),
                row.expected(),
                row.thrown(),
                title);
    }

    /** The row that a joined case was made with. */
    public Case rowOf(Case joined) {
        Case row = Case.of(joined.inputs().subList(1, joined.inputs().size()));
        return rowsByKey.getOrDefault(row.id(), row);
    }

    /** @param met the walks' criterion whose items each value is to meet */
    public Design spread(Design walks, Criterion met, DesignOptions options, ModelLocation place) {
        var meetings = new ValueMeetings(met, walks.cases());
        var cases = new LinkedHashMap<String, Case>();
        var unused = new LinkedHashSet<>(valid);
        BiConsumer<Case, Case> add = (walk, row) -> {
            Case both = joined(walk, row);
            cases.putIfAbsent(both.id(), both);
            options.requireCasesWithinLimit(
                    BigInteger.valueOf(cases.size()),
                    place,
                    "each value is to meet each transition",
                    "Use fewer values");
            unused.remove(row);
            meetings.planned(both, meetings.open::clear);
        };
        // A named route may keep a failure that only some values have, so it runs with them all.
        walks.cases().stream()
                .filter(walk -> !walk.title().isEmpty())
                .forEach(walk -> valid.forEach(row -> add.accept(walk, row)));
        int turn = 0;
        for (boolean first = true; first || !meetings.open.isEmpty(); first = false) {
            for (Case walk : walks.cases()) {
                int[] items = meetings.itemsOf(walk);
                Case row = bestRow(items, unused, turn++, meetings);
                if ((first && walk.title().isEmpty()) || meetings.gain(items, row) > 0) {
                    add.accept(walk, row);
                }
            }
        }
        List<Case> validWalks = walks.cases().stream().filter(Case::valid).toList();
        List<Case> carriers = validWalks.isEmpty() ? walks.cases() : validWalks;
        for (Case row : rows.cases()) {
            if (unused.contains(row) || !row.valid() || row.thrown() != null) {
                add.accept(carriers.get(turn++ % carriers.size()), row);
            }
        }
        var criteria = new ArrayList<>(walks.criteria());
        criteria.add(meetings);
        rows.criteria().forEach(each -> criteria.add(new MappedCriterion(each.kind(), each, this::rowOf)));
        return walks.withCases(List.copyOf(cases.values()))
                .withCriteria(criteria)
                .withSketches(ListEdits.joined(
                        walks.sketches(),
                        // A figure with a line for each row would name cases that never run alone.
                        rows.sketches().stream()
                                .filter(sketch -> !(sketch instanceof CaseSketch))
                                .toList()))
                .withNotes(rows.notes())
                .withWarnings(rows.warnings());
    }

    /** Of rows that bring as much, one that has not run yet. The rows that are compared change from turn to turn. */
    private Case bestRow(int[] items, Set<Case> unused, int turn, ValueMeetings meetings) {
        var compared = new ArrayList<>(unused.stream().limit(MOST_COMPARED).toList());
        for (int i = 0; i < Math.min(valid.size(), MOST_COMPARED); i++) {
            compared.add(valid.get((turn + i) % valid.size()));
        }
        int wanted = meetings.open.nextSetBit(0);
        if (wanted >= 0 && valid.size() > MOST_COMPARED) {
            valid.stream()
                    .filter(row -> Arrays.stream(valuesOf(row.inputs()))
                            .anyMatch(value -> value == wanted % valueTexts.size()))
                    .findFirst()
                    .ifPresent(compared::add);
        }
        Case best = compared.get(0);
        long most = -1;
        for (Case row : compared) {
            long gain = meetings.gain(items, row);
            best = gain > most ? row : best;
            most = Math.max(most, gain);
        }
        return best;
    }

    /** Each item of the walks' criterion with each value. What no walk meets is missing from that criterion, and left out here. */
    private final class ValueMeetings implements Criterion {
        final BitSet open = new BitSet();
        private final Criterion base;
        private final int[] items;

        ValueMeetings(Criterion base, List<Case> walks) {
            this.base = base;
            var planned = new BitSet();
            walks.forEach(walk -> base.planned(walk, planned::set));
            this.items = planned.stream().toArray();
            open.set(0, size());
        }

        int[] itemsOf(Case walk) {
            var own = new BitSet();
            base.planned(walk, item -> own.set(Arrays.binarySearch(items, item)));
            return own.stream().toArray();
        }

        long gain(int[] own, Case row) {
            long gain = 0;
            for (int value : valuesOf(row.inputs())) {
                for (int item : own) {
                    gain += open.get(item * valueTexts.size() + value) ? 1 : 0;
                }
            }
            return gain;
        }

        private IntConsumer withValues(Case testCase, IntConsumer meetings) {
            Case row = rowOf(testCase);
            int[] values = row.valid() && row.thrown() == null ? valuesOf(row.inputs()) : new int[0];
            return item -> {
                int position = Arrays.binarySearch(items, item);
                for (int i = 0; position >= 0 && i < values.length; i++) {
                    meetings.accept(position * valueTexts.size() + values[i]);
                }
            };
        }

        @Override
        public String kind() {
            return base.kind() + "-by-value";
        }

        @Override
        public int size() {
            return Math.multiplyExact(items.length, valueTexts.size());
        }

        @Override
        public String describe(int item) {
            return base.describe(items[item / valueTexts.size()]) + " with " + valueTexts.get(item % valueTexts.size());
        }

        @Override
        public void planned(Case testCase, IntConsumer meetings) {
            base.planned(testCase, withValues(testCase, meetings));
        }

        @Override
        public void exercised(Case testCase, List<TrackedArgument> tracked, IntConsumer meetings) {
            base.exercised(testCase, tracked, withValues(testCase, meetings));
        }

        @Override
        public boolean judges(Case testCase) {
            return base.judges(testCase);
        }
    }
}
