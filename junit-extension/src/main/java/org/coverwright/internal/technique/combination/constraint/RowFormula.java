package org.coverwright.internal.technique.combination.constraint;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.coverwright.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/** A condition on a row, with no negation in it. Formulas share their parts, so all but tests are compared by identity. */
sealed interface RowFormula {
    RowFormula TRUE = new AllOrAny(true, new RowFormula[0]);
    RowFormula FALSE = new AllOrAny(false, new RowFormula[0]);

    boolean holds(int[] row);

    /** A column has one of the values whose bits are set. */
    final class ColumnTest implements RowFormula {
        final int column;
        final long[] values;

        ColumnTest(int column, long[] values) {
            this.column = column;
            this.values = values;
        }

        boolean has(int value) {
            return (values[value >>> 6] & (1L << value)) != 0;
        }

        @Override
        public boolean holds(int[] row) {
            return has(row[column]);
        }

        @Override
        public int[] columns() {
            return new int[] {column};
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ColumnTest test && column == test.column && Arrays.equals(values, test.values);
        }

        @Override
        public int hashCode() {
            return 31 * column + Arrays.hashCode(values);
        }
    }

    /** All of the parts hold, or any of them does. */
    final class AllOrAny implements RowFormula {
        final boolean all;
        final RowFormula[] parts;

        private AllOrAny(boolean all, RowFormula[] parts) {
            this.all = all;
            this.parts = parts;
        }

        @Override
        public boolean holds(int[] row) {
            for (RowFormula part : parts) {
                if (part.holds(row) != all) {
                    return !all;
                }
            }
            return all;
        }
    }

    /** A node of a decision diagram: what must hold for each value of a column. */
    final class ColumnBranch implements RowFormula {
        final int column;
        final RowFormula[] byValue;

        ColumnBranch(int column, RowFormula[] byValue) {
            this.column = column;
            this.byValue = byValue;
        }

        @Override
        public boolean holds(int[] row) {
            return byValue[row[column]].holds(row);
        }
    }

    /** Joins the parts, flattening those that are joined in the same way and folding constants. */
    static RowFormula join(boolean all, RowFormula... parts) {
        int count = 0;
        for (RowFormula part : parts) {
            if (part instanceof AllOrAny inner && inner.all != all && inner.parts.length == 0) {
                return part;
            }
            count += part instanceof AllOrAny inner && inner.all == all ? inner.parts.length : 1;
        }
        var flat = new RowFormula[count];
        int next = 0;
        for (RowFormula part : parts) {
            if (part instanceof AllOrAny inner && inner.all == all) {
                System.arraycopy(inner.parts, 0, flat, next, inner.parts.length);
                next += inner.parts.length;
            } else {
                flat[next++] = part;
            }
        }
        if (count == 0) {
            return all ? TRUE : FALSE;
        }
        return count == 1 ? flat[0] : new AllOrAny(all, flat);
    }

    /** The parts of which one must hold. A formula that is no such choice is its own only part. */
    default RowFormula[] choices() {
        return this instanceof AllOrAny any && !any.all && any.parts.length > 0 ? any.parts : new RowFormula[] {this};
    }

    /** The columns that the formula reads, in order. */
    default int[] columns() {
        var found = new BitSet();
        Set<RowFormula> seen = Collections.newSetFromMap(new IdentityHashMap<>(1));
        var open = new ArrayDeque<RowFormula>();
        for (RowFormula next = this; next != null; next = open.poll()) {
            if (next instanceof ColumnTest member) {
                found.set(member.column);
            } else if (next instanceof AllOrAny junction) {
                Collections.addAll(open, junction.parts);
            } else if (next instanceof ColumnBranch branch && seen.add(branch)) {
                found.set(branch.column);
                Collections.addAll(open, branch.byValue);
            }
        }
        return IntList.membersOf(found);
    }
}
