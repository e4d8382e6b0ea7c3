package org.coverwright.internal.technique.decision.format;

import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.util.DisplayText;

/** Writes FEEL's fixed sets and literals in the notation of sets. Anything else is an expression, for {@link FeelParser}. */
public final class FeelTranslator {
    private static final Pattern PLAIN = Pattern.compile("-?(?:\\d++(?:\\.\\d++)?|\\.\\d++)|(?:true|false|null)\\b");
    private static final Pattern TEMPORAL =
            Pattern.compile("(?:date and time|date|time|duration)\\s*\\((?=\\s*\")|@(?=\")");
    private static final Pattern NOT = Pattern.compile("not\\s*\\(");
    private static final Pattern COMPARISON = Pattern.compile("<=|>=|!=|[<>=]");
    private static final Pattern OPENING = Pattern.compile("[\\[(\\]]");
    private static final Pattern CLOSING = Pattern.compile("[\\])\\[]");

    private final TextCursor cursor;
    private boolean fixed = true;
    private boolean ordered;

    private FeelTranslator(DraftCell cell) {
        this.cursor = new TextCursor(cell.text(), cell.place());
    }

    /** Translates an input entry. DMN editors save "any value" as a dash or as nothing. */
    public static Optional<DraftCell> tests(DraftCell cell) {
        if (cell.text().isEmpty() || cell.text().equals("-")) {
            return Optional.of(new DraftCell("-", cell.place()));
        }
        var feel = new FeelTranslator(cell);
        boolean negated = feel.cursor.take(NOT) != null;
        var tests = new StringJoiner(", ", negated ? "not(" : "", negated ? ")" : "");
        do {
            tests.add(feel.test());
        } while (feel.fixed && feel.cursor.takes(","));
        if (negated && feel.ordered) {
            // Null is neither inside a range nor outside it, so the negation leaves out all that is off the line.
            tests.add("not(..)");
        }
        feel.fixed &= !negated || feel.cursor.takes(")");
        return feel.result(tests.toString());
    }

    public static Optional<DraftCell> literal(DraftCell cell) {
        var feel = new FeelTranslator(cell);
        return feel.result(cell.text().isEmpty() ? "null" : feel.literal());
    }

    private Optional<DraftCell> result(String text) {
        return fixed && cursor.atEnd() ? Optional.of(new DraftCell(text, cursor.place())) : Optional.empty();
    }

    private String test() {
        String comparison = cursor.take(COMPARISON);
        if (comparison != null) {
            ordered |= comparison.startsWith("<") || comparison.startsWith(">");
            return comparison + " " + literal();
        }
        String opening = cursor.take(OPENING);
        String first = literal();
        if (opening == null) {
            return first;
        }
        ordered = true;
        fixed &= cursor.takes("..");
        String last = literal();
        String closing = cursor.take(CLOSING);
        fixed &= closing != null;
        return opening + first + ".." + last + closing;
    }

    private String literal() {
        String plain = cursor.take(PLAIN);
        if (plain != null) {
            return plain.replaceFirst("^(-?)\\.", "$10.");
        }
        String call = cursor.take(TEMPORAL);
        String text = cursor.takeQuoted();
        fixed &= text != null && (call == null || call.equals("@") || cursor.takes(")"));
        return text == null ? "" : DisplayText.literal(text);
    }
}
