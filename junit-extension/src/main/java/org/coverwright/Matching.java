package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.DomainSource;
import org.coverwright.internal.technique.syntax.reader.MatchingReader;

/**
 * Gives a {@code String} parameter a few values from a regular expression or a grammar, for {@link Pairwise} and the
 * other techniques: up to six valid ones, or as many as its alternatives need, and an invalid one for each kind of
 * {@link Syntax.Mutation}. To test a parser in depth, use {@link Syntax}.
 *
 * <pre>{@code
 * @Pairwise
 * void ships(@Matching(regex = "\\d{5}(-\\d{4})?") String zip, Carrier carrier, TestCase testCase) {
 *     assertEquals(testCase.isValid(), carrier.deliversTo(zip));
 * }
 * }</pre>
 *
 * <p>Give exactly one of {@link #value}, {@link #file} and {@link #regex}.
 *
 * <p>It can stand on a parameter, a record's component, a field or a type argument, at any depth: {@code
 * Set<@Matching(regex = "[a-z]+") String>}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({
    ElementType.PARAMETER,
    ElementType.RECORD_COMPONENT,
    ElementType.FIELD,
    ElementType.TYPE_USE,
    ElementType.ANNOTATION_TYPE
})
@DomainSource(MatchingReader.class)
public @interface Matching {
    /** A grammar in ABNF, BNF or EBNF. */
    String value() default "";

    /** A file with the grammar. */
    String file() default "";

    /** A {@code java.util.regex} pattern that valid values match as a whole. */
    String regex() default "";

    /** The grammar's top rule, which values must match. It may be left out where one rule leads to all others. */
    String start() default "";

    /** Whether there are invalid values too. */
    boolean invalid() default true;

    /** How the grammar is written. Beside {@link #regex}, any but the default is an error. */
    Syntax.Notation notation() default Syntax.Notation.DETECTED;
}
