package org.coverwright.internal.technique.combination;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.coverwright.internal.model.expression.InputModel;

/**
 * What a covering array must hold.
 *
 * @param subModels groups within which no more parameters are combined than their own strength says
 * @param weights by a parameter's index, how much each of its valid values is preferred where any would do
 */
public record ArrayRequest(
        InputModel model,
        List<ParameterGroup> groups,
        List<ParameterGroup> subModels,
        List<PinnedCase> pins,
        Map<Integer, List<Integer>> weights) {

    public static ArrayRequest of(InputModel model, int strength) {
        return new ArrayRequest(
                model,
                List.of(ParameterGroup.ofAll(model.parameters().size(), strength)),
                List.of(),
                List.of(),
                Map.of());
    }

    public ArrayRequest with(List<ParameterGroup> moreGroups, List<PinnedCase> morePins) {
        return new ArrayRequest(
                model,
                Stream.concat(groups.stream(), moreGroups.stream()).toList(),
                subModels,
                Stream.concat(pins.stream(), morePins.stream()).toList(),
                weights);
    }
}
