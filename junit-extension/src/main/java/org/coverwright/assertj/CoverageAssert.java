package org.coverwright.assertj;

import java.math.BigDecimal;
import org.assertj.core.api.AbstractAssert;
import org.coverwright.Coverage;
import org.coverwright.internal.design.DisplayText;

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

    /** Every item that is not infeasible is covered. */
    public CoverageAssert isComplete() {
        return isAtLeast(100);
    }

    /** The percentage of the items that are covered, from 0 to 100, is this or more. */
    public CoverageAssert isAtLeast(double percent) {
        isNotNull();
        if (!(actual.percent() >= percent)) {
            throw failure(
                    "%nExpecting at least %s%% of the %s to be covered, but %s of %s are. Missing:%s",
                    BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString(),
                    actual.kind(),
                    DisplayText.count(actual.covered()),
                    DisplayText.count(actual.total()),
                    Lines.of(actual.missing(), actual.total() - actual.covered()));
        }
        return this;
    }

    /** The number of items that are not infeasible. */
    public CoverageAssert hasTotal(int expected) {
        isNotNull();
        return counts("feasible", actual.total(), expected);
    }

    /** The number of items that no case can exercise. It grows when a constraint rules out more than was meant. */
    public CoverageAssert hasInfeasible(int expected) {
        isNotNull();
        return counts("infeasible", actual.infeasible(), expected);
    }

    private CoverageAssert counts(String what, int count, int expected) {
        if (count != expected) {
            throw failureWithActualExpected(
                    count, expected, "%nExpecting %s %s %s, but there are %s.", expected, what, actual.kind(), count);
        }
        return this;
    }
}
