package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.technique.combination.constraint.RowRepair;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.SplitMix64;
import org.jspecify.annotations.Nullable;

/**
 * Makes a covering array smaller. The search drops the row that covers the fewest tuples alone, and covers those again
 * by tabu search with tuple weighting: it picks an uncovered tuple (a gap), and changes the row that can take it at the
 * least loss. A gap that stays open gains weight.
 */
final class TabuSearch {
    /** The number of steps for which a changed cell may not change again. */
    private static final int TABU_STEPS = 2;

    /** For a gap that the rules stand in the way of, up to so many rows are compared, and so many of them repaired on trial. */
    private static final int MOST_ROWS_COMPARED = 128;

    private static final int MOST_REPAIRS = 4;
    private static final int ROW_BITS = 24;
    private static final int STEEP_RAISES_TO_DOUBLE = 6;

    /** A step that brings no gain adds weight to the gaps with a chance of one in this many. */
    private static final int RAISE_WEIGHTS_ONE_IN = 6;

    /** A step changes a random row with a chance of one in this many. */
    private static final int RANDOM_MOVE_ONE_IN = 20_000;

    private final AllowedRows allowedRows;
    private final CoverageLedger ledger;
    private final SplitMix64 random;
    private final SearchEffort effort;
    private final int[] live;
    private final int[][] changedAt;
    private final RowRepair repair;
    private final IntList rowsToRepair = new IntList();

    /** Each row as it was in the last snapshot, or null if it has changed since. */
    private final @Nullable ArrayRow[] saved;

    private final List<List<CoverageLedger.UncoveredTuple>> gapsSharingCell = new ArrayList<>();

    /** How much weight the gaps gain when the rules forbade the best move. Rules make dead ends, which only weights lead out of. */
    private final int steepRaise;

    private int liveCount;
    private int step = 100;

    private int bestRow;
    private long bestScore;
    private int bestAge;

    /** The cells that the best move changes: a column, its value, the next column, and so on. */
    private final IntList bestCells = new IntList();

    TabuSearch(
            AllowedRows allowedRows,
            TupleNumbering tuples,
            List<ArrayRow> start,
            SplitMix64 random,
            SearchEffort effort) {
        this.allowedRows = allowedRows;
        this.ledger = new CoverageLedger(tuples, start, effort);
        this.random = random;
        this.effort = effort;
        this.liveCount = start.size();
        this.live = new int[liveCount];
        for (int row = 0; row < liveCount; row++) {
            live[row] = row;
        }
        this.changedAt = new int[liveCount][allowedRows.sizes.length];
        this.repair = new RowRepair(allowedRows, random);
        this.steepRaise = Math.max(1, ledger.firstWeight(tuples.largestSet) / STEEP_RAISES_TO_DOUBLE);
        this.saved = start.toArray(new ArrayRow[0]);
        for (int i = 0; i < tuples.width(tuples.setCount() - 1); i++) {
            gapsSharingCell.add(new ArrayList<>());
        }
    }

    /** The smallest complete array found before the lower bound is reached or the work is spent. */
    List<ArrayRow> shrink(int lowerBound, long work) {
        long end = effort.spent() + work;
        List<ArrayRow> best = snapshot();
        while (liveCount > lowerBound && dropRow() && closeGaps(end, best.size())) {
            best = snapshot();
        }
        return best;
    }

    /** Searches until no gap is left. Returns false if the work spent reaches {@code end} first. */
    boolean closeGaps(long end, int rowsKnown) {
        while (!ledger.gaps.isEmpty() && effort.spent() < end) {
            long before = allowedRows.work();
            move();
            effort.spend(allowedRows.work() - before);
            effort.shrinking(rowsKnown);
        }
        return ledger.gaps.isEmpty();
    }

    List<ArrayRow> snapshot() {
        var rows = new ArrayList<ArrayRow>(liveCount);
        for (int i = 0; i < liveCount; i++) {
            ArrayRow row = saved[live[i]];
            if (row == null) {
                row = ledger.rows[live[i]].copy();
                saved[live[i]] = row;
            }
            rows.add(row);
        }
        effort.spend(liveCount);
        return rows;
    }

