package org.coverwright.internal.reading.combination;

import java.util.SortedMap;
import org.coverwright.internal.combination.Pin;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.logic.CaseText;
import org.coverwright.internal.logic.Scope;

/** Reads a case as its name shows it: {@code browser=SAFARI, text="a, b", age=~17}. */
final class PinReader {

    private PinReader() {}

    /** @param invalid whether the technique is asked for invalid values */
    static Pin read(String text, Scope scope, Place place, boolean invalid) {
        SortedMap<Integer, Value> values = CaseText.read(text, scope, place);
        if (!invalid && !values.values().stream().allMatch(Value::valid)) {
            throw place.error(
                    Text.quote(text.strip()) + " has an invalid value, and none is asked for",
                    "Change the case, or remove invalid = false.");
        }
        return new Pin(values, text.strip(), place, true);
    }
}
