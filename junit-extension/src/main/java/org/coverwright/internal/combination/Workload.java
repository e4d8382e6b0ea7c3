package org.coverwright.internal.combination;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.design.Limits;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.logic.InputModel;

/** Refuses, by arithmetic alone, a request that is too large. */
final class Workload {
    private Workload() {}

    /** @param sizes how many valid values each parameter has */
    static void check(InputModel model, int[] sizes, Interactions interactions, Options options) {
        BigInteger tuples = BigInteger.ZERO;
        for (Group group : interactions.groups) {
            if (!interactions.isThinned(group)) {
                checkCases(model, sizes, group, options);
            }
            tuples = tuples.add(group.strength() > 1 ? tupleCount(model, sizes, group) : BigInteger.ZERO);
        }
        if (tuples.compareTo(BigInteger.valueOf(Limits.TUPLES)) > 0) {
            throw model.place()
                    .error(
                            "the model has " + Text.count(tuples) + " tuples to cover, and the limit is "
                                    + Text.count(Limits.TUPLES),
                            "Lower the strength, keep the higher strength for a group of parameters, or split the model.");
        }
    }

    /** Every combination of the group's largest free parameters needs a case of its own. */
    static void checkCases(InputModel model, int[] sizes, Group group, Options options) {
        BitSet bound = model.valid().variables();
        var free = new ArrayList<Integer>();
        for (int column : group.parameters()) {
            if (!bound.get(column)) {
                free.add(column);
            }
        }
        free.sort((first, second) -> sizes[second] - sizes[first]);
        BigInteger product = BigInteger.ONE;
        var names = new ArrayList<String>();
        for (int column : free.subList(0, Math.min(free.size(), group.strength()))) {
            product = product.multiply(BigInteger.valueOf(sizes[column]));
            names.add(model.parameters().get(column).name());
        }
        if (product.compareTo(BigInteger.valueOf(options.maxCases())) > 0) {
            refuse(product, names, model.place(), options);
        }
    }

    /** @param cases more than the limit */
    static void refuse(BigInteger cases, List<String> parameters, Place place, Options options) {
        options.requireCasesWithinLimit(
                cases,
                place,
                "one for each combination of "
                        + Text.list(parameters.stream().map(Text::quote).toList()),
                "Use fewer values, or @Pairwise with a lower strength");
    }

    /** The tuples with at most one invalid value, by the recurrence of the elementary symmetric polynomials. */
    private static BigInteger tupleCount(InputModel model, int[] sizes, Group group) {
        var valid = new BigInteger[group.strength() + 1];
        var faulty = new BigInteger[valid.length];
        Arrays.fill(valid, BigInteger.ZERO);
        Arrays.fill(faulty, BigInteger.ZERO);
        valid[0] = BigInteger.ONE;
        for (int column : group.parameters()) {
            int all = model.parameters().get(column).domain().representatives().size();
            var good = BigInteger.valueOf(sizes[column]);
            var bad = BigInteger.valueOf(Math.max(0, all - sizes[column]));
            for (int width = group.strength(); width > 0; width--) {
                faulty[width] =
                        faulty[width].add(faulty[width - 1].multiply(good)).add(valid[width - 1].multiply(bad));
                valid[width] = valid[width].add(valid[width - 1].multiply(good));
            }
        }
        return valid[group.strength()].add(faulty[group.strength()]);
    }
}
