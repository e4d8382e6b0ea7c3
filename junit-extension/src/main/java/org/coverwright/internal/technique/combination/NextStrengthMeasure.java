package org.coverwright.internal.technique.combination;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.util.TupleKinds;

/** Measures a design by tuples one wider than it aimed for, such as the triples of a pairwise design. */
public final class NextStrengthMeasure {

    // A tuple costs a few bits of memory, and under rules it may cost a search as well.
    private static final int SPARE_TUPLES = 200_000;
    private static final int TUPLES_FOR_A_CASE = 1_000;
    private static final int COST_UNDER_RULES = 40;

    private NextStrengthMeasure() {}

    /**
     * The criterion of valid tuples that are one wider than any among the kinds. Empty if the model has too few
     * parameters.
     *
     * @param cases the number of the design's cases; the work is limited in proportion to it
     */
    public static Optional<SideCriterion> beyond(Set<String> kinds, InputModel model, int cases) {
        int width = 1
                + IntStream.rangeClosed(1, model.parameters().size())
                        .filter(each -> kinds.contains(TupleKinds.ofWidth(each)))
                        .max()
                        .orElse(1);
        if (width > model.parameters().size()) {
            return Optional.empty();
        }
        String kind = TupleKinds.ofWidth(width);
        boolean free = model.rules().isEmpty();
        double work = count(model, width) * (free ? 1 : COST_UNDER_RULES);
        if (work > allowance(cases)) {
            return Optional.of(SideCriterion.LeftOut.tooMany(kind));
        }
        var slicer = new ModelSlicer(ArrayRequest.of(model, width - 1));
        List<SliceTuples> tuplesBySlice = SliceTuples.of(
                List.of(slicer.valid()),
                new InteractionSets(ArrayRequest.of(model, width)),
                model.place(),
                new DesignOptions(0, 1, false, Integer.MAX_VALUE, line -> {}));
        UnlistedValueCases.check(tuplesBySlice, slicer.clusters);
        return Optional.of(new SideCriterion.ComputedCriterion(new TupleCriterion(kind, width, tuplesBySlice)));
    }

    /** The wider tuples as left out, if the design's own show that they are too many. That saves reading a large model again. */
    public static Optional<SideCriterion> leftOutFor(Design design) {
        for (int width = Math.min(
                        ModelLimits.STRENGTH, design.cases().get(0).inputs().size() - 1);
                width > 1;
                width--) {
            for (Criterion own : design.criteria()) {
                if (own.kind().equals(TupleKinds.ofWidth(width))) {
                    // Each of these tuples is in a wider one, and a wider one has only so many of them.
                    return own.size() / (width + 1) > allowance(design.cases().size())
                            ? Optional.of(SideCriterion.LeftOut.tooMany(TupleKinds.ofWidth(width + 1)))
                            : Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    private static long allowance(int cases) {
        return Math.min(ModelLimits.TUPLES, SPARE_TUPLES + (long) TUPLES_FOR_A_CASE * cases);
    }

    private static double count(InputModel model, int width) {
        double[] tuples = new double[width + 1];
        tuples[0] = 1;
        for (ModelParameter parameter : model.parameters()) {
            long size = parameter.domain().representatives().stream()
                    .filter(Value::valid)
                    .count();
            for (int i = width; i > 0; i--) {
                tuples[i] += tuples[i - 1] * size;
            }
        }
        return tuples[width];
    }
}
