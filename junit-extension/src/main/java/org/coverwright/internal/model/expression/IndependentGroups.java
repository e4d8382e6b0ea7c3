package org.coverwright.internal.model.expression;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** Sorts rules into groups that share no parameter, so that each group can be solved alone. */
public final class IndependentGroups {
    private IndependentGroups() {}

    public static <T> List<List<T>> of(List<T> rules, Function<T, Term> termOf) {
        var groups = new ArrayList<List<T>>();
        var readByGroup = new ArrayList<BitSet>();
        var readByAny = new BitSet();
        for (T rule : rules) {
            BitSet reads = termOf.apply(rule).variables();
            var joined = new ArrayList<>(List.of(rule));
            for (int i = readByAny.intersects(reads) ? groups.size() - 1 : -1; i >= 0; i--) {
                if (readByGroup.get(i).intersects(reads)) {
                    joined.addAll(0, groups.remove(i));
                    reads.or(readByGroup.remove(i));
                }
            }
            groups.add(joined);
            readByGroup.add(reads);
            readByAny.or(reads);
        }
        return groups;
    }
}
