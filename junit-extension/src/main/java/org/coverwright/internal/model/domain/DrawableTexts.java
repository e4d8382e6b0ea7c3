package org.coverwright.internal.model.domain;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The set of texts that a list of samples stands for, where further members can be drawn at random.
 *
 * @param sources makes, when it is first needed, what gives likely members; {@code validity} has the last word
 */
public record DrawableTexts(ValidityTest validity, Supplier<List<Function<Random, String>>> sources)
        implements ValidityTest {

    private static final int TRIES = 100;

    @Override
    public Optional<Boolean> admits(Object instance) {
        return validity.admits(instance);
    }

    /** A function that draws a member, unless chance finds none. */
    public Function<Random, Optional<String>> sampler() {
        List<Function<Random, String>> made = sources.get();
        return random -> Stream.generate(
                        () -> made.get(random.nextInt(made.size())).apply(random))
                .limit(made.isEmpty() ? 0 : TRIES)
                .filter(text -> admits(text).orElse(false))
                .findFirst();
    }
}
