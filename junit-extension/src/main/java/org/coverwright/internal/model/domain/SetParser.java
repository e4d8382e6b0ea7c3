package org.coverwright.internal.model.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.coverwright.internal.model.domain.SetNotation.Item;
import org.coverwright.internal.model.domain.SetNotation.Literal;
import org.coverwright.internal.model.domain.SetNotation.Span;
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

    List<Item> items() {
        var items = new ArrayList<Item>();
        do {
            items.add(item());
        } while (cursor.takes(","));
        return List.copyOf(items);
    }

    private Item item() {
        if (cursor.take(NOT) != null) {
            List<Item> excluded = cursor.nested(this::items);
            if (!cursor.takes(")")) {
                throw cursor.error("')' is missing", "Close the bracket of not(...).");
            }
            return new SetNotation.Not(excluded);
        }
        String comparison = cursor.take(COMPARISON);
        if (comparison != null) {
            return compared(comparison, required());
        }
        String opening = cursor.take(OPENING);
        Literal first = literal();
        if (cursor.takes("..")) {
            return span(opening, first);
        }
        if (opening != null) {
            throw cursor.error("'..' is missing", "Write a range as (1..10], or put text that has brackets in quotes.");
        }
        Literal only = first == null ? required() : first;
        return !only.quoted() && only.text().equals("-") ? new SetNotation.Any() : only;
    }

    private Item span(@Nullable String opening, @Nullable Literal lower) {
        if (cursor.sees(".")) {
            throw cursor.error("a range has three dots", "Write it with two, as in 1..10 or 0..0.5.");
        }
        Literal upper = literal();
        String closing = opening == null ? null : cursor.take(CLOSING);
        if (opening != null && closing == null) {
            throw cursor.error(
                    "the range's closing bracket is missing",
                    "End it with ] to include the end, or ) to leave it out.");
        }
        return new Span(lower, opening != null && !opening.equals("["), upper, closing != null && !closing.equals("]"));
    }

    private static Item compared(String comparison, Literal literal) {
        return switch (comparison) {
            case "<" -> new Span(null, true, literal, true);
            case "<=", "\u2264" -> new Span(null, true, literal, false);
            case ">" -> new Span(literal, true, null, true);
            case ">=", "\u2265" -> new Span(literal, false, null, true);
            case "!=", "\u2260" -> new SetNotation.Not(List.of(literal));
            default -> literal;
        };
    }

    private Literal required() {
        Literal literal = literal();
        if (literal == null) {
            throw cursor.error("a value is missing", "Write a value, a range such as 1..10, or - for any value.");
        }
        return literal;
    }

    private @Nullable Literal literal() {
        String quoted = cursor.takeQuoted();
        if (quoted != null) {
            return new Literal(quoted, true);
        }
        String bare = cursor.take(BARE);
        return bare == null ? null : new Literal(TRAILING_SPACE.matcher(bare).replaceFirst(""), false);
    }
}
