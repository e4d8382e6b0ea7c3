package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names a group of values that the code under test should treat alike (an equivalence class), so that one can stand for
 * all. They must not overlap. Beside a {@link Range}, a {@link Length} or {@link Values} they divide what that
 * declares; alone, they declare the values too.
 *
 * <pre>{@code
 * @Partitions
 * void fare(@Partition(name = "child", value = "0..15")
 *           @Partition(name = "adult", value = "16..120")
 *           @Partition(name = "unborn", value = "< 0", invalid = true) int age, TestCase testCase) {
 *     assertEquals(age < 0, testCase.partition("age").orElseThrow().equals("unborn"));
 * }
 * }</pre>
 *
 * <p>It can stand on a parameter, a record's component, a field or a type argument, at any depth.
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
@Repeatable(Partition.List.class)
public @interface Partition {

    /** Its members, as a {@linkplain Range#value set}. Beside {@link Length}, they are lengths. */
    String value();

    /** What reports and {@link TestCase#partition} call it. By default, the set's text. */
    String name() default "";

    /** Whether the code under test must reject its members. */
    boolean invalid() default false;

    /** Its share of {@link RandomCases}, relative to the parameter's other classes. */
    double weight() default 1;

    /**
     * Holds repeated partitions. The compiler writes it.
     *
     * <pre>{@code
     * @Partitions
     * void fare(@Partition("0..15") @Partition("16..120") int age) { }
     * }</pre>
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
    @interface List {
        Partition[] value();
    }
}
