package org.coverwright.internal.technique.decision.table;

import java.util.List;
import org.coverwright.internal.design.Value;

/**
 * Something that the analysis found out about a table.
 *
 * @param input shows it; empty where the point is that there is none
 */
record TableFinding(Kind kind, List<Value> input, String text) {

    enum Kind {
        GAP,
        /** No rule matches, and the least or greatest of no outcomes is a null that the parameter cannot hold. */
        NO_RESULT,
        CONFLICT,
        /** A rule that is marked impossible, and is not. */
        POSSIBLE,
        REPEATED,
        SHADOWED,
        UNREACHABLE,
        /** It is open whether any input comes to a rule. */
        UNDECIDED,
        /** It is open whether the table has a gap or a conflict. */
        UNPROVED
    }
}
