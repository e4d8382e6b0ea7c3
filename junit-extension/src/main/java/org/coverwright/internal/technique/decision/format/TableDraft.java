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
        List<Heading> headings,
        List<Entry> rules,
        @Nullable HitPolicy policy,
        Map<Integer, Cell> otherwise,
        boolean decimalCommas,
        boolean blankActions,
        List<String> notes) {

    /** Whether the format says that a heading is an input or an output. */
    public enum Role {
        INPUT,
        OUTPUT,
        EITHER
    }

    /**
     * @param names the names that may bind the heading to a parameter, the best first
     * @param allowed the set of values that the format declares for the column, or empty
     */
    public record Heading(List<String> names, ModelLocation place, Role role, String allowed) {
        public String text() {
            return names.get(0);
        }
    }

    public record Cell(String text, ModelLocation place) {}

    /** @param cells one for each heading */
    public record Entry(String name, String position, List<Cell> cells) {}
}
