package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a parameter as an outcome that the model predicts, and not an input: an output of a {@link DecisionTable}, an
 * effect of a {@link CauseEffect} graph, or the result of a {@linkplain RandomCases#reference reference}. In a case
 * that is invalid or is expected to throw, it is null or zero. To measure what the code really returns, use {@link
 * Output}.
 *
 * <pre>{@code
 * @DecisionTable("""
 *     tier          | days
 *     GOLD          | 1
 *     BASIC, SILVER | 3
 *     """)
 * void delivers(Tier tier, @Expected int days) {
 *     assertEquals(days, Shipping.days(tier));
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Expected {}
