package org.coverwright;

/**
 * What a {@link DecisionTable} expects where several rules match one input, as in the DMN standard for such tables.
 *
 * <pre>{@code
 * @DecisionTable(hitPolicy = HitPolicy.FIRST, value = """
 *     tier | days
 *     GOLD | 1
 *     -    | 3
 *     """)
 * void delivers(Tier tier, @Expected int days) { }
 * }</pre>
 */
public enum HitPolicy {
    /** No two rules may match the same input. */
    UNIQUE,
    /** The first rule that matches decides. */
    FIRST,
    /** Rules may overlap where their outcomes are equal. */
    ANY,
    /** The outcome that comes first in the {@code @Expected} parameter's enum or {@code @Values} decides. */
    PRIORITY,
    /** Each {@code @Expected} parameter is a {@code List} of the matching rules' outcomes, in the table's order. */
    RULE_ORDER,
    /** As {@link #RULE_ORDER}, sorted by {@linkplain #PRIORITY priority}. */
    OUTPUT_ORDER,
    /** As {@link #RULE_ORDER}, where the order means nothing. */
    COLLECT,
    /** The sum of the matching rules' outcomes, or zero; in a DMN file, or null. */
    COLLECT_SUM,
    /** The least of the matching rules' outcomes, or null. */
    COLLECT_MIN,
    /** The greatest of the matching rules' outcomes, or null. */
    COLLECT_MAX,
    /** The number of matching rules. */
    COLLECT_COUNT
}