    private boolean dropRow() {
        int weakest = -1;
        long least = Long.MAX_VALUE;
        for (int i = 0; i < liveCount; i++) {
            if (ledger.rowLoss[live[i]] <= least && ledger.rows[live[i]].pinned.length == 0) {
                least = ledger.rowLoss[live[i]];
                weakest = i;
            }
        }
        if (weakest < 0) {
            return false;
        }
        ledger.remove(live[weakest]);
        System.arraycopy(live, weakest + 1, live, weakest, --liveCount - weakest);
        return true;
    }

    private void move() {
        step++;
        CoverageLedger.UncoveredTuple gap = ledger.gaps.get(random.below(ledger.gaps.size()));
        findSharingGaps(gap);
        bestRow = -1;
        bestScore = Long.MIN_VALUE;
        rowsToRepair.clear();
        if (random.below(RANDOM_MOVE_ONE_IN) != 0) {
            findBestCellChange(gap);
        }
        boolean ruledOut = rowsToRepair.size() > 0;
        if (bestRow < 0 || ruledOut) {
            findBestRepair(gap);
        }
        for (int i = 0; i < bestCells.size() && bestRow >= 0; i += 2) {
            ledger.change(bestRow, bestCells.get(i), bestCells.get(i + 1));
            changedAt[bestRow][bestCells.get(i)] = step;
            saved[bestRow] = null;
        }
        if (bestScore <= 0 && random.below(RAISE_WEIGHTS_ONE_IN) == 0) {
            for (CoverageLedger.UncoveredTuple open : ledger.gaps) {
                ledger.raiseWeight(open, ruledOut ? steepRaise : 1);
            }
        }
        effort.spend(20 + liveCount / 16 + 2L * ledger.gaps.size());
    }

    /** Collects, for each cell of the gap, all gaps that have the same value in that column. */
    private void findSharingGaps(CoverageLedger.UncoveredTuple gap) {
        for (int i = 0; i < gap.columns.length; i++) {
            List<CoverageLedger.UncoveredTuple> sharing = gapsSharingCell.get(i);
            sharing.clear();
            for (CoverageLedger.UncoveredTuple other : ledger.gaps) {
                for (int j = 0; j < other.columns.length; j++) {
                    if (other.columns[j] == gap.columns[i] && other.values[j] == gap.values[i]) {
                        sharing.add(other);
                    }
                }
            }
        }
    }

    /** Finds the best change of one cell that closes the gap. Notes the rows in which the rules forbid a better one. */
    private void findBestCellChange(CoverageLedger.UncoveredTuple gap) {
        bestAge = 0;
        for (int word = 0; word * 64 < ledger.rows.length; word++) {
            long differsOnce = 0;
            long differsTwice = 0;
            for (int i = 0; i < gap.columns.length; i++) {
                long differs = ~ledger.rowsWith[gap.columns[i]][gap.values[i]][word];
                differsTwice |= differsOnce & differs;
                differsOnce |= differs;
            }
            for (long rows = ledger.present[word] & ~differsTwice; rows != 0; rows &= rows - 1) {
                tryCellChange(word * 64 + Long.numberOfTrailingZeros(rows), gap);
            }
        }
    }

    private void tryCellChange(int row, CoverageLedger.UncoveredTuple gap) {
        int[] cells = ledger.rows[row].cells;
        int at = 0;
        while (cells[gap.columns[at]] == gap.values[at]) {
            at++;
        }
        int column = gap.columns[at];
        int age = step - changedAt[row][column];
        if (age <= TABU_STEPS || ledger.rows[row].isPinned(column)) {
            return;
        }
        int old = cells[column];
        cells[column] = gap.values[at];
        long score = gain(cells, gapsSharingCell.get(at)) - ledger.loss[row][column];
        if (score > bestScore || (score == bestScore && age > bestAge)) {
            if (allowedRows.allows(cells, column)) {
                propose(row, score);
                proposeCell(column, cells[column]);
                bestAge = age;
            } else {
                rowsToRepair.add(row);
            }
        }
        cells[column] = old;
    }

