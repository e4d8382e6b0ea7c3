package org.coverwright.internal.technique.combination.reader;

import java.util.SortedMap;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.CaseText;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.technique.combination.PinnedCase;
import org.coverwright.internal.util.DisplayText;

/** Reads a case as its name shows it: {@code browser=SAFARI, text="a, b", age=~17}. */
final class PinReader {

    private PinReader() {}

    /** @param invalid whether the technique is asked for invalid values */
    static PinnedCase read(String text, ExpressionScope scope, ModelLocation place, boolean invalid) {
        SortedMap<Integer, Value> values = CaseText.read(text, scope, place);
        if (!invalid && !values.values().stream().allMatch(Value::valid)) {
            throw place.error(
                    DisplayText.quote(text.strip()) + " has an invalid value, and none is asked for",
                    "Change the case, or remove invalid = false.");
        }
        return new PinnedCase(values, text.strip(), place, true);
    }
}
