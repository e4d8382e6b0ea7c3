package org.coverwright.internal.junit.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Tells the extension which of a method's cases the engine listed and the launcher's filters kept. The list is plain
 * text in a configuration parameter of the engine's own Jupiter run, so it depends on no thread and no class loader.
 */
public final class AnnouncedCases {
    /** The start of the parameter's name, which ends in the method's unique id. */
    public static final String KEY_PREFIX = "org.coverwright.listed:";

    private AnnouncedCases() {}

    /** One case's entry in the parameter's value. */
    public static String entry(int index, String caseId) {
        return index + "=" + caseId;
    }

    public static String value(List<String> entries) {
        return String.join(",", entries);
    }

    /** The indexes of the cases to run, in order. Empty if the engine did not list the method's cases. */
    public static Optional<List<Integer>> indexes(ExtensionContext template, MethodPlan plan) {
        return template.getConfigurationParameter(KEY_PREFIX + template.getUniqueId())
                .map(value -> parse(value, plan));
    }

    private static List<Integer> parse(String value, MethodPlan plan) {
        List<String> ids = plan.namedCases().ids();
        var indexes = new ArrayList<Integer>();
        for (String entry : value.split(",", -1)) {
            int index = Integer.parseInt(entry.substring(0, entry.indexOf('=')));
            if (index >= ids.size() || !entry.equals(entry(index, ids.get(index)))) {
                throw plan.method()
                        .place()
                        .error(
                                "its cases are no longer those that were listed at discovery",
                                "The model has changed since. Run the tests again.");
            }
            indexes.add(index);
        }
        return indexes;
    }
}
