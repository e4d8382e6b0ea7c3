package org.coverwright.internal.technique.combination.pict;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.PinnedCase;

/** The rows of a seed file as coverage items, so that a row which is left out is not mistaken for one that ran. */
final class SeedRowCriterion extends ListedCriterion<String> {

    /** @param whole false if a cell holds no value of its parameter, so that no case can have the row as it is written */
    record SeedRow(PinnedCase pin, boolean whole) {}

    /** The distinct sets of columns that the seed rows fill. */
    private final Set<Set<Integer>> shapes = new LinkedHashSet<>();

    /** The items of the rows that a case can have, by the key of the value in each filled column. */
    private final Map<Map<Integer, String>, List<Integer>> items = new HashMap<>();

    /** @param cases the cases that were designed with the seed rows pinned */
    SeedRowCriterion(List<SeedRow> seeds, InputModel model, List<Case> cases) {
        super("seed-rows");
        seeds.forEach(row -> shapes.add(row.pin().values().keySet()));
        Set<Map<Integer, String>> inCases = cases.stream().flatMap(this::rowsIn).collect(Collectors.toSet());
        for (SeedRow row : seeds) {
            var keys = new HashMap<Integer, String>();
            row.pin().values().forEach((column, value) -> keys.put(column, value.key()));
            String item = row.pin().place() + ": " + row.pin().text();
            List<Integer> invalid = row.pin().values().keySet().stream()
                    .filter(column ->
                            !requireNonNull(row.pin().values().get(column)).valid())
                    .toList();
            if (invalid.stream()
                    .anyMatch(column -> hasOnlyValidValues(model.parameters().get(column)))) {
                continue; // The technique is not asked for invalid values.
            }
            if (row.whole() && invalid.size() <= 1 && !inCases.contains(keys)) {
                ruleOut(new InfeasibleItem(item, "the constraints forbid it"));
            } else if (row.whole()) {
                items.computeIfAbsent(keys, unseen -> new ArrayList<>()).add(enter(item));
            } else {
                enter(item);
            }
        }
    }

    private static boolean hasOnlyValidValues(ModelParameter parameter) {
        return parameter.domain().representatives().stream().allMatch(Value::valid);
    }

    private Stream<Map<Integer, String>> rowsIn(Case testCase) {
        return shapes.stream()
                .map(columns -> columns.stream()
                        .collect(Collectors.toMap(
                                column -> column,
                                column -> testCase.inputs().get(column).value().key())));
    }

    @Override
    public void planned(Case testCase, IntConsumer exercised) {
        rowsIn(testCase).forEach(keys -> items.getOrDefault(keys, List.of()).forEach(exercised::accept));
    }
}
