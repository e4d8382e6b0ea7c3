package org.coverwright.internal.technique.partition;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.model.domain.TextAlphabet;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The texts that often break code. docs/error-guessing.md lists them. */
final class TextGuesses {

    private static final int VERY_LONG = 70_000;
    private static final int FEW_CHARACTERS = 10;

    private static final List<GuessedValue> TEXTS = List.of(
            new GuessedValue("surrounded by spaces", " a "),
            new GuessedValue("broken into lines", "a\r\nb"),
            new GuessedValue("text with a NUL", "a\u0000b"),
            new GuessedValue("text with a combining mark", "e\u0301"),
            new GuessedValue("a surrogate pair", "\uD83D\uDE42"),
            new GuessedValue("half a surrogate pair", "\uD83D"),
            new GuessedValue("dotless i and dotted I", "\u0131\u0130"),
            new GuessedValue("longer in upper case", "\u00DF"),
            new GuessedValue("right-to-left text", "\u05D0\u05D1"),
            new GuessedValue("a no-break space", "\u00A0"),
            new GuessedValue("text after a byte order mark", "\uFEFFa"),
            new GuessedValue("digits that are not ASCII", "\u0661\u0662"),
            new GuessedValue("quotes and a backslash", "'\"\\"),
            new GuessedValue("markup", "<a>&"),
            new GuessedValue("placeholders", "%s{0}$1"),
            new GuessedValue("separators", ",;|/"),
            new GuessedValue("text with a quote", "a\"b"),
            new GuessedValue("text with a tab", "a\tb"),
            new GuessedValue("text before a backslash", "a\\"),
            new GuessedValue("a comment", "#a"),
            new GuessedValue("wildcards", "(a.*?[-"),
            new GuessedValue("the word null", "null"));

    /** Alone, such a character is at once the first and the last of its text, and has no partner. */
    private static final String AWKWARD_CHARACTERS = "\"'\\#|,;/%$&<{*.-\n\r\t\u0000\u0301\uFEFF";

    private static final Set<String> CROSSED = Set.of(
            "empty",
            "blank",
            "surrounded by spaces",
            "broken into lines",
            "a surrogate pair",
            "dotless i and dotted I",
            "quotes and a backslash");

    private TextGuesses() {}

    /** Whether the guess is among the few, one of each kind, that are paired with those of another text. */
    static boolean isCrossed(GuessedValue guess) {
        return CROSSED.contains(guess.name());
    }

    /**
     * The guesses, padded to the least valid length so that a length check does not reject them first.
     *
     * @param declared the only characters that the guesses may have, or null for any
     */
    static List<GuessedValue> of(int least, @Nullable TextAlphabet declared) {
        String filler = declared == null ? "a" : declared.units().substring(0, 1);
        var unpadded = new ArrayList<>(TEXTS);
        AWKWARD_CHARACTERS.codePoints().forEach(point -> unpadded.add(alone(Character.toString(point))));
        if (declared != null) {
            declared.points().stream()
                    .filter(point -> declared.points().size() <= FEW_CHARACTERS || !Character.isLetterOrDigit(point))
                    .map(Character::toString)
                    .forEach(character -> unpadded.addAll(List.of(
                            alone(character),
                            new GuessedValue(DisplayText.literal(character) + " twice", character + character),
                            new GuessedValue(
                                    "text with " + DisplayText.literal(character), filler + character + filler))));
        }
        var guesses = new ArrayList<>(List.of(
                new GuessedValue("empty", ""),
                new GuessedValue("blank", " ".repeat(Math.max(1, least))),
                new GuessedValue("very long", filler.repeat(VERY_LONG))));
        for (GuessedValue guess : unpadded) {
            var text = (String) requireNonNull(guess.instance());
            int middle = text.startsWith(" ") ? 1 : text.length();
            String padding = filler.repeat(Math.max(0, least - text.length()));
            guesses.add(new GuessedValue(guess.name(), text.substring(0, middle) + padding + text.substring(middle)));
        }
        guesses.removeIf(guess -> declared != null && !declared.spells(String.valueOf(guess.instance())));
        return guesses;
    }

    private static GuessedValue alone(String character) {
        return new GuessedValue("a lone " + DisplayText.literal(character), character);
    }
}
