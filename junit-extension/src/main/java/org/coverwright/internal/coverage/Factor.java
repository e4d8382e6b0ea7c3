package org.coverwright.internal.coverage;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.design.Text;

/**
 * A {@link Column}, unpacked for a diagnosis.
 *
 * @param labels as {@code name=value}
 * @param choices for each case, the index of its label
 * @param absent the choice of the cases that lack the parameter, or -1
 * @param invalid the choices that are invalid values
 */
record Factor(List<String> labels, List<Integer> choices, int absent, Set<Integer> invalid) {

    static Factor of(Column column) {
        return new Factor(
                column.labels().stream()
                        .map(label -> describe(column.parameter(), label))
                        .toList(),
                Arrays.stream(Packed.numbers(column.picks())).boxed().toList(),
                column.absent(),
                Set.copyOf(column.invalid()));
    }

    static String describe(String parameter, String label) {
        return Text.visible(parameter) + "=" + label;
    }
}
