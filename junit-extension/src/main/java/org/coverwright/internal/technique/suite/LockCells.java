package org.coverwright.internal.technique.suite;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.SpreadsheetText;

/**
 * The text of one cell of a lock. It stands bare if every spreadsheet saves it as it found it, and otherwise as a Java
 * string literal, which a spreadsheet takes for text. docs/locks.md defines the format.
 */
public final class LockCells {
    static final String NULL = "null";
    static final String INVALID = "~";

    /** A spreadsheet shows eleven characters of a number, and saves what it shows. */
    private static final Pattern STEADY_NUMBER =
            Pattern.compile("(?!-0\\z)-?(?=.{1,11}\\z)(?:0|[1-9]\\d*+)(?:\\.\\d*[1-9])?");

    /** A word, a path, or a quantity such as {@code 64bit}. */
    private static final Pattern WORDS =
            Pattern.compile("[a-zA-Z_/\\[<{\\u00C0-\\uFEFF&&[^\\u0660-\\u06F9\\u2000-\\u2BFF]].*|\\d++ ?[a-zA-Z]++");

    /** The words that a spreadsheet reads as a time or a date, in the more common languages. */
    private static final Pattern CONVERTED_WORDS = Pattern.compile("(?iu)\\d++ ?[ap]m?"
            + "|(?=.*\\d)[\\d ]*+(?:jan|ene|f[e\u00e9][bv]|m[a\u00e4]r|a[pbv]r|ma[yi]|ju[nli]|a[uog][g\u00fbo]|sep|o[ck]t|nov"
            + "|d[e\u00e9i][cz])\\p{L}{0,6}+[-\\d ,./:]*+");

    private static final Pattern LIKE_NOTATION = Pattern.compile("null|[\\[<].*");
    private static final Pattern LITERAL =
            Pattern.compile("\"(?:[^\"\\\\]++|\\\\[nrtbf\\\\\"']|\\\\u\\p{XDigit}{4})*+\"");

    /** A long text that repeats, as in {@code "a" * 100000}. A spreadsheet would cut it short. */
    private static final Pattern REPEATED = Pattern.compile("(" + LITERAL.pattern() + ") \\* (\\d{1,7})");

    private static final int LONG_TEXT = 100;
    private static final int LONGEST_UNIT = 8;

    private LockCells() {}

    /** The cell for a value, as far as the value alone decides it. */
    static String of(Value value) {
        String text = textOf(value);
        if (isNull(value) || (value.sample() instanceof Boolean && text.matches("true|false"))) {
            return text;
        }
        for (int unit = 1; unit <= LONGEST_UNIT && text.length() >= LONG_TEXT; unit++) {
            if (text.length() % unit == 0 && text.regionMatches(0, text, unit, text.length() - unit)) {
                return literal(text.substring(0, unit)) + " * " + text.length() / unit;
            }
        }
        // The decimal comma that a spreadsheet may save can be read back only where a number is expected.
        boolean mistakable = text.equals(NULL)
                || (isText(value) && LIKE_NOTATION.matcher(text).matches())
                || (!(value.sample() instanceof Number)
                        && text.contains(".")
                        && STEADY_NUMBER.matcher(text).matches());
        return isSteady(text) && !mistakable ? text : literal(text);
    }

    /** What a value's cell holds, without its quotes. */
    public static String textOf(Value value) {
        return isNull(value) ? NULL : isText(value) ? String.valueOf(value.sample()) : value.label();
    }

    private static boolean isNull(Value value) {
        return value.key().equals(ValueLabels.constant(null).key());
    }

    private static boolean isText(Value value) {
        return (value.sample() instanceof String || value.sample() instanceof Character)
                && value.label().equals(ValueLabels.ofText(value.sample().toString()));
    }

    /** Whether a spreadsheet leaves the text as it is. */
    static boolean isSteady(String text) {
        return STEADY_NUMBER.matcher(text).matches()
                || (WORDS.matcher(text).matches()
                        && SpreadsheetForms.truthOf(text).isEmpty()
                        && !CONVERTED_WORDS.matcher(text).matches()
                        && TextCursor.trim(text).equals(text)
                        && composed(text).equals(text)
                        && DisplayText.visible(text).equals(text)
                        && SpreadsheetText.cell(text).equals(text));
    }

    static String literal(String text) {
        return escaped(DisplayText.literal(text));
    }

    /** The text with each accent joined to its letter, as it was before a program saved the two apart. */
    static String composed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /**
     * Escapes what would not be read back from a cell's literals: accents that are meant to be apart from their
     * letters, and semicolons if a spreadsheet that splits at them would find a formula.
     */
    static String escaped(String cell) {
        String steady = composed(cell).equals(cell)
                ? cell
                : cell.chars()
                        .mapToObj(unit -> unit < 0x80 ? Character.toString(unit) : "\\u%04X".formatted(unit))
                        .collect(Collectors.joining());
        return SpreadsheetText.cell(steady).equals(steady) ? steady : steady.replace(";", "\\u003B");
    }

    static boolean isLiteral(String cell) {
        return cell.startsWith("\"")
                && (LITERAL.matcher(cell).matches() || repetition(cell).isPresent());
    }

    private static Optional<Matcher> repetition(String cell) {
        return Optional.of(REPEATED.matcher(cell))
                .filter(Matcher::matches)
                .filter(parts ->
                        (parts.group(1).length() - 2) * Long.parseLong(parts.group(2)) <= ModelLimits.FILE_BYTES);
    }

    /** The cell for a file with decimal commas, whose spreadsheet would read a point as a mark of thousands or a date. */
    static String withoutDecimalPoint(String cell) {
        String bare = unmarked(cell);
        return bare.matches("-?\\d++\\.\\d++") ? cell.replace(bare, literal(bare)) : cell;
    }

    /** The text that a cell holds: that of its literal, or else the cell itself. */
    static String content(String cell) {
        if (!isLiteral(cell)) {
            return cell;
        }
        String text = String.valueOf(new TextCursor(cell, new ModelLocation("")).takeQuoted());
        return text.repeat(
                repetition(cell).map(parts -> Integer.parseInt(parts.group(2))).orElse(1));
    }

    /** The cell without the mark of an invalid value. A mark alone is a text. */
    static String unmarked(String cell) {
        return cell.startsWith(INVALID) && cell.length() > 1 ? TextCursor.trim(cell.substring(1)) : cell;
    }
}
