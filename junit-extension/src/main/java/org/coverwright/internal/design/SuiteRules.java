package org.coverwright.internal.design;

import java.util.List;
import org.coverwright.internal.util.ListEdits;

/**
 * What a technique asks, beyond its criteria, of a suite whose cases it did not choose, such as a locked one.
 *
 * @param pins for each case that the user has asked for, the values that some case must have
 * @param leastCases how many cases there must be, for a technique that aims at no items
 * @param admission rules out a row, or makes it invalid, where the domains and the design's oracle would let it pass
 */
public record SuiteRules(List<List<ParameterValue>> pins, int leastCases, Oracle admission) {
    public static final SuiteRules NONE = new SuiteRules(List.of(), 0, Oracle.NONE);

    @SuppressWarnings("ReferenceEquality") // A record's equals is slow to link, and most designs have no rules.
    SuiteRules and(SuiteRules other) {
        if (this == NONE || other == NONE) {
            return this == NONE ? other : this;
        }
        return new SuiteRules(
                ListEdits.joined(pins, other.pins),
                Math.max(leastCases, other.leastCases),
                row -> admission.complete(row).flatMap(other.admission::complete));
    }
}
