package org.coverwright.internal.technique.decision.table;

/** How well an input would reveal a fault in the tested code that moves a rule's edge across that input. */
enum EdgeExposure {
    /** The input has no outcome, or another rule hides the rule in question. */
    NONE,
    /** The input is tested, but the fault would not change its outcome. */
    TESTED,
    /** The outcome would change in code that checks the rule before an earlier one, as the hit policy allows. */
    REORDERED,
    /** The outcome would change in code that checks the rules in the table's order. */
    DECISIVE;

    /** @param matching the rules that match the input, in order */
    static EdgeExposure of(RuleHits hits, int rule, boolean inside, int[] matching) {
        int rival =
                matching.length == 0 ? -1 : matching[0] != rule ? matching[0] : matching.length > 1 ? matching[1] : -1;
        if (rival < 0) {
            if (!hits.hasDefault()) {
                return inside ? DECISIVE : NONE;
            }
            return hits.accumulates() || !hits.agreesWithDefault(rule) ? DECISIVE : TESTED;
        }
        if (hits.hides(rival, rule)) {
            return inside ? NONE : TESTED;
        }
        if (hits.accumulates() && !hits.isThrowing(rule)) {
            return DECISIVE;
        }
        return hits.agree(rule, rival) ? TESTED : rival > rule ? DECISIVE : REORDERED;
    }
}
