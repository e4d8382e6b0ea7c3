package org.coverwright.internal.technique.decision.format;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.util.DisplayText;

/** Writes FEEL's simple unary tests and literals in the notation of sets, and refuses the rest of FEEL by name. */
final class FeelTranslator {

    private static final Pattern NUMBER = Pattern.compile("-?(?:\\d++(?:\\.\\d++)?|\\.\\d++)");
    private static final Pattern KEYWORD = Pattern.compile("(?:true|false|null)\\b");
    private static final Pattern TEMPORAL = Pattern.compile("(?:date and time|date|time|duration)\\s*\\((?=\\s*\")");
    private static final Pattern NOT = Pattern.compile("not\\s*\\(");
    private static final Pattern COMPARISON = Pattern.compile("<=|>=|!=|[<>=]");
    private static final Pattern OPENING = Pattern.compile("[\\[(\\]]");
    private static final Pattern CLOSING = Pattern.compile("[\\])\\[]");
    private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N}_ .]*+");

    private final TextCursor cursor;

    private FeelTranslator(String text, ModelLocation place) {
        this.cursor = new TextCursor(text, place);
    }

    /** Translates an input entry. DMN editors save "any value" as a dash or as nothing. */
    static String tests(String text, ModelLocation place) {
        if (text.isEmpty() || text.equals("-")) {
            return "-";
        }
        var feel = new FeelTranslator(text, place);
        boolean negated = feel.cursor.take(NOT) != null;
        var tests = new StringJoiner(", ", negated ? "not(" : "", negated ? ")" : "");
        do {
            tests.add(feel.test());
        } while (feel.cursor.takes(","));
        feel.require(!negated || feel.cursor.takes(")"));
        feel.require(feel.cursor.atEnd());
        return tests.toString();
    }

    static String literal(String text, ModelLocation place) {
        var feel = new FeelTranslator(text, place);
        String literal = text.isEmpty() ? "null" : feel.literal();
        feel.require(feel.cursor.atEnd());
        return literal;
    }

    private String test() {
        String comparison = cursor.take(COMPARISON);
        if (comparison != null) {
            return comparison + " " + literal();
        }
        String opening = cursor.take(OPENING);
        String first = literal();
        if (opening == null) {
            return first;
        }
        require(cursor.takes(".."));
        String last = literal();
        String closing = cursor.take(CLOSING);
        require(closing != null);
        return opening + first + ".." + last + closing;
    }

    private String literal() {
        String plain = Optional.ofNullable(cursor.take(NUMBER)).orElseGet(() -> cursor.take(KEYWORD));
        if (plain != null) {
            return plain.replaceFirst("^(-?)\\.", "$10.");
        }
        boolean called = cursor.take(TEMPORAL) != null;
        require(cursor.sees("\"") || (cursor.takes("@") && cursor.sees("\"")));
        String text = DisplayText.literal(requireNonNull(cursor.takeQuoted()));
        require(!called || cursor.takes(")"));
        return text;
    }

    private void require(boolean simple) {
        if (!simple) {
            throw cursor.error(
                    construct() + " is beyond FEEL's simple unary tests and literals,",
                    "Write literals, comparisons, ranges, lists of them or not(...). Put text in double quotes.");
        }
    }

    private String construct() {
        String name = cursor.take(NAME);
        if (name != null) {
            return (cursor.sees("(") ? "the function " : "the name ") + DisplayText.quote(name.strip());
        }
        if (cursor.sees("?")) {
            return "the placeholder '?'";
        }
        if (Stream.of("+", "-", "*", "/").anyMatch(cursor::sees)) {
            return "arithmetic";
        }
        return cursor.sees("[") || cursor.sees(",") ? "a list" : cursor.sees("{") ? "a context" : "this expression";
    }
}
