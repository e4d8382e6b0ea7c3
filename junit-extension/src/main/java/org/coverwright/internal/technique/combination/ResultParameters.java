package org.coverwright.internal.technique.combination;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.util.DisplayText;

/** Checks that PICT's result parameters, which hold expected outcomes, follow from the inputs by the constraints. */
public final class ResultParameters {
    private ResultParameters() {}

    /** A result that the constraints let have two values for the inputs of a case. */
    public record OpenResult(int caseIndex, int parameter, String problem) {}

    /**
     * The results that the constraints leave open.
     *
     * @param outcomes the indexes of the result parameters, which have no invalid values
     */
    public static List<OpenResult> open(InputModel model, List<Integer> outcomes, List<Case> cases) {
        var open = new ArrayList<OpenResult>();
        var constrained = new InputModel(model.place(), model.parameters(), model.constraints(), List.of());
        for (ModelSlice slice : new ModelSlicer(ArrayRequest.of(constrained, 1)).all()) {
            for (int i = 0; i < cases.size(); i++) {
                int caseIndex = i;
                int[] row = slice.rowOf(cases.get(i));
                if (IntStream.of(row).allMatch(value -> value >= 0)) {
                    outcomes.forEach(outcome -> doubt(slice, row, outcome, outcomes)
                            .ifPresent(problem -> open.add(new OpenResult(caseIndex, outcome, problem))));
                }
            }
        }
        return open;
    }

    private static Optional<String> doubt(ModelSlice slice, int[] row, int outcome, List<Integer> outcomes) {
        int[] inputs = IntStream.range(0, row.length)
                .filter(column -> !outcomes.contains(column))
                .filter(column -> column == slice.invalidColumn || slice.allowedRows.connects(column, outcome))
                .toArray();
        int[] columns =
                IntStream.concat(IntStream.of(outcome), IntStream.of(inputs)).toArray();
        int[] values = ModelSlice.project(row, columns);
        for (values[0] = 0; values[0] < slice.allowedRows.sizes[outcome]; values[0]++) {
            if (values[0] != row[outcome] && slice.allowedRows.admits(columns, values)) {
                ParameterValue one = slice.cell(outcome, Math.min(values[0], row[outcome]));
                ParameterValue other = slice.cell(outcome, Math.max(values[0], row[outcome]));
                String given = slice.describe(inputs, ModelSlice.project(row, inputs));
                return Optional.of("the result " + DisplayText.quote(one.parameter()) + " can be "
                        + one.value().label() + " or "
                        + other.value().label()
                        + (given.isEmpty() ? "" : " for " + DisplayText.cap(given, 300)));
            }
        }
        return Optional.empty();
    }
}
