package org.coverwright.internal.technique.random;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.coverwright.internal.model.domain.TextAlphabet;
import org.jspecify.annotations.Nullable;

/** Draws texts from their case's alphabet, and near copies of the case's other texts. No surrogate pair is ever cut in two. */
final class TextSampler {

    private final @Nullable TextAlphabet declared;
    private final CaseAlphabet whole;

    /** @param declared the characters to keep to, or null for any */
    TextSampler(@Nullable TextAlphabet declared) {
        this.declared = declared;
        this.whole = declared == null ? CaseAlphabet.LETTERS_AND_DIGITS : CaseAlphabet.whole(declared);
    }

    /** A text of independent letters and digits, or of all the declared characters. */
    String plain(int length, CaseMemory memory) {
        return filled(new StringBuilder(length), length, whole, memory);
    }

    boolean hasWideAlphabet(CaseMemory memory) {
        return memory.alphabet(declared).isWide();
    }

    /** A text of this length, or a near copy of an earlier text that has any allowed length. */
    String draw(int length, IntPredicate allowedLength, CaseMemory memory) {
        String copy = memory.oneIn(3) ? nearCopy(memory) : null;
        if (copy != null && allowedLength.test(copy.length())) {
            return copy;
        }
        CaseAlphabet alphabet = memory.alphabet(declared);
        var text = new StringBuilder(length);
        int shape = memory.random().nextInt(alphabet.isWide() ? 30 : 10);
        if (copy != null) {
            text.append(copy, 0, Math.min(length, copy.length()));
            if (!text.isEmpty() && Character.isHighSurrogate(text.charAt(text.length() - 1))) {
                text.setLength(text.length() - 1);
            }
        } else if (shape < 2) {
            return withOneMark(length, alphabet, memory);
        } else if (shape == 2) {
            String period = memory.pick(alphabet.tokens()) + (memory.oneIn(2) ? memory.pick(alphabet.tokens()) : "");
            text.append(period.repeat(length / period.length()));
        }
        return filled(text, length, alphabet, memory);
    }

    /** An ordinary text with one token in it, mostly at an end, where code treats it apart. */
    private static String withOneMark(int length, CaseAlphabet alphabet, CaseMemory memory) {
        String mark = memory.pick(alphabet.tokens());
        int rest = length - mark.length();
        if (rest < 0) {
            return alphabet.filler().repeat(length);
        }
        int before = ListMutation.place(rest, memory);
        return alphabet.filler().repeat(before) + mark + alphabet.filler().repeat(rest - before);
    }

    private static String filled(StringBuilder text, int length, CaseAlphabet alphabet, CaseMemory memory) {
        while (text.length() < length) {
            String token = memory.pick(alphabet.tokens());
            text.append(text.length() + token.length() <= length ? token : alphabet.filler());
        }
        return text.toString();
    }

    /** An earlier text of the case, as it is or a little changed. Null if there is none. */
    @Nullable
    String nearCopy(CaseMemory memory) {
        String earlier = memory.texts().any();
        if (earlier == null) {
            return null;
        }
        var characters = new ArrayList<String>(earlier.length() + 1);
        earlier.codePoints().forEach(point -> characters.add(Character.toString(point)));
        if (!characters.isEmpty() && memory.oneIn(10)) {
            characters.replaceAll(TextSampler::inOtherCase);
        } else {
            List<String> source = characters.isEmpty() || memory.oneIn(2)
                    ? memory.alphabet(declared).tokens()
                    : List.copyOf(characters);
            ListMutation.apply(characters, () -> memory.pick(source), memory);
        }
        return String.join("", characters);
    }

    private static String inOtherCase(String character) {
        char first = character.charAt(0);
        return first <= 'z' && Character.isLetter(first) ? Character.toString(first ^ ('a' - 'A')) : character;
    }
}
