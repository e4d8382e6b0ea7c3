package org.coverwright;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.coverwright.internal.parameter.method.Technique;
import org.coverwright.internal.technique.random.reader.RandomCasesReader;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Runs the test with random valid values that obey the constraints. The same {@code coverwright.seed} gives the same
 * cases. After a failure, extra runs look for the simplest input that still fails. That input is printed, so that you
 * can keep it as a case with {@link #include}.
 *
 * <pre>{@code
 * static int slowCount(int bits) {
 *     return Integer.toBinaryString(bits).replace("0", "").length();
 * }
 *
 * @RandomCases(count = 50, reference = "slowCount")
 * void countsBits(int bits, @Expected int count) {
 *     assertEquals(count, Integer.bitCount(bits));
 * }
 * }</pre>
 *
 * <p>A number, a time, a string or a collection that declares no values takes its whole type. The values lean to edges,
 * to awkward characters and to each other, unless a {@link Partition} has a weight. {@link Characters} narrows a string.
 *
 * <p>It can also stand on a {@code @ParameterizedClass}, as {@link Pairwise} can.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE, ElementType.ANNOTATION_TYPE})
@Technique(RandomCasesReader.class)
@Execution(ExecutionMode.SAME_THREAD) // Each extra run depends on how the one before it ended.
public @interface RandomCases {

    /** How many different cases to draw. There are fewer if the domains have no more. */
    int count() default 100;

    /** Cases that run first whatever the seed, each as {@code "name=value, other=value"}. */
    String[] include() default {};

    /**
     * A static method that takes the generated parameters. The test's {@link Expected} parameter gets what it returns,
     * and the test must throw what it throws. By default there is none.
     */
    String reference() default "";

    /**
     * How many further inputs the last case goes on to try, without a test of their own. They share that case's test
     * instance and its {@code @BeforeEach} and {@code @AfterEach}, and stop at the first failure.
     */
    long soak() default 0;
}
