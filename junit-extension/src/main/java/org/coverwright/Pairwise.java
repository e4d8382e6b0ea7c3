package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.combination.reader.PairwiseReader;

/**
 * Runs the method with few cases, in which every two parameters take every allowed pair of their values. That finds
 * bugs that need two values together, at a fraction of the cost of all combinations. Each invalid value, such as one
 * just outside a {@link Range}, gets cases of its own, in which it meets every valid value that it can.
 *
 * <pre>{@code
 * @Pairwise
 * @Constraint("browser == SAFARI implies os in (MAC, IOS)")
 * void checkout(Browser browser, Os os, boolean guest, @Values({"en", "de", "ja"}) Locale locale) { }
 * }</pre>
 *
 * <p>Beside JUnit's {@code @ParameterizedClass} (5.13 and later) it goes on a class, and fills the constructor's
 * parameters or the {@code @Parameter} fields. All the class's tests then run for each case, and the case has passed only
 * if some ran and all passed.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(PairwiseReader.class)
public @interface Pairwise {
    /**
     * 2 covers all pairs, 3 all triples, and so on from 1 to 6. The setting {@code coverwright.strength} can raise it.
     */
    int strength() default 2;

    /** Parameters that are combined at a higher strength than the rest. */
    Group[] groups() default {};

    /**
     * Cases that must be among those generated, whole or partial, such as {@code "browser=SAFARI, guest=true"}. They
     * come first, and count toward coverage. Any value of a range may be named. A blank one is an error.
     */
    String[] include() default {};

    /**
     * A model file in the format of Microsoft's PICT tool, whose parameters bind to the method's by name. By default
     * the values and constraints are those that the method declares.
     */
    String file() default "";

    /** Whether to add cases that the code must reject: values just outside a range, or a broken {@link ValidWhen}. */
    boolean invalid() default true;

    /**
     * More cases to {@link #include}, as the seed rows of PICT's option {@code /e}: a table with tabs between its
     * cells. It needs a {@link #file}.
     */
    String includeFile() default "";

    /**
     * Some parameters with a strength of their own, by default 3.
     *
     * <pre>{@code
     * @Pairwise(groups = @Pairwise.Group({"browser", "os", "guest"}))
     * void checkout(Browser browser, Os os, boolean guest, Tier tier) { }
     * }</pre>
     */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({})
    @interface Group {
        /** The parameters' names. A record's name stands for all its components. */
        String[] value();

        /** How many of these parameters are combined: from 1 to 6, and at most their number. */
        int strength() default 3;
    }
}
