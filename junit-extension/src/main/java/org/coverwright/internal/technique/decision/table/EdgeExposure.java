package org.coverwright.internal.technique.decision.table;

/** How well an input would show a slip that moves a rule's edge across it. */
enum EdgeExposure {
    /** The input has no outcome, or another rule hides this one. */
    NONE,
    /** The input is tested, but its outcome would stay the same. */
    TESTED,
    /** The outcome would change in code that asks this rule before an earlier one, which the policy allows. */
    REORDERED,
    /** The outcome would change in code that asks the rules in the table's order. */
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
