package org.coverwright.internal.technique.combination.constraint;

import static java.util.Objects.requireNonNull;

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
    private static final int MANY_COLUMNS = 64;

    final int[] columns;
    final List<RuleClause> clauses;
    private final int[] sizes;
    private final UnitPropagator candidates;
    private final IntList choices = new IntList();
    private final IntList urgent = new IntList();
    private @Nullable SatClauseSolver sat;
    private int witnessCount;
    private int searches;

    private enum SearchOutcome {
        SOLVED,
        REFUTED,
        GAVE_UP
    }

    /** For each column and value, a bit for each solution found so far that has it. */
    private final long[][][] witnesses;

    /** For each column and value, the changes to the candidates that choosing it makes. Filled on first use. */
    private final long[][] @Nullable [] consequences;

    /** @param columns in order */
    ColumnCluster(int[] sizes, int[] columns, List<RuleClause> clauses, UnitPropagator candidates) {
        this.sizes = sizes;
        this.columns = columns;
        this.clauses = clauses;
        this.candidates = candidates;
        this.witnesses = new long[columns.length][][];
        this.consequences = new long[columns.length][][];
        for (int i = 0; i < columns.length; i++) {
            witnesses[i] = new long[sizes[columns[i]]][1];
            consequences[i] = new long[sizes[columns[i]]][];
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
        return isWitnessed(row, fixed, positions) || findWitness(row, fixed, positions, random);
    }

    /**
     * Most values that have no witness are refuted at once: the consequences of each, taken alone, together leave some column
     * without a candidate. For the others a random row is made into a solution.
     */
    // One method, too long for the JIT to inline: it would compile a copy into each of the loops over all tuples.
    private boolean findWitness(int[] row, int[] fixed, int[] positions, SplitMix64 random) {
        int mark = candidates.mark();
        for (int i = 0; i < fixed.length; i++) {
            int value = row[fixed[i]];
            if (!candidates.has(fixed[i], value)) {
                return false;
            }
            if (consequences[positions[i]][value] == null) {
                if (!candidates.chooseIfConsistent(fixed[i], value)) {
                    candidates.exclude(fixed[i], value);
                    return false;
                }
                consequences[positions[i]][value] = candidates.changesSince(mark);
                candidates.undo(mark);
            }
        }
        boolean clash = false;
        for (int i = 0; i < fixed.length && !clash; i++) {
            clash = !candidates.narrow(requireNonNull(consequences[positions[i]][row[fixed[i]]]));
        }
        candidates.undo(mark);
        if (clash) {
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
        int searchesBefore = searches;
        if (solve(row, fixed, random)) {
            if (columns.length >= MANY_COLUMNS) {
                addNewPairs(row, fixed, positions[fixed.length - 1], random);
            }
            remember(row);
            return true;
        }
        // What took a search to refute is learnt, so that propagation refutes the many tuples that follow from it.
        if (searches > searchesBefore && fixed.length <= 2) {
            candidates.add(RuleClause.forbidding(sizes, row, fixed));
            for (int i = 0; i < fixed.length; i++) {
                consequences[positions[i]][values[i]] = null;
            }
        }
        return false;
    }

    private boolean isWitnessed(int[] row, int[] fixed, int[] positions) {
        for (int word = 0; word * 64 < Math.min(witnessCount, MOST_WITNESSES); word++) {
            long common = -1L;
            for (int i = 0; i < fixed.length; i++) {
                common &= witnesses[positions[i]][row[fixed[i]]][word];
            }
            if (common != 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * Changes a solution into one with as many values as it can that no witness has beside the value at this position. Among many columns a
     * random solution seldom has two rare values, so each such pair would otherwise need a witness of its own.
     */
    private void addNewPairs(int[] row, int[] fixed, int position, SplitMix64 random) {
        int mark = candidates.mark();
        chooseAll(row, fixed);
        long[] own = witnesses[position][row[columns[position]]];
        for (int i = 0, start = random.below(columns.length); i < columns.length; i++) {
            int other = (start + i) % columns.length;
            for (int value = 0; value < sizes[columns[other]] && candidates.only(columns[other]) < 0; value++) {
                if (isDisjoint(own, witnesses[other][value])) {
                    candidates.chooseIfConsistent(columns[other], value);
                }
            }
        }
        backtrack(row, random);
        candidates.undo(mark);
    }

    private static boolean isDisjoint(long[] first, long[] second) {
        for (int word = 0; word < first.length; word++) {
            if ((first[word] & second[word]) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Keeps the row as a witness, in place of the oldest if there is no room. */
    private void remember(int[] row) {
        int word = witnessCount % MOST_WITNESSES >>> 6;
        for (int i = 0; i < columns.length; i++) {
            long[][] byValue = witnesses[i];
            if (word == byValue[0].length) {
                for (int value = 0; value < byValue.length; value++) {
                    byValue[value] = Arrays.copyOf(byValue[value], word * 2);
                }
            }
            for (int value = 0; value < byValue.length && witnessCount >= MOST_WITNESSES; value++) {
                byValue[value][word] &= ~(1L << witnessCount);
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
            if (!chooseAll(row, fixed)) {
                return false;
            }
            searches++;
            SearchOutcome outcome = backtrack(row, random);
            return outcome == SearchOutcome.GAVE_UP ? askSolver(row, fixed) : outcome == SearchOutcome.SOLVED;
        } finally {
            candidates.undo(mark);
        }
    }

    private boolean chooseAll(int[] row, int[] fixed) {
        for (int column : fixed) {
            if (Arrays.binarySearch(columns, column) >= 0 && !candidates.choose(column, row[column])) {
                return false;
            }
        }
        return true;
    }

    /**
     * Goes over the columns twice: first to keep the row's values, then to fill the cells that lost theirs. Going back one
     * choice at a time would mostly revise choices that are not to blame. So when a column has no value left, the search
     * starts again, and from then on decides that column before the others.
     */
    private SearchOutcome backtrack(int[] row, SplitMix64 random) {
        choices.clear();
        int root = candidates.mark();
        int start = random.below(columns.length);
        int backtracks = 0;
        urgent.clear();
        int step = 0;
        while (step < urgent.size() + 2 * columns.length) {
            int ordinary = step - urgent.size();
            int column = ordinary < 0 ? urgent.get(-1 - ordinary) : columns[(start + ordinary) % columns.length];
            boolean keeps = candidates.has(column, row[column]);
            if (candidates.only(column) >= 0 || (!keeps && ordinary >= 0 && ordinary < columns.length)) {
                step++;
                continue;
            }
            int value = keeps ? row[column] : random.below(sizes[column]);
            while (!candidates.has(column, value)) {
                value = (value + 1) % sizes[column];
            }
            choices.add(step);
            choices.add(column);
            choices.add(value);
            choices.add(candidates.mark());
            boolean consistent = candidates.choose(column, value);
            for (int failures = 0; !consistent; failures++) {
                if (choices.size() == 0) {
                    return SearchOutcome.REFUTED;
                }
                if (failures > 0 && ++backtracks > MOST_BACKTRACKS) {
                    return SearchOutcome.GAVE_UP;
                }
                if (failures > 0 && ordinary >= 0) {
                    urgent.add(column);
                    candidates.undo(root);
                    choices.clear();
                    step = 0;
                    break;
                }
                candidates.undo(choices.pop());
                int refuted = choices.pop();
                consistent = candidates.exclude(choices.pop(), refuted);
                step = choices.pop();
            }
        }
        for (int column : columns) {
            row[column] = candidates.only(column);
        }
        return SearchOutcome.SOLVED;
    }

    private boolean askSolver(int[] row, int[] fixed) {
        if (sat == null) {
            sat = new SatClauseSolver(sizes, columns, clauses);
        }
        candidates.charge(sat.cost());
        return sat.solve(row, fixed);
    }
}
