package org.coverwright.internal.design;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * One generated test. Two cases with the same inputs have the same {@link #id}.
 *
 * @param inputs in the order of the model's parameters
 * @param valid false if a value is invalid, or if valid values are invalid together
 * @param expected the outcomes that the model predicts, for {@code @Expected} parameters
 * @param thrown what the model predicts that the test throws, whatever the case's validity
 * @param title what the case is for, such as a rule's name; shown before the values, or empty
 */
public record Case(
        List<ParameterValue> inputs,
        boolean valid,
        List<ParameterValue> expected,
        @Nullable Class<? extends Throwable> thrown,
        String title) {

    private static final int VALUES_LENGTH = 240;
    private static final int PART_LENGTH = 80;

    public Case {
        inputs = inputs instanceof VariedInputs ? inputs : List.copyOf(inputs);
        expected = List.copyOf(expected);
    }

    /** A case that is valid if all its values are. */
    public static Case of(List<ParameterValue> inputs) {
        boolean valid = true;
        for (ParameterValue input : inputs) {
            valid &= input.value().valid();
        }
        return new Case(inputs, valid, List.of(), null, "");
    }

    public Case invalid() {
        return new Case(inputs, false, expected, thrown, title);
    }

    public Case expecting(List<ParameterValue> outcomes) {
        return new Case(inputs, valid, outcomes, thrown, title);
    }

    public Case throwing(Class<? extends Throwable> type) {
        return new Case(inputs, valid, expected, type, title);
    }

    public Case titled(String newTitle) {
        return new Case(inputs, valid, expected, thrown, newTitle);
    }

    /** The inputs' names, in order. */
    public List<String> names() {
        return inputs instanceof VariedInputs varied
                ? varied.names()
                : inputs.stream().map(ParameterValue::parameter).toList();
    }

    /** The inputs' values, in order. */
    public List<Value> values() {
        var values = new ArrayList<Value>(inputs.size());
        for (ParameterValue input : inputs) {
            values.add(input.value());
        }
        return Collections.unmodifiableList(values);
    }

    /** Twelve hex digits made from the inputs' names and keys, in whatever order the inputs stand. */
    public String id() {
        return ParameterValue.digest(inputs);
    }

    /** The case's name: its title, values and outcome. The length is capped, so two cases may get the same name. */
    public String describe() {
        var text = new StringBuilder(valid ? "" : "[invalid] ");
        if (!title.isEmpty()) {
            text.append(DisplayText.cap(DisplayText.visible(title), PART_LENGTH))
                    .append(": ");
        }
        text.append(join(inputs, VALUES_LENGTH));
        if (thrown != null) {
            text.append(" -> throws ").append(thrown.getSimpleName());
        } else if (!expected.isEmpty()) {
            text.append(" -> ").append(join(expected, PART_LENGTH));
        }
        return DisplayText.visible(text.toString()); // Parts that are harmless alone may make a build server's command.
    }

    private static String join(List<ParameterValue> assignments, int length) {
        var text = new StringJoiner(", ");
        Iterator<ParameterValue> each =
                assignments instanceof VariedInputs varied ? varied.inNameOrder() : assignments.iterator();
        while (each.hasNext() && text.length() <= length) {
            ParameterValue next = each.next();
            if (!next.value().isAbsent() && !next.value().isRestated()) {
                text.add(next.toString());
            }
        }
        return DisplayText.cap(text.toString(), length);
    }
}
