package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.partition.reader.PartitionsReader;

/**
 * Runs the test with one value from each group of values that should behave alike (equivalence partitioning). The
 * groups, or classes, are those that {@link Partition} names, an enum's constants, a sealed type's subtypes, and the
 * values inside and outside a range, a length, a set or a {@link ValidWhen}.
 *
 * <pre>{@code
 * @Partitions
 * void fare(@Partition("0..15") @Partition("16..120") int age, Zone zone, TestCase testCase) { }
 * }</pre>
 *
 * <p>It can also stand on a {@code @ParameterizedClass}, as {@link Pairwise} can.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(PartitionsReader.class)
public @interface Partitions {

    /** Whether to test the classes that the code must reject too. */
    boolean invalid() default true;

    /** By default each class appears in some case. {@link Combine#ALL} tries every combination of classes. */
    Combine combine() default Combine.EACH_CHOICE;
}
