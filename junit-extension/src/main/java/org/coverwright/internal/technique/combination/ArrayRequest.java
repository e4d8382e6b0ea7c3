package org.coverwright.internal.technique.combination;

import java.util.List;
import java.util.Map;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.util.ListEdits;

/**
 * What a covering array must hold.
 *
 * @param groups the sets of parameters to combine, each at its own strength
 * @param subModels groups whose own strength also caps how many of their parameters any required tuple combines
 * @param weights by parameter index, how much each valid value is preferred in a cell that no tuple depends on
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
                model, ListEdits.joined(groups, moreGroups), subModels, ListEdits.joined(pins, morePins), weights);
    }
}
