package org.coverwright.internal.report;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.result.MethodId;

/** Gives each method of a report a short name, or a longer one where two would read alike, as overloads do. */
final class DistinctNames {
    private DistinctNames() {}

    /** The possible names of a method, from the shortest to the full name, which is unique. */
    static List<String> candidates(MethodId id) {
        String simpleTypes = id.parameterTypes().replaceAll("[^\\s,]*[.$]", "");
        return List.of(id.shortName(), id.shortName() + "(" + simpleTypes + ")", id.fullName());
    }

    /** From each method's {@link #candidates}, picks the first name that no other method has. */
    static List<String> choose(List<List<String>> methods) {
        var shortest = new LinkedHashSet<String>();
        for (List<String> names : methods) {
            shortest.add(names.get(0));
        }
        if (shortest.size() == methods.size()) {
            return List.copyOf(shortest);
        }
        var uses = new HashMap<String, Integer>();
        methods.forEach(names -> Set.copyOf(names).forEach(name -> uses.merge(name, 1, Integer::sum)));
        return methods.stream()
                .map(names -> names.stream()
                        .filter(name -> uses.getOrDefault(name, 0) == 1)
                        .findFirst()
                        .orElse(names.get(names.size() - 1)))
                .toList();
    }
}
