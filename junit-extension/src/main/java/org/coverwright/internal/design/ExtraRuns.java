package org.coverwright.internal.design;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * What a design runs beyond its cases.
 *
 * @param followUps each starts a {@link FailureFollowUp} once the cases have run, if some failed
 * @param soaks by the id of the case within whose test the soak runs
 * @param search finds further cases once the design's own have run; null if there is none
 */
public record ExtraRuns(
        List<FailureFollowUp.FollowUpStarter> followUps,
        Map<String, Soak> soaks,
        @Nullable CaseSearch search) {

    public static final ExtraRuns NONE = new ExtraRuns(List.of(), Map.of());

    public ExtraRuns(List<FailureFollowUp.FollowUpStarter> followUps, Map<String, Soak> soaks) {
        this(followUps, soaks, null);
    }

    ExtraRuns and(ExtraRuns other) {
        var all = new LinkedHashMap<>(soaks);
        other.soaks.forEach((id, soak) -> all.merge(id, soak, Soak::then));
        return new ExtraRuns(ListEdits.joined(followUps, other.followUps), all, search == null ? other.search : search);
    }
}
