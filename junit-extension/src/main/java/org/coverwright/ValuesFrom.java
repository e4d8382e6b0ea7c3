package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.DomainSource;
import org.coverwright.internal.parameter.source.ValuesFromReader;

/**
 * Takes a parameter's values from a method without parameters, which returns a collection, a stream or an array. It is
 * static or, under {@code @TestInstance(PER_CLASS)}, an instance method of the test class, which can read injected
 * fields. It is first called when the test method starts, after {@code @BeforeAll}, and again as often as it takes to give
 * each case mutable values of its own. A closeable value is closed after its case. A value is shown by its own {@code toString}. Wrap it in
 * JUnit's {@code Named} to label it otherwise, which is required if its {@code toString} is missing or throws.
 *
 * <pre>{@code
 * static List<Named<List<Integer>>> lists() {
 *     return List.of(Named.of("array", new ArrayList<>()), Named.of("linked", new LinkedList<>()));
 * }
 *
 * @Pairwise
 * void adds(@ValuesFrom("lists") List<Integer> list, boolean atFront) { }
 * }</pre>
 *
 * <p>Null may be among the values, unless the type is primitive. Those of a list or an array keep their order, and
 * others are sorted by their text.
 *
 * <p>If the method gives the same object each time, each case gets a copy of an array or of one of the JDK's collections.
 * Any other object is shared, and fails a case if it no longer reads as that case's name.
 *
 * <p>It can stand on a parameter, a record's component, a field or a type argument, at any depth: {@code
 * List<@ValuesFrom("users") User>}. A provided object is taken whole, and its own parts are not varied.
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
@DomainSource(ValuesFromReader.class)
public @interface ValuesFrom {

    /**
     * The method that gives the valid values: a name in the record, the test class or a class around them, or {@code
     * com.example.Other#name}.
     */
    String value();

    /** A method that gives invalid values, named in the same way. By default there are none. */
    String invalid() default "";
}
