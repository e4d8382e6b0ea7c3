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
    private ClausePart[] parts = new ClausePart[16];

    private int partCount;

    private final IntList[] partsReading;
    private boolean[] watched = new boolean[16];

    /** For each part that tests a column of up to 64 values, the values that pass. For any other part, 0. */
    private long[] passing = new long[16];

    private final int[] firstWord;
    private final long[] words;
    private final int[] columnOfWord;
    private final IntList narrowed = new IntList();
    private final IntList trail = new IntList();
    private long[] overwritten = new long[16];
    private long work;

    /** @param column the first column that the formula reads, if it reads any */
    private record ClausePart(RowFormula formula, WatchedClause clause, int column) {}

    private static final class WatchedClause {
        final RowFormula formula;
        final int firstPart;
        final int endPart;

        /** The sum of the two watched parts' numbers. A clause of one possible part counts it twice. */
        int watchedSum;

        WatchedClause(RowFormula formula, int firstPart, int partCount) {
            this.formula = formula;
            this.firstPart = firstPart;
            this.endPart = firstPart + partCount;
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
        RowFormula[] choices = formula.choices();
        var clause = new WatchedClause(formula, partCount, choices.length);
        if (clause.endPart > parts.length) {
            parts = Arrays.copyOf(parts, 2 * clause.endPart);
            watched = Arrays.copyOf(watched, parts.length);
            passing = Arrays.copyOf(passing, parts.length);
        }
        for (RowFormula choice : choices) {
            int[] columns = choice.columns();
            for (int column : columns) {
                partsReading[column].add(partCount);
            }
            if (choice instanceof RowFormula.ColumnTest test && test.values.length == 1) {
                passing[partCount] = test.values[0];
            }
            parts[partCount++] = new ClausePart(choice, clause, columns.length > 0 ? columns[0] : -1);
        }
        // The first and the last possible part. Those outside them stay impossible, since no choice is in force.
        int first = clause.firstPart;
        int last = clause.endPart - 1;
        while (first < last && !isPossible(first)) {
            first++;
        }
        while (last > first && !isPossible(last)) {
            last--;
        }
        watched[first] = true;
        watched[last] = true;
        clause.watchedSum = first + last;
        return first < last || (require(first) && propagate());
    }

    /** Removes all clauses and choices, in time that does not depend on the number of columns. */
    void clear() {
        undo(0);
        while (partCount > 0) {
            for (int column : parts[--partCount].formula.columns()) {
                partsReading[column].clear();
            }
            watched[partCount] = false;
            passing[partCount] = 0;
        }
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
            WatchedClause clause = parts[partsReading[column].get(i)].clause;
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

    /** What has changed since the mark, for {@link #narrow}: the index of a word, its candidates, the next index, and so on. */
    long[] changesSince(int mark) {
        long[] changes = new long[2 * (trail.size() - mark)];
        for (int i = 0; i < changes.length; i += 2) {
            changes[i] = trail.get(mark + i / 2);
            changes[i + 1] = words[(int) changes[i]];
        }
        return changes;
    }

    /** Makes the changes again without propagating, so they must be undone. Returns false if a column has no candidate left. */
    boolean narrow(long[] changes) {
        for (int i = 0; i < changes.length; i += 2) {
            int at = (int) changes[i];
            keep(columnOfWord[at], at, changes[i + 1]);
            if (words[at] == 0 && isEmpty(columnOfWord[at])) {
                return false;
            }
        }
        return true;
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

    /**
     * Draws the consequences of the changes so far. When a watched part has become impossible, another is watched in its
     * place. If only one part is left, it must hold.
     */
    // One method, too long for the JIT to inline: compiling a copy into each caller took longer than a large model's
    // search.
    private boolean propagate() {
        while (narrowed.size() > 0) {
            int column = narrowed.pop();
            IntList affected = partsReading[column];
            work += 1 + affected.size() / 8;
            for (int i = 0; i < affected.size(); i++) {
                int lost = affected.get(i);
                work += watched[lost] ? 1 : 0;
                if (!watched[lost] || (words[firstWord[column]] & passing[lost]) != 0) {
                    continue;
                }
                WatchedClause clause = parts[lost].clause;
                int kept = clause.watchedSum - lost;
                if (kept != lost && passing[lost] == 0 && isPossible(lost)) {
                    // A compound part that is its clause's last hope may have more to give now.
                    if (isPossible(kept)) {
                        continue;
                    }
                    lost = kept;
                    kept = clause.watchedSum - lost;
                }
                int count = clause.endPart - clause.firstPart;
                boolean open = false;
                for (int step = 1; step < count && !open; step++) {
                    int next = lost + step < clause.endPart ? lost + step : lost + step - count;
                    if (next != kept && isPossible(next)) {
                        watched[lost] = false;
                        watched[next] = true;
                        clause.watchedSum = next + kept;
                        open = isPossible(kept);
                        lost = kept;
                        kept = next;
                        step = 0;
                    }
                }
                if (!open && !require(kept)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean require(int number) {
        if (passing[number] == 0) {
            return require(parts[number].formula);
        }
        int column = parts[number].column;
        keep(column, firstWord[column], passing[number]);
        return words[firstWord[column]] != 0;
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

    private boolean isPossible(int number) {
        return passing[number] == 0
                ? isPossible(parts[number].formula)
                : (words[firstWord[parts[number].column]] & passing[number]) != 0;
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
