package org.coverwright.internal.logic;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Cursor;
import org.coverwright.internal.domain.Parameter;

/** Reads a case, whole or partial, that a user wrote as {@code name=value, other=value}. */
public final class CaseText {
    /** The remedy for a text that is not in this form. */
    public static final String FORM = "Write name=value, with commas between, and quote a value that holds a comma.";

    private static final Pattern NAME = Pattern.compile("[^=,]++");

    private CaseText() {}

    /**
     * The values by their parameters' indexes.
     *
     * @param value reads one value, since techniques differ in which they can take
     */
    public static SortedMap<Integer, Value> read(
            String text, Scope scope, Place place, BiFunction<Parameter, Cursor, Value> value) {
        var cursor = new Cursor(text, place);
        var values = new TreeMap<Integer, Value>();
        while (!cursor.atEnd()) {
            String name = cursor.take(NAME);
            if (name == null || !cursor.takes("=")) {
                throw cursor.error("a name and = are expected", FORM);
            }
            int index = scope.require(name.strip(), place);
            if (values.put(index, value.apply(scope.parameters().get(index), cursor)) != null) {
                throw place.error(Text.quote(text) + " names " + Text.quote(name.strip()) + " twice", "Keep one.");
            }
            if (!cursor.takes(",") && !cursor.atEnd()) {
                throw cursor.error("a comma is expected", FORM);
            }
        }
        return values;
    }
}
