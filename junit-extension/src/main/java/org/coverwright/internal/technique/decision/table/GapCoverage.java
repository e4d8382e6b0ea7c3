package org.coverwright.internal.technique.decision.table;

import java.util.List;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ListedCriterion;

/**
 * The valid inputs for which a table gives no outcome, and the questions about it that were left open. No case can
 * exercise these items: they are there so that the method does not read as complete.
 */
final class GapCoverage extends ListedCriterion<String> {

    GapCoverage(List<TableFinding> findings) {
        super(GAPS);
        for (TableFinding finding : findings) {
            switch (finding.kind()) {
                case GAP, NO_RESULT -> enter(finding.text());
                case UNPROVED -> {
                    enter(finding.text());
                    leaveUndecided(1);
                }
                default -> {}
            }
        }
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {}
}
