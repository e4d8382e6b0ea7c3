package org.coverwright.internal.design;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A design's cases with their ids and their distinct names. */
public record NamedCases(List<Case> cases, List<String> ids, List<String> names) {

    public static NamedCases of(List<Case> cases) {
        List<String> ids = cases.stream().map(Case::id).toList();
        var seen = new HashSet<String>();
        for (int i = 0; i < ids.size(); i++) {
            if (!seen.add(ids.get(i))) {
                throw new IllegalStateException(
                        "The design repeats the case " + cases.get(i).describe());
            }
        }
        var names = new ArrayList<>(cases.stream().map(Case::describe).toList());
        for (String name : names) {
            if (name.contains("...")) {
                CutNames.mend(cases, names);
                break;
            }
        }
        Map<String, Long> uses = names.stream().collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        for (int i = 0; i < names.size(); i++) {
            if (uses.getOrDefault(names.get(i), 0L) > 1) {
                names.set(i, names.get(i) + " #" + ids.get(i));
            }
        }
        return new NamedCases(cases, ids, List.copyOf(names));
    }

    public int size() {
        return cases.size();
    }
}
