package org.coverwright.internal.structure.result;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The probe flags that one case set in one measured class.
 *
 * @param id the case's unique id, without the engine's segment
 * @param rerun the command that reruns a generated case, or the whole method of any other case; or empty
 * @param caseId the id of a generated case; empty for any other
 * @param found whether a search found its input
 * @param flags in ascending order
 */
public record CaseFlags(String id, String name, String rerun, String caseId, boolean found, List<Integer> flags) {
    private static final Pattern INDEX = Pattern.compile("#(\\d{1,10})");

    /** A sort key by class, method and index. It includes the name, since shards give one index to different cases. */
    String key() {
        return INDEX.matcher(id)
                        .replaceAll(
                                index -> "#" + "0".repeat(10 - index.group(1).length()) + "$1") + " " + name;
    }

    CaseFlags merge(CaseFlags other) {
        return new CaseFlags(id, name, rerun, caseId, found, union(flags, other.flags));
    }

    static List<Integer> union(List<Integer> first, List<Integer> second) {
        return Stream.concat(first.stream(), second.stream())
                .distinct()
                .sorted()
                .toList();
    }
}
