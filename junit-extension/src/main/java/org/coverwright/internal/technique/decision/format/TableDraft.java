package org.coverwright.internal.technique.decision.format;

import java.util.List;
import java.util.Map;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.ModelLocation;
import org.jspecify.annotations.Nullable;

/**
 * A decision table as text: its headings and rules have been told apart, but are not yet bound to a method.
 *
 * @param policy the hit policy, if the format states one
 * @param otherwise the outputs' defaults, by heading; empty if there are none
 * @param decimalCommas whether {@code 1,5} is one and a half
 * @param blankActions whether an action that a rule does not take is left blank
 */
public record TableDraft(
        ModelLocation place,
        List<DraftHeading> headings,
        List<DraftRule> rules,
        @Nullable HitPolicy policy,
        Map<Integer, DraftCell> otherwise,
        boolean decimalCommas,
        boolean blankActions,
        List<String> notes) {

    /** Whether the format says that a heading is an input or an output. */
    public enum HeadingRole {
        INPUT,
        OUTPUT,
        EITHER
    }

    /**
     * @param names the names that may bind the heading to a parameter, the best first
     * @param allowed the set of values that the format declares for the column, or empty
     */
    public record DraftHeading(List<String> names, ModelLocation place, HeadingRole role, String allowed) {
        public String text() {
            return names.get(0);
        }
    }

    public record DraftCell(String text, ModelLocation place) {}

    /** @param cells one for each heading */
    public record DraftRule(String name, String position, List<DraftCell> cells) {}
}
