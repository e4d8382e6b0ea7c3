package org.coverwright.assertj;

import java.math.BigDecimal;
import org.assertj.core.api.AbstractAssert;
import org.coverwright.Coverage;
import org.coverwright.internal.util.DisplayText;

/**
 * Assertions on the coverage of one kind of item. A shortfall is shown with the items that are missing.
 *
 * <pre>{@code
 * @Test
 * void onlySafariIsRestricted() {
 *     assertThat(Coverwright.design(CheckoutTest.class, "checkout").coverage("pairs"))
 *             .isComplete()
 *             .hasInfeasible(2);
 * }
 * }</pre>
 */
public final class CoverageAssert extends AbstractAssert<CoverageAssert, Coverage> {

    CoverageAssert(Coverage actual) {
        super(actual, CoverageAssert.class);
    }

    /** Verifies that every item is covered, apart from the infeasible ones, which no case can exercise. */
    public CoverageAssert isComplete() {
        return isAtLeast(100);
    }

    /** Verifies that at least this percentage of the items, from 0 to 100, is covered. */
    public CoverageAssert isAtLeast(double percent) {
        isNotNull();
        if (!(actual.percent() >= percent)) {
            throw failure(
                    "%nExpecting at least %s%% of the %s to be covered, but %s of %s are. Missing:%s",
                    BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString(),
                    actual.kind(),
                    DisplayText.count(actual.covered()),
                    DisplayText.count(actual.total()),
                    FailureListing.of(actual.missing(), actual.total() - actual.covered()));
        }
        return this;
    }

    /** Verifies the number of items to cover, which leaves out the infeasible ones. */
    public CoverageAssert hasTotal(int expected) {
        isNotNull();
        return hasCount("feasible", actual.total(), expected);
    }

    /** Verifies the number of items that no case can exercise. Use it to notice a constraint that rules out too much. */
    public CoverageAssert hasInfeasible(int expected) {
        isNotNull();
        return hasCount("infeasible", actual.infeasible(), expected);
    }

    private CoverageAssert hasCount(String what, int count, int expected) {
        if (count != expected) {
            throw failureWithActualExpected(
                    count, expected, "%nExpecting %s %s %s, but there are %s.", expected, what, actual.kind(), count);
        }
        return this;
    }
}
