package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.util.SplitMix64;

/**
 * Makes a covering array smaller. The search drops the row that covers the fewest tuples alone, and covers those again
 * by tabu search with tuple weighting: it picks an uncovered tuple (a gap), and changes the row that can take it at the
 * least loss. A gap that stays open gains weight.
 */
final class TabuSearch {
    /** The number of steps for which a changed cell may not change again. */
    private static final int TABU_STEPS = 2;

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
    private final int[] trial;
    private final int[] chosen;
    private final List<List<CoverageLedger.UncoveredTuple>> gapsSharingCell = new ArrayList<>();
    private int liveCount;
    private int step = 100;

    private int bestRow;
    private int bestColumn;
    private int bestValue;
    private long bestScore;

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
        Arrays.setAll(live, row -> row);
        this.changedAt = new int[liveCount][allowedRows.sizes.length];
        this.trial = new int[allowedRows.sizes.length];
        this.chosen = new int[allowedRows.sizes.length];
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
            rows.add(ledger.rows[live[i]].copy());
        }
        effort.spend((long) liveCount * trial.length / 2);
        return rows;
    }

    private boolean dropRow() {
        int weakest = -1;
        long least = Long.MAX_VALUE;
        for (int i = 0; i < liveCount; i++) {
            long sum = 0;
            for (int loss : ledger.loss[live[i]]) {
                sum += loss;
            }
            if (sum <= least && ledger.rows[live[i]].pinned.length == 0) {
                least = sum;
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
        int blocked = findBestCellChange(gap);
        if (bestRow < 0 || random.below(RANDOM_MOVE_ONE_IN) == 0) {
            bestRow = -1;
            bestScore = Long.MIN_VALUE;
            for (int i = 0; i < 3; i++) {
                tryWholeTuple(live[random.below(liveCount)], gap);
            }
        }
        if (blocked >= 0) {
            tryWholeTuple(blocked, gap);
        }
        if (bestRow >= 0 && bestColumn >= 0) {
            change(bestRow, bestColumn, bestValue);
        } else if (bestRow >= 0) {
            for (int column = 0; column < chosen.length; column++) {
                if (chosen[column] != ledger.rows[bestRow].cells[column]) {
                    change(bestRow, column, chosen[column]);
                }
            }
        }
        if (bestScore <= 0 && random.below(RAISE_WEIGHTS_ONE_IN) == 0) {
            for (CoverageLedger.UncoveredTuple open : ledger.gaps) {
                ledger.raiseWeight(open);
            }
        }
        effort.spend(20 + liveCount + 2L * ledger.gaps.size());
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

    /** Finds the best one-cell change for the gap. Returns the row of a better but forbidden change, or -1. */
    private int findBestCellChange(CoverageLedger.UncoveredTuple gap) {
        int blocked = -1;
        long blockedScore = Long.MIN_VALUE;
        int bestAge = 0;
        for (int i = 0; i < liveCount; i++) {
            int row = live[i];
            int[] cells = ledger.rows[row].cells;
            int at = onlyDifferingCell(cells, gap);
            if (at < 0) {
                continue;
            }
            int column = gap.columns[at];
            int age = step - changedAt[row][column];
            if (age <= TABU_STEPS || ledger.rows[row].isPinned(column)) {
                continue;
            }
            int old = cells[column];
            cells[column] = gap.values[at];
            long score = gain(cells, gapsSharingCell.get(at)) - ledger.loss[row][column];
            if (score > bestScore || (score == bestScore && age > bestAge)) {
                if (allowedRows.allows(cells, column)) {
                    bestRow = row;
                    bestColumn = column;
                    bestValue = gap.values[at];
                    bestScore = score;
                    bestAge = age;
                } else if (score > blockedScore) {
                    blocked = row;
                    blockedScore = score;
                }
            }
            cells[column] = old;
        }
        return blockedScore > bestScore ? blocked : -1;
    }

    private static int onlyDifferingCell(int[] cells, CoverageLedger.UncoveredTuple gap) {
        int differences = 0;
        int found = 0;
        for (int i = 0; i < gap.columns.length; i++) {
            int differs = cells[gap.columns[i]] != gap.values[i] ? 1 : 0;
            differences += differs;
            found += differs * i;
        }
        return differences == 1 ? found : -1;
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
        effort.spend(gaps.size());
        return gain;
    }

    /** Considers the move that puts the whole gap into the row, with the other changes that the rules then need. */
    private void tryWholeTuple(int row, CoverageLedger.UncoveredTuple gap) {
        ArrayRow current = ledger.rows[row];
        System.arraycopy(current.cells, 0, trial, 0, trial.length);
        int[] fixed = Arrays.copyOf(current.pinned, current.pinned.length + gap.columns.length);
        for (int i = 0; i < gap.columns.length; i++) {
            if (trial[gap.columns[i]] != gap.values[i] && current.isPinned(gap.columns[i])) {
                return;
            }
            trial[gap.columns[i]] = gap.values[i];
            fixed[current.pinned.length + i] = gap.columns[i];
        }
        effort.spend(trial.length / 2);
        if (!allowedRows.mend(trial, gap.columns, fixed, random)) {
            return;
        }
        long score = gain(trial, ledger.gaps);
        for (int column = 0; column < trial.length; column++) {
            score -= trial[column] == current.cells[column] ? 0 : ledger.loss[row][column];
        }
        if (score > bestScore) {
            bestRow = row;
            bestColumn = -1;
            bestScore = score;
            System.arraycopy(trial, 0, chosen, 0, trial.length);
        }
    }

    private void change(int row, int column, int value) {
        ledger.change(row, column, value);
        changedAt[row][column] = step;
    }
}
