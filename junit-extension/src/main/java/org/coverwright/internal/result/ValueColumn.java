package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * One parameter's value in each case.
 *
 * @param labels one for each distinct value, in order of first use; values that read alike get #2, #3 and so on
 * @param picks for each case, the index of its value's label, as {@link PackedNumbers}
 * @param absent the index of the label that stands for no value, as for a part that some cases lack; or -1
 * @param invalid the indexes of the labels of invalid values
 * @param uncut by the index of each label that was cut short, the text that a spreadsheet gets in its place
 */
public record ValueColumn(
        String parameter,
        List<String> labels,
        String picks,
        int absent,
        List<Integer> invalid,
        Map<Integer, String> uncut) {
    private static final int MOST_CELLS = 500_000;
    private static final int LABEL_LENGTH = 120;
    private static final int SPREADSHEET_CELL_LENGTH = 32_000;

    /** A column for each parameter that any case has, or no columns if the table would be too large. */
    public static List<ValueColumn> of(List<Case> cases) {
        return of(cases, Case::inputs);
    }

    /** The columns for what the cases have beside their inputs: the predicted outcomes, and what each case is for. */
    static List<ValueColumn> besideInputs(List<Case> cases) {
        return of(cases, each -> {
            var cells = new ArrayList<ParameterValue>();
            each.expected()
                    .forEach(outcome ->
                            cells.add(new ParameterValue("expected " + outcome.parameter(), outcome.value())));
            if (each.thrown() != null) {
                cells.add(cell("expected exception", each.thrown().getSimpleName()));
            }
            if (!each.title().isEmpty()) {
                cells.add(cell("case title", each.title()));
            }
            return cells;
        });
    }

    private static ParameterValue cell(String heading, String text) {
        return new ParameterValue(heading, Value.constant(text, text, text));
    }

    private static List<ValueColumn> of(List<Case> cases, Function<Case, List<ParameterValue>> cellsOf) {
        var values = new LinkedHashMap<String, @Nullable Value[]>();
        for (int index = 0; index < cases.size(); index++) {
            for (ParameterValue input : cellsOf.apply(cases.get(index))) {
                values.computeIfAbsent(input.parameter(), name -> new Value[cases.size()])[index] =
                        input.value().isAbsent() ? null : input.value();
                if ((long) values.size() * cases.size() > MOST_CELLS) {
                    return List.of();
                }
            }
        }
        return values.entrySet().stream()
                .filter(each -> Stream.of(each.getValue()).anyMatch(Objects::nonNull))
                .map(each -> of(each.getKey(), each.getValue()))
                .toList();
    }

    private static ValueColumn of(String parameter, @Nullable Value[] values) {
        var indexes = new HashMap<@Nullable String, Integer>();
        var labels = new ArrayList<String>();
        var uses = new HashMap<String, Integer>();
        var picks = new StringBuilder();
        var invalid = new TreeSet<Integer>();
        var uncut = new TreeMap<Integer, String>();
        for (Value value : values) {
            int pick = indexes.computeIfAbsent(value == null ? null : value.key(), key -> {
                String label = value == null ? "-" : labelOf(value);
                int use = uses.merge(label, 1, Integer::sum);
                if (value != null && label.contains("...")) {
                    uncut.put(
                            labels.size(),
                            DisplayText.cap(DisplayText.visible(value.label()), SPREADSHEET_CELL_LENGTH));
                }
                labels.add(use == 1 ? label : label + " #" + use);
                return labels.size() - 1;
            });
            PackedNumbers.append(picks, pick);
            if (value != null && !value.valid()) {
                invalid.add(pick);
            }
        }
        return new ValueColumn(
                parameter, labels, picks.toString(), indexes.getOrDefault(null, -1), List.copyOf(invalid), uncut);
    }

    String labelAt(int index) {
        return labels.get(PackedNumbers.unpack(picks)[index]);
    }

    static String labelOf(Value value) {
        return DisplayText.capInMiddle(DisplayText.visible(value.label()), LABEL_LENGTH);
    }
}
