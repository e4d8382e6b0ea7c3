package org.coverwright.internal.structure.model;

import java.util.BitSet;
import java.util.List;

/**
 * Something in the code that the search is to cover, in terms of the flags that probes set.
 *
 * @param ways any one of which covers it
 * @param near flags whose inputs are the best to start from, such as the other evaluations of a condition's decision
 */
public record CodeTarget(List<CoveringWay> ways, BitSet near) {

    /** Needs a flag from each of its halves. A plain item has one half, and an MC/DC pair has two. */
    public record CoveringWay(List<BitSet> halves) {
        public boolean isTakenBy(BitSet flags) {
            return halves.stream().allMatch(flags::intersects);
        }
    }

    public boolean isCoveredBy(BitSet flags) {
        return ways.stream().anyMatch(way -> way.isTakenBy(flags));
    }
}
