package org.coverwright.internal.technique.random;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.edge.TermSubstitution;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.jspecify.annotations.Nullable;

/** Makes one container parameter's values from the values of all its elements. Such a value is named by its elements. */
final class ContainerBuilder {

    /**
     * An element, or an entry of a map.
     *
     * @param values one for each of the builder's {@link #parts}
     * @param samples the element, or the key and the value
     * @param valid whether its values are, and it keeps its records' rules of validity
     */
    record DrawnElement(List<Value> values, List<@Nullable Object> samples, boolean valid, String key, String label) {}

    /** The factory of a built value, through which its elements are found again. */
    private record BuiltContainer(ContainerBuilder builder, List<DrawnElement> elements, List<DrawnElement> inOrder)
            implements Value.InstanceFactory {
        @Override
        public Object create() {
            return builder.instanceOf(elements, builder::freshInstances);
        }
    }

    private final NestedModel nested;
    private final ContainerLayout layout;
    private final ModelParameter parameter;
    private final List<Integer> parts;
    private final Term allowed;
    private final Term valid;

    ContainerBuilder(NestedModel nested, ContainerLayout layout) {
        this.nested = nested;
        this.layout = layout;
        this.parameter = nested.parameter(layout.index());
        this.parts = ContainerLayout.partsOf(layout.template());
        this.allowed = withinElement(nested.model().constraints());
        this.valid = withinElement(nested.model().validWhen());
    }

    /** Those of the rules that read nothing but one element, given that it exists. */
    private Term withinElement(List<ModelCondition> rules) {
        PartNesting nesting = nested.model().nesting();
        List<Term> given = nesting.presence(parts.get(0));
        int end = nesting.endOfParts(parts.get(parts.size() - 1));
        return new Term.And(rules.stream()
                .map(rule ->
                        TermSubstitution.replace(rule.term(), test -> given.contains(test) ? Term.Constant.TRUE : test))
                .filter(rule -> rule.variables().stream().allMatch(read -> parts.get(0) <= read && read < end))
                .toList());
    }

    /** The parameters whose domains are those of each element's values. */
    List<Integer> parts() {
        return parts;
    }

    List<ElementLayout> sides() {
        return layout.template();
    }

    RangedDomain sizes() {
        return (RangedDomain) parameter.domain();
    }

    /** The rules that a valid element keeps, over the {@link #parts}. */
    Term rules() {
        return Term.and(allowed, valid);
    }

    /** Whether no two elements may have the same first sample. */
    boolean isDistinct() {
        return sides().size() > 1 ? !sides().get(0).parts().isEmpty() : Set.class.isAssignableFrom(type());
    }

    private Class<?> type() {
        return parameter.type().javaType();
    }

    /** Empty if the values break a constraint, or the element's own code refuses them. */
    Optional<DrawnElement> element(List<Value> chosen) {
        List<Value> values = nested.completed(parts, chosen);
        boolean isValid = values.stream().allMatch(Value::valid);
        if (!nested.model().constraints().isEmpty()
                || !nested.model().validWhen().isEmpty()) {
            ParameterValuation row = ParameterValuation.of(nested.rowWith(parts, values));
            if (!allowed.holds(row)) {
                return Optional.empty();
            }
            isValid &= valid.holds(row);
        }
        try {
            return Optional.of(new DrawnElement(
                    values,
                    instances(values, Value::sample),
                    isValid,
                    values.stream()
                            .map(value -> value.key().length() + ":" + value.key())
                            .collect(Collectors.joining()),
                    text(values, (part, value) -> (value.valid() ? "" : "~") + value.label())));
        } catch (ReflectiveOperationException refused) {
            return Optional.empty();
        }
    }

    private List<@Nullable Object> instances(List<Value> values, Function<Value, @Nullable Object> instanceOf)
            throws ReflectiveOperationException {
        var made = new ArrayList<@Nullable Object>(sides().size());
        Iterator<Value> each = values.iterator();
        for (ElementLayout side : sides()) {
            var instances = new ArrayList<@Nullable Object>(side.parts().size());
            while (instances.size() < side.parts().size()) {
                Value value = each.next();
                instances.add(value.isAbsent() ? value : instanceOf.apply(value));
            }
            made.add(side.maker().make(instances));
        }
        return made;
    }

    private List<@Nullable Object> freshInstances(DrawnElement element) {
        try {
            return instances(element.values(), value -> value.fresh().create());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make " + element.label() + " again for " + parameter.name(), e);
        }
    }

