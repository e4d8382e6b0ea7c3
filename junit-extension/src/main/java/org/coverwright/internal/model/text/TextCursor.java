package org.coverwright.internal.model.text;

import java.util.HexFormat;
import java.util.function.Supplier;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The scanner for sets, expressions and written cases. It adds quoted text, nesting and error messages. */
public final class TextCursor extends TextScanner {
    private final ModelLocation place;

    public TextCursor(String text, ModelLocation place) {
        super(text, false);
        this.place = place;
    }

    public ModelLocation place() {
        return place;
    }

    @Override
    protected void skipGap() {
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
    }

    /** Also true for the no-break spaces that word processors and spreadsheets put in. */
    public static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    /** The text without any {@linkplain #isSpace spaces} at its ends. */
    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** The text from an earlier position up to here. */
    public String since(int start) {
        return text.substring(start, at).strip();
    }

    /** Steps over quoted text, if that comes next, and returns what it holds. Backslash escapes are Java's. */
    public @Nullable String takeQuoted() {
        if (!sees("\"") && !sees("'")) {
            return null;
        }
        int start = at;
        char quote = text.charAt(at++);
        var content = new StringBuilder();
        while (at < text.length()) {
            char next = text.charAt(at++);
            if (next == quote) {
                return content.toString();
            }
            content.append(next == '\\' && at < text.length() ? escaped() : next);
        }
        at = start;
        throw error("a quote is never closed", "End the text with " + quote + ".");
    }

    private char escaped() {
        int simple = "nrtbf\\\"'".indexOf(text.charAt(at));
        if (simple >= 0) {
            at++;
            return "\n\r\t\b\f\\\"'".charAt(simple);
        }
        if (text.substring(at, Math.min(at + 5, text.length())).matches("u\\p{XDigit}{4}")) {
            at += 5;
            return (char) HexFormat.fromHexDigits(text, at - 4, at);
        }
        throw error("a backslash starts no known escape", "Write \\\\ for a backslash itself.");
    }

    /** Reads something that may hold more of its own kind, within the limit on nesting. */
    public <T> T nested(Supplier<T> reading) {
        if (!descend()) {
            throw error("nesting is deeper than " + ModelLimits.NESTING, "Write it flatter, or split it.");
        }
        T result = reading.get();
        ascend();
        return result;
    }

    /** An error that shows the whole text and where the reading stands in it. */
    public ModelException error(String problem, String remedy) {
        String where = atEnd()
                ? "the end of "
                : at == 0 ? "the start of " : DisplayText.quote(DisplayText.cap(text.substring(at), 24)) + " in ";
        return place.error(problem + " at " + where + DisplayText.quote(text.strip()), remedy);
    }
}
