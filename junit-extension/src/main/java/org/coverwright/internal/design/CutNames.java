package org.coverwright.internal.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Rewrites names that were cut before what matters: a case's invalid value, or what tells it from like-named cases. */
final class CutNames {
    /** How much of the beginning that several values share is kept, before and after the dots. */
    private static final int CONTEXT = 20;

    private CutNames() {}

    static void mend(List<Case> cases, List<String> names) {
        var alike = new LinkedHashMap<String, List<Integer>>();
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).contains("...")) {
                List<ParameterValue> invalid = buriedInvalid(cases.get(i), names.get(i));
                if (!invalid.isEmpty()) {
                    names.set(i, nameLedBy(invalid, cases.get(i)));
                }
                alike.computeIfAbsent(names.get(i), name -> new ArrayList<>()).add(i);
            }
        }
        for (List<Integer> group : alike.values()) {
            Case first = cases.get(group.get(0));
            Map<String, Value> usual = new HashMap<>();
            if (group.size() > 1) {
                first.inputs().forEach(input -> usual.put(input.parameter(), input.value()));
                // The first keeps its name, unless it differs from the second only within a value that was cut.
                names.set(group.get(0), nameLedBy(cutAlike(first, cases.get(group.get(1))), first));
            }
            for (int index : group.subList(1, group.size())) {
                names.set(index, nameLedBy(differences(cases.get(index), usual), cases.get(index)));
            }
        }
    }

    private static String nameLedBy(List<ParameterValue> leading, Case testCase) {
        if (leading.isEmpty()) {
            return testCase.describe();
        }
        var inputs = new LinkedHashMap<String, ParameterValue>();
        leading.forEach(input -> inputs.put(input.parameter(), input));
        testCase.inputs().forEach(input -> inputs.putIfAbsent(input.parameter(), input));
        return new Case(
                        List.copyOf(inputs.values()),
                        testCase.valid(),
                        testCase.expected(),
                        testCase.thrown(),
                        testCase.title())
                .describe();
    }

    private static List<ParameterValue> buriedInvalid(Case testCase, String name) {
        return testCase.valid() || name.contains("=~")
                ? List.of()
                : testCase.inputs().stream()
                        .filter(input -> !input.value().valid())
                        .toList();
    }

    private static List<ParameterValue> cutAlike(Case first, Case second) {
        Map<String, Value> other = new HashMap<>();
        second.inputs().forEach(input -> other.put(input.parameter(), input.value()));
        return differences(first, other).stream()
                .filter(input -> !first.inputs().contains(input))
                .toList();
    }

    private static List<ParameterValue> differences(Case testCase, Map<String, Value> usual) {
        var differences = new ArrayList<ParameterValue>();
        for (ParameterValue input : testCase.inputs()) {
            Value other = Objects.requireNonNullElse(usual.get(input.parameter()), Value.ABSENT);
            if (!other.key().equals(input.value().key())) {
                differences.add(
                        input.label().equals(new ParameterValue(input.parameter(), other).label())
                                ? new ParameterValue(input.parameter(), withoutSharedStart(input.value(), other))
                                : input);
            } else if (!input.value().valid()) {
                differences.add(input);
            }
        }
        return differences;
    }

    private static Value withoutSharedStart(Value value, Value other) {
        int[] own = value.label().codePoints().toArray();
        int shared = Arrays.mismatch(own, other.label().codePoints().toArray());
        return shared <= 2 * CONTEXT
                ? value
                : value.withLabel(new String(own, 0, CONTEXT) + "..."
                        + new String(own, shared - CONTEXT, own.length - shared + CONTEXT));
    }
}
