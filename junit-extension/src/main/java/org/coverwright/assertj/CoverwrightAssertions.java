package org.coverwright.assertj;

import org.coverwright.Coverage;
import org.coverwright.TestDesign;

/**
 * The {@code assertThat} methods for designs and coverage. Import them statically, beside AssertJ's own.
 *
 * <pre>{@code
 * @Test
 * void checkoutStaysSmall() {
 *     assertThat(Coverwright.design(CheckoutTest.class, "checkout"))
 *             .hasAtMostCases(12)
 *             .coverage("pairs").isComplete();
 * }
 * }</pre>
 *
 * <p>As in AssertJ, {@code assertThat} accepts null, and the first assertion on it fails.
 */
public final class CoverwrightAssertions {

    private CoverwrightAssertions() {}

    public static TestDesignAssert assertThat(TestDesign design) {
        return new TestDesignAssert(design);
    }

    public static CoverageAssert assertThat(Coverage coverage) {
        return new CoverageAssert(coverage);
    }
}
