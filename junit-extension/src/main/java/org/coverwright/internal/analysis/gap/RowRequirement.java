package org.coverwright.internal.analysis.gap;

import java.util.BitSet;
import java.util.List;

/**
 * What a coverage item requires of a row. A row is given as the options that are still open in each of its {@link
 * IndependentColumns}.
 */
record RowRequirement(List<ColumnLimit> limits) {

    /** The options of one column with which a row has the item, and those with which it has not. */
    record ColumnLimit(int column, BitSet allowed, BitSet barred) {}

    boolean fits(BitSet[] row) {
        for (ColumnLimit limit : limits) {
            if (!row[limit.column()].intersects(limit.allowed())) {
                return false;
            }
        }
        return true;
    }

    boolean isMetBy(BitSet[] row) {
        for (ColumnLimit limit : limits) {
            if (row[limit.column()].intersects(limit.barred())) {
                return false;
            }
        }
        return true;
    }

    /** A copy of the row with only the options that meet this requirement. */
    BitSet[] narrow(BitSet[] row) {
        BitSet[] narrowed = row.clone();
        for (ColumnLimit limit : limits) {
            narrowed[limit.column()] = (BitSet) row[limit.column()].clone();
            narrowed[limit.column()].and(limit.allowed());
        }
        return narrowed;
    }
}
