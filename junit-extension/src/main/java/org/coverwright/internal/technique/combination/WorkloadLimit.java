package org.coverwright.internal.technique.combination;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.technique.combination.array.ArraySizeEstimate;
import org.coverwright.internal.util.DisplayText;

/** Refuses, before its tuples are listed, a request that is too large. */
final class WorkloadLimit {
    private WorkloadLimit() {}

    static void check(InputModel model, ModelSlicer slicer, InteractionSets interactions, DesignOptions options) {
        int[] sizes = slicer.sizes();
        BigInteger tuples = BigInteger.ZERO;
        for (ParameterGroup group : interactions.groups) {
            if (!interactions.isReducedBySubModel(group)) {
                checkCases(model, slicer, group, options);
            }
            tuples = tuples.add(group.strength() > 1 ? tupleCount(model, sizes, group) : BigInteger.ZERO);
        }
        if (tuples.compareTo(BigInteger.valueOf(ModelLimits.TUPLES)) > 0) {
            throw model.place()
                    .error(
                            "the model has " + DisplayText.count(tuples) + " tuples to cover, and the limit is "
                                    + DisplayText.count(ModelLimits.TUPLES),
                            "Lower the strength, keep the higher strength for a group of parameters, or split the model.");
        }
        // No array has more rows than tuples, so a small model needs no estimate.
        if (tuples.intValue() > ModelLimits.CASES) {
            for (ParameterGroup group : interactions.groups) {
                if (group.strength() > 1 && !interactions.isReducedBySubModel(group)) {
                    checkEstimate(model, slicer, group, options);
                }
            }
        }
    }

    /** Refuses a group that would take too many cases. A lowered limit is quick to reach by trying. */
    private static void checkEstimate(
            InputModel model, ModelSlicer slicer, ParameterGroup group, DesignOptions options) {
        int limit = Math.max(options.maxCases(), ModelLimits.CASES);
        int[] sizes = slicer.sizes();
        List<Integer> all = columnsBesides(new BitSet(), model, sizes, group);
        long cases = estimate(sizesOf(columnsBesides(slicer.ruled, model, sizes, group), sizes), group);
        if (cases <= limit && estimate(sizesOf(all, sizes), group) > limit) {
            cases = estimate(IndependentSizes.of(all, sizes, group.strength(), slicer.valid().allowedRows), group);
        }
        if (cases > limit) {
            throw model.place()
                    .error(
                            "at strength " + group.strength() + " the model needs an estimated "
                                    + DisplayText.count(cases) + " cases or more, and the limit is "
                                    + DisplayText.count(options.maxCases()),
                            "Use fewer values or a lower strength, or raise coverwright.maxCases.");
        }
    }

    private static int[] sizesOf(List<Integer> columns, int[] sizes) {
        return columns.stream()
                .mapToInt(column -> sizes[column])
                .filter(size -> size > 1)
                .toArray();
    }

    private static long estimate(int[] sizes, ParameterGroup group) {
        return (long) ArraySizeEstimate.of(sizes, group.strength()) / 1_000 * 1_000;
    }

    /** The group's parameters that are always present and are not among the bound ones, largest first. */
    private static List<Integer> columnsBesides(BitSet bound, InputModel model, int[] sizes, ParameterGroup group) {
        var free = new ArrayList<Integer>();
        for (int column : group.parameters()) {
            if (!bound.get(column) && model.nesting().holderOf(column) == PartNesting.NONE) {
                free.add(column);
            }
        }
        free.sort((first, second) -> sizes[second] - sizes[first]);
        return free;
    }

    /** Refuses a group if its largest unconstrained parameters alone have more combinations than the limit on cases. */
    static void checkCases(InputModel model, ModelSlicer slicer, ParameterGroup group, DesignOptions options) {
        int[] sizes = slicer.sizes();
        List<Integer> free = columnsBesides(slicer.ruled, model, sizes, group);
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

    /** Throws the error for too many cases. The number must be above the limit. */
    static void refuse(BigInteger cases, List<String> parameters, ModelLocation place, DesignOptions options) {
        options.requireCasesWithinLimit(
                cases,
                place,
                "one for each combination of "
                        + DisplayText.list(
                                parameters.stream().map(DisplayText::quote).toList()),
                "Use fewer values, or @Pairwise with a lower strength");
    }

    /** Counts the tuples with at most one invalid value, by the recurrence of the elementary symmetric polynomials. */
    private static BigInteger tupleCount(InputModel model, int[] sizes, ParameterGroup group) {
        var valid = new BigInteger[group.strength() + 1];
        var withOneInvalid = new BigInteger[valid.length];
        Arrays.fill(valid, BigInteger.ZERO);
        Arrays.fill(withOneInvalid, BigInteger.ZERO);
        valid[0] = BigInteger.ONE;
        for (int column : group.parameters()) {
            int all = model.parameters().get(column).domain().representatives().size();
            var good = BigInteger.valueOf(sizes[column]);
            var bad = BigInteger.valueOf(Math.max(0, all - sizes[column]));
            for (int width = group.strength(); width > 0; width--) {
                withOneInvalid[width] = withOneInvalid[width]
                        .add(withOneInvalid[width - 1].multiply(good))
                        .add(valid[width - 1].multiply(bad));
                valid[width] = valid[width].add(valid[width - 1].multiply(good));
            }
        }
        return valid[group.strength()].add(withOneInvalid[group.strength()]);
    }
}
