package org.coverwright.internal.technique.combination.pict;

import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.model.text.TextScanner;
import org.coverwright.internal.util.DisplayText;

/** Scans the constraints of a PICT file. Keywords ignore case, and need no space after them. */
final class PictTokens extends TextScanner {
    private static final Pattern DECLARATION = Pattern.compile("[^\\[\\]\"(\\n]*:|\\{");

    private final ModelLocation file;

    PictTokens(String text, ModelLocation file) {
        super(text, true);
        this.file = file;
    }

    @Override
    protected void skipGap() {
        while (at < text.length() && isGap(text.charAt(at))) {
            at++;
        }
    }

    private static boolean isGap(char unit) {
        return unit <= ' ' || (unit > '~' && (TextCursor.isSpace(unit) || Character.isISOControl(unit)));
    }

    ModelLocation place() {
        return file.line(lineOf(position()));
    }

    void expect(String symbol, String remedy) {
        int before = at;
        if (!takes(symbol)) {
            throw unexpected(symbol, remedy, lineOf(atEnd() ? before : at));
        }
    }

    /**
     * The text that comes next, up to where a comparison of a parameter with one value would end. That is a guess, but what
     * follows it cannot make a value longer.
     */
    String likelyComparison() {
        int end = text.indexOf(']', position()) + 1;
        if (end == 0) {
            return "";
        }
        while (end < text.length() && " <=>".indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        if (text.startsWith("\"", end)) {
            return text.substring(at, Math.max(at, text.indexOf('"', end + 1) + 1));
        }
        while (end < text.length() && " \t\n);[".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return text.substring(at, end);
    }

    void skip(int length) {
        at += length;
    }

    /** Whether the text has been read up to just this index. */
    boolean isAt(int index) {
        return at == index;
    }

    /** The text from an earlier position up to here, on one line. */
    String since(int start) {
        String written = text.substring(start, at);
        if (written.indexOf('\n') < 0) {
            return written.strip();
        }
        var joined = new StringJoiner(" ");
        for (String part : written.split("\n", -1)) {
            if (!part.isBlank()) {
                joined.add(part.strip());
            }
        }
        return joined.toString();
    }

    /** Reads up to and over the closing character. A backslash escapes itself, a quote or a bracket. */
    String until(char closing) {
        ModelLocation start = file.line(lineOf(at));
        var content = new StringBuilder();
        while (at < text.length()) {
            char next = text.charAt(at++);
            if (next == closing) {
                return content.toString();
            } else if (next != '\\') {
                // A quoted text may wrap.
                content.append(next == '\n' ? "" : next);
            } else if (at < text.length() && "\\\"]".indexOf(text.charAt(at)) >= 0) {
                content.append(text.charAt(at++));
            } else {
                throw file.line(lineOf(at))
                        .error(
                                "a backslash after " + DisplayText.quote(content.toString())
                                        + " starts no known escape",
                                "Write \\\\ for a backslash itself.");
            }
        }
        throw start.error(DisplayText.quote(content.toString()) + " is never closed", "End it with " + closing + ".");
    }

    PictOperand literal(PictDialect dialect) {
        if (takes("\"")) {
            return new PictOperand(dialect.fold(until('"')), null);
        }
        String number = take(PictValue.DECIMAL);
        if (number == null) {
            throw unexpected("a value", "Write a number, or text in straight double quotes.");
        }
        return new PictOperand(number, Double.valueOf(number));
    }

    /** Refuses a parameter or a sub-model, which PICT does not read among the constraints either. */
    void refuseDeclaration() {
        if (!sees("(") && !sees("[") && sees(DECLARATION)) {
            throw place().error(
                            DisplayText.quote(restOfLine()) + " comes after a constraint",
                            "Put the parameters first, then the sub-models, then the constraints.");
        }
    }

    ModelException unexpected(String wanted, String remedy) {
        int before = lineOf(at);
        return unexpected(wanted, remedy, atEnd() ? before : lineOf(at));
    }

    private ModelException unexpected(String wanted, String remedy, int number) {
        String found = atEnd() ? "the file ends" : "there is " + DisplayText.quote(restOfLine());
        int last = (int) text.stripTrailing().lines().count();
        return file.line(Math.min(number, last)).error(wanted + " is expected where " + found, remedy);
    }

    private String restOfLine() {
        return text.substring(position(), text.indexOf('\n', at)).strip();
    }
}
