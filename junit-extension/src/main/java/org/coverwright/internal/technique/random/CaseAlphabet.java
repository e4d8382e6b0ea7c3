package org.coverwright.internal.technique.random;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.TextAlphabet;

/**
 * The few tokens of which all texts of one random case are made. Over a tiny alphabet, texts have repeats, overlaps and
 * doubled or unbalanced marks by themselves. A token is a character, or a few that mean something together. None is half a
 * surrogate pair, and each has been in Unicode for longer than any JDK that we run on.
 *
 * @param filler an ordinary token of one UTF-16 unit
 */
record CaseAlphabet(List<String> tokens, String filler) {

    private static final int MOST_OF_A_NARROW_ONE = 20;

    static final CaseAlphabet LETTERS_AND_DIGITS =
            new CaseAlphabet(each("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"), "a");

    private static final CaseAlphabet PRINTABLE = new CaseAlphabet(
            IntStream.rangeClosed(' ', '~').mapToObj(Character::toString).toList(), "a");

    /** Kinds of character, from which a case takes one or two each. What is listed twice is twice as likely. */
    private static final List<List<String>> KINDS = List.of(
            PRINTABLE.tokens,
            each("aabbcxz"),
            each("aAAbBZiI"),
            each("00112599"),
            each("   \t"),
            each("  _-."),
            List.of("\n", "\n", "\r", "\r\n"),
            each("\"\"'\\\\`"),
            each("\"'\\#%&$"),
            each(",;|:/="),
            each(",;|.-+"),
            each("#@*?!~^"),
            each("()[]{}<>"),
            each("\u0000\u0000\u0001\b\u000B\f\u001B\u001F\u007F\u0085"),
            // Letters that change their length or their neighbour with their case or form, and digits of other scripts.
            each("\u00E9\u00DF\u00FF\u0130\u0131\u01C5\u03A3\u03C2\u0301\u05D0\u0661\u212A\u4E2D\uFB01\uFF11"),
            // Spaces and marks that only some code takes for blank, or for a character at all.
            each("\u00A0\u00AD\u2003\u200B\u200D\u2028\u3000\uFEFF\uFFFD\uFFFF"),
            // Surrogate pairs. Some share their first half, and some their second.
            each("\uD83D\uDE42\uD83D\uDE43\uD83C\uDE42\uD801\uDC00\uD801\uDC28\uD835\uDFCF\uD840\uDC00"));

    /** The tokens of notations that much code reads or escapes. A case takes most of one notation. */
    private static final List<List<String>> NOTATIONS = List.of(
            List.of("0", "1", "9", "-", "+", ".", "e"),
            List.of("0", "0x", "1", "f", "F", "L", "-", "#", "_"),
            List.of("a", "/", "/", ".", "..", "\\", ":", "~"),
            List.of("a", "&", "&#", "x", "1", ";", "amp", "<", ">"),
            List.of("\\", "\\", "u", "\\u", "0", "00", "7", "n", "\""),
            List.of("a", "%", "%", "2", "0", "F", "+", "=", "&", "?"),
            List.of("a", "$", "{", "}", "${", "0", "'", ":", "%s"),
            List.of("a", "b", "*", "*", "?", ".", "[", "]"),
            List.of("a", "1", "\"", ",", ":", "[", "]", "{", "}", "null"),
            List.of("a", "ab", "B", " ", " ", "\n", "-", "."));

    /** Whether it has so many tokens that only long and evenly mixed texts show them all. */
    boolean isWide() {
        return tokens.size() > MOST_OF_A_NARROW_ONE;
    }

    private static List<String> each(String characters) {
        return characters.codePoints().mapToObj(Character::toString).toList();
    }

    /** @param listed the short texts and characters that the model lists, such as the delimiters that a case chooses from */
    static CaseAlphabet draw(List<String> listed, CaseMemory memory) {
        int roll = memory.random().nextInt(20);
        if (roll >= 17) {
            return roll == 17 ? LETTERS_AND_DIGITS : PRINTABLE;
        }
        var tokens = new ArrayList<String>();
        if (roll < 2) {
            tokens.addAll(roll == 0 ? List.of("a", "b") : List.of("a", "b", memory.pick(memory.pick(KINDS))));
        } else if (roll < 6) {
            for (String token : memory.pick(NOTATIONS)) {
                if (tokens.isEmpty() || !memory.oneIn(4)) {
                    tokens.add(token);
                }
            }
        } else {
            for (int kinds = 1 + memory.random().nextInt(3); kinds > 0; kinds--) {
                List<String> kind = !listed.isEmpty() && memory.oneIn(4) ? listed : memory.pick(KINDS);
                tokens.add(memory.pick(kind));
                if (memory.oneIn(2)) {
                    tokens.add(memory.pick(kind));
                }
            }
            if (memory.oneIn(2)) {
                tokens.add("a");
            }
        }
        return new CaseAlphabet(tokens, "a");
    }

    /** Two to four characters of a declared alphabet, or now and then all of it. */
    static CaseAlphabet draw(TextAlphabet declared, CaseMemory memory) {
        return memory.oneIn(3)
                ? whole(declared)
                : of(
                        Stream.generate(() -> memory.pick(declared.points()))
                                .limit(2L + memory.random().nextInt(3)),
                        declared);
    }

    static CaseAlphabet whole(TextAlphabet declared) {
        return of(declared.points().stream(), declared);
    }

    private static CaseAlphabet of(Stream<Integer> points, TextAlphabet declared) {
        return new CaseAlphabet(
                points.map(Character::toString).toList(),
                Character.toString(declared.points().get(0)));
    }
}
