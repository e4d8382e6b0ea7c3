package org.coverwright.internal.analysis.gap;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.util.WorkBudget;

/**
 * Finds few rows that exercise the missing items. The search starts from cases that are known to reach them all. It
 * then keeps dropping the least useful row and repairing the rest by local search, until its work is spent.
 */
final class RowMinimizer {

    private static final int MOVES_FOR_A_ROW = 3_000;
    private static final int MOVES = 30_000;
    private static final int ACCEPT_LOSS_ONE_IN = 50;

    private final InputModel model;
    private final MissingItems missing;
    private final Random random = new Random(0);
    private final Map<Integer, List<CandidateRow>> witnessesOf = new HashMap<>();
    private final List<CandidateRow> rows = new ArrayList<>();
    private final BitSet uncovered = new BitSet();
    private final int[] counts;
    private final WorkBudget moves = new WorkBudget(MOVES);

    /** @param items the missing items that the row exercises */
    private record CandidateRow(List<Value> values, BitSet items) {}

    RowMinimizer(InputModel model, MissingItems missing) {
        this.model = model;
        this.missing = missing;
        this.counts = new int[missing.end()];
    }

    List<Case> of(List<Case> witnesses) {
        for (Case witness : witnesses) {
            CandidateRow row = rowOf(model.unmasked(witness.values()));
            row.items().stream()
                    .forEach(item -> witnessesOf
                            .computeIfAbsent(item, key -> new ArrayList<>())
                            .add(row));
            if (row.items().stream().anyMatch(item -> counts[item] == 0)) {
                rows.add(row);
                count(row, 1);
            }
        }
        List<CandidateRow> best = List.copyOf(rows);
        while (rows.size() > 1 && dropOne() && repair()) {
            best = List.copyOf(rows);
        }
        return best.stream().map(row -> model.caseOf(row.values())).toList();
    }

    private CandidateRow rowOf(List<Value> values) {
        return new CandidateRow(values, missing.in(model.caseOf(values)));
    }

    private void count(CandidateRow row, int change) {
        row.items().stream().forEach(item -> {
            counts[item] += change;
            uncovered.set(item, counts[item] == 0);
        });
    }

    // No other row can take over the item of a row with an invalid value, so such a row is dropped only if it is
    // redundant.
    private boolean dropOne() {
        Optional<CandidateRow> least = rows.stream()
                .filter(row -> isValid(row) || itemsCoveredAlone(row) == 0)
                .min(Comparator.comparingLong(this::itemsCoveredAlone));
        least.ifPresent(row -> {
            rows.remove(row);
            count(row, -1);
        });
        return least.isPresent();
    }

    private static boolean isValid(CandidateRow row) {
        return row.values().stream().allMatch(Value::valid);
    }

    private long itemsCoveredAlone(CandidateRow row) {
        return row.items().stream().filter(item -> counts[item] == 1).count();
    }

    private boolean repair() {
        int[] movable = IntStream.range(0, rows.size())
                .filter(i -> isValid(rows.get(i)))
                .toArray();
        for (int i = 0; i < MOVES_FOR_A_ROW && !moves.isSpent() && !uncovered.isEmpty() && movable.length > 0; i++) {
            moves.spend(1);
            move(movable[random.nextInt(movable.length)]);
        }
        return uncovered.isEmpty();
    }

    /**
     * Copies some values into the row from a case that reaches an uncovered item. A small loss is sometimes accepted,
     * to leave a dead end.
     */
    private void move(int index) {
        int item = uncovered.stream()
                .skip(random.nextInt(uncovered.cardinality()))
                .findFirst()
                .orElseThrow();
        List<CandidateRow> known = Objects.requireNonNull(witnessesOf.get(item));
        List<Value> donor = known.get(random.nextInt(known.size())).values();
        CandidateRow old = rows.get(index);
        var values = new ArrayList<>(old.values());
        for (int copies = 1 + random.nextInt(2); copies > 0; copies--) {
            int parameter = random.nextInt(values.size());
            values.set(parameter, donor.get(parameter));
        }
        if (!model.allows(values)) {
            return;
        }
        int before = uncovered.cardinality();
        CandidateRow changed = rowOf(values);
        count(old, -1);
        count(changed, 1);
        int tolerated = random.nextInt(ACCEPT_LOSS_ONE_IN) == 0 ? 1 : 0;
        if (uncovered.cardinality() <= before + tolerated) {
            rows.set(index, changed);
        } else {
            count(changed, -1);
            count(old, 1);
        }
    }
}
