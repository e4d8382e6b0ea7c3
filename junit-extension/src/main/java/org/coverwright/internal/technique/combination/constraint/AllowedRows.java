package org.coverwright.internal.technique.combination.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.SplitMix64;
import org.jspecify.annotations.Nullable;

/** Answers exactly which rows a list of clauses allows, and repairs rows that break them. It is not thread-safe. */
public final class AllowedRows {
    public static final int[] NO_COLUMNS = {};
    private static final int FREE = -1;

    public final int[] sizes;
    public final List<RuleClause> clauses;
    public final UnitPropagator candidates;

    /** An allowed row, unless there is none. */
    final int[] anyRow;

    /** For a column and an impossible value of it, the clauses that {@link RuleConflicts} found to be the cause. */
    final Map<List<Integer>, List<RuleClause>> clausesAgainstValues = new HashMap<>();

    private final List<ColumnCluster> clusters = new ArrayList<>();
    private final int[] clusterOf;
    private final int[] positionOf;
    private final int[] scratch;
    private final SplitMix64 ownRandom = new SplitMix64(0);
    private final boolean empty;
    private long checks;

    /** The propagator of {@link #completeUnder}. */
    private @Nullable UnitPropagator trial;

    /** For each length, an array of columns and one of their positions, which millions of calls to {@link #admits} share. */
    private int[][][] fixedByCount = {};

    /** For each column, the indexes of the clauses that {@link #anyRow} obeys thanks to it. Filled on first use. */
    private int[][] clausesRelyingOn = {};

    /** For each column and value, the formulas that a row can break by taking that value. Filled on first use. */
    private RowFormula[][][] watched = {};

    public AllowedRows(int[] sizes, List<RuleClause> clauses) {
        this.sizes = sizes;
        this.clauses = clauses;
        List<RuleClause> shortened = ClauseFactoring.shortened(sizes, clauses);
        this.candidates = new UnitPropagator(sizes);
        this.clusterOf = new int[sizes.length];
        this.positionOf = new int[sizes.length];
        this.scratch = new int[sizes.length];
        this.anyRow = new int[sizes.length];
        findClusters(shortened);
        boolean consistent = true;
        for (int i = 0; i < shortened.size() && consistent; i++) {
            consistent = candidates.add(shortened.get(i).formula);
        }
        this.empty = !consistent || !complete(anyRow, NO_COLUMNS, ownRandom);
    }

    private void findClusters(List<RuleClause> shortened) {
        int[] parent = new int[sizes.length];
        Arrays.fill(parent, FREE);
        for (RuleClause clause : shortened) {
            for (int column : clause.columns) {
                parent[root(parent, column)] = root(parent, clause.columns[0]);
            }
        }
        Arrays.fill(clusterOf, FREE);
        var members = new ArrayList<IntList>();
        var rules = new ArrayList<List<RuleClause>>();
        for (int column = 0; column < sizes.length; column++) {
            if (parent[column] != FREE) {
                int root = root(parent, column);
                if (clusterOf[root] == FREE) {
                    clusterOf[root] = members.size();
                    members.add(new IntList());
                    rules.add(new ArrayList<>());
                }
                clusterOf[column] = clusterOf[root];
                positionOf[column] = members.get(clusterOf[column]).size();
                members.get(clusterOf[column]).add(column);
            }
        }
        for (RuleClause clause : shortened) {
            if (clause.columns.length > 0) {
                rules.get(clusterOf[clause.columns[0]]).add(clause);
            }
        }
        for (int i = 0; i < members.size(); i++) {
            clusters.add(new ColumnCluster(sizes, members.get(i).toArray(), rules.get(i), candidates));
        }
    }

