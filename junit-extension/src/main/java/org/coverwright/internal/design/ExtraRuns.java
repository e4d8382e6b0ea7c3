package org.coverwright.internal.design;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.util.ListEdits;

/**
 * What a design runs beyond its cases.
 *
 * @param followUps each starts a {@link FailureFollowUp} once the cases have run, if some failed
 * @param soaks by the id of the case within whose test the soak runs
 */
public record ExtraRuns(List<FailureFollowUp.FollowUpStarter> followUps, Map<String, Soak> soaks) {

    public static final ExtraRuns NONE = new ExtraRuns(List.of(), Map.of());

    ExtraRuns and(ExtraRuns other) {
        var all = new LinkedHashMap<>(soaks);
        other.soaks.forEach((id, soak) -> all.merge(id, soak, Soak::then));
        return new ExtraRuns(ListEdits.joined(followUps, other.followUps), all);
    }
}
