package org.coverwright.internal.technique.combination.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.util.IntList;

/** A part of a user's rule that must hold by itself. */
public final class RuleClause {
    final ModelCondition source;
    final RowFormula formula;
    final int[] columns;

    RuleClause(ModelCondition source, RowFormula formula) {
        this.source = source;
        this.formula = formula;
        this.columns = formula.columns();
    }

    /**
     * The clauses by which a column is absent just where another column's value does not have it as a part.
     *
     * @param having the holder's values that have the part
     * @param absent the index of the part's absent value, or -1 if it must be there
     */
    public static List<RuleClause> presence(
            ModelCondition source, int[] sizes, int holder, BitSet having, int part, int absent) {
        var missing = new BitSet();
        if (absent >= 0) {
            missing.set(absent);
        }
        return Stream.of(true, false)
                .map(held -> RowFormula.join(
                        false, test(holder, having, !held, sizes[holder]), test(part, missing, !held, sizes[part])))
                .filter(formula -> !formula.equals(RowFormula.TRUE))
                .map(formula -> new RuleClause(source, formula))
                .toList();
    }

    /** That a row does not have all the values that this row has in these columns. */
    static RowFormula forbidding(int[] sizes, int[] row, int[] columns) {
        var parts = new ArrayList<RowFormula>();
        for (int column : columns) {
            var value = new BitSet();
            value.set(row[column]);
            parts.add(test(column, value, false, sizes[column]));
        }
        return RowFormula.join(false, parts.toArray(new RowFormula[0]));
    }

    /** That the column's value is among the given ones, or that it is not. */
    private static RowFormula test(int column, BitSet values, boolean among, int size) {
        var wanted = (BitSet) values.clone();
        wanted.flip(0, among ? 0 : size);
        if (wanted.isEmpty() || wanted.cardinality() == size) {
            return wanted.isEmpty() ? RowFormula.FALSE : RowFormula.TRUE;
        }
        return new RowFormula.ColumnTest(column, Arrays.copyOf(wanted.toLongArray(), UnitPropagator.wordsFor(size)));
    }

    /** Compares by identity, since equal rules in two places are two rules. */
    @SuppressWarnings("ReferenceEquality")
    boolean hasSourceOf(RuleClause other) {
        return source == other.source;
    }

    /** The columns that any of the clauses reads, in order. */
    static int[] columnsOf(List<RuleClause> clauses) {
        var read = new BitSet();
        for (RuleClause clause : clauses) {
            for (int column : clause.columns) {
                read.set(column);
            }
        }
        return IntList.membersOf(read);
    }

    static boolean allHold(List<RuleClause> clauses, int[] row) {
        for (RuleClause clause : clauses) {
            if (!clause.formula.holds(row)) {
                return false;
            }
        }
        return true;
    }
}
