package org.coverwright.internal.result;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.coverwright.internal.util.DisplayText;

/**
 * A {@link ValueColumn}, unpacked for a diagnosis.
 *
 * @param labels each distinct value, as {@code name=value}
 * @param choices for each case, the index of its label
 * @param absent the index of the label for cases that lack the parameter, or -1
 * @param invalid the indexes of the labels of invalid values
 */
record DiagnosisFactor(List<String> labels, List<Integer> choices, int absent, Set<Integer> invalid) {

    static DiagnosisFactor of(ValueColumn column) {
        return new DiagnosisFactor(
                column.labels().stream()
                        .map(label -> describe(column.parameter(), label))
                        .toList(),
                Arrays.stream(PackedNumbers.unpack(column.picks())).boxed().toList(),
                column.absent(),
                Set.copyOf(column.invalid()));
    }

    static String describe(String parameter, String label) {
        return DisplayText.visible(parameter) + "=" + label;
    }
}