    private void propose(int row, long score) {
        bestRow = row;
        bestScore = score;
        bestCells.clear();
    }

    private void proposeCell(int column, int value) {
        bestCells.add(column);
        bestCells.add(value);
    }

    private long gain(int[] cells, List<CoverageLedger.UncoveredTuple> gaps) {
        long gain = 0;
        for (int g = 0; g < gaps.size(); g++) {
            CoverageLedger.UncoveredTuple gap = gaps.get(g);
            int differs = 0;
            for (int i = 0; i < gap.columns.length; i++) {
                differs |= cells[gap.columns[i]] ^ gap.values[i];
            }
            gain += differs == 0 ? gap.weight : 0;
        }
        effort.spend(2 + gaps.size());
        return gain;
    }

    /** Finds the best move that puts the whole gap into a row, with the other changes that the rules then need. */
    private void findBestRepair(CoverageLedger.UncoveredTuple gap) {
        if (!allowedRows.clauses.isEmpty() && liveCount <= MOST_ROWS_COMPARED) {
            rowsToRepair.clear();
            rowsToRepair.addAll(Arrays.copyOf(live, liveCount));
        } else {
            for (int i = 0; i < MOST_REPAIRS; i++) {
                rowsToRepair.add(live[random.below(liveCount)]);
            }
        }
        repair.aimAt(gap.columns, gap.values);
        long[] byCost = new long[rowsToRepair.size()];
        for (int i = 0; i < byCost.length; i++) {
            int row = rowsToRepair.get(i);
            byCost[i] = repair.leastCost(ledger.rows[row].cells, ledger.loss[row]) << ROW_BITS | row;
        }
        Arrays.sort(byCost);
        effort.spend(4L * byCost.length);
        for (int i = 0, tried = 0; i < byCost.length && tried < MOST_REPAIRS; i++) {
            tried += tryRepair((int) (byCost[i] & ((1 << ROW_BITS) - 1))) ? 1 : 0;
        }
        repair.release();
        if (bestRow < 0) {
            trySolving(live[random.below(liveCount)], gap);
        }
    }

    /** Returns whether the row could take the gap. */
    private boolean tryRepair(int row) {
        ArrayRow current = ledger.rows[row];
        boolean possible = repair.apply(current.cells, ledger.loss[row]);
        long loss = 0;
        for (int i = 0; i < repair.changed.size() && possible; i++) {
            int column = repair.changed.get(i);
            possible = step - changedAt[row][column] > TABU_STEPS && !current.isPinned(column);
            loss += ledger.loss[row][column];
        }
        long score = possible ? gain(current.cells, ledger.gaps) - loss : Long.MIN_VALUE;
        if (score > bestScore) {
            propose(row, score);
            for (int i = 0; i < repair.changed.size(); i++) {
                proposeCell(repair.changed.get(i), current.cells[repair.changed.get(i)]);
            }
        }
        repair.revert();
        return possible;
    }

    /** Puts the gap into the row by a complete search, for rules that no quick repair satisfies. */
    private void trySolving(int row, CoverageLedger.UncoveredTuple gap) {
        ArrayRow current = ledger.rows[row];
        int[] trial = current.cells.clone();
        int[] fixed = Arrays.copyOf(current.pinned, current.pinned.length + gap.columns.length);
        for (int i = 0; i < gap.columns.length; i++) {
            if (trial[gap.columns[i]] != gap.values[i] && current.isPinned(gap.columns[i])) {
                return;
            }
            trial[gap.columns[i]] = gap.values[i];
            fixed[current.pinned.length + i] = gap.columns[i];
        }
        effort.spend(trial.length / 2);
        if (allowedRows.mend(trial, gap.columns, fixed, random)) {
            propose(row, 0);
            for (int column = 0; column < trial.length; column++) {
                if (trial[column] != current.cells[column]) {
                    proposeCell(column, trial[column]);
                }
            }
        }
    }
}