    /** An element as {@code 7} or <code>{qty=7, gift=true}</code>, and a map's entry as {@code key=value}. */
    String text(List<Value> values, BiFunction<Integer, Value, String> textOf) {
        var entry = new StringJoiner("=");
        for (ElementLayout side : sides()) {
            String whole = "any";
            var components = new StringJoiner(", ", "{", "}").setEmptyValue("");
            for (int part : side.parts()) {
                Value value = values.get(parts.indexOf(part));
                String name = nameWithin(side, part);
                if (name.isEmpty()) {
                    whole = textOf.apply(part, value);
                } else if (!value.isAbsent()) {
                    components.add(name + "=" + textOf.apply(part, value));
                }
            }
            entry.add(components.length() > 0 ? components.toString() : whole);
        }
        return entry.toString();
    }

    /** A part's path within its element. It is empty for the element itself. */
    String nameWithin(ElementLayout side, int part) {
        String path = nested.parameter(part).path();
        return path.substring(Math.min(path.length(), side.path().length() + 1));
    }

    /** Empty if there is no such container, because a set's elements or a map's keys are equal. */
    Optional<Value> valueOf(List<DrawnElement> elements) {
        Rational size = Rational.of(elements.size());
        if (elements.isEmpty()) {
            return Optional.of(sizes().valueAt(size));
        }
        Object sample = instanceOf(elements, DrawnElement::samples);
        if (SizedDomains.sizeOf(sample) != elements.size()) {
            return Optional.empty();
        }
        List<DrawnElement> inOrder = sample instanceof SortedSet<?> sorted ? inOrderOf(sorted, elements) : elements;
        boolean isValid = sizes().valid().contains(size)
                && elements.stream().allMatch(DrawnElement::valid)
                && sizes().extras().others().admits(sample).orElse(false);
        Value value = Value.made(
                        inOrder.stream().map(DrawnElement::key).collect(Collectors.joining(",", "elements:", "")),
                        inOrder.stream().map(DrawnElement::label).collect(Collectors.joining(", ", "[", "]")),
                        sample,
                        new BuiltContainer(this, List.copyOf(elements), inOrder))
                .withValidity(isValid);
        return Optional.of(sizes().partitions().stream()
                .filter(each -> each.valid() == isValid && each.members().contains(size))
                .findFirst()
                .map(each -> value.inPartition(each.name()))
                .orElse(value));
    }

    private static List<DrawnElement> inOrderOf(SortedSet<?> sorted, List<DrawnElement> elements) {
        var bySample = new HashMap<@Nullable Object, DrawnElement>();
        elements.forEach(element -> bySample.put(element.samples().get(0), element));
        return sorted.stream().map(each -> requireNonNull(bySample.get(each))).toList();
    }

    private Object instanceOf(List<DrawnElement> elements, Function<DrawnElement, List<@Nullable Object>> instancesOf) {
        if (sides().size() == 1) {
            var items = new ArrayList<@Nullable Object>(elements.size());
            elements.forEach(element -> items.add(instancesOf.apply(element).get(0)));
            return SizedDomains.holding(type(), items);
        }
        // Keys that have nothing to draw are those of an ordinary map.
        Iterator<?> ordinaryKeys = isDistinct()
                ? Collections.emptyIterator()
                : ((Map<?, ?>) sizes().scale().instance().apply(Rational.of(elements.size())))
                        .keySet()
                        .iterator();
        var map = new LinkedHashMap<@Nullable Object, @Nullable Object>();
        for (DrawnElement element : elements) {
            List<@Nullable Object> entry = instancesOf.apply(element);
            map.put(ordinaryKeys.hasNext() ? ordinaryKeys.next() : entry.get(0), entry.get(1));
        }
        return map;
    }

    /** The elements of a value that {@link #valueOf} built. None for any other. */
    static List<DrawnElement> elementsOf(Value container) {
        return container.ownFactory() instanceof BuiltContainer built ? built.elements() : List.of();
    }

    /** As {@link #elementsOf}, in the order in which the container gives them. */
    static List<DrawnElement> shownElementsOf(Value container) {
        return container.ownFactory() instanceof BuiltContainer built ? built.inOrder() : List.of();
    }

    /** Gives the parameters for the container's ends the values that its real first and last element have. */
    void restateEnds(Value container, BiConsumer<Integer, Value> row) {
        List<DrawnElement> elements = shownElementsOf(container);
        if (elements.isEmpty()) {
            return;
        }
        ContainerLayout.PositionParameter position = layout.position();
        if (position != null) {
            // The model has one end of a set at a time. Which it is must follow from the elements alone.
            row.accept(
                    position.index(), (elements.size() % 2 == 1 ? position.atFirst() : position.atLast()).restated());
        }
        restate(layout.first(), elements.get(0), row);
        restate(layout.last(), elements.get(elements.size() - 1), row);
    }

    private void restate(List<ElementLayout> end, DrawnElement element, BiConsumer<Integer, Value> row) {
        List<Integer> targets = ContainerLayout.partsOf(end);
        for (int i = 0; i < targets.size(); i++) {
            if (!element.values().get(i).isAbsent()) {
                nested.put(targets.get(i), element.values().get(i).restated(), row);
            }
        }
    }
}
