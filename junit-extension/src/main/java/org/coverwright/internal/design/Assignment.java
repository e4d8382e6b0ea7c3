package org.coverwright.internal.design;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A parameter, by name, with the value that a case gives it. */
public record Assignment(String parameter, Value value) {
    private static final int LABEL_LENGTH = 100;
    private static final Comparator<Assignment> BY_NAME = Comparator.comparing(Assignment::parameter);

    /** Twelve hex digits that stand for the names and their values' keys, whatever their order. */
    public static String digest(List<Assignment> assignments) {
        var sorted = new ArrayList<>(assignments);
        sorted.sort(BY_NAME);
        var parts = new ArrayList<String>(2 * sorted.size());
        for (Assignment each : sorted) {
            parts.add(each.parameter);
            parts.add(each.value.key());
        }
        return Text.digest(parts);
    }

    /** {@code age=18}, or {@code age=~17} for an invalid value. */
    @Override
    public String toString() {
        return Text.visible(parameter) + "=" + label();
    }

    /** What follows the {@code =}. */
    public String label() {
        return (value.valid() ? "" : "~") + Text.cap(Text.visible(value.label()), LABEL_LENGTH);
    }
}
