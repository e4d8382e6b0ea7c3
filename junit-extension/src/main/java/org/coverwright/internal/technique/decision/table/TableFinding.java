package org.coverwright.internal.technique.decision.table;

import java.util.List;
import org.coverwright.internal.design.Value;

/**
 * Something that the analysis found out about a table.
 *
 * @param input an input that shows the finding; empty if the finding is that no input exists, or is undecided
 */
record TableFinding(FindingKind kind, List<Value> input, String text) {

    enum FindingKind {
        GAP,
        /** No rule matches under a policy that then gives null, and the parameter cannot hold that. */
        NO_RESULT,
        CONFLICT,
        /** A rule is marked impossible, but some input reaches it. */
        POSSIBLE,
        REPEATED,
        SHADOWED,
        UNREACHABLE,
        /** It could not be decided whether any input reaches a rule. */
        UNDECIDED,
        /** It could not be decided whether the table has a gap or a conflict. */
        UNPROVED
    }
}
