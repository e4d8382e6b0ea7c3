package org.coverwright.assertj;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.assertj.core.api.AbstractAssert;
import org.coverwright.Coverage;
import org.coverwright.TestCase;
import org.coverwright.TestDesign;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * Assertions on the cases that a test method would run. A failure's message lists the cases concerned.
 *
 * <pre>{@code
 * @Test
 * void safariRunsOnlyOnApple() {
 *     assertThat(Coverwright.design(CheckoutTest.class, "checkout"))
 *             .hasCaseWith(Map.of("browser", SAFARI, "os", MAC))
 *             .hasNoCaseWith(Map.of("browser", SAFARI, "os", LINUX));
 * }
 * }</pre>
 */
public final class TestDesignAssert extends AbstractAssert<TestDesignAssert, TestDesign> {

    TestDesignAssert(TestDesign actual) {
        super(actual, TestDesignAssert.class);
    }

    private TestDesign design() {
        isNotNull();
        return actual;
    }

    public TestDesignAssert hasCaseCount(int expected) {
        List<TestCase> cases = design().cases();
        return check(
                cases.size() == expected,
                DisplayText.count(expected, "case") + ", but there are " + DisplayText.count(cases.size()),
                cases);
    }

    public TestDesignAssert hasAtMostCases(int most) {
        List<TestCase> cases = design().cases();
        return check(
                cases.size() <= most,
                "at most " + DisplayText.count(most, "case") + ", but there are " + DisplayText.count(cases.size()),
                cases);
    }

    /** Verifies that Coverwright has proved that no fewer cases could cover the same items. */
    public TestDesignAssert isMinimal() {
        return check(
                design().isMinimal(), "a proof that no fewer cases would do, but there is none for", design().cases());
    }

    /** Verifies that no case could be dropped without losing an item. */
    public TestDesignAssert hasNoRedundantCases() {
        List<TestCase> redundant = design().redundantCases();
        return check(redundant.isEmpty(), "each case to add an item, but these add none", redundant);
    }

    public TestDesignAssert hasNoWarnings() {
        return check(design().warnings().isEmpty(), "no warnings, but there are", design().warnings());
    }

    /** Verifies {@link CoverageAssert#isComplete} for every kind of item. */
    public TestDesignAssert coversEveryItem() {
        design().coverage().forEach(each -> assertOn(each).isComplete());
        return this;
    }

    /**
     * Verifies that some case has all these values. Decimals are compared without regard to scale.
     *
     * @param values the values of some or all parameters, by name; a value may be null
     * @throws IllegalArgumentException if no parameter has one of the names, or a value has the wrong type
     */
    public TestDesignAssert hasCaseWith(Map<String, ?> values) {
        return check(
                !casesWith(values).isEmpty(),
                "a case with " + new TreeMap<>(values) + ", but there is none among",
                design().cases());
    }

    /**
     * Verifies that no case has all these values, which are given as for {@link #hasCaseWith}.
     *
     * @throws IllegalArgumentException also if one of several values is a text that no case has, and so may be misspelt
     */
    public TestDesignAssert hasNoCaseWith(Map<String, ?> values) {
        List<TestCase> found = casesWith(values);
        if (values.size() > 1) {
            new TreeMap<>(values).forEach(this::requireKnownText);
        }
        return check(found.isEmpty(), "no case with " + new TreeMap<>(values) + ", but found", found);
    }

    /** Returns assertions on the coverage of one kind of item, such as {@code pairs}. */
    public CoverageAssert coverage(String kind) {
        return assertOn(design().coverage(kind));
    }

    private CoverageAssert assertOn(Coverage coverage) {
        return new CoverageAssert(coverage).as("%s", descriptionText());
    }

    private List<TestCase> casesWith(Map<String, ?> values) {
        List<TestCase> cases = design().cases();
        values.forEach((name, value) -> requireComparable(name, value, cases));
        return cases.stream()
                .filter(each ->
                        values.entrySet().stream().allMatch(entry -> has(each, entry.getKey(), entry.getValue())))
                .toList();
    }

    private static boolean has(TestCase testCase, String name, @Nullable Object value) {
        Object own = testCase.values().get(name);
        if (own instanceof BigDecimal number && value instanceof BigDecimal other) {
            return number.compareTo(other) == 0;
        }
        return testCase.values().containsKey(name) && Objects.deepEquals(own, value);
    }

    // With a misspelt text, hasNoCaseWith could never fail. One value alone is exempt: its absence is the assertion.
    private void requireKnownText(String name, @Nullable Object value) {
        if (value instanceof String text && design().cases().stream().noneMatch(each -> has(each, name, text))) {
            throw new IllegalArgumentException("No case has " + DisplayText.quote(text) + " for "
                    + DisplayText.quote(name) + ", whatever the other values. Check its spelling, or assert it alone.");
        }
    }

    // With a misspelt name, or a constant given as text, hasNoCaseWith could never fail.
    private static void requireComparable(String name, @Nullable Object value, List<TestCase> cases) {
        List<String> names = cases.stream()
                .flatMap(each -> each.values().keySet().stream())
                .distinct()
                .toList();
        if (!names.contains(name)) {
            throw new IllegalArgumentException("There is no parameter named " + DisplayText.quote(name)
                    + ". Use one of: " + DisplayText.list(names) + ".");
        }
        if (value != null
                && cases.stream()
                        .noneMatch(each ->
                                ValueLabels.typeOf(each.values().get(name)).equals(ValueLabels.typeOf(value)))) {
            throw new IllegalArgumentException(
                    "No value of " + DisplayText.quote(name) + " has the type " + ValueLabels.typeOf(value) + ".");
        }
    }

    private TestDesignAssert check(boolean holds, String expectation, List<?> shown) {
        if (!holds) {
            throw failure("%nExpecting %s:%s", expectation, FailureListing.of(shown, shown.size()));
        }
        return this;
    }
}
