package org.coverwright.internal.technique.decision.format;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.coverwright.HitPolicy;
import org.coverwright.internal.design.ModelLocation;
import org.jspecify.annotations.Nullable;

/**
 * A decision table as text: its headings and rules have been told apart, but are not yet bound to a method.
 *
 * @param policy the hit policy, if the format states one
 * @param otherwise the outputs' defaults, by heading; empty if there are none
 * @param blankActions whether an action that a rule does not take is left blank
 * @param required the decisions whose results a DMN table may read, the nearest first
 */
public record TableDraft(
        ModelLocation place,
        List<DraftHeading> headings,
        List<DraftRule> rules,
        @Nullable HitPolicy policy,
        Map<Integer, DraftCell> otherwise,
        CellStyle style,
        boolean blankActions,
        List<String> notes,
        List<RequiredDecision> required) {

    /**
     * @param distance 1 if the table requires it directly, 2 if one of those does, and so on
     * @param names what an expression may call its result
     * @param outputs the names of its outputs
     * @param logic reads it as a table. It is asked only if the result is needed, since it may refuse.
     */
    public record RequiredDecision(
            String id, int distance, List<String> names, List<String> outputs, Supplier<TableDraft> logic) {}

    /** How the cells are written. */
    public enum CellStyle {
        TEXT,
        /** As text, but {@code 1,5} is one and a half. */
        DECIMAL_COMMAS,
        /** In a spreadsheet program, which changes the case of letters and drops the time from a midnight. */
        SHEET,
        FEEL
    }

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
