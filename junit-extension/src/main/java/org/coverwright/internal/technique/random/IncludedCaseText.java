package org.coverwright.internal.technique.random;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.SequenceType;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.util.DisplayText;

/** Writes the text of one case, such as {@code n=5, name="Al", list=[1, 2]}, by which a failure is kept as a permanent case. */
public final class IncludedCaseText {

    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.:+-]+");

    private IncludedCaseText() {}

    static String write(NestedModel nested, List<Value> values) {
        var text = new StringJoiner(", ");
        for (int i = 0; i < values.size(); i++) {
            if (!values.get(i).isAbsent() && !values.get(i).isRestated()) {
                text.add(nested.parameter(i).name() + "=" + write(nested, i, values.get(i)));
            }
        }
        return text.toString();
    }

    public static String write(NestedModel nested, int index, Value value) {
        ContainerBuilder container = nested.containerAt(index);
        if (container == null || ContainerBuilder.elementsOf(value).isEmpty()) {
            return write(nested.parameter(index), value);
        }
        return ContainerBuilder.shownElementsOf(value).stream()
                .map(element -> container.text(element.values(), (part, each) -> write(nested, part, each)))
                .collect(Collectors.joining(", ", "[", "]"));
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
        } else if (SizedDomains.sizeOf(sample) == 0 && !(sample instanceof String)) {
            return "[]";
        } else if (value.key().startsWith("size:") || value.key().startsWith("length:")) {
            return value.label();
        } else if (sample instanceof String text) {
            return DisplayText.literal(text);
        }
        SequenceType sequence = range.scale().sequence();
        if (sequence == null) {
            return "<size " + SizedDomains.sizeOf(sample) + ">";
        }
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
}
