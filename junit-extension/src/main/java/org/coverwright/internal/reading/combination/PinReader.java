package org.coverwright.internal.reading.combination;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.coverwright.internal.combination.Pin;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Cursor;
import org.coverwright.internal.domain.Labels;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.logic.CaseText;
import org.coverwright.internal.logic.Scope;

/** Reads a case as its name shows it: {@code browser=SAFARI, text="a, b", age=~17}. */
final class PinReader {
    private static final Pattern BARE = Pattern.compile("[^,]+");

    private PinReader() {}

    static Pin read(String text, Scope scope, Place place) {
        return new Pin(CaseText.read(text, scope, place, PinReader::value), text.strip(), place, true);
    }

    private static Value value(Parameter parameter, Cursor cursor) {
        boolean markedInvalid = cursor.takes("~");
        String quoted = cursor.takeQuoted();
        String written = quoted != null ? quoted : cursor.take(BARE);
        if (written == null) {
            throw cursor.error("a value is expected", CaseText.FORM);
        }
        String literal = quoted != null ? quoted : written.strip();
        List<Value> values = parameter.domain().representatives();
        String label = quoted != null ? Labels.ofText(literal) : literal;
        return values.stream()
                .filter(value -> value.label().equals(label))
                .findFirst()
                .or(() -> {
                    Object datum = parameter.literal(literal, quoted != null, cursor.place());
                    return values.stream()
                            .filter(value -> Objects.equals(parameter.type().datum(value.sample()), datum))
                            .findFirst();
                })
                .filter(value -> !markedInvalid || !value.valid())
                .orElseThrow(() -> cursor.place()
                        .error(
                                Text.quote(literal) + " is not among the " + (markedInvalid ? "invalid " : "")
                                        + "values of " + Text.quote(parameter.name()),
                                "Use one of: "
                                        + Text.list(values.stream()
                                                .map(Value::label)
                                                .toList())
                                        + "; or list it with @Values."));
    }
}
