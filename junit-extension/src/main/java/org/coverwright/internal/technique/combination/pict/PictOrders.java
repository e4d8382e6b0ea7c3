package org.coverwright.internal.technique.combination.pict;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.coverwright.internal.technique.combination.ParameterGroup;
import org.coverwright.internal.util.DisplayText;

/** Turns the parameters' orders into groups: for each order, the parameters that have it or a higher one. */
final class PictOrders {
    private PictOrders() {}

    /** @param strength the model's order */
    static List<ParameterGroup> groups(PictFile file, int strength) {
        List<PictParameter> parameters = file.parameters;
        if (!file.subModels.isEmpty()) {
            parameters.stream()
                    .filter(parameter -> parameter.order() != strength)
                    .forEach(parameter -> file.warn(
                            parameter.place(),
                            "the order of " + DisplayText.quote(parameter.name())
                                    + " does not count beside sub-models"));
            return List.of(ParameterGroup.ofAll(parameters.size(), strength));
        }
        var orders = new TreeSet<Integer>();
        parameters.forEach(parameter -> orders.add(orderOf(parameter)));
        var groups = new ArrayList<ParameterGroup>();
        for (int order : orders) {
            List<Integer> members = IntStream.range(0, parameters.size())
                    .filter(index -> orderOf(parameters.get(index)) >= order)
                    .boxed()
                    .toList();
            if (order > strength && order > members.size()) {
                file.warn(
                        parameters.get(members.get(0)).place(),
                        "an order of " + order + " needs as many parameters that have it, and applies to "
                                + DisplayText.count(members.size(), "parameter"));
            }
            groups.add(new ParameterGroup(members, order));
        }
        return groups;
    }

    private static int orderOf(PictParameter parameter) {
        return parameter.isResult() ? 1 : parameter.order();
    }
}
