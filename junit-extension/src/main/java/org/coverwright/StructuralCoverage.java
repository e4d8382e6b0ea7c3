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
 * Measures how much of some classes' code the tests run, case by case: statements, branches, conditions and the flow of
 * variables. It says what to add. It goes on any test class or test method, and makes no test itself.
 *
 * <pre>{@code
 * @Pairwise
 * @StructuralCoverage(value = Door.class, decisions = 100, mcdc = 100)
 * void opens(boolean badge, boolean pin) {
 *     assertEquals(badge && pin, Door.opens(badge, pin));
 * }
 * }</pre>
 *
 * <p>Each number is a minimum, as a percentage from 0 to 100, that each of the classes must reach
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

    /**
     * The methods to measure, with the lambdas and classes within them. By default, all are measured.
     *
     * <p>{@code "fee"} names every overload, {@code "fee(int, String)"} one of them, {@code "Pricing"} the constructors
     * of that class, and {@code "Builder.build"} a method of one class among several. The methods that these call are
     * measured only if they are named too. A name that matches nothing is an error.
     *
     * @since 0.2.0
     */
    String[] methods() default {};

    /** Statements that were started. */
    double statements() default 0;

    /** Outcomes of branches, loops, switches and boolean expressions. */
    double decisions() default 0;

    /** True and false outcomes of each condition in a decision. */
    double conditions() default 0;

    /** The ways in which each decision can be evaluated, given that Java short-circuits. */
    double conditionCombinations() default 0;

    /** MC/DC: conditions shown to decide the outcome, both when true and when false, with no other hiding them. */
    double mcdc() default 0;

    /** Strict MC/DC: conditions shown to decide the outcome by two evaluations that differ in no other condition. */
    double mcdcUniqueCause() default 0;

    /** Def-use pairs: an assignment to a local variable, together with a read that can see the assigned value. */
    double defUse() default 0;

    /** Assignments whose value was read at least once. */
    double allDefs() default 0;

    /** Def-use pairs whose use is not in a condition or a switch's selector. */
    double computationUses() default 0;

    /** Def-use pairs whose use is in a condition or a switch's selector, with each of its outcomes. */
    double predicateUses() default 0;

    /** Computation uses and predicate uses together. */
    double allUses() default 0;
}
