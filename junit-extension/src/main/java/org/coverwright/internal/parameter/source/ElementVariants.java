package org.coverwright.internal.parameter.source;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.SlotOpener;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.NestedValues;
import org.coverwright.internal.parameter.reflection.KotlinConstructs;
import org.jspecify.annotations.Nullable;

/**
 * Tries what is declared of a container's elements, one value at a time. Each variant is an ordinary container in which one
 * element has one of its declared values, valid or invalid, or breaks one {@code @ValidWhen}.
 */
public final class ElementVariants {
    /** How the key of each variant starts. */
    public static final String KEY = "holding:";

    private final SampleValues samples;

    ElementVariants(SampleValues samples) {
        this.samples = samples;
    }

    /** Of a collection, a map or an array. Each has the least valid size that holds an element. */
    List<Value> ofContainer(ValueSlot slot, RangedDomain sizes) {
        Optional<Rational> size = sizes.stretchesWithin(IntervalSet.of(Interval.closed(Rational.ONE, null))).stream()
                .findFirst()
                .map(stretch -> requireNonNull(stretch.lower()));
        if (size.isEmpty() || SizedDomains.isText(slot.type())) {
            return List.of();
        }
        var variants = new ArrayList<Value>();
        List<ValueSlot> elements = SlotOpener.elements(slot);
        for (int i = 0; i < elements.size(); i++) {
            boolean key = SizedDomains.isMap(slot.type()) && i == 0;
            // @Valid on the container itself is the older way to reach its elements, or a map's values.
            boolean cascaded = BeanValidation.cascades(elements.get(i).element())
                    || (!key && BeanValidation.cascades(slot.element()));
            for (Value element : of(elements.get(i), cascaded)) {
                Value sound = sizes.valueAt(size.get());
                if (element.sample() == null
                        && (sound.sample() instanceof SortedSet || sound.sample() instanceof Deque)) {
                    continue; // These refuse null.
                }
                Value.Factory fresh = () -> withLast(
                        requireNonNull(sound.fresh().create()),
                        key,
                        element.fresh().create());
                Object sample = fresh.create();
                // A set that shrinks held the element already, and might now break its size too.
                if (size.get().equals(sizes.positionOf(sample))) {
                    String label = "<holding " + (key ? "the key " : "") + element.label() + ">";
                    variants.add(Value.made(KEY + i + element.key(), label, sample, fresh)
                            .withValidity(element.valid()));
                }
            }
        }
        return variants;
    }

    /** All values of an {@code Optional} whose content has constraints. A validator checks the empty one as null. */
    List<Value> ofOptional(ValueSlot slot) {
        ValueSlot content = SlotOpener.elements(slot).get(0);
        var values = new ArrayList<Value>();
        boolean cascaded = BeanValidation.cascades(content.element()) || BeanValidation.cascades(slot.element());
        boolean mayBeEmpty = true;
        for (Value held : Stream.concat(samples.ordinary(content).stream(), of(content, cascaded).stream())
                .toList()) {
            if (held.sample() == null) {
                mayBeEmpty = held.valid();
            } else {
                Value.Factory fresh = () -> Optional.ofNullable(held.fresh().create());
                values.add(Value.made(
                                KEY + held.key(), "Optional[" + held.label() + "]", Optional.of(held.sample()), fresh)
                        .withValidity(held.valid()));
            }
        }
        values.add(Value.constant(Optional.class.getName(), "Optional.empty", Optional.empty())
                .withValidity(mayBeEmpty));
        return values;
    }

    /** An element's declared values, other than the ordinary one. */
    private List<Value> of(ValueSlot element, boolean cascaded) {
        List<ValueSlot> components = ValueDeclarations.takesWholeValues(element.element())
                ? List.of()
                : SlotOpener.components(element.type(), element.genericType(), element.path(), samples.around());
        if (components.isEmpty()) {
            // Whether Kotlin's element type has a ? cannot be seen here.
            return ofLeaf(element, cascaded).stream()
                    .filter(value ->
                            value.sample() != null || !value.valid() || !KotlinConstructs.compiled(element.owner()))
                    .toList();
        }
        var variants = new ArrayList<Value>();
        if (BeanValidation.on(element.element()).stream().anyMatch(BeanValidation::isNotNull)) {
            variants.add(ValueLabels.constant(null).withValidity(false));
        }
        ValueSlot whole = element.withComponents(components);
        variants.addAll(new ElementVariants(samples.inside(element.type()))
                .ofObject(cascaded ? whole : whole.withValidated(false)));
        return variants;
    }

    private List<Value> ofLeaf(ValueSlot leaf, boolean cascaded) {
        if (!leaf.validated() && !ValueDeclarations.takesWholeValues(leaf.element())) {
            return List.of();
        }
        Optional<Domain> domain = Optional.empty();
        boolean reached = cascaded || BeanValidation.reachesElements(leaf.element());
        if (ValueDeclarations.isDeclared(leaf.element())) {
            domain = DomainResolver.declared(leaf, samples);
        } else if (reached && leaf.type() == Optional.class) {
            domain = Optional.of(new Domain.Listed(ofOptional(leaf)));
        } else if (reached && SizedDomains.isSized(leaf.type()) && samples.canFill(leaf)) {
            return samples.sized(leaf, IntervalSet.of(Interval.ALL)).extras().values();
        }
        return domain.stream()
                .flatMap(values -> values.representatives().stream()
                        .filter(value ->
                                !value.key().equals(values.nominalValue().key())))
                .toList();
    }

