package org.coverwright.internal.technique.syntax.format;

import java.util.ArrayList;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.technique.syntax.CharacterSet;

/**
 * Finds the set that a one-character pattern matches by asking {@code java.util.regex} at every place where membership
 * can change. Unions, intersections, negation and letter case then mean exactly what they mean to Java.
 */
final class RegexCharacters {
    // Past Latin-1, these are all that the dot and the classes of white space single out.
    private static final int[] LANDMARKS = {0x1680, 0x180E, 0x2000, 0x200A, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000};
    private static final Pattern NUMERIC = Pattern.compile(
            "\\\\u([dD][89abAB]\\p{XDigit}{2})\\\\u([dD][c-fC-F]\\p{XDigit}{2})|\\\\u(\\p{XDigit}{4})|\\\\x\\{0*(\\p{XDigit}{1,6})}");

    private static final Pattern PROPERTY = Pattern.compile(
            "\\\\[pP](?!\\{(?:Lower|Upper|ASCII|Alpha|Digit|Alnum|Punct|Graph|Print|Blank|Cntrl|XDigit|Space)})");

    /** The end of Latin Extended-B. Up to here every character is long assigned, and all JDKs class it alike. */
    private static final int LAST_LATIN = 0x24F;

    private RegexCharacters() {}

    static CharacterSet matchedBy(String atom, int flags) {
        Matcher matcher = Pattern.compile(atom, flags).matcher("");
        boolean hasProperty = PROPERTY.matcher(atom).find();
        int[] starts =
                hasProperty ? IntStream.rangeClosed(0, Character.MAX_CODE_POINT).toArray() : turningPoints(atom);
        var spans = new ArrayList<CharacterSet.CodePointRange>();
        for (int i = 0; i < starts.length; i++) {
            if (matcher.reset(Character.toString(starts[i])).matches()) {
                int last = i + 1 < starts.length ? starts[i + 1] - 1 : Character.MAX_CODE_POINT;
                boolean continues =
                        !spans.isEmpty() && spans.get(spans.size() - 1).last() == starts[i] - 1;
                spans.add(new CharacterSet.CodePointRange(
                        continues ? spans.remove(spans.size() - 1).first() : starts[i], last));
            }
        }
        return new CharacterSet(spans, hasProperty ? LAST_LATIN : Character.MAX_CODE_POINT);
    }

    private static int[] turningPoints(String atom) {
        return IntStream.concat(
                        IntStream.range(0, 0x200),
                        Stream.of(IntStream.of(LANDMARKS), atom.codePoints(), numeric(atom))
                                .flatMapToInt(points -> points)
                                .flatMap(point -> IntStream.of(point, point + 1)))
                .filter(Character::isValidCodePoint)
                .sorted()
                .distinct()
                .toArray();
    }

    private static IntStream numeric(String atom) {
        return NUMERIC.matcher(atom)
                .results()
                .mapToInt(found -> found.group(1) != null
                        ? Character.toCodePoint((char) hex(found.group(1)), (char) hex(found.group(2)))
                        : hex(Objects.requireNonNullElse(found.group(3), found.group(4))));
    }

    private static int hex(String digits) {
        return Integer.parseInt(digits, 16);
    }
}
