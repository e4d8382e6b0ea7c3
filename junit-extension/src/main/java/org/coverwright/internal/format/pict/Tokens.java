package org.coverwright.internal.format.pict;

import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.domain.Cursor;

/** A position in the constraints of a PICT file. Keywords have no case, and need no space after them. */
final class Tokens {
    private static final Pattern DECLARATION = Pattern.compile("[^\\[\\]\"(\\n]*:|\\{");

    private final String text;
    private final Place file;
    private int at;
    private int line = 1;

    Tokens(String text, Place file) {
        this.text = text;
        this.file = file;
    }

    /** The index of the next character that is not white space. */
    int position() {
        while (at < text.length() && (Cursor.isSpace(text.charAt(at)) || Character.isISOControl(text.charAt(at)))) {
            line += text.charAt(at++) == '\n' ? 1 : 0;
        }
        return at;
    }

    boolean atEnd() {
        return position() == text.length();
    }

    Place place() {
        position();
        return file.line(line);
    }

    boolean sees(String symbol) {
        return text.regionMatches(true, position(), symbol, 0, symbol.length());
    }

    boolean takes(String symbol) {
        boolean seen = sees(symbol);
        at += seen ? symbol.length() : 0;
        return seen;
    }

    void expect(String symbol, String remedy) {
        int before = line;
        if (!takes(symbol)) {
            throw unexpected(symbol, remedy, atEnd() ? before : line);
        }
    }

    /** The text from an earlier position up to here, on one line. */
    String since(int start) {
        var joined = new StringJoiner(" ");
        for (String part : text.substring(start, at).split("\n", -1)) {
            if (!part.isBlank()) {
                joined.add(part.strip());
            }
        }
        return joined.toString();
    }

    /** Reads up to and over the closing character. A backslash escapes itself, a quote or a bracket. */
    String until(char closing) {
        Place start = file.line(line);
        var content = new StringBuilder();
        while (at < text.length()) {
            char next = text.charAt(at++);
            if (next == closing) {
                return content.toString();
            } else if (next == '\n') {
                line++;
            } else if (next != '\\') {
                content.append(next);
            } else if (at < text.length() && "\\\"]".indexOf(text.charAt(at)) >= 0) {
                content.append(text.charAt(at++));
            } else {
                throw file.line(line)
                        .error(
                                "a backslash after " + Text.quote(content.toString()) + " starts no known escape",
                                "Write \\\\ for a backslash itself.");
            }
        }
        throw start.error(Text.quote(content.toString()) + " is never closed", "End it with " + closing + ".");
    }

    Operand literal() {
        if (takes("\"")) {
            return new Operand(PictFile.fold(until('"')), null);
        }
        Matcher number = PictValue.DECIMAL.matcher(text).region(position(), text.length());
        if (!number.lookingAt()) {
            throw unexpected("a value", "Write a number, or text in straight double quotes.");
        }
        at = number.end();
        return new Operand(number.group(), Double.valueOf(number.group()));
    }

    /** Refuses a parameter or a sub-model, which PICT does not read among the constraints either. */
    void refuseDeclaration() {
        if (DECLARATION.matcher(text).region(position(), text.length()).lookingAt()) {
            throw place().error(
                            Text.quote(restOfLine()) + " comes after a constraint",
                            "Put the parameters first, then the sub-models, then the constraints.");
        }
    }

    ModelException unexpected(String wanted, String remedy) {
        int before = line;
        return unexpected(wanted, remedy, atEnd() ? before : line);
    }

    private ModelException unexpected(String wanted, String remedy, int number) {
        String found = atEnd() ? "the file ends" : "there is " + Text.quote(restOfLine());
        int last = (int) text.stripTrailing().lines().count();
        return file.line(Math.min(number, last)).error(wanted + " is expected where " + found, remedy);
    }

    private String restOfLine() {
        return text.substring(position(), text.indexOf('\n', at)).strip();
    }
}
