package org.coverwright.internal.model.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.coverwright.internal.model.domain.SetNotation.SetItem;
import org.coverwright.internal.model.domain.SetNotation.SetLiteral;
import org.coverwright.internal.model.domain.SetNotation.SetRange;
import org.coverwright.internal.model.text.TextCursor;
import org.jspecify.annotations.Nullable;

/** The parser of {@link SetNotation}. */
final class SetParser {
    private static final Pattern NOT = Pattern.compile("(?i)not\\s*\\(");
    private static final Pattern COMPARISON = Pattern.compile("<=|>=|!=|==|[<>=\u2264\u2265\u2260]");
    private static final Pattern OPENING = Pattern.compile("[\\[(\\]]");
    private static final Pattern CLOSING = Pattern.compile("[\\])\\[]");
    private static final Pattern BARE = Pattern.compile("(?:[^,.()\\[\\]]++|\\.(?!\\.))++");
    private static final Pattern TRAILING_SPACE = Pattern.compile("(?<![\\h\\v])[\\h\\v]++$");

    private final TextCursor cursor;

    SetParser(TextCursor cursor) {
        this.cursor = cursor;
    }

    List<SetItem> items() {
        var items = new ArrayList<SetItem>();
        do {
            items.add(item());
        } while (cursor.takes(","));
        return List.copyOf(items);
    }

    private SetItem item() {
        if (cursor.take(NOT) != null) {
            List<SetItem> excluded = cursor.nested(this::items);
            if (!cursor.takes(")")) {
                throw cursor.error("')' is missing", "Close the bracket of not(...).");
            }
            return new SetNotation.SetComplement(excluded);
        }
        String comparison = cursor.take(COMPARISON);
        if (comparison != null) {
            return compared(comparison, required());
        }
        String opening = cursor.take(OPENING);
        SetLiteral first = literal();
        if (cursor.takes("..")) {
            return span(opening, first);
        }
        if (opening != null) {
            throw cursor.error("'..' is missing", "Write a range as (1..10], or put text that has brackets in quotes.");
        }
        SetLiteral only = first == null ? required() : first;
        return !only.quoted() && only.text().equals("-") ? new SetNotation.AnyValue() : only;
    }

    private SetItem span(@Nullable String opening, @Nullable SetLiteral lower) {
        if (cursor.sees(".")) {
            throw cursor.error("a range has three dots", "Write it with two, as in 1..10 or 0..0.5.");
        }
        SetLiteral upper = literal();
        String closing = opening == null ? null : cursor.take(CLOSING);
        if (opening != null && closing == null) {
            throw cursor.error(
                    "the range's closing bracket is missing",
                    "End it with ] to include the end, or ) to leave it out.");
        }
        return new SetRange(
                lower, opening != null && !opening.equals("["), upper, closing != null && !closing.equals("]"));
    }

    private static SetItem compared(String comparison, SetLiteral literal) {
        return switch (comparison) {
            case "<" -> new SetRange(null, true, literal, true);
            case "<=", "\u2264" -> new SetRange(null, true, literal, false);
            case ">" -> new SetRange(literal, true, null, true);
            case ">=", "\u2265" -> new SetRange(literal, false, null, true);
            case "!=", "\u2260" -> new SetNotation.SetComplement(List.of(literal));
            default -> literal;
        };
    }

    private SetLiteral required() {
        SetLiteral literal = literal();
        if (literal == null) {
            throw cursor.error("a value is missing", "Write a value, a range such as 1..10, or - for any value.");
        }
        return literal;
    }

    private @Nullable SetLiteral literal() {
        String quoted = cursor.takeQuoted();
        if (quoted != null) {
            return new SetLiteral(quoted, true);
        }
        String bare = cursor.take(BARE);
        return bare == null ? null : new SetLiteral(TRAILING_SPACE.matcher(bare).replaceFirst(""), false);
    }
}
