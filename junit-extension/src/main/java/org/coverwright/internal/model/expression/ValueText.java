package org.coverwright.internal.model.expression;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PickedFrom;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.SequenceType;
import org.coverwright.internal.model.domain.SetNotation;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.util.DisplayText;

/** Reads one value of a {@linkplain CaseText written case}: any that its parameter lists or its pattern admits, or any of its range's type. */
final class ValueText {

    private static final Pattern BARE = Pattern.compile("[^,]++");
    private static final Pattern BARE_ELEMENT = Pattern.compile("[^,\\]]++");

    private final ModelParameter parameter;
    private final TextCursor cursor;

    private ValueText(ModelParameter parameter, TextCursor cursor) {
        this.parameter = parameter;
        this.cursor = cursor;
    }

    /** A {@code ~} may stand before an invalid value, as it does in a case's name. */
    static Value read(ModelParameter parameter, TextCursor cursor) {
        boolean markedInvalid = cursor.takes("~");
        var text = new ValueText(PickedFrom.declared(parameter), cursor);
        Value value = text.parameter.domain() instanceof RangedDomain range ? text.ofRange(range) : text.listed();
        if (markedInvalid && value.valid()) {
            throw cursor.place()
                    .error(
                            DisplayText.quote(value.label()) + " is not among the invalid values of "
                                    + DisplayText.quote(parameter.name()),
                            "Remove the ~, or write an invalid value.");
        }
        return value;
    }

    private Value ofRange(RangedDomain range) {
        SequenceType sequence = range.scale().sequence();
        boolean sized = range.scale().dimension() == ScaleDimension.SIZE;
        boolean text = SizedDomains.isText(parameter.type().javaType());
        String size = sized ? cursor.take(CaseText.SIZED) : null;
        if (size != null) {
            Rational position = Rational.of(Long.parseLong(size.replaceAll("\\D", "")));
            if (!range.scale().holds(position)) {
                throw cursor.error(size + " is beyond the sizes of '" + parameter.name() + "'", "Write a smaller one.");
            }
            return range.valueAt(position);
        }
        if (sequence != null && !text && cursor.takes("[")) {
            return range.valueOf(sequence.build().apply(elements(sequence.element())));
        }
        SetNotation.SetLiteral token = token(BARE);
        Optional<Value> named = named(range.representatives(), token);
        if (named.isPresent()) {
            return named.get();
        }
        if (isNull(token) || (sized && !text)) {
            throw cursor.error(
                    DisplayText.quote(token.text()) + " is not a value of '" + parameter.name() + "'",
                    "Write a literal of its type, a list such as [1, 2], or <size 2>.");
        }
        Object instance = sized ? token.text() : parameter.type().parse(token.text(), cursor.place());
        Rational position = range.positionOf(instance);
        if (position != null && !range.scale().grid().contains(position)) {
            return range.valueOf(instance).withValidity(false);
        }
        // 1.5 means the 1.50 of a range of cents.
        return position != null
                        && instance instanceof BigDecimal
                        && range.scale().grid() instanceof ValueGrid.Steps
                ? range.valueAt(position)
                : range.valueOf(instance);
    }

    private List<Object> elements(ValueType type) {
        var elements = new ArrayList<Object>();
        while (!cursor.takes("]")) {
            if (!elements.isEmpty() && !cursor.takes(",")) {
                throw cursor.error("']' is missing", "Close the list.");
            }
            elements.add(type.parse(token(BARE_ELEMENT).text(), cursor.place()));
        }
        return elements;
    }

    private Value listed() {
        var domain = (Domain.Listed) parameter.domain();
        List<Value> values = domain.values();
        SetNotation.SetLiteral token = token(BARE);
        return named(values, token)
                .or(() -> {
                    Object datum = parameter.literal(token.text(), token.quoted(), cursor.place());
                    return values.stream()
                            .filter(value -> Objects.equals(parameter.type().datum(value.sample()), datum))
                            .findFirst()
                            .or(() -> datum instanceof String text ? domain.unlisted(text) : Optional.empty());
                })
                .orElseThrow(() -> cursor.place()
                        .error(
                                DisplayText.quote(token.text()) + " is not among the values of "
                                        + DisplayText.quote(parameter.name()),
                                "Use one of: "
                                        + DisplayText.list(values.stream()
                                                .map(Value::label)
                                                .toList()) + "."));
    }

    /** The value that equals the token's text or null, or else the one whose label is that text. */
    private static Optional<Value> named(List<Value> values, SetNotation.SetLiteral token) {
        String label = token.quoted() ? ValueLabels.ofText(token.text()) : token.text();
        return Stream.<Predicate<Value>>of(
                        value -> value.label().equals(label) && isNull(token) == (value.sample() == null),
                        value -> Objects.equals(value.sample(), isNull(token) ? null : token.text()),
                        // The label of the empty text is two quotes, and a text of two quotes is another value.
                        value -> value.sample() != null
                                && value.label().equals(token.text())
                                && !(value.sample() instanceof String text
                                        && value.label().equals(DisplayText.literal(text))))
                .flatMap(test -> values.stream().filter(test))
                .findFirst();
    }

    private static boolean isNull(SetNotation.SetLiteral token) {
        return !token.quoted() && token.text().equals("null");
    }

    private SetNotation.SetLiteral token(Pattern bare) {
        String quoted = cursor.takeQuoted();
        String text = quoted != null ? quoted : cursor.take(bare);
        if (text == null) {
            throw cursor.error("a value is missing", "Write one after each '=' and each comma in a list.");
        }
        return new SetNotation.SetLiteral(quoted != null ? text : text.strip(), quoted != null);
    }
}
