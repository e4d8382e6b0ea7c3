package org.coverwright.internal.report;

import java.util.HashMap;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.result.MethodId;

/** Names the methods of a report briefly, and those that would then read alike, such as overloads, at more length. */
final class DistinctNames {
    private DistinctNames() {}

    /** The method's names, from the shortest to one that no other method has. */
    static List<String> candidates(MethodId id) {
        String simpleTypes = id.parameterTypes().replaceAll("[^\\s,]*[.$]", "");
        return List.of(id.shortName(), id.shortName() + "(" + simpleTypes + ")", id.fullName());
    }

    /** For each method's {@link #candidates}, the first that is no other method's. */
    static List<String> choose(List<List<String>> methods) {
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
