package org.coverwright.internal.random;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Cursor;
import org.coverwright.internal.domain.Dimension;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Labels;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.domain.Rational;
import org.coverwright.internal.domain.Sequence;
import org.coverwright.internal.domain.SetNotation;
import org.coverwright.internal.domain.Sizes;
import org.coverwright.internal.domain.ValueType;
import org.coverwright.internal.logic.CaseText;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.Scope;

/** The text of one case, such as {@code n=5, name="Al", list=[1, 2]}, by which a failure is kept as a permanent case. */
public final class Pins {

    private static final Pattern BARE = Pattern.compile("[^,\\]]++");
    private static final Pattern SIZED = Pattern.compile("<(?:length|size) \\d{1,8}>");
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.:+-]+");

    private Pins() {}

    static String write(InputModel model, List<Value> values) {
        var text = new StringJoiner(", ");
        for (int i = 0; i < values.size(); i++) {
            Parameter parameter = model.parameters().get(i);
            text.add(parameter.name() + "=" + write(parameter, values.get(i)));
        }
        return text.toString();
    }

    private static String write(Parameter parameter, Value value) {
        Object sample = value.sample();
        if (sample == null) {
            return "null";
        }
        if (!(parameter.domain() instanceof Ranged range)) {
            return sample instanceof String text && value.label().equals(Labels.ofText(text))
                    ? Text.literal(text)
                    : word(value.label());
        }
        if (range.scale().dimension() != Dimension.SIZE) {
            return literal(sample, parameter.type());
        } else if (SIZED.matcher(value.label()).matches() && range.scale().sequence() == null) {
            return value.label();
        } else if (sample instanceof String text) {
            return value.key().startsWith("length:") ? value.label() : Text.literal(text);
        }
        Sequence sequence = requireNonNull(range.scale().sequence());
        return sequence.elements().apply(sample).stream()
                .map(element -> literal(element, sequence.element()))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static String literal(Object instance, ValueType type) {
        if (instance instanceof String || instance instanceof Character) {
            return Text.literal(instance.toString());
        }
        return word(
                Labels.isPlain(instance) ? Labels.constant(instance).label() : String.valueOf(type.datum(instance)));
    }

    private static String word(String text) {
        return NEEDS_NO_QUOTES.matcher(text).matches() && !text.equals("null") ? text : Text.literal(text);
    }

    /** Reads a case, which must give each parameter a value and keep the constraints. */
    public static Case read(InputModel model, String text, Place place) {
        var values = CaseText.read(text, new Scope(model.parameters()), place, Pins::value);
        for (int i = 0; i < model.parameters().size(); i++) {
            if (!values.containsKey(i)) {
                throw place.error(
                        Text.quote(model.parameters().get(i).name()) + " has no value in " + Text.quote(text),
                        "Give it one.");
            }
        }
        List<Value> row = List.copyOf(values.values());
        if (!model.allows(row)) {
            throw place.error(Text.quote(text) + " breaks a constraint", "Change it, or remove it.");
        }
        return model.caseOf(row).titled("pinned");
    }

    private static Value value(Parameter parameter, Cursor cursor) {
        if (!(parameter.domain() instanceof Ranged range)) {
            return listed(parameter, token(cursor), cursor);
        }
        Sequence sequence = range.scale().sequence();
        boolean sized = range.scale().dimension() == Dimension.SIZE;
        String size = sized ? cursor.take(SIZED) : null;
        if (size != null) {
            Rational position = Rational.of(Long.parseLong(size.replaceAll("\\D", "")));
            if (!range.scale().holds(position)) {
                throw cursor.error(size + " is beyond the sizes of '" + parameter.name() + "'", "Write a smaller one.");
            }
            return range.valueAt(position);
        }
        if (sequence != null && !Sizes.isText(parameter.type().javaType()) && cursor.takes("[")) {
            return range.valueOf(sequence.build().apply(elements(sequence.element(), cursor)));
        }
        SetNotation.Literal token = token(cursor);
        if (isNull(token) && range.extras().values().stream().anyMatch(extra -> extra.sample() == null)) {
            return range.valueOf(null);
        }
        if (isNull(token) || (sized && !Sizes.isText(parameter.type().javaType()))) {
            throw cursor.error(
                    Text.quote(token.text()) + " is not a value of '" + parameter.name() + "'",
                    "Write a literal of its type, a list such as [1, 2], or <size 2>.");
        }
        Object instance = sized ? token.text() : parameter.type().parse(token.text(), cursor.place());
        Rational position = range.positionOf(instance);
        if (position != null && !range.scale().grid().contains(position)) {
            return range.valueOf(instance).withValidity(false);
        }
        return range.valueOf(instance);
    }

    private static List<Object> elements(ValueType type, Cursor cursor) {
        var elements = new ArrayList<Object>();
        while (!cursor.takes("]")) {
            if (!elements.isEmpty() && !cursor.takes(",")) {
                throw cursor.error("']' is missing", "Close the list.");
            }
            elements.add(type.parse(token(cursor).text(), cursor.place()));
        }
        return elements;
    }

    private static Value listed(Parameter parameter, SetNotation.Literal token, Cursor cursor) {
        List<Value> values = ((Domain.Listed) parameter.domain()).values();
        return values.stream()
                .filter(value -> Objects.equals(value.sample(), isNull(token) ? null : token.text()))
                .findFirst()
                .or(() -> values.stream()
                        .filter(value -> value.sample() != null && value.label().equals(token.text()))
                        .findFirst())
                .orElseThrow(() -> cursor.error(
                        Text.quote(token.text()) + " is not a value of '" + parameter.name() + "'",
                        "Use one of: "
                                + Text.list(values.stream().map(Value::label).toList()) + "."));
    }

    private static boolean isNull(SetNotation.Literal token) {
        return !token.quoted() && token.text().equals("null");
    }

    private static SetNotation.Literal token(Cursor cursor) {
        String quoted = cursor.takeQuoted();
        String text = quoted != null ? quoted : cursor.take(BARE);
        if (text == null) {
            throw cursor.error("a value is missing", "Write one after each '=' and each comma in a list.");
        }
        return new SetNotation.Literal(quoted != null ? text : text.strip(), quoted != null);
    }
}
