package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.tree.reader.ClassificationTreeReader;

/**
 * Derives cases from a tree of choices, in which some choices exist only under others. Its levels alternate between an
 * aspect of the input (a classification) and that aspect's alternatives (its classes). A classification fills the
 * parameter of the same name. If the class above it was not chosen, that parameter is null.
 *
 * <pre>{@code
 * @ClassificationTree(combination = "size * shape", dependencies = "triangle implies large", value = """
 *     size: small = 1..9, large = 10..99
 *     shape
 *         circle
 *         triangle
 *             kind: equilateral, isosceles, scalene
 *     """)
 * void recognises(int size, Shape shape, Kind kind) { }
 * }</pre>
 *
 * <p>With neither a text nor a file, the tree is that of the parameters' types: sealed types, enums and booleans are
 * classifications, and a record's components are classifications under its class. It is an error to give both.
 *
 * <p>It can also stand on a {@code @ParameterizedClass}, as {@link Pairwise} can.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(ClassificationTreeReader.class)
public @interface ClassificationTree {
    /** The tree as indented text. */
    String value() default "";

    /** A file that holds the tree. */
    String file() default "";

    /**
     * What to cover: the name of a class or a classification, {@code A * B} for all combinations, {@code A + B} for
     * each alone, {@code twowise(A, B, C)} or {@code threewise(A, B, C, D)}, nested freely. By default, each class
     * once.
     */
    String combination() default "";

    /**
     * Rules that every case obeys: names of classes joined by {@code and}, {@code or}, {@code not} and {@code implies}.
     */
    String[] dependencies() default {};
}
