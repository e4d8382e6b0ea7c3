package org.coverwright.internal.model.expression;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.coverwright.ModelException;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.util.DisplayText;

/** Suggests the right operator where an expression has one from another language, such as {@code <>}. */
final class OperatorHints {
    static final String IF_THEN = "Write an if-then rule as 'a implies b'.";
    private static final List<Map.Entry<Pattern, String>> FOREIGN = List.of(
            hint("[=-]>|\\?|(?i:then|else)\\b", IF_THEN),
            hint("=<", "Write <=."),
            hint("<>", "Write !=."),
            hint("=|(?i:is|equals)\\b", "Compare with == or !=."),
            hint("&", "Write && or 'and'."),
            hint("\\|", "Write || or 'or'."),
            hint("[,;]", "Leave it out, join two conditions with && or ||, or list values as x in (A, B)."));
    private static final Pattern IF = Pattern.compile("(?i)if|when");

    private OperatorHints() {}

    private static Map.Entry<Pattern, String> hint(String symbol, String remedy) {
        return Map.entry(Pattern.compile(symbol), remedy);
    }

    /** The error for an unexpected symbol at the cursor, where an operator or the end of the text should be. */
    static ModelException at(TextCursor cursor, String problem, String remedy) {
        for (Map.Entry<Pattern, String> hint : FOREIGN) {
            String symbol = cursor.peek(hint.getKey());
            if (symbol != null) {
                return cursor.error(DisplayText.quote(symbol) + " is no operator", hint.getValue());
            }
        }
        return cursor.error(problem, IF.matcher(cursor.since(0)).matches() ? IF_THEN : remedy);
    }
}
