package org.coverwright.internal.technique.combination.constraint;

import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.SplitMix64;
import org.jspecify.annotations.Nullable;

/**
 * Columns that clauses connect, and that can be solved apart from all other columns. A short backtracking search
 * answers most questions. The SAT solver is loaded only when that search gives up.
 */
final class ColumnCluster {
    private static final int MOST_BACKTRACKS = 100;
    private static final int MOST_WITNESSES = 4096;

    final int[] columns;
    final List<RuleClause> clauses;
    private final int[] sizes;
    private final UnitPropagator candidates;
    private final IntList choices = new IntList();
    private @Nullable SatClauseSolver sat;
    private int witnessCount;
    private int lastClash;

    /** For each column and value, a bit for each solution found so far that has it. */
    private final long[][][] witnesses;

    /** For each column and value, the candidates that remain after choosing it. Filled on first use. */
    private final long[][][] consequences;

    /** Where each column's words start in an entry of {@link #consequences}, and last where the entry ends. */
    private final int[] firstWord;

    /** @param columns in order */
    ColumnCluster(int[] sizes, int[] columns, List<RuleClause> clauses, UnitPropagator candidates) {
        this.sizes = sizes;
        this.columns = columns;
        this.clauses = clauses;
        this.candidates = candidates;
        this.witnesses = new long[columns.length][][];
        this.consequences = new long[columns.length][][];
        this.firstWord = new int[columns.length + 1];
        for (int i = 0; i < columns.length; i++) {
            firstWord[i + 1] = firstWord[i] + UnitPropagator.wordsFor(sizes[columns[i]]);
            witnesses[i] = new long[sizes[columns[i]]][1];
            consequences[i] = new long[sizes[columns[i]]][0];
        }
    }

    /**
     * Whether some solution has the row's values in the fixed columns. The row's other cells may be overwritten.
     *
     * @param positions the index of each fixed column in {@link #columns}
     */
    boolean admits(int[] row, int[] fixed, int[] positions, SplitMix64 random) {
        if (fixed.length == columns.length) {
            return RuleClause.allHold(clauses, row);
        }
        for (int word = 0; word * 64 < witnessCount; word++) {
            long common = -1L;
            for (int i = 0; i < fixed.length; i++) {
                common &= witnesses[positions[i]][row[fixed[i]]][word];
            }
            if (common != 0) {
                return true;
            }
        }
        if (consequencesClash(row, fixed, positions)) {
            return false;
        }
        int[] values = new int[fixed.length];
        for (int i = 0; i < fixed.length; i++) {
            values[i] = row[fixed[i]];
        }
        for (int column : columns) {
            row[column] = random.below(sizes[column]);
        }
        for (int i = 0; i < fixed.length; i++) {
            row[fixed[i]] = values[i];
        }
        if (!solve(row, fixed, random)) {
            return false;
        }
        remember(row);
        return true;
    }

    /**
     * Whether the consequences of the fixed values, each taken alone, together leave some column without a candidate.
     */
    private boolean consequencesClash(int[] row, int[] fixed, int[] positions) {
        long[][] each = new long[fixed.length][];
        for (int i = 0; i < fixed.length; i++) {
            int value = row[fixed[i]];
            if (consequences[positions[i]][value].length == 0) {
                int mark = candidates.mark();
                consequences[positions[i]][value] = new long[firstWord[columns.length]];
                if (candidates.choose(fixed[i], value)) {
                    candidates.copy(columns, consequences[positions[i]][value]);
                }
                candidates.undo(mark);
            }
            each[i] = consequences[positions[i]][value];
        }
        // Start at the column that was left empty last time: one that controls many others is likely to be so again.
        for (int i = 0; i < columns.length; i++) {
            int position = (lastClash + i) % columns.length;
            long left = 0;
            for (int word = firstWord[position]; word < firstWord[position + 1]; word++) {
                long common = -1L;
                for (long[] consequence : each) {
                    common &= consequence[word];
                }
                left |= common;
            }
            if (left == 0) {
                lastClash = position;
                return true;
            }
        }
        return false;
    }

    private void remember(int[] row) {
        if (witnessCount == MOST_WITNESSES) {
            return;
        }
        int word = witnessCount >>> 6;
        for (int i = 0; i < columns.length; i++) {
            long[][] byValue = witnesses[i];
            if (word == byValue[0].length) {
                for (int value = 0; value < byValue.length; value++) {
                    byValue[value] = Arrays.copyOf(byValue[value], word * 2);
                }
            }
            byValue[row[columns[i]]][word] |= 1L << witnessCount;
        }
        witnessCount++;
    }

    /**
     * Makes the row obey the clauses, keeping the fixed cells and as many others as it easily can.
     *
     * @param fixed may include columns of other clusters
     * @return false, with the row unchanged, if no solution has the fixed cells
     */
    boolean solve(int[] row, int[] fixed, SplitMix64 random) {
        int mark = candidates.mark();
        try {
            for (int column : fixed) {
                if (Arrays.binarySearch(columns, column) >= 0 && !candidates.choose(column, row[column])) {
                    return false;
                }
            }
            return backtrack(row, fixed, random);
        } finally {
            candidates.undo(mark);
        }
    }

    /** Goes over the columns twice: first to keep the row's values, then to fill the cells that lost theirs. */
    private boolean backtrack(int[] row, int[] fixed, SplitMix64 random) {
        choices.clear();
        int start = random.below(columns.length);
        int backtracks = 0;
        int step = 0;
        while (step < 2 * columns.length) {
            int column = columns[(start + step) % columns.length];
            if (candidates.only(column) >= 0 || (step < columns.length && !candidates.has(column, row[column]))) {
                step++;
                continue;
            }
            int value = step < columns.length ? row[column] : random.below(sizes[column]);
            while (!candidates.has(column, value)) {
                value = (value + 1) % sizes[column];
            }
            choices.add(step);
            choices.add(value);
            choices.add(candidates.mark());
            boolean consistent = candidates.choose(column, value);
            while (!consistent) {
                if (choices.size() == 0) {
                    return false;
                }
                if (++backtracks > MOST_BACKTRACKS) {
                    return askSolver(row, fixed);
                }
                candidates.undo(choices.pop());
                int refuted = choices.pop();
                step = choices.pop();
                consistent = candidates.exclude(columns[(start + step) % columns.length], refuted);
            }
        }
        for (int column : columns) {
            row[column] = candidates.only(column);
        }
        return true;
    }

    private boolean askSolver(int[] row, int[] fixed) {
        if (sat == null) {
            sat = new SatClauseSolver(sizes, columns, clauses);
        }
        candidates.charge(sat.cost());
        return sat.solve(row, fixed);
    }
}
