package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares or narrows the values of one part of a parameter, for a class that the test cannot annotate.
 *
 * <pre>{@code
 * record Line(String sku, int qty) {}
 * record Order(String site, List<Line> lines) {}
 *
 * @Boundaries
 * void places(@Input(path = "site", values = "berlin")
 *             @Input(path = "lines", length = "1..5")
 *             @Input(path = "lines[].qty", range = "1..99") Order order) { }
 * }</pre>
 *
 * <p>Give at most one of {@link #values}, {@link #range}, {@link #length} and {@link #from}. It takes the place of any {@link
 * Values} or {@link Range} on the part. The part's Bean Validation constraints still judge validity: a value that breaks one
 * is invalid, and a value that keeps them is never called invalid for lying outside the range. It is just not tried.
 *
 * @since 0.2.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.FIELD})
@Repeatable(Input.List.class)
public @interface Input {

    /**
     * The part, by the names of the properties that lead to it from the parameter. {@code []} stands for the elements of a
     * collection or an array, or the values of a map, and {@code [key]} for a map's keys. An {@code Optional} and a subtype
     * add nothing to a path. The empty path is the parameter itself.
     */
    String path();

    /** The values to try, as in {@link Values}. No others are tried, so one value fixes the part. */
    String[] values() default {};

    /** Further values, which the code under test must reject. */
    String[] invalid() default {};

    /** The values of a number, a date or a time, as in {@link Range}. */
    String range() default "";

    /** The lengths of a string or the sizes of a container, as in {@link Length}. */
    String length() default "";

    /** A method of the test class that gives the values, as in {@link ValuesFrom}. */
    String from() default "";

    /**
     * Holds several {@link Input} annotations. The compiler writes it.
     *
     * <pre>{@code
     * record Size(int width, int height) {}
     *
     * @Boundaries
     * void scales(@Input(path = "width", range = "1..80") @Input(path = "height", range = "1..25") Size size) { }
     * }</pre>
     */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({ElementType.PARAMETER, ElementType.FIELD})
    @interface List {
        Input[] value();
    }
}
