package org.coverwright.internal.model.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * A set of values as written, before it is known of which type: {@code 1..10}, {@code (1..10]}, {@code >= 0},
 * {@code A, B}, {@code not(A)}, {@code -} for any value and {@code ..} for the whole type.
 */
public record SetNotation(String text, List<SetItem> items) {

    /** One of the alternatives that commas separate. */
    public sealed interface SetItem {}

    /** {@code -}, which also holds null. */
    public record AnyValue() implements SetItem {}

    public record SetLiteral(String text, boolean quoted) implements SetItem {}

    /** A range or a comparison. A null end is unbounded. */
    public record SetRange(
            @Nullable SetLiteral lower,
            boolean lowerOpen,
            @Nullable SetLiteral upper,
            boolean upperOpen) implements SetItem {

        /** Whether one of the two has only a lower end, and the other only an upper end. */
        private boolean isBoundOppositeTo(SetRange other) {
            return (lower == null) != (upper == null)
                    && (lower == null) == (other.upper == null)
                    && (upper == null) == (other.lower == null);
        }
    }

    public record SetComplement(List<SetItem> items) implements SetItem {}

    private static final Pattern COMMA_IN_NUMBER = Pattern.compile("\\d,\\d");
    private static final Pattern THOUSANDS = Pattern.compile("(?<!\\d|\\d\\.)\\d{1,3},\\d{3}(?!\\d)");

    public static SetNotation parse(String text, ModelLocation place) {
        var cursor = new TextCursor(text, place);
        SetNotation set = read(cursor);
        if (!cursor.atEnd()) {
            throw cursor.error(
                    "the set should have ended", "Separate values with commas, and quote text that has brackets.");
        }
        return set;
    }

    /** Reads as far as the set goes, which leaves a closing bracket around it unread. */
    public static SetNotation read(TextCursor cursor) {
        int start = cursor.position();
        List<SetItem> items = new SetParser(cursor).items();
        return new SetNotation(cursor.since(start), items);
    }

    /** The text of each literal in the set, in order. */
    public List<String> literals() {
        return literals(items).map(SetLiteral::text).toList();
    }

    private static Stream<SetLiteral> literals(List<SetItem> items) {
        var found = new ArrayList<SetLiteral>();
        for (SetItem item : items) {
            if (item instanceof SetComplement not) {
                literals(not.items()).forEach(found::add);
            } else if (item instanceof SetRange span) {
                Stream.of(span.lower(), span.upper()).filter(Objects::nonNull).forEach(found::add);
            } else if (item instanceof SetLiteral literal) {
                found.add(literal);
            }
        }
        return found.stream();
    }

    /** What the set means for a parameter. It is not cut to the parameter's domain. */
    public ValueSet resolve(ModelParameter parameter, ModelLocation place) {
        NumberScale scale = parameter.type().scale();
        if (scale != null && scale.dimension() == ScaleDimension.NUMBER) {
            boolean whole = scale.grid() instanceof ValueGrid.Steps;
            if ((whole ? THOUSANDS : COMMA_IN_NUMBER).matcher(text).find()) {
                throw place.error(
                        "a comma in " + DisplayText.quote(text) + " could be part of a number or could separate two",
                        "Write numbers as 1000 and 1.5, and put a space after a comma that separates values.");
            }
        }
        if (items.size() == 2
                && items.get(0) instanceof SetRange first
                && items.get(1) instanceof SetRange second
                && first.isBoundOppositeTo(second)
                && !resolve(first, parameter, place)
                        .intersect(resolve(second, parameter, place))
                        .isEmpty()) {
            throw place.error(
                    "a comma means 'or', so " + DisplayText.quote(text) + " holds every value",
                    "Write both bounds as one range, such as 1..10.");
        }
        return resolve(items, parameter, place);
    }

    private ValueSet resolve(List<SetItem> alternatives, ModelParameter parameter, ModelLocation place) {
        return ValueSetLists.union(alternatives.stream()
                .map(item -> resolve(item, parameter, place))
                .toList());
    }

    /** What one of the set's items means for a parameter. */
    public ValueSet resolve(SetItem item, ModelParameter parameter, ModelLocation place) {
        ValueType type = parameter.type();
        if (item instanceof SetLiteral literal) {
            return type.only(datum(literal, parameter, place));
        }
        if (item instanceof SetComplement not) {
            return resolve(not.items(), parameter, place).complement();
        }
        if (!(item instanceof SetRange span)) {
            return type.all();
        }
        if (type.scale() == null) {
            if (span.lower() == null && span.upper() == null) {
                return type.only(null).complement();
            }
            throw place.error(
                    DisplayText.quote(text) + " is a range, and values of type " + type.name() + " have no order",
                    "List the values with commas, or put the text in quotes.");
        }
        var interval = new Interval(
                end(span.lower(), parameter, place),
                span.lowerOpen(),
                end(span.upper(), parameter, place),
                span.upperOpen());
        if (interval.isEmpty()) {
            throw place.error("a range in " + DisplayText.quote(text) + " is empty", "Write the smaller end first.");
        }
        return IntervalSet.of(interval);
    }

    private static @Nullable Object datum(SetLiteral literal, ModelParameter parameter, ModelLocation place) {
        try {
            return parameter.literal(literal.text(), literal.quoted(), place);
        } catch (ModelException e) {
            throw LiteralHints.inSet(literal.text())
                    .filter(remedy -> parameter.type().scale() != null)
                    .map(e::withRemedy)
                    .orElse(e);
        }
    }

    private static @Nullable Rational end(@Nullable SetLiteral literal, ModelParameter parameter, ModelLocation place) {
        if (literal == null) {
            return null;
        }
        if (datum(literal, parameter, place) instanceof Rational position) {
            return position;
        }
        throw place.error(
                DisplayText.quote(literal.text()) + " cannot end a range", "Leave the end out to make it unbounded.");
    }
}
