package org.coverwright.internal.technique.combination.constraint;

import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.SplitMix64;

/**
 * Puts a tuple into an allowed row, and changes the cheapest other cells that make the row allowed again. It looks only at
 * the clauses that a changed cell can break, and changes no cell twice, so it is quick and may fail. A search uses it so:
 *
 * <ol>
 *   <li>{@link #aimAt} a tuple, which works out the values that the tuple forces.
 *   <li>Compare rows by {@link #leastCost}.
 *   <li>{@link #apply} it to the most promising rows, read {@link #changed}, and {@link #revert} each row.
 *   <li>{@link #release} the tuple.
 * </ol>
 */
public final class RowRepair {
    private static final long IMPOSSIBLE = 1L << 40;

    /** The columns that {@link #apply} has changed. */
    public final IntList changed = new IntList();

    private final AllowedRows allowedRows;
    private final UnitPropagator candidates;
    private final SplitMix64 random;
    private final IntList narrowed = new IntList();
    private final IntList oldValues = new IntList();
    private final boolean[] locked;
    private int[] row = AllowedRows.NO_COLUMNS;
    private int[] costs = AllowedRows.NO_COLUMNS;
    private int mark;
    private long work;

    public RowRepair(AllowedRows allowedRows, SplitMix64 random) {
        this.allowedRows = allowedRows;
        this.candidates = allowedRows.candidates;
        this.random = random;
        this.locked = new boolean[allowedRows.sizes.length];
    }

    /** @param values a feasible tuple on the columns */
    public void aimAt(int[] columns, int[] values) {
        mark = candidates.mark();
        for (int i = 0; i < columns.length; i++) {
            candidates.choose(columns[i], values[i]);
        }
        candidates.listNarrowedSince(mark, narrowed);
    }

    public void release() {
        candidates.undo(mark);
        candidates.charge(work);
        work = 0;
    }

    /** The cost of the cells that must change for certain, given what changing each cell of the row costs. */
    public long leastCost(int[] cells, int[] cellCosts) {
        long cost = 0;
        for (int i = 0; i < narrowed.size(); i++) {
            int column = narrowed.get(i);
            cost += candidates.has(column, cells[column]) ? 0 : cellCosts[column];
        }
        work += narrowed.size() / 2;
        return cost;
    }

    /** Changes the cells in place, and returns whether they are now allowed and have the tuple. */
    public boolean apply(int[] cells, int[] cellCosts) {
        this.row = cells;
        this.costs = cellCosts;
        for (int i = 0; i < narrowed.size(); i++) {
            int column = narrowed.get(i);
            if (!candidates.has(column, row[column])) {
                int value = random.below(allowedRows.sizes[column]);
                while (!candidates.has(column, value)) {
                    value = (value + 1) % allowedRows.sizes[column];
                }
                change(column, value);
            }
        }
        return satisfyBroken();
    }

    private boolean satisfyBroken() {
        for (int i = 0; i < changed.size(); i++) {
            RowFormula[] atRisk = allowedRows.breakableBy(changed.get(i), row[changed.get(i)]);
            work += atRisk.length;
            for (RowFormula formula : atRisk) {
                if (!formula.holds(row) && !(satisfy(formula) && formula.holds(row))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Undoes {@link #apply}, whether or not that succeeded. */
    public void revert() {
        while (changed.size() > 0) {
            int column = changed.pop();
            row[column] = oldValues.pop();
            locked[column] = false;
        }
    }

    private void change(int column, int value) {
        changed.add(column);
        oldValues.add(row[column]);
        locked[column] = true;
        row[column] = value;
    }

    /** Changes cells so that the formula holds: for a choice, those of its cheapest part. */
    private boolean satisfy(RowFormula whole) {
        RowFormula formula = whole;
        while (formula instanceof RowFormula.AllOrAny choice && !choice.all) {
            long least = IMPOSSIBLE;
            for (int i = 0, at = random.below(choice.parts.length + 1); i < choice.parts.length; i++, at++) {
                long cost = cost(choice.parts[at % choice.parts.length]);
                if (cost < least) {
                    least = cost;
                    formula = choice.parts[at % choice.parts.length];
                }
            }
            if (least == IMPOSSIBLE) {
                return false;
            }
        }
        if (formula instanceof RowFormula.AllOrAny all) {
            for (RowFormula part : all.parts) {
                if (!part.holds(row) && !satisfy(part)) {
                    return false;
                }
            }
            return true;
        }
        int column = columnOf(formula);
        int value = satisfyingValue(formula, column);
        if (formula instanceof RowFormula.ColumnBranch branch
                && (value < 0 || cost(branch.byValue[row[column]]) < costs[column] + 1L)) {
            return satisfy(branch.byValue[row[column]]);
        }
        if (value >= 0) {
            change(column, value);
        }
        return value >= 0;
    }

    /** Roughly what {@link #satisfy} would cost. Each changed cell adds one, so that of two free repairs the shorter wins. */
    private long cost(RowFormula formula) {
        work++;
        if (formula instanceof RowFormula.AllOrAny junction) {
            long cost = junction.all ? 0 : IMPOSSIBLE;
            for (RowFormula part : junction.parts) {
                cost = junction.all ? Math.min(IMPOSSIBLE, cost + cost(part)) : Math.min(cost, cost(part));
            }
            return cost;
        }
        if (formula.holds(row)) {
            return 0;
        }
        int column = columnOf(formula);
        long own = satisfyingValue(formula, column) < 0 ? IMPOSSIBLE : costs[column] + 1L;
        return formula instanceof RowFormula.ColumnBranch branch
                ? Math.min(own, cost(branch.byValue[row[column]]))
                : own;
    }

    private static int columnOf(RowFormula formula) {
        return formula instanceof RowFormula.ColumnTest test ? test.column : ((RowFormula.ColumnBranch) formula).column;
    }

    /** A value that the column may change to, and with which the formula holds, or -1. */
    private int satisfyingValue(RowFormula formula, int column) {
        int size = allowedRows.sizes[column];
        int old = row[column];
        int found = -1;
        for (int i = 0, start = size > 2 ? random.below(size) : 0; i < size && found < 0 && !locked[column]; i++) {
            row[column] = (start + i) % size;
            found = candidates.has(column, row[column]) && formula.holds(row) ? row[column] : -1;
        }
        row[column] = old;
        return found;
    }
}