    private static int root(int[] parent, int column) {
        if (parent[column] == FREE) {
            parent[column] = column;
        }
        int at = column;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    public boolean isEmpty() {
        return empty;
    }

    /**
     * Like {@link #complete}, but under only some of the clauses. Explaining a thousand tuples asks this many thousands of times,
     * so it sets up nothing for the columns that those clauses do not read.
     */
    boolean completeUnder(List<RuleClause> some, int[] row, int[] fixed) {
        if (trial == null) {
            trial = new UnitPropagator(sizes);
        }
        trial.clear();
        List<RuleClause> shortened = ClauseFactoring.shortened(sizes, some);
        for (RuleClause clause : shortened) {
            if (!trial.add(clause.formula)) {
                return false;
            }
        }
        int[] read = RuleClause.columnsOf(shortened);
        return read.length == 0
                || new ColumnCluster(sizes, read, shortened, trial).solve(row, fixed, new SplitMix64(0));
    }

    /** Whether no clause reads the column. */
    public boolean isFree(int column) {
        return clusterOf[column] == FREE;
    }

    /** Whether a chain of clauses links the two columns. */
    public boolean connects(int first, int second) {
        return clusterOf[first] != FREE && clusterOf[first] == clusterOf[second];
    }

    /** The clauses of the clusters that these columns belong to. */
    List<RuleClause> clausesAround(int[] columns) {
        var around = new ArrayList<RuleClause>();
        for (int i = 0; i < columns.length; i++) {
            if (isFirstOfItsCluster(columns, i)) {
                for (RuleClause clause : clauses) {
                    if (clause.columns.length > 0 && connects(columns[i], clause.columns[0])) {
                        around.add(clause);
                    }
                }
            }
        }
        return around;
    }

    /** The indexes of up to so many clauses that the row breaks. */
    int[] brokenClauses(int[] row, int most) {
        if (clausesRelyingOn.length == 0) {
            IntList[] lists = IntList.lists(sizes.length);
            for (int index = 0; index < clauses.size(); index++) {
                for (int column : columnsReliedOn(clauses.get(index))) {
                    lists[column].add(index);
                }
            }
            clausesRelyingOn = IntList.toArrays(lists);
        }
        var atRisk = new BitSet();
        atRisk.set(0, empty ? clauses.size() : 0);
        for (int column = 0; column < row.length && !empty; column++) {
            if (row[column] != anyRow[column]) {
                for (int index : clausesRelyingOn[column]) {
                    atRisk.set(index);
                }
            }
        }
        var broken = new IntList();
        for (int index = atRisk.nextSetBit(0);
                index >= 0 && broken.size() < most;
                index = atRisk.nextSetBit(index + 1)) {
            if (!clauses.get(index).formula.holds(row)) {
                broken.add(index);
            }
        }
        return broken.toArray();
    }

    /** Columns of which one must differ from {@link #anyRow} in a row that breaks the clause. */
    private int[] columnsReliedOn(RuleClause clause) {
        if (clause.formula instanceof RowFormula.AllOrAny choice && !choice.all) {
            for (RowFormula part : choice.parts) {
                if (part.holds(anyRow)) {
                    return part.columns();
                }
            }
        }
        return clause.columns;
    }

    private boolean isFirstOfItsCluster(int[] columns, int index) {
        for (int earlier = 0; earlier < index; earlier++) {
            if (clusterOf[columns[earlier]] == clusterOf[columns[index]]) {
                return false;
            }
        }
        return !isFree(columns[index]);
    }

    /** Whether some allowed row has these values in these columns. */
    public boolean admits(int[] columns, int[] values) {
        for (int i = 0; i < columns.length && !empty; i++) {
            if (isFirstOfItsCluster(columns, i) && !clusterAdmits(columns, values, i)) {
                return false;
            }
        }
        return !empty;
    }

    private boolean clusterAdmits(int[] columns, int[] values, int first) {
        int count = 0;
        for (int i = first; i < columns.length; i++) {
            count += connects(columns[first], columns[i]) ? 1 : 0;
        }
        if (count >= fixedByCount.length) {
            fixedByCount = Arrays.copyOf(fixedByCount, count + 1);
        }
        if (fixedByCount[count] == null) {
            fixedByCount[count] = new int[2][count];
        }
        int[] fixed = fixedByCount[count][0];
        int[] positions = fixedByCount[count][1];
        for (int i = first; i < columns.length; i++) {
            if (connects(columns[first], columns[i])) {
                fixed[--count] = columns[i];
                positions[count] = positionOf[columns[i]];
                scratch[columns[i]] = values[i];
            }
        }
        return clusters.get(clusterOf[columns[first]]).admits(scratch, fixed, positions, ownRandom);
    }

    /** Changes the row into a nearby allowed row, keeping the fixed columns. Returns false if there is none. */
    public boolean complete(int[] row, int[] fixed, SplitMix64 random) {
        for (ColumnCluster cluster : clusters) {
            if (!cluster.solve(row, fixed, random)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Like {@link #complete}, but faster, for a row that was allowed until the changed columns, which must be among the
     * fixed, were changed.
     */
    public boolean mend(int[] row, int[] changed, int[] fixed, SplitMix64 random) {
        for (int column : changed) {
            if (!allows(row, column) && !clusters.get(clusterOf[column]).solve(row, fixed, random)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a row that was allowed until this column changed still obeys the clauses. */
    public boolean allows(int[] row, int column) {
        if (isFree(column)) {
            return true;
        }
        for (RowFormula formula : breakableBy(column, row[column])) {
            checks++;
            if (!formula.holds(row)) {
                return false;
            }
        }
        return true;
    }

    /** The formulas that an allowed row can break by taking this value. */
    RowFormula[] breakableBy(int column, int value) {
        if (watched.length == 0) {
            watched = new RowFormula[sizes.length][][];
            for (int each = 0; each < sizes.length; each++) {
                watched[each] = watch(each);
            }
        }
        return watched[column][value];
    }

    private RowFormula[][] watch(int column) {
        List<RowFormula> reading = candidates.formulasReading(column);
        var byValue = new RowFormula[sizes[column]][];
        for (int value = 0; value < byValue.length; value++) {
            var open = new ArrayList<RowFormula>();
            for (RowFormula formula : reading) {
                if (canBreak(formula, column, value)) {
                    open.add(formula);
                }
            }
            byValue[value] = open.toArray(new RowFormula[0]);
        }
        return byValue;
    }

    private static boolean canBreak(RowFormula formula, int column, int value) {
        if (formula instanceof RowFormula.AllOrAny junction) {
            for (RowFormula part : junction.parts) {
                if (canBreak(part, column, value)) {
                    return true;
                }
            }
            return false;
        }
        return !(formula instanceof RowFormula.ColumnTest test) || (test.column == column && !test.has(value));
    }

    /** The work done so far, counted in clauses examined. */
    public long work() {
        return checks + candidates.work();
    }
}
