package org.coverwright.internal.technique.combination.constraint;

import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.util.IntList;

/**
 * Keeps the values that each column can still take, narrowed by unit propagation, with a trail for undoing choices. A
 * value that it rules out is impossible, but a value that it leaves may be impossible too.
 */
public final class UnitPropagator {
    private final List<RuleClause> clauses;
    private final int[][] clausesOf;
    private final int[] firstWord;
    private final long[] words;
    private final IntList narrowed = new IntList();
    private final IntList trail = new IntList();
    private long[] overwritten = new long[16];
    private long work;

    UnitPropagator(int[] sizes, List<RuleClause> clauses) {
        this.clauses = clauses;
        IntList[] mentions = IntList.lists(sizes.length);
        for (int i = 0; i < clauses.size(); i++) {
            for (int column : clauses.get(i).columns) {
                mentions[column].add(i);
            }
        }
        this.clausesOf = IntList.toArrays(mentions);
        this.firstWord = new int[sizes.length + 1];
        for (int column = 0; column < sizes.length; column++) {
            firstWord[column + 1] = firstWord[column] + wordsFor(sizes[column]);
        }
        this.words = new long[firstWord[sizes.length]];
        Arrays.fill(words, -1L);
        for (int column = 0; column < sizes.length; column++) {
            words[firstWord[column + 1] - 1] >>>= -sizes[column];
        }
    }

    /** Propagates what follows from the clauses alone. Like {@link #choose}, it returns false on a conflict. */
    boolean start() {
        for (RuleClause clause : clauses) {
            if (!require(clause.formula)) {
                return false;
            }
        }
        return propagate();
    }

    public boolean has(int column, int value) {
        return (words[firstWord[column] + (value >>> 6)] & (1L << value)) != 0;
    }

    /** The column's value, or -1 if it has several left. */
    public int only(int column) {
        int found = -1;
        for (int at = firstWord[column]; at < firstWord[column + 1]; at++) {
            if (words[at] != 0) {
                if (found >= 0 || Long.bitCount(words[at]) > 1) {
                    return -1;
                }
                found = (at - firstWord[column]) * 64 + Long.numberOfTrailingZeros(words[at]);
            }
        }
        return found;
    }

    public boolean choose(int column, int value) {
        if (!has(column, value)) {
            return false;
        }
        for (int at = firstWord[column]; at < firstWord[column + 1]; at++) {
            keep(column, at, at - firstWord[column] == value >>> 6 ? 1L << value : 0);
        }
        return propagate();
    }

    boolean exclude(int column, int value) {
        keep(column, firstWord[column] + (value >>> 6), ~(1L << value));
        return !isEmpty(column) && propagate();
    }

    /** A state to {@linkplain #undo return to}. */
    public int mark() {
        return trail.size();
    }

    public void undo(int mark) {
        narrowed.clear();
        while (trail.size() > mark) {
            int at = trail.pop();
            words[at] = overwritten[trail.size()];
        }
    }

    /** How many words hold a column's candidates. */
    static int wordsFor(int size) {
        return (size + 63) >>> 6;
    }

    /** Copies the candidates of these columns, end to end. */
    void copy(int[] columns, long[] into) {
        int next = 0;
        for (int column : columns) {
            for (int at = firstWord[column]; at < firstWord[column + 1]; at++) {
                into[next++] = words[at];
            }
        }
    }

    /** Counts work that was done on these clauses by other means. */
    void charge(long more) {
        work += more;
    }

    /** The work done so far, counted in clauses examined. */
    long work() {
        return work;
    }

    private void keep(int column, int at, long mask) {
        if ((words[at] & ~mask) != 0) {
            if (trail.size() == overwritten.length) {
                overwritten = Arrays.copyOf(overwritten, trail.size() * 2);
            }
            overwritten[trail.size()] = words[at];
            trail.add(at);
            words[at] &= mask;
            if (narrowed.size() == 0 || narrowed.get(narrowed.size() - 1) != column) {
                narrowed.add(column);
            }
        }
    }

    private boolean isEmpty(int column) {
        for (int at = firstWord[column]; at < firstWord[column + 1]; at++) {
            if (words[at] != 0) {
                return false;
            }
        }
        return true;
    }

    private boolean propagate() {
        while (narrowed.size() > 0) {
            int[] affected = clausesOf[narrowed.pop()];
            work += affected.length;
            for (int clause : affected) {
                if (!require(clauses.get(clause).formula)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean require(RowFormula formula) {
        if (formula instanceof RowFormula.ColumnTest member) {
            for (int i = 0; i < member.values.length; i++) {
                keep(member.column, firstWord[member.column] + i, member.values[i]);
            }
            return !isEmpty(member.column);
        }
        if (formula instanceof RowFormula.ColumnBranch branch) {
            int chosen = only(branch.column);
            work += chosen >= 0 ? 1 : branch.byValue.length;
            for (int value = 0; value < branch.byValue.length && chosen < 0; value++) {
                if (has(branch.column, value) && !isPossible(branch.byValue[value])) {
                    keep(branch.column, firstWord[branch.column] + (value >>> 6), ~(1L << value));
                }
            }
            int value = only(branch.column);
            return value >= 0 ? require(branch.byValue[value]) : !isEmpty(branch.column);
        }
        var junction = (RowFormula.AllOrAny) formula;
        RowFormula onlyPossible = null;
        for (RowFormula part : junction.parts) {
            if (junction.all) {
                if (!require(part)) {
                    return false;
                }
            } else if (isPossible(part)) {
                if (onlyPossible != null) {
                    return true;
                }
                onlyPossible = part;
            }
        }
        return junction.all || (onlyPossible != null && require(onlyPossible));
    }

    private boolean isPossible(RowFormula formula) {
        if (formula instanceof RowFormula.ColumnTest member) {
            for (int i = 0; i < member.values.length; i++) {
                if ((words[firstWord[member.column] + i] & member.values[i]) != 0) {
                    return true;
                }
            }
            return false;
        }
        if (formula instanceof RowFormula.ColumnBranch branch) {
            int value = only(branch.column);
            return value < 0 || isPossible(branch.byValue[value]);
        }
        var junction = (RowFormula.AllOrAny) formula;
        for (RowFormula part : junction.parts) {
            if (isPossible(part) != junction.all) {
                return !junction.all;
            }
        }
        return junction.all;
    }
}
