package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.decision.reader.DecisionTableReader;

/**
 * Tests code against a table of business rules. It first proves that every input matches a rule and that no rules
 * conflict. It then runs the method with inputs on both sides of each rule's limits, and with the expected outcome.
 *
 * <pre>{@code
 * @DecisionTable("""
 *     rule  | tier          | total | fee
 *     gold  | GOLD          | -     | 0
 *     small | BASIC, SILVER | < 50  | 5
 *     large | BASIC, SILVER | >= 50 | 0
 *     """)
 * void shipping(Tier tier, @Range("0.00..9999.99") BigDecimal total, @Expected int fee) {
 *     assertEquals(fee, Shipping.fee(tier, total));
 * }
 * }</pre>
 *
 * <p>Rules may be rows or columns. A heading is a parameter or an expression over the parameters. An outcome is a
 * literal, a formula such as {@code total * 0.05}, {@code throws SomeException}, or {@code impossible}, which is verified.
 *
 * <p>Give exactly one of {@link #value} and {@link #file}.
 *
 * <p>It can also stand on a {@code @ParameterizedClass}, as {@link Pairwise} can.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(DecisionTableReader.class)
public @interface DecisionTable {
    /** The table, with {@code |} between its cells. */
    String value() default "";

    /** A Markdown, CSV, TSV, xlsx or DMN file that holds the table. A sheet is named as in {@code pricing.xlsx#Discounts}. */
    String file() default "";

    /** The name or the id of the decision to test. It is needed only where a DMN file has several tables. */
    String decision() default "";

    /**
     * The headings of columns that hold only remarks, such as {@code "Owner"}.
     *
     * @since 0.2.0
     */
    String[] remarks() default {};

    /** What happens where several rules match one input. A DMN file states its own policy. */
    HitPolicy hitPolicy() default HitPolicy.UNIQUE;

    /** Whether an input that matches no rule fails the method. If not, each gap is an item that is not run. */
    boolean complete() default true;

    /** Whether to test each rule's edges and list members. If not, each rule gets one case. */
    boolean edges() default true;
}
