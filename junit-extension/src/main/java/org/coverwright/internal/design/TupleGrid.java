package org.coverwright.internal.design;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * How a criterion numbers items that are tuples of values. With it a report keeps each case's row in place of its
 * items, of which a wide model has hundreds of times more.
 *
 * <p>Tuples are counted set after set, and within a set with its last axis running fastest. The feasible ones are the
 * items, in that order.
 *
 * @param sets each lists the indexes of some axes, in ascending order; all have the same length
 * @param infeasible the numbers of the tuples that no case can have
 * @param rowOf gives the index of a case's value on each axis, or -1; and an empty row if the case counts for nothing
 */
public record TupleGrid(List<GridAxis> axes, List<int[]> sets, BitSet infeasible, Function<Case, int[]> rowOf) {
    public static final int MOST_SETS = 50_000;
    public static final int MOST_INFEASIBLE = 200_000;

    /** A parameter and its values' labels. An item is described as {@code name=value, name=value}. */
    public record GridAxis(String name, List<String> values) {}

    /** A copy of this grid that first replaces each case with the one that {@code represented} gives for it. */
    public TupleGrid through(UnaryOperator<Case> represented) {
        return new TupleGrid(axes, sets, infeasible, rowOf.compose(represented));
    }
}
