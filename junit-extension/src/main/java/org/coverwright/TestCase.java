package org.coverwright;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The case that is running. Declare it as a parameter of the test method, or of a constructor, {@code @BeforeEach} or
 * {@code @AfterEach} method that runs for it. In a class with a technique it is the class's case, except for a method
 * that has a technique of its own.
 *
 * <pre>{@code
 * @Boundaries
 * void eligible(@Range("18..65") int age, TestCase testCase) {
 *     assertEquals(testCase.isValid(), Loan.accepts(age, "Ada"));
 * }
 * }</pre>
 *
 * <p>A {@link TestDesign} gives its cases in this form too.
 */
public interface TestCase {

    /** Twelve hex digits derived from the inputs' names and values, in any order. {@code -Dcoverwright.case} takes them. */
    String id();

    /** False if a value is invalid, or if the values together break a {@link ValidWhen}. */
    boolean isValid();

    /**
     * What makes the case invalid, and where. Empty if it is valid. If it has several faults, this is one of them.
     *
     * <pre>{@code
     * @Boundaries
     * void counts(@Length("1..5") List<@Range("1..99") Integer> counts, TestCase testCase) {
     *     testCase.violation().ifPresent(violation -> assertTrue(violation.path().startsWith("counts")));
     * }
     * }</pre>
     *
     * @since 0.2.0
     */
    Optional<Violation> violation();

    /**
     * The generated inputs by parameter name, in order, and unmodifiable. A record appears as its components. The
     * values are the instances that the test's parameters get, and may be null.
     */
    Map<String, @Nullable Object> values();

    /**
     * The name of the class that a parameter's value is in: one that {@link Partition} names, or one that is derived,
     * such as {@code 1..12}, {@code >= 13} or an enum's constant. Empty for a value that no class holds.
     */
    Optional<String> partition(String parameter);

    /**
     * What the case's row of a {@linkplain LockedCases lock} has in the columns that name no parameter, by their headings.
     * Blank cells are left out.
     *
     * @since 0.2.0
     */
    default Map<String, String> notes() {
        return Map.of();
    }
}
