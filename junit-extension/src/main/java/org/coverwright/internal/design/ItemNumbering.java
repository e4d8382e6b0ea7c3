package org.coverwright.internal.design;

import java.util.List;
import java.util.function.IntConsumer;

/** Numbers the items of several criteria consecutively: those of each criterion follow those of the one before it. */
public record ItemNumbering(List<Criterion> criteria) {

    /** Gives the numbers of the items that the case exercises if it runs to its end. */
    public void planned(Case testCase, IntConsumer items) {
        int offset = 0;
        for (Criterion criterion : criteria) {
            int first = offset;
            criterion.planned(testCase, first == 0 ? items : item -> items.accept(first + item));
            offset += criterion.size();
        }
    }
}
