package org.coverwright.internal.structure.result;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What one case did in one class.
 *
 * @param id its unique id, without the engine's part
 * @param rerun the command that runs it again, with its whole method unless it is a generated case; or empty
 * @param flags in ascending order
 */
public record CaseFlags(String id, String name, String rerun, List<Integer> flags) {
    private static final Pattern INDEX = Pattern.compile("#(\\d{1,10})");

    /** Sorts cases by class, method and index. Shards give one index to different cases, so the name is part of it. */
    String key() {
        return INDEX.matcher(id)
                        .replaceAll(
                                index -> "#" + "0".repeat(10 - index.group(1).length()) + "$1") + " " + name;
    }

    CaseFlags and(CaseFlags other) {
        return new CaseFlags(id, name, rerun, union(flags, other.flags));
    }

    static List<Integer> union(List<Integer> first, List<Integer> second) {
        return Stream.concat(first.stream(), second.stream())
                .distinct()
                .sorted()
                .toList();
    }
}
