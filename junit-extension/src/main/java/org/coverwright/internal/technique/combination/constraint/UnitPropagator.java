package org.coverwright.internal.technique.combination.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.util.IntList;

/**
 * Keeps the values that each column can still take, narrowed by unit propagation, with a trail for undoing choices. A
 * value that it rules out is impossible, but a value that it leaves may be impossible too.
 *
 * <p>A clause is a choice among parts. While two of them are possible, nothing follows from it. So, as in a SAT solver, two
 * parts of each clause are watched, and the clause is looked at only when a column of one of those loses a value.
 */
public final class UnitPropagator {
    /** The parts of all clauses, end to end. A part's index here is its number. */
    private final List<ClausePart> parts = new ArrayList<>();

    private final IntList[] partsReading;
    private boolean[] watched = new boolean[16];
    private final int[] firstWord;
    private final long[] words;
    private final int[] columnOfWord;
    private final IntList narrowed = new IntList();
    private final IntList trail = new IntList();
    private long[] overwritten = new long[16];
    private long work;

    private record ClausePart(RowFormula formula, WatchedClause clause) {}

    private static final class WatchedClause {
        final RowFormula formula;
        final int firstPart;
        final int endPart;

        /** The sum of the two watched parts' numbers. A clause of one part counts it twice. */
        int watchedSum;

        WatchedClause(RowFormula formula, int firstPart, int partCount) {
            this.formula = formula;
            this.firstPart = firstPart;
            this.endPart = firstPart + partCount;
            this.watchedSum = firstPart + endPart - 1;
        }
    }

    UnitPropagator(int[] sizes) {
        this.partsReading = IntList.lists(sizes.length);
        this.firstWord = new int[sizes.length + 1];
        for (int column = 0; column < sizes.length; column++) {
            firstWord[column + 1] = firstWord[column] + wordsFor(sizes[column]);
        }
        this.words = new long[firstWord[sizes.length]];
        this.columnOfWord = new int[words.length];
        Arrays.fill(words, -1L);
        for (int column = 0; column < sizes.length; column++) {
            Arrays.fill(columnOfWord, firstWord[column], firstWord[column + 1], column);
            words[firstWord[column + 1] - 1] >>>= -sizes[column];
        }
    }

    /** Adds a clause while no choice is in force, and propagates it. Like {@link #choose}, it returns false on a conflict. */
    boolean add(RowFormula formula) {
        RowFormula[] choices = formula instanceof RowFormula.AllOrAny any && !any.all && any.parts.length > 0
                ? any.parts
                : new RowFormula[] {formula};
        var clause = new WatchedClause(formula, parts.size(), choices.length);
        for (RowFormula choice : choices) {
            for (int column : choice.columns()) {
                partsReading[column].add(parts.size());
            }
            parts.add(new ClausePart(choice, clause));
        }
        if (parts.size() > watched.length) {
            watched = Arrays.copyOf(watched, 2 * parts.size());
        }
        watched[clause.firstPart] = true;
        watched[clause.endPart - 1] = true;
        return revise(clause.firstPart) && (!watched[clause.endPart - 1] || revise(clause.endPart - 1)) && propagate();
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

    /** Like {@link #choose}, but changes nothing on a conflict. */
    public boolean chooseIfConsistent(int column, int value) {
        int mark = mark();
        boolean consistent = choose(column, value);
        if (!consistent) {
            undo(mark);
        }
        return consistent;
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

    /** Replaces the list by the columns that have lost candidates since the mark. A column may be listed more than once. */
    void listNarrowedSince(int mark, IntList columns) {
        columns.clear();
        for (int i = mark; i < trail.size(); i++) {
            columns.add(columnOfWord[trail.get(i)]);
        }
    }

    List<RowFormula> formulasReading(int column) {
        var formulas = new ArrayList<RowFormula>();
        WatchedClause last = null;
        for (int i = 0; i < partsReading[column].size(); i++) {
            WatchedClause clause = parts.get(partsReading[column].get(i)).clause;
            if (!clause.equals(last)) {
                formulas.add(clause.formula);
            }
            last = clause;
        }
        return formulas;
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
            IntList affected = partsReading[narrowed.pop()];
            work += 1 + affected.size() / 8;
            for (int i = 0; i < affected.size(); i++) {
                if (watched[affected.get(i)] && !revise(affected.get(i))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Draws the consequences of a change to a watched part. */
    private boolean revise(int number) {
        work++;
        ClausePart part = parts.get(number);
        int other = part.clause.watchedSum - number;
        if (other == number) {
            return require(part.formula);
        }
        if (!isPossible(part.formula)) {
            return replace(part.clause, number, other);
        }
        // A test that is its clause's last hope holds already. A compound part may have more to give now.
        return part.formula instanceof RowFormula.ColumnTest
                || isPossible(parts.get(other).formula)
                || replace(part.clause, other, number);
    }

    /** Watches another part in place of one that has become impossible. If there is none, the other watched part must hold. */
    private boolean replace(WatchedClause clause, int lost, int kept) {
        int count = clause.endPart - clause.firstPart;
        for (int i = 1; i < count; i++) {
            int next = lost + i < clause.endPart ? lost + i : lost + i - count;
            if (next != kept && isPossible(parts.get(next).formula)) {
                watched[lost] = false;
                watched[next] = true;
                clause.watchedSum = next + kept;
                return isPossible(parts.get(kept).formula) || replace(clause, kept, next);
            }
        }
        return require(parts.get(kept).formula);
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
