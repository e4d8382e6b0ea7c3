package org.coverwright.internal.model.domain;

import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The set of texts that a list of samples stands for, where further members can be drawn at random.
 *
 * @param proposals gives texts that are likely to be members; {@code validity} has the last word
 */
public record DrawableTexts(ValidityTest validity, Function<Random, String> proposals) implements ValidityTest {

    private static final int TRIES = 100;

    @Override
    public Optional<Boolean> admits(Object instance) {
        return validity.admits(instance);
    }

    /** A random member, unless chance finds none. */
    public Optional<String> draw(Random random) {
        return Stream.generate(() -> proposals.apply(random))
                .limit(TRIES)
                .filter(text -> admits(text).orElse(false))
                .findFirst();
    }
}
