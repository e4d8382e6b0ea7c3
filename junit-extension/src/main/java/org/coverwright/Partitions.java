package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.partition.reader.PartitionsReader;

/**
 * Equivalence partitioning: runs the test with one value of each class. The classes are those that {@link Partition}
 * names, an enum's constants, a sealed type's subtypes, and those that Myers' rules derive from a range, a length, a
 * set or a {@link ValidWhen}.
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

    /** Whether invalid classes are tested too: the robust form, and not the normal one. */
    boolean invalid() default true;

    /** {@link Combine#EACH_CHOICE} is the weak form, and {@link Combine#ALL} the strong one. */
    Combine combine() default Combine.EACH_CHOICE;
}