    private List<Value> ofObject(ValueSlot whole) {
        List<ValueSlot> leaves = whole.leaves().toList();
        List<List<Value>> declared = leaves.stream()
                .map(leaf -> ofLeaf(leaf, BeanValidation.cascades(leaf.element())))
                .toList();
        List<ValueSlot> objects =
                whole.tree().filter(slot -> !slot.components().isEmpty()).toList();
        boolean ruled = objects.stream().anyMatch(object -> RuleAnnotations.hasRules(object.type()));
        if (!ruled && objects.size() == 1 && declared.stream().allMatch(List::isEmpty)) {
            return List.of();
        }
        var rules =
                new RuledSamples(whole, leaves.stream().map(samples::required).toList(), samples);
        List<Value> ordinary =
                ruled ? rules.nearest() : leaves.stream().map(samples::required).toList();
        var variants = new ArrayList<Value>();
        for (int i = 0; i < leaves.size(); i++) {
            for (Value value : declared.get(i)) {
                var parts = new ArrayList<>(ordinary);
                parts.set(i, value);
                String name = nameWithin(whole, leaves.get(i)) + "=";
                made(
                                whole,
                                ruled ? rules.around(i, value) : new SolverAnswer.Found(parts),
                                rules,
                                null,
                                name + value.key(),
                                name + value.label())
                        .ifPresent(variant -> variants.add(variant.withValidity(value.valid())));
            }
        }
        for (ModelCondition rule : rules.validWhen()) {
            String label = "a breach of " + DisplayText.quote(rule.text());
            made(whole, rules.breaking(rule), rules, null, label + rule.term().variables(), label)
                    .ifPresent(variant -> variants.add(variant.withValidity(false)));
        }
        for (ValueSlot inner : objects.subList(1, objects.size())) {
            String label = nameWithin(whole, inner) + "=null";
            NestedValues.validityOfNull(inner)
                    .flatMap(valid -> made(whole, new SolverAnswer.Found(ordinary), rules, inner, label, label)
                            .map(variant -> variant.withValidity(valid)))
                    .ifPresent(variants::add);
        }
        return variants;
    }

    private static String nameWithin(ValueSlot whole, ValueSlot part) {
        return part.path().substring(whole.path().length() + 1);
    }

    /** @param absent the object inside it that is null, if one is */
    private Optional<Value> made(
            ValueSlot whole,
            SolverAnswer answer,
            RuledSamples rules,
            @Nullable ValueSlot absent,
            String key,
            String label) {
        String item = whole.path() + " holding " + label;
        if (!(answer instanceof SolverAnswer.Found found)) {
            if (answer instanceof SolverAnswer.Impossible) {
                samples.gaps()
                        .ruleOut(
                                item,
                                "no valid values of the other components go with it under "
                                        + ModelCondition.texts(rules.allRules()));
            } else {
                samples.gaps().leaveUndecided(item);
            }
            return Optional.empty();
        }
        try {
            Object sample = assemble(whole, found.values().iterator(), absent);
            return Optional.of(Value.made(key, label, sample, () -> {
                try {
                    return assemble(whole, found.values().iterator(), absent);
                } catch (ReflectiveOperationException e) {
                    throw whole.place()
                            .error(
                                    whole.type().getSimpleName() + " refused values that it took before: "
                                            + e.getCause(),
                                    "Let its constructor depend on nothing but its arguments.",
                                    e);
                }
            }));
        } catch (InvocationTargetException e) {
            samples.gaps().ruleOut(item, "the constructor throws " + e.getCause());
            return Optional.empty();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + whole.type().getName(), e);
        }
    }

    private static @Nullable Object assemble(ValueSlot slot, Iterator<Value> leaves, @Nullable ValueSlot absent)
            throws ReflectiveOperationException {
        if (slot.components().isEmpty()) {
            return leaves.next().fresh().create();
        }
        var parts = new ArrayList<@Nullable Object>();
        for (ValueSlot component : slot.components()) {
            parts.add(assemble(component, leaves, absent));
        }
        return slot.equals(absent) ? null : slot.assemble(parts);
    }

    @SuppressWarnings("unchecked") // Sizes makes mutable containers of Object.
    private static Object withLast(Object container, boolean key, @Nullable Object element) {
        if (container instanceof Map) {
            var map = (Map<@Nullable Object, @Nullable Object>) container;
            Object last = map.keySet().toArray()[map.size() - 1];
            Object held = map.remove(last);
            map.put(key ? element : last, key ? held : element);
        } else if (container instanceof Collection) {
            var collection = (Collection<@Nullable Object>) container;
            List<@Nullable Object> items = new ArrayList<>(collection);
            items.set(items.size() - 1, element);
            collection.clear();
            collection.addAll(items);
        } else {
            Array.set(container, Array.getLength(container) - 1, element);
        }
        return container;
    }
}
