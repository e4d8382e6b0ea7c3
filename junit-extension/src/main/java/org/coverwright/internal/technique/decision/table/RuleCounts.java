package org.coverwright.internal.technique.decision.table;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.coverwright.internal.util.DisplayText;

/**
 * The textbook's check of a table: how many combinations of the columns' equivalence classes each rule stands for. Two
 * values are in one class if no cell tells them apart.
 */
final class RuleCounts {

    private static final int SHOWN = 40;

    private RuleCounts() {}

    static String describe(TableInputSpace space, List<RuleRegion> rules) {
        BigInteger combinations = BigInteger.ONE;
        var counts = new ArrayList<>(Collections.nCopies(rules.size(), BigInteger.ONE));
        for (int axis = 0; axis < space.axes().size(); axis++) {
            var cells = new LinkedHashSet<SegmentSet>();
            for (RuleRegion rule : rules) {
                cells.add(rule.side(axis));
            }
            SegmentSet all = space.axes().get(axis).all();
            int[] classes = classes(all.size(), cells);
            var sizes = new HashMap<SegmentSet, BigInteger>();
            Function<SegmentSet, BigInteger> size = cell -> classesIn(cell, classes);
            combinations = combinations.multiply(size.apply(all));
            for (int rule = 0; rule < rules.size(); rule++) {
                counts.set(
                        rule,
                        counts.get(rule)
                                .multiply(sizes.computeIfAbsent(rules.get(rule).side(axis), size)));
            }
        }
        String each = counts.size() > SHOWN
                ? ""
                : counts.stream().map(DisplayText::count).collect(Collectors.joining(" + ", " (", ")"));
        return "The rule counts add up to "
                + DisplayText.count(counts.stream().reduce(BigInteger.ZERO, BigInteger::add)) + each
                + ", and the conditions have " + DisplayText.count(combinations) + " combinations.";
    }

    /** Each segment's class, by partition refinement: each cell splits the classes that it meets. */
    private static int[] classes(int segments, Set<SegmentSet> cells) {
        var classes = new int[segments];
        var sizes = new int[segments + 1];
        var inCell = new int[segments + 1];
        var movedTo = new int[segments + 1];
        sizes[0] = segments;
        int used = 0;
        for (SegmentSet cell : cells) {
            int[] members = cell.toArray();
            for (int segment : members) {
                inCell[classes[segment]]++;
            }
            for (int segment : members) {
                int old = classes[segment];
                if (inCell[old] > 0) {
                    // A class that lies wholly in the cell keeps its number, so there are never more classes than
                    // segments.
                    movedTo[old] = inCell[old] == sizes[old] ? old : ++used;
                    sizes[old] -= inCell[old];
                    sizes[movedTo[old]] += inCell[old];
                    inCell[old] = 0;
                }
                classes[segment] = movedTo[old];
            }
        }
        return classes;
    }

    private static BigInteger classesIn(SegmentSet cell, int[] classes) {
        var found = new BitSet();
        for (int segment : cell.toArray()) {
            found.set(classes[segment]);
        }
        return BigInteger.valueOf(found.cardinality());
    }
}
