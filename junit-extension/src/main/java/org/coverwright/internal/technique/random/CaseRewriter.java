package org.coverwright.internal.technique.random;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.technique.random.ContainerBuilder.DrawnElement;

/** Lists the values of a case at any depth, and changes many of them at once. */
record CaseRewriter(NestedModel nested) {

    /** @param index that of the parameter whose domain the value has */
    record PlacedValue(int index, Value value) {}

    /** The row's valid values, each container before its elements. */
    List<PlacedValue> valuesOf(List<Value> row) {
        var found = new ArrayList<PlacedValue>();
        for (int i = 0; i < row.size(); i++) {
            collect(new PlacedValue(i, row.get(i)), found);
        }
        return found;
    }

    private static boolean isOwn(Value value) {
        return value.valid() && !value.isAbsent() && !value.isRestated();
    }

    private void collect(PlacedValue placed, List<PlacedValue> found) {
        if (isOwn(placed.value())) {
            found.add(placed);
            for (DrawnElement element : ContainerBuilder.elementsOf(placed.value())) {
                List<Integer> parts = containerOf(placed).parts();
                for (int part = 0; part < parts.size(); part++) {
                    collect(new PlacedValue(parts.get(part), element.values().get(part)), found);
                }
            }
        }
    }

    ContainerBuilder containerOf(PlacedValue placed) {
        return requireNonNull(nested.containerAt(placed.index()));
    }

    /** The row with each value for which the function gives a valid other one replaced. Empty if there is none. */
    Optional<List<Value>> rewritten(List<Value> row, Function<PlacedValue, Optional<Value>> change) {
        Optional<List<Value>> result = Optional.empty();
        for (int i = 0; i < row.size(); i++) {
            Optional<Value> other = rewritten(new PlacedValue(i, row.get(i)), change);
            if (other.isPresent()) {
                result = Optional.of(nested.rowWith(result.orElse(row), i, other.get()));
            }
        }
        return result;
    }

    private Optional<Value> rewritten(PlacedValue placed, Function<PlacedValue, Optional<Value>> change) {
        if (!isOwn(placed.value())) {
            return Optional.empty();
        }
        return change.apply(placed)
                .or(() -> withRewrittenElements(placed, change))
                .filter(value ->
                        value.valid() && !value.key().equals(placed.value().key()));
    }

    private Optional<Value> withRewrittenElements(PlacedValue placed, Function<PlacedValue, Optional<Value>> change) {
        var elements = new ArrayList<>(ContainerBuilder.elementsOf(placed.value()));
        boolean changed = false;
        for (int at = 0; at < elements.size(); at++) {
            ContainerBuilder container = containerOf(placed);
            var values = new ArrayList<>(elements.get(at).values());
            boolean other = false;
            for (int part = 0; part < values.size(); part++) {
                Optional<Value> value =
                        rewritten(new PlacedValue(container.parts().get(part), values.get(part)), change);
                values.set(part, value.orElse(values.get(part)));
                other |= value.isPresent();
            }
            Optional<DrawnElement> element = other ? container.element(values) : Optional.empty();
            elements.set(at, element.orElse(elements.get(at)));
            changed |= element.isPresent();
        }
        return changed ? containerOf(placed).valueOf(elements) : Optional.empty();
    }
}
