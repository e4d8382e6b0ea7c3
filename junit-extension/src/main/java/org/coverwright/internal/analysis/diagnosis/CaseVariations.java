package org.coverwright.internal.analysis.diagnosis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.util.ListEdits;

/** The cases that differ a little from a given one, and that the model allows. */
public final class CaseVariations {

    private static final int MOST_VALUES = 6;
    private static final int MOST_TRIED = 2_000;

    private final InputModel model;
    private final Oracle oracle;
    private final List<List<Value>> values = new ArrayList<>();

    /** Lets each parameter vary over the first few valid values that the design's cases give it. */
    public CaseVariations(InputModel model, Design design) {
        this.model = model;
        this.oracle = design.oracle();
        for (int i = 0; i < model.parameters().size(); i++) {
            int parameter = i;
            var seen = new HashSet<String>();
            values.add(design.cases().stream()
                    .map(each -> each.inputs().get(parameter).value())
                    .filter(value -> value.valid() && !value.isAbsent() && seen.add(value.key()))
                    .limit(MOST_VALUES)
                    .toList());
        }
    }

    /** The values that a parameter can take in place of its value in the case. An absent part has none. */
    List<Value> otherValues(Case base, int parameter) {
        Value own = base.inputs().get(parameter).value();
        return values.get(parameter).stream()
                .filter(value -> !own.isAbsent() && !value.key().equals(own.key()))
                .toList();
    }

    /**
     * The case with one value changed, and up to two of the movable parameters as well if the rules demand it. Empty if
     * the rules allow no such case.
     */
    Optional<Case> changed(Case base, int parameter, Value value, BitSet movable) {
        List<Value> row = ListEdits.with(withEveryPart(base.values()), parameter, value);
        var free = (BitSet) movable.clone();
        free.clear(parameter);
        return Stream.of(0, 1, 2)
                .flatMap(more -> moved(base, row, free, 0, more))
                .limit(MOST_TRIED)
                .flatMap(each -> allowed(each, base).stream())
                .findFirst();
    }

    /** The values, with one that the design has used for each absent part, in case the part's holder comes to have it. */
    private List<Value> withEveryPart(List<Value> masked) {
        return model.unmasked(IntStream.range(0, masked.size())
                .mapToObj(i -> masked.get(i).isAbsent() && !values.get(i).isEmpty()
                        ? values.get(i).get(0)
                        : masked.get(i))
                .toList());
    }

    private Stream<List<Value>> moved(Case base, List<Value> row, BitSet free, int from, int count) {
        if (count == 0) {
            return Stream.of(row);
        }
        return free.stream()
                .filter(i -> i >= from)
                .boxed()
                .flatMap(i -> otherValues(base, i).stream()
                        .flatMap(value -> moved(base, ListEdits.with(row, i, value), free, i + 1, count - 1)));
    }

    // A valid case is never varied into an invalid one, whose rejection would say nothing about the failure.
    private Optional<Case> allowed(List<Value> row, Case base) {
        return model.allows(row)
                ? oracle.complete(model.caseOf(row))
                        .filter(made ->
                                (made.valid() || !base.valid()) && !made.id().equals(base.id()))
                : Optional.empty();
    }
}
