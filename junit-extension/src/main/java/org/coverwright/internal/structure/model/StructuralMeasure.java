package org.coverwright.internal.structure.model;

import java.util.EnumSet;
import java.util.List;

/** A kind of structural coverage. */
public enum StructuralMeasure {
    STATEMENTS("statements"),
    DECISIONS("decisions"),
    CONDITIONS("conditions"),
    CONDITION_COMBINATIONS("condition-combinations"),
    MCDC("mcdc"),
    MCDC_UNIQUE_CAUSE("mcdc-unique-cause"),
    DEF_USE("def-use"),
    ALL_DEFS("all-defs"),
    COMPUTATION_USES("computation-uses"),
    PREDICATE_USES("predicate-uses"),
    ALL_USES("all-uses"),
    /** Given only for a class without usable source. */
    LINES("lines"),
    /** Given only for a class without usable source. */
    BRANCHES("branches");

    private final String kind;

    StructuralMeasure(String kind) {
        this.kind = kind;
    }

    /** The measure's name in reports. */
    public String kind() {
        return kind;
    }

    public static List<StructuralMeasure> all() {
        return List.of(values());
    }

    /** The measures that are taken for a class whose source is available. */
    public static List<StructuralMeasure> ofSource() {
        return List.copyOf(EnumSet.range(STATEMENTS, ALL_USES));
    }
}
