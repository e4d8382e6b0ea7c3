package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.scenario.reader.ScenariosReader;

/**
 * Tests a use case, written as numbered steps. The method runs with one {@link Scenario} for the main flow, and one for
 * each extension (a departure from it, such as an error). Variations, the ways to do a step, are spread over them.
 *
 * <pre>{@code
 * @Scenarios("""
 *     1. The customer inserts a card.
 *     2. The customer enters the PIN.
 *     3. The machine pays out.
 *     Extensions:
 *     2a. Wrong PIN: resume at step 2.
 *     2b. Card expired: the use case ends in failure.
 *     Variations:
 *     3. with receipt | without
 *     """)
 * void withdraws(Scenario scenario) {
 *     var session = new Session();
 *     scenario.run(step -> session.perform(step.id()));
 *     assertEquals(scenario.succeeds(), session.hasPaid());
 * }
 * }</pre>
 *
 * <p>Other parameters that have values are data, whose boundaries and partitions are spread over the scenarios. An
 * extension may say in brackets which data bring it about: {@code 3a. Too little money [amount > 300]: resume at step
 * 2}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Technique(ScenariosReader.class)
public @interface Scenarios {
    /** The use case. Give either this or {@link #file}. */
    String value() default "";

    /** A text or Markdown file with one use case. */
    String file() default "";

    /** Adds a scenario for each two extensions that can happen in one. */
    boolean extensionPairs() default false;
}
