package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.syntax.reader.SyntaxReader;

/**
 * Tests a parser with texts derived from a grammar: valid ones that cover its rules and choices, and invalid ones that
 * are one {@link Mutation} away from a valid one and proved to be outside the grammar. The method takes the text as its
 * one {@code String} parameter.
 *
 * <pre>{@code
 * @Syntax("""
 *     version = number "." number ["-" 1*ALPHA]
 *     number  = "0" / %x31-39 *DIGIT
 *     """)
 * @InvalidThrows(IllegalArgumentException.class)
 * void parses(String text) {
 *     assertEquals(text, Version.parse(text).toString());
 * }
 * }</pre>
 *
 * <p>Give exactly one of {@link #value}, {@link #file} and {@link #regex}.
 *
 * <p>It can also stand on a {@code @ParameterizedClass}, as {@link Pairwise} can.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(SyntaxReader.class)
public @interface Syntax {

    /**
     * The default {@link #strength}: pairs of choices in every rule, and up to four together where the budget allows.
     *
     * @since 0.2.0
     */
    int AS_BUDGET_ALLOWS = -1;
    /** A grammar in ABNF, BNF or EBNF. */
    String value() default "";

    /** A file with the grammar. */
    String file() default "";

    /** A {@code java.util.regex} pattern that valid texts match as a whole. */
    String regex() default "";

    /** The top rule, which texts must match. By default it is the one that leads to all others, or else the first. */
    String start() default "";

    /** Whether to derive invalid texts too. */
    boolean invalid() default true;

    /** How the grammar is written. Beside {@link #regex}, any but the default is an error. */
    Notation notation() default Notation.DETECTED;

    /** Stricter definitions for rules that allow more than the format does, and definitions for rules in prose. */
    Narrow[] narrow() default {};

    /** Invalid texts to leave out, because the parser accepts them on purpose. */
    Exempt[] exempt() default {};

    /**
     * How many choices within a rule and the rules near it are combined, from 1 to 6. If the {@link #budget} is too
     * small for a rule at this strength, the report shows an undecided item for that rule.
     */
    int strength() default AS_BUDGET_ALLOWS;

    /**
     * The number of cases up to which combinations are added. Each choice and each mutation gets its case regardless.
     */
    int budget() default 2_000;

    /**
     * How a grammar is written.
     *
     * <pre>{@code
     * @Syntax(notation = Syntax.Notation.EBNF, value = "bits = bit, {bit}; bit = '0' | '1';")
     * void readsBits(String text, TestCase testCase) {
     *     assertEquals(testCase.isValid(), text.matches("[01]+"));
     * }
     * }</pre>
     */
    enum Notation {
        /** By the file's extension ({@code .abnf} or {@code .ebnf}), or else by the grammar's symbols. */
        DETECTED,
        /** RFC 5234 and RFC 7405, with the core rules built in. */
        ABNF,
        /** BNF, or EBNF in the manner of ISO 14977, of Wirth or of the W3C. */
        EBNF
    }

    /**
     * The ways in which a valid text is made invalid. Each invalid case has exactly one.
     *
     * <pre>{@code
     * @Syntax(regex = "yes|no", exempt = @Syntax.Exempt(Syntax.Mutation.WRONG_CASE))
     * void answers(String text, TestCase testCase) {
     *     assertEquals(testCase.isValid(), text.equalsIgnoreCase("yes") || text.equalsIgnoreCase("no"));
     * }
     * }</pre>
     */
    enum Mutation {
        /** A required element is left out, or the first or last character of a word. */
        MISSING,
        /** A second alternative follows the first, or a sequence's first element comes again at its end. */
        EXTRA,
        /** An element that may come once comes twice. */
        REPEATED,
        /** Two neighbouring elements change places. */
        SWAPPED,
        /** A character is just outside its range, or a number just outside its {@link Narrow#range}. */
        OUT_OF_RANGE,
        /** A repetition has one round fewer than its least. */
        TOO_FEW,
        /** A repetition has one round more than its most. */
        TOO_MANY,
        /** A character that does not belong is put in. */
        FOREIGN_CHARACTER,
        /** Text whose letter case matters is in the other case. */
        WRONG_CASE,
        /** The input is empty. */
        EMPTY,
        /**
         * One lookahead or lookbehind of a regular expression fails, and the rest of it matches.
         *
         * @since 0.2.0
         */
        BROKEN_LOOKAROUND
    }

    /**
     * A new definition for a rule. Give exactly one of {@link #range}, {@link #regex} and {@link #to}.
     *
     * <pre>{@code
     * @Syntax(value = """
     *     date  = year "-" month
     *     year  = 4DIGIT
     *     month = 2DIGIT
     *     """, narrow = @Syntax.Narrow(rule = "month", range = "01..12"))
     * void readsMonths(String text, TestCase testCase) {
     *     assertEquals(testCase.isValid(), text.matches("[0-9]{4}-(0[1-9]|1[0-2])"));
     * }
     * }</pre>
     */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({})
    @interface Narrow {
        /** The name of one of the grammar's rules. Each may be narrowed once. */
        String rule();

        /** Decimal numerals, padded with zeros to the width of the lower end: {@code 01..12}, {@code 0..255}. */
        String range() default "";

        /** A {@code java.util.regex} pattern. */
        String regex() default "";

        /** A right-hand side in ABNF, which may refer to the grammar's rules. */
        String to() default "";

        /** False if the format allows some of what is cut away, such as days past the 28th. That is then not tested. */
        boolean invalidOutside() default true;
    }

    /**
     * Leaves out each invalid text that meets all the conditions given. Give at least one.
     *
     * <pre>{@code
     * @Syntax(regex = "0|[1-9][0-9]{0,2}", exempt = @Syntax.Exempt(regex = "[+-]?[0-9]+"))
     * @InvalidThrows(NumberFormatException.class)
     * void parses(String text) {
     *     assertTrue(Integer.parseInt(text) <= 999);
     * }
     * }</pre>
     */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({})
    @interface Exempt {
        /** The text arises by one of these mutations. */
        Mutation[] value() default {};

        /** The mutation is within this rule's definition, or is done to a use of this rule. */
        String rule() default "";

        /** The whole text matches this {@code java.util.regex} pattern. */
        String regex() default "";
    }
}
