package org.coverwright.internal.technique.random;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.util.ListEdits;

/** Shortens a text, and simplifies its characters. */
final class TextShrinker {
    private TextShrinker() {}

    /**
     * A character is dropped, becomes one of the letters or stays as it is, so that no other appears that was never drawn.
     *
     * @param valueOf gives nothing for a text that is not known to be valid
     */
    static Optional<ShrinkAttempt> shrink(
            ShrinkTarget target, Function<String, Optional<Value>> valueOf, String letters, RemainingSearch rest) {
        return new RunRemoval<String>(
                        target,
                        () -> charactersOf(target),
                        characters -> valueOf.apply(String.join("", characters)),
                        () -> simplifyCharacter(target, valueOf, letters, 0, rest))
                .start();
    }

    private static List<String> charactersOf(ShrinkTarget target) {
        return String.valueOf(target.current().get().sample())
                .codePoints()
                .mapToObj(Character::toString)
                .toList();
    }

    private static Optional<ShrinkAttempt> simplifyCharacter(
            ShrinkTarget target,
            Function<String, Optional<Value>> valueOf,
            String letters,
            int at,
            RemainingSearch rest) {
        List<String> characters = charactersOf(target);
        if (at >= characters.size()) {
            return rest.get();
        }
        Optional<Value> simpler = letters.chars()
                .mapToObj(letter ->
                        valueOf.apply(String.join("", ListEdits.with(characters, at, Character.toString(letter)))))
                .flatMap(Optional::stream)
                .findFirst();
        return target.attempt(simpler, failed -> simplifyCharacter(target, valueOf, letters, at + 1, rest));
    }
}
