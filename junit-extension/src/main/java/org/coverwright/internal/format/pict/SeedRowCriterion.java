package org.coverwright.internal.format.pict;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.combination.Pin;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Infeasible;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.logic.InputModel;

/** The rows of a seed file as coverage items, so that a row which is left out does not pass for one that ran. */
final class SeedRowCriterion extends ListedCriterion<String> {

    /** @param whole false if a cell holds no value of its parameter, so that no case can have the row as it is written */
    record SeedRow(Pin pin, boolean whole) {}

    private final List<SeedRow> rows = new ArrayList<>();

    /** @param cases those that were designed with the rows as pins */
    SeedRowCriterion(List<SeedRow> seeds, InputModel model, List<Case> cases) {
        super("seed-rows");
        for (SeedRow row : seeds) {
            String item = row.pin().place() + ": " + row.pin().text();
            List<Integer> invalid = row.pin().values().keySet().stream()
                    .filter(column ->
                            !requireNonNull(row.pin().values().get(column)).valid())
                    .toList();
            if (invalid.stream()
                    .anyMatch(column -> hasOnlyValidValues(model.parameters().get(column)))) {
                continue; // The technique is not asked for invalid values.
            }
            if (row.whole() && invalid.size() <= 1 && cases.stream().noneMatch(each -> has(each, row))) {
                ruleOut(new Infeasible(item, "the constraints forbid it"));
            } else {
                enter(item);
                rows.add(row);
            }
        }
    }

    private static boolean hasOnlyValidValues(Parameter parameter) {
        return parameter.domain().representatives().stream().allMatch(Value::valid);
    }

    private static boolean has(Case testCase, SeedRow row) {
        return row.whole() && row.pin().isIn(testCase);
    }

    @Override
    protected String words(String item) {
        return item;
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        IntStream.range(0, size()).filter(item -> has(testCase, rows.get(item))).forEach(items);
    }
}
