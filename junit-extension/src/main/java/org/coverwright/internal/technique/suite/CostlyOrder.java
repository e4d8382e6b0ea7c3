package org.coverwright.internal.technique.suite;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ParameterValue;

/**
 * Orders cases so that costly values change seldom. The cases are grouped by the most costly value, each group by the next,
 * and so on. Cases that agree in all costly values keep their order.
 *
 * @param costly for each costly parameter, most costly first, the names of the inputs that it is made of
 */
public record CostlyOrder(List<Set<String>> costly) {

    /** Each group where its first case stood, so that cases added at the end never swap two others that were in order. */
    public List<Case> grouped(List<Case> cases) {
        List<List<Case>> groups = List.of(cases);
        for (Set<String> inputs : costly) {
            groups = groups.stream()
                    .flatMap(group -> byValue(group, inputs).values().stream())
                    .toList();
        }
        return groups.stream().flatMap(List::stream).toList();
    }

    /** As {@link #grouped}, and where it can, a group starts with the value that the one before it ended with. */
    public List<Case> chained(List<Case> cases) {
        List<List<Case>> groups = List.of(cases);
        for (Set<String> inputs : costly) {
            groups = chain(groups.stream().map(group -> byValue(group, inputs)).toList());
        }
        return groups.stream().flatMap(List::stream).toList();
    }

    private static List<List<Case>> chain(List<Map<String, List<Case>>> groups) {
        var chained = new ArrayList<List<Case>>();
        String last = "";
        for (int i = 0; i < groups.size(); i++) {
            var values = new ArrayList<>(groups.get(i).keySet());
            boolean continues = values.remove(last);
            if (i + 1 < groups.size()) {
                moveToEnd(
                        values,
                        groups.get(i + 1).keySet(),
                        i + 2 < groups.size() ? groups.get(i + 2).keySet() : Set.of());
            }
            if (continues) {
                values.add(0, last);
            }
            for (String value : values) {
                chained.add(groups.get(i).getOrDefault(value, List.of()));
                last = value;
            }
        }
        return chained;
    }

    /** Ends with a value that the next group has, and if possible not with one that it needs for its own end. */
    private static void moveToEnd(List<String> values, Collection<String> next, Collection<String> afterNext) {
        List<String> shared = values.stream().filter(next::contains).toList();
        shared.stream()
                .filter(value -> !afterNext.contains(value))
                .reduce((first, second) -> second)
                .or(() -> shared.stream().reduce((first, second) -> second))
                .ifPresent(value -> {
                    values.remove(value);
                    values.add(value);
                });
    }

    /** For cases that are in order, the lengths of the runs in which the most costly value stays the same. */
    public List<Integer> runLengths(List<Case> cases) {
        return costly.isEmpty()
                ? List.of()
                : byValue(cases, costly.get(0)).values().stream()
                        .map(List::size)
                        .toList();
    }

    private static Map<String, List<Case>> byValue(List<Case> cases, Set<String> inputs) {
        return cases.stream()
                .collect(Collectors.groupingBy(
                        each -> ParameterValue.digest(each.inputs().stream()
                                .filter(input -> inputs.contains(input.parameter()))
                                .toList()),
                        LinkedHashMap::new,
                        Collectors.toList()));
    }
}
