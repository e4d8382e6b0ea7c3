package org.coverwright.internal.technique.random;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.expression.InputModel;
import org.jspecify.annotations.Nullable;

/** A model as random testing sees it: its containers hold any elements, and the parameters for their ends only repeat those. */
public final class NestedModel {

    private final InputModel model;
    private final Map<Integer, ContainerBuilder> containers = new HashMap<>();
    private final List<Value> nominal;

    public NestedModel(InputModel model, List<ContainerLayout> layouts) {
        this.model = model;
        this.nominal = model.parameters().stream()
                .map(each -> each.domain().nominalValue())
                .toList();
        layouts.forEach(layout -> containers.put(layout.index(), new ContainerBuilder(this, layout)));
    }

    public InputModel model() {
        return model;
    }

    ModelParameter parameter(int index) {
        return model.parameters().get(index);
    }

    Value nominal(int index) {
        return nominal.get(index);
    }

    /** The parameter's value for a plain instance. Empty unless it is known to be valid, and lies on the range's steps. */
    Optional<Value> validValue(int index, Object instance) {
        ModelParameter parameter = parameter(index);
        if (!parameter.type().javaType().isInstance(instance)) {
            return Optional.empty();
        }
        if (parameter.domain() instanceof RangedDomain range) {
            Rational position = range.positionOf(instance);
            boolean fits = position != null
                    && range.scale().holds(position)
                    && range.extras().others().admits(instance).orElse(false);
            return fits ? Optional.of(range.valueOf(instance)).filter(Value::valid) : Optional.empty();
        }
        var listed = (Domain.Listed) parameter.domain();
        return listed.find(instance, parameter.type())
                .or(() -> instance instanceof String text ? listed.unlisted(text) : Optional.empty())
                .filter(Value::valid);
    }

    /** Null for a parameter that is no container, or whose elements have nothing to vary. */
    @Nullable
    ContainerBuilder containerAt(int index) {
        return containers.get(index);
    }

    /** Puts a value into a row of the model, and with it the ends of a container that was built from its elements. */
    public void put(int index, Value value, BiConsumer<Integer, Value> row) {
        row.accept(index, value);
        ContainerBuilder container = containers.get(index);
        if (container != null) {
            container.restateEnds(value, row);
        }
    }

    /** A row with another value. The parts that this has, and the old one had not, are nominal. */
    List<Value> rowWith(List<Value> old, int index, Value value) {
        var row = new ArrayList<>(old);
        for (int part = index + 1; part < model.nesting().endOfParts(index); part++) {
            if (row.get(part).isAbsent() || row.get(part).isRestated()) {
                row.set(part, nominal(part));
            }
        }
        put(index, value, row::set);
        return row;
    }

    /** The nominal row of the whole model, with these values put into it. */
    List<Value> rowWith(List<Integer> parts, List<Value> values) {
        var row = new ArrayList<>(nominal);
        for (int i = 0; i < parts.size(); i++) {
            if (!values.get(i).isAbsent()) {
                put(parts.get(i), values.get(i), row::set);
            }
        }
        return row;
    }

    /** An element's values, absent for each part that it does not have, and nominal for one that it has and that was absent. */
    List<Value> completed(List<Integer> parts, List<Value> chosen) {
        var values = new ArrayList<Value>(parts.size());
        for (int part : parts) {
            int holder = parts.indexOf(model.nesting().holderOf(part));
            Value value = chosen.get(values.size());
            values.add(
                    holder >= 0 && !hasPart(values.get(holder), part)
                            ? Value.ABSENT
                            : value.isAbsent() ? ordinary(part) : value);
        }
        return values;
    }

    /** The nominal value, or for a container the least valid one, built from such elements. */
    private Value ordinary(int part) {
        ContainerBuilder container = containers.get(part);
        if (container == null) {
            return nominal.get(part);
        }
        int least = (int)
                requireNonNull(container.sizes().stretches().get(0).lower()).toLong();
        return container
                .element(Collections.nCopies(container.parts().size(), Value.ABSENT))
                .flatMap(element -> container.valueOf(Collections.nCopies(least, element)))
                .orElse(nominal.get(part));
    }

    /** Whether this value of a part's holder has the part. */
    boolean hasPart(Value holder, int part) {
        return !holder.isAbsent() && model.nesting().conditionOf(part).holds(index -> holder.sample());
    }
}
