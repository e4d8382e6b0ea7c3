package org.coverwright.internal.analysis.gap;

import org.coverwright.internal.util.WorkBudget;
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

/**
 * Finds few rows that exercise the missing items. The search starts from cases that are known to reach them all. It
 * then keeps dropping the least useful row and repairing the rest by local search, until its work is spent.
 */
final class RowMinimizer {

    private static final int MOVES_FOR_A_ROW = 3_000;
    private static final int MOVES = 30_000;
    private static final int ONE_IN = 50;

    private final InputModel model;
    private final MissingItems missing;
    private final Random random = new Random(0);
    private final Map<Integer, List<Row>> witnessesOf = new HashMap<>();
    private final List<Row> rows = new ArrayList<>();
    private final BitSet open = new BitSet();
    private final int[] counts;
    private final WorkBudget moves = new WorkBudget(MOVES);

    /** @param items the missing items that the row exercises */
    private record Row(List<Value> values, BitSet items) {}

    RowMinimizer(InputModel model, MissingItems missing) {
        this.model = model;
        this.missing = missing;
        this.counts = new int[missing.end()];
    }

    List<Case> of(List<Case> witnesses) {
        for (Case witness : witnesses) {
            Row row = rowOf(witness.values());
            row.items().stream()
                    .forEach(item -> witnessesOf
                            .computeIfAbsent(item, key -> new ArrayList<>())
                            .add(row));
            if (row.items().stream().anyMatch(item -> counts[item] == 0)) {
                rows.add(row);
                count(row, 1);
            }
        }
        List<Row> best = List.copyOf(rows);
        while (rows.size() > 1 && dropOne() && mend()) {
            best = List.copyOf(rows);
        }
        return best.stream().map(row -> model.caseOf(row.values())).toList();
    }

    private Row rowOf(List<Value> values) {
        return new Row(values, missing.in(model.caseOf(values)));
    }

    private void count(Row row, int change) {
        row.items().stream().forEach(item -> {
            counts[item] += change;
            open.set(item, counts[item] == 0);
        });
    }

    // No other row can take over the item of a row with an invalid value, so such a row is dropped only if it is
    // redundant.
    private boolean dropOne() {
        Optional<Row> least =
                rows.stream().filter(row -> isValid(row) || alone(row) == 0).min(Comparator.comparingLong(this::alone));
        least.ifPresent(row -> {
            rows.remove(row);
            count(row, -1);
        });
        return least.isPresent();
    }

    private static boolean isValid(Row row) {
        return row.values().stream().allMatch(Value::valid);
    }

    private long alone(Row row) {
        return row.items().stream().filter(item -> counts[item] == 1).count();
    }

    private boolean mend() {
        int[] movable = IntStream.range(0, rows.size())
                .filter(i -> isValid(rows.get(i)))
                .toArray();
        for (int i = 0; i < MOVES_FOR_A_ROW && !moves.isSpent() && !open.isEmpty() && movable.length > 0; i++) {
moves.spend(1);
            move(movable[random.nextInt(movable.length)]);
        }
        return open.isEmpty();
    }

    /**
     * Copies some values into the row from a case that reaches an uncovered item. A small loss is sometimes accepted,
     * to leave a dead end.
     */
    private void move(int index) {
        int item = open.stream()
                .skip(random.nextInt(open.cardinality()))
                .findFirst()
                .orElseThrow();
        List<Row> known = Objects.requireNonNull(witnessesOf.get(item));
        List<Value> donor = known.get(random.nextInt(known.size())).values();
        Row old = rows.get(index);
        var values = new ArrayList<>(old.values());
        for (int copies = 1 + random.nextInt(2); copies > 0; copies--) {
            int parameter = random.nextInt(values.size());
            values.set(parameter, donor.get(parameter));
        }
        if (!model.allows(values)) {
            return;
        }
        int before = open.cardinality();
        Row changed = rowOf(values);
        count(old, -1);
        count(changed, 1);
        int tolerated = random.nextInt(ONE_IN) == 0 ? 1 : 0;
        if (open.cardinality() <= before + tolerated) {
            rows.set(index, changed);
        } else {
            count(changed, -1);
            count(old, 1);
        }
    }
}
