package org.coverwright.internal.technique.combination;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.SideCriterion;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;

/** The tuples that are wider than those a design aimed for, as a measure. No cases are searched for. */
public final class NextStrengthMeasure {

    // A tuple costs a few bits, and under rules it may cost a search as well.
    private static final int SPARE_TUPLES = 200_000;
    private static final int TUPLES_FOR_A_CASE = 1_000;
    private static final int COST_UNDER_RULES = 40;

    private NextStrengthMeasure() {}

    /**
     * The valid tuples that are one wider than any among the kinds. Empty if there are none that wide.
     *
     * @param cases how many the design has, in proportion to which the work is bounded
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
        if (work > Math.min(ModelLimits.TUPLES, SPARE_TUPLES + (long) TUPLES_FOR_A_CASE * cases)) {
            return Optional.of(SideCriterion.LeftOut.tooMany(kind));
        }
        var slices = new ModelSlicer(ArrayRequest.of(model, width - 1));
        List<SliceTuples> demands = SliceTuples.of(
                List.of(slices.valid()),
                new InteractionSets(ArrayRequest.of(model, width)),
                model.place(),
                new DesignOptions(0, 1, false, Integer.MAX_VALUE, line -> {}));
        UnlistedCases.check(demands, slices.clusters);
        return Optional.of(new SideCriterion.Ready(new TupleCriterion(kind, width, demands)));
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
