package org.coverwright.internal.design;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a design runs beyond its cases.
 *
 * @param inquiries each starts a {@link FailureFollowUp} once the cases have run, if some failed
 * @param soaks by the id of the case within whose test the soak runs
 */
public record ExtraRuns(List<FailureFollowUp.Opener> inquiries, Map<String, Soak> soaks) {

    public static final ExtraRuns NONE = new ExtraRuns(List.of(), Map.of());

    ExtraRuns and(ExtraRuns other) {
        var all = new LinkedHashMap<>(soaks);
        other.soaks.forEach((id, soak) -> all.merge(id, soak, Soak::then));
        return new ExtraRuns(
                Stream.concat(inquiries.stream(), other.inquiries.stream()).toList(), all);
    }
}
