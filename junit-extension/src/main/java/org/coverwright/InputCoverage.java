package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.junit.platform.JupiterVersionCheck;
import org.coverwright.internal.junit.run.InputCoverageExtension;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Shows what a hand-written {@code @ParameterizedTest} misses. It measures which classes of values, pairs of values and
 * boundaries the rows cover, and lists a few rows that would close the gap, ready to paste. It generates no case.
 *
 * <p>Enums, booleans and parameters that declare their values are measured, unless they are {@link Expected}.
 *
 * <pre>{@code
 * @ParameterizedTest
 * @CsvSource({"GOLD, 10, 0", "BASIC, 49, 5"})
 * @InputCoverage
 * void shipping(Tier tier, @Range("0..999") BigDecimal total, int fee) {
 *     assertEquals(fee, Shipping.fee(tier, total));
 * }
 * }</pre>
 *
 * <p>Beside a {@link DecisionTable} or a {@link CauseEffect} graph, it measures which of the rules the rows reach. The table
 * then generates no case either, and the rows to add come with their expected outcomes.
 *
 * <p>A gap fails the test only under the setting {@code coverwright.minimumCoverage}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@ExtendWith({JupiterVersionCheck.class, InputCoverageExtension.class})
public @interface InputCoverage {

    /** Whether invalid partitions and boundaries are to be covered too. */
    boolean invalid() default true;

    /** How many values each boundary has. */
    Points points() default Points.THREE_VALUE;

    /** Whether the edges that a type has inside a range are boundaries too, as for {@link Boundaries#innerEdges}. */
    boolean innerEdges() default true;
}
