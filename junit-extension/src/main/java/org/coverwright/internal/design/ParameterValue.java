package org.coverwright.internal.design;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A parameter, by name, with the value that a case gives it. */
public record ParameterValue(String parameter, Value value) {
    private static final int LABEL_LENGTH = 100;
    private static final Comparator<ParameterValue> BY_NAME = Comparator.comparing(ParameterValue::parameter);

    /** A hash of the names and their values' keys, whatever their order, as twelve hex digits. */
    public static String digest(List<ParameterValue> assignments) {
        var sorted = new ArrayList<>(assignments);
        sorted.removeIf(each -> each.value.isAbsent());
        sorted.sort(BY_NAME);
        var parts = new ArrayList<String>(2 * sorted.size());
        for (ParameterValue each : sorted) {
            parts.add(each.parameter);
            parts.add(each.value.key());
        }
        return DisplayText.digest(parts);
    }

    /** {@code age=18}, or {@code age=~17} for an invalid value. */
    @Override
    public String toString() {
        return DisplayText.visible(parameter) + "=" + label();
    }

    /** The value as a case's name shows it, with {@code ~} before an invalid one. */
    public String label() {
        return (value.valid() ? "" : "~") + DisplayText.cap(DisplayText.visible(value.label()), LABEL_LENGTH);
    }
}
