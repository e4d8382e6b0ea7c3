package org.coverwright.internal.technique.random;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.SequenceType;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.expression.CaseText;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;

/** The text of one case, such as {@code n=5, name="Al", list=[1, 2]}, by which a failure is kept as a permanent case. */
public final class IncludedCaseText {

    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.:+-]+");

    private IncludedCaseText() {}

    static String write(InputModel model, List<Value> values) {
        var text = new StringJoiner(", ");
        for (int i = 0; i < values.size(); i++) {
            ModelParameter parameter = model.parameters().get(i);
            text.add(parameter.name() + "=" + write(parameter, values.get(i)));
        }
        return text.toString();
    }

    private static String write(ModelParameter parameter, Value value) {
        Object sample = value.sample();
        if (sample == null) {
            return "null";
        }
        if (!(parameter.domain() instanceof RangedDomain range)) {
            return sample instanceof String text && value.label().equals(ValueLabels.ofText(text))
                    ? DisplayText.literal(text)
                    : word(value.label());
        }
        if (range.scale().dimension() != ScaleDimension.SIZE) {
            return literal(sample, parameter.type());
        } else if (CaseText.SIZED.matcher(value.label()).matches()
                && range.scale().sequence() == null) {
            return value.label();
        } else if (sample instanceof String text) {
            return value.key().startsWith("length:") ? value.label() : DisplayText.literal(text);
        }
        SequenceType sequence = requireNonNull(range.scale().sequence());
        return sequence.elements().apply(sample).stream()
                .map(element -> literal(element, sequence.element()))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static String literal(Object instance, ValueType type) {
        if (instance instanceof String || instance instanceof Character) {
            return DisplayText.literal(instance.toString());
        }
        return word(
                ValueLabels.isPlain(instance)
                        ? ValueLabels.constant(instance).label()
                        : String.valueOf(type.datum(instance)));
    }

    private static String word(String text) {
        return NEEDS_NO_QUOTES.matcher(text).matches() && !text.equals("null") ? text : DisplayText.literal(text);
    }

    /** Reads a case, which must give each parameter a value and keep the constraints. */
    public static Case read(InputModel model, String text, ModelLocation place) {
        var values = CaseText.read(text, new ExpressionScope(model.parameters()), place);
        for (int i = 0; i < model.parameters().size(); i++) {
            if (!values.containsKey(i)) {
                throw place.error(
                        DisplayText.quote(model.parameters().get(i).name()) + " has no value in "
                                + DisplayText.quote(text),
                        "Give it one.");
            }
        }
        List<Value> row = List.copyOf(values.values());
        if (!model.allows(row)) {
            throw place.error(DisplayText.quote(text) + " breaks a constraint", "Change it, or remove it.");
        }
        return model.caseOf(row).titled("pinned");
    }
}
