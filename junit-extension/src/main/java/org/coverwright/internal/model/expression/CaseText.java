package org.coverwright.internal.model.expression;

import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.util.DisplayText;

/** Reads a case, whole or partial, that a user wrote as {@code name=value, other=value}. */
public final class CaseText {
    /** The remedy for a text that is not in this form. */
    private static final String FORM = "Write name=value, with commas between, and quote a value that holds a comma.";

    /** How a case's name shows a long text or a collection. */
    public static final Pattern SIZED = Pattern.compile("<(?:length|size) \\d{1,8}>");

    private static final Pattern NAME = Pattern.compile("[^=,]++");

    private CaseText() {}

    /** Reads one value of the parameter. */
    public static Value value(ModelParameter parameter, TextCursor cursor) {
        return ValueText.read(parameter, cursor);
    }

    /** The values by their parameters' indexes. */
    public static SortedMap<Integer, Value> read(String text, ExpressionScope scope, ModelLocation place) {
        var cursor = new TextCursor(text, place);
        var values = new TreeMap<Integer, Value>();
        while (!cursor.atEnd()) {
            String name = cursor.take(NAME);
            if (name == null || !cursor.takes("=")) {
                throw cursor.error("a name and = are expected", FORM);
            }
            int index = scope.require(name.strip(), place);
            if (values.put(index, ValueText.read(scope.parameters().get(index), cursor)) != null) {
                throw place.error(
                        DisplayText.quote(text) + " names " + DisplayText.quote(name.strip()) + " twice", "Keep one.");
            }
            if (!cursor.takes(",") && !cursor.atEnd()) {
                throw cursor.error("a comma is expected", FORM);
            }
        }
        return values;
    }
}
