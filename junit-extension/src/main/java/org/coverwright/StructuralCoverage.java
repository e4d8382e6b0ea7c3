package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.junit.platform.JupiterVersionCheck;
import org.coverwright.internal.junit.run.StructureExtension;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Measures which statements, decisions, conditions and def-use pairs of some classes the tests cover, case by case, and
 * says what to add. It goes on a test class or a test method, generated or plain, and makes no test itself.
 *
 * <pre>{@code
 * @Pairwise
 * @StructuralCoverage(value = Door.class, decisions = 100, mcdc = 100)
 * void opens(boolean badge, boolean pin) {
 *     assertEquals(badge && pin, Door.opens(badge, pin));
 * }
 * }</pre>
 *
 * <p>Each attribute but {@link #value} is a minimum, as a percentage from 0 to 100, that each of the classes must reach
 * in the tests under this annotation. The default of 0 asks for nothing, though the kind is still reported. Code that
 * cannot be measured fails every minimum above 0.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(JupiterVersionCheck.AtRegistration.class)
@ExtendWith({JupiterVersionCheck.class, StructureExtension.class})
public @interface StructuralCoverage {

    /** The classes to measure, with their lambdas and the classes within them. */
    Class<?>[] value();

    /** Statements that were started. */
    double statements() default 0;

    /** Outcomes of branches, loops, switches and boolean expressions. */
    double decisions() default 0;

    /** True and false outcomes of each condition in a decision. */
    double conditions() default 0;

    /** The ways in which each decision can be evaluated, given that Java short-circuits. */
    double conditionCombinations() default 0;

    /** Conditions shown to decide the outcome, both when true and when false, with no other masking them. */
    double mcdc() default 0;

    /** Conditions shown to decide the outcome by two evaluations that differ in no other. */
    double mcdcUniqueCause() default 0;

    /** Pairs of a local variable's definition and a use that it can reach. */
    double defUse() default 0;

    /** Definitions that reached at least one use. */
    double allDefs() default 0;

    /** Def-use pairs whose use is not in a condition or a switch's selector. */
    double computationUses() default 0;

    /** Def-use pairs whose use is in a condition or a switch's selector, with each of its outcomes. */
    double predicateUses() default 0;

    /** Computation uses and predicate uses together. */
    double allUses() default 0;
}
