package org.coverwright.internal.model.domain;

import java.util.Optional;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * An input of a model.
 *
 * @param name unique in its model
 * @param path its name through the records that hold it, such as {@code order.total}; otherwise the name again
 * @param presence null for a parameter that every case has
 */
public record ModelParameter(
        String name,
        String path,
        ValueType type,
        Domain domain,
        @Nullable PartPresence presence) {

    public ModelParameter(String name, ValueType type, Domain domain) {
        this(name, name, type, domain, null);
    }

    /** The same parameter with another domain. */
    public ModelParameter with(Domain other) {
        return new ModelParameter(name, path, type, other, presence);
    }

    public ModelLocation place() {
        return ModelLocation.ofParameter(name);
    }

    /**
     * The {@linkplain ValueType#datum datum} that a literal in a set or an expression means for this parameter. Where the
     * values are listed and have no order, it must be one of them or a text that they are samples of, so that a
     * misspelling is never a rule that cannot apply.
     */
    public @Nullable Object literal(String text, boolean quoted, ModelLocation place) {
        if (!quoted && text.equals("null")) {
            return null;
        }
        if (!(domain instanceof Domain.Listed listed)) {
            return type.datum(type.parse(text, place));
        }
        if (type.scale() != null || !type.constants().isEmpty()) {
            return type.datum(labelled(listed, text).map(Value::sample).orElseGet(() -> type.parse(text, place)));
        }
        Optional<Value> found = labelled(listed, text);
        if (found.isEmpty() && type.javaType() == String.class && listed.admitsUnlisted(text)) {
            return text;
        }
        if (found.isEmpty() && !quoted) {
            found = new NameMatcher<Value>(listed.values(), Value::label).find(text, place);
        }
        if (found.isEmpty() && type.parser() != null) {
            Object parsed = type.parse(text, place);
            found = listed.values().stream()
                    .filter(value -> parsed.equals(value.sample()))
                    .findFirst();
        }
        Value named = found.orElseThrow(() -> place.error(
                DisplayText.quote(text) + " is not a value of '" + name + "'",
                "Use one of: "
                        + DisplayText.list(
                                listed.values().stream().map(Value::label).toList()) + "."));
        return type.datum(named.sample());
    }

    private static Optional<Value> labelled(Domain.Listed listed, String text) {
        String asLabel = ValueLabels.ofText(text);
        return listed.values().stream()
                .filter(value -> value.sample() != null)
                .filter(value -> value.label().equals(asLabel) || value.label().equals(text))
                .findFirst();
    }
}
