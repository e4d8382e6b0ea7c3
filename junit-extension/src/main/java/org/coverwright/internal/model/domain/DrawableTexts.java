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
public record DrawableTexts(ValidityTest validity, Supplier<List<TextSource>> sources) implements ValidityTest {

    private static final int TRIES = 100;

    /** Draws texts that are likely to be members. */
    public interface TextSource {
        String draw(Random random);

        /** The source that keeps to these characters wherever it has the choice. */
        TextSource within(TextAlphabet alphabet);
    }

    @Override
    public Optional<Boolean> admits(Object instance) {
        return validity.admits(instance);
    }

    /** The members that the alphabet spells. */
    public DrawableTexts within(TextAlphabet alphabet) {
        return new DrawableTexts(
                alphabet.limiting(validity),
                () -> sources.get().stream().map(each -> each.within(alphabet)).toList());
    }

    /** A function that draws a member, unless chance finds none. */
    public Function<Random, Optional<String>> sampler() {
        List<TextSource> made = sources.get();
        return random -> Stream.generate(
                        () -> made.get(random.nextInt(made.size())).draw(random))
                .limit(made.isEmpty() ? 0 : TRIES)
                .filter(text -> admits(text).orElse(false))
                .findFirst();
    }
}
