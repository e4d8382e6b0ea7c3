package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Rules out combinations of values: no case that breaks it is generated, valid or not. What it makes impossible is
 * reported as infeasible, and does not count against coverage. It goes beside a technique on a method or a class, or on
 * a record, where it refers to that record's components.
 *
 * <pre>{@code
 * @Pairwise
 * @Constraint("browser == SAFARI implies os in (MAC, IOS)")
 * void checkout(Browser browser, Os os) { }
 * }</pre>
 *
 * <p>A rule can also be Java: a static {@link #method}, or a method of a record that carries this annotation with no
 * attribute. It returns true for what is allowed, and must depend on its inputs alone. It may be asked about any value
 * of a range.
 *
 * <pre>{@code
 * record Csv(QuoteMode mode, boolean escape) {
 *     @Constraint boolean noneNeedsEscape() { return mode != NONE || escape; }
 * }
 *
 * @Pairwise
 * void roundTrips(Csv csv) { }
 * }</pre>
 *
 * <p>Anywhere else, give exactly one of {@link #value} and {@link #method}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
@Repeatable(Constraint.List.class)
public @interface Constraint {

    /**
     * An expression over the parameters, with Java's operators and precedence. {@code and}, {@code or} and {@code not}
     * spell {@code &&}, {@code ||} and {@code !}. It also has {@code implies}, which binds loosest, {@code length(x)},
     * and {@code x in (A, B)} for any {@linkplain Range#value set}. A bare word is a parameter or a value of the other
     * side's type, and {@code ==} compares values. Arithmetic never overflows or rounds, but whole numbers divide as in
     * Java.
     *
     * <p>A part of a parameter is named by its path, such as {@code lines[first].qty}. Where a case lacks that part, it
     * reads as null.
     */
    String value() default "";

    /**
     * In place of an expression, a static method whose parameters are named as some of the test's: {@code "supported"},
     * or {@code "com.example.Rules#supported"}.
     */
    String method() default "";

    /**
     * Holds repeated constraints, which must all be obeyed. The compiler writes it.
     *
     * <pre>{@code
     * @Pairwise
     * @Constraint("browser == SAFARI implies os in (MAC, IOS)")
     * @Constraint("os == IOS implies browser == SAFARI")
     * void checkout(Browser browser, Os os) { }
     * }</pre>
     */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.METHOD, ElementType.TYPE})
    @interface List {
        Constraint[] value();
    }
}
