package org.coverwright.internal.parameter.source;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ElementFiller;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.SlotOpener;
import org.coverwright.internal.parameter.SlotParts;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.validation.ConstraintKind;

/** Makes valid values that all differ, to fill a set or a map's keys. */
record DistinctElements(SampleValues samples) {
    // Enough for a set with no declared upper size, and for the invalid one past twice that.
    private static final int MOST_TEXTS = 2 * SizedDomains.UNBOUNDED + 1;
    private static final List<String> ALPHABETS =
            List.of("abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789");

    Optional<ElementFiller> of(ValueSlot given) {
        ValueSlot element = given.withValidated(true);
        if (ValueDeclarations.isDeclared(element.element()) || ValueDeclarations.isSealed(element.type())) {
            Optional<ElementFiller> declared =
                    DomainResolver.declared(element, samples).flatMap(domain -> within(domain, element));
            if (ValueDeclarations.takesWholeValues(element.element())) {
                return declared;
            }
            int listed = declared.map(ElementFiller::distinct).orElse(0);
            Optional<ElementFiller> most = ofOneSubtype(element)
                    .filter(each -> each.distinct() > listed)
                    .or(() -> declared)
                    .filter(each -> each.distinct() > 1);
            if (most.isPresent()) {
                return most;
            }
        }
        if (element.type() == UUID.class) {
            return Optional.of(new ElementFiller(
                    null, i -> new UUID(0x123e4567e89b42d3L, 0xa456426614174000L + i), Integer.MAX_VALUE));
        }
        return ElementFiller.of(ValueTypes.of(element.type()))
                .filter(counting -> !ValueDeclarations.isDeclared(element.element()))
                .or(() -> ofObjects(element))
                .or(() -> DomainResolver.declared(element, samples).flatMap(domain -> within(domain, element)));
    }

    /** A sealed type lists one value of each subtype, but a set can hold many values of a single one. */
    private Optional<ElementFiller> ofOneSubtype(ValueSlot element) {
        // Inside an ordinary value, a recursive type would be searched through every order of its subtypes.
        if (!ValueDeclarations.isSealed(element.type())
                || !samples.around().isEmpty()
                || BeanValidation.on(element.element()).stream()
                        .anyMatch(each -> each.kind() != ConstraintKind.NOT_NULL)) {
            return Optional.empty();
        }
        return SlotParts.subtypes(element).stream()
                .filter(subtype -> !subtype.type().isEnum())
                .flatMap(subtype -> ofObjects(subtype.withValidated(true)).stream())
                .max(Comparator.comparingInt(ElementFiller::distinct));
    }

    private Optional<ElementFiller> within(Domain domain, ValueSlot element) {
        // A range of lengths is filled with words, which a container is not: it takes one value of each listed size.
        if (domain instanceof RangedDomain ranged && !SizedDomains.isContainer(element.type())) {
            return Optional.of(ElementFiller.within(ranged));
        }
        var values = new ArrayList<>(domain.representatives().stream()
                .filter(value -> value.valid() && value.sample() != null)
                .toList());
        if (domain instanceof Domain.Listed listed) {
            var texts = new LinkedHashSet<String>();
            values.stream()
                    .map(Value::sample)
                    .filter(String.class::isInstance)
                    .forEach(text -> texts.add((String) text));
            variations(texts, listed.others()).forEach(text -> values.add(ValueLabels.constant(text)));
        }
        return values.isEmpty()
                ? Optional.empty()
                : Optional.of(new ElementFiller(
                        null,
                        i -> requireNonNull(
                                values.get(i % values.size()).fresh().create()),
                        values.size()));
    }

    /** Further valid texts, each of which has another letter or digit in one place than a text that is known. */
    private static List<String> variations(Set<String> known, ValidityTest validity) {
        var found = new ArrayList<>(known);
        int first = found.size();
        for (int next = 0; next < found.size() && found.size() < MOST_TEXTS; next++) {
            String text = found.get(next);
            for (int at = 0; at < text.length() && found.size() < MOST_TEXTS; at++) {
                char replaced = text.charAt(at);
                for (char other : ALPHABETS.stream()
                        .filter(each -> each.indexOf(replaced) >= 0)
                        .findFirst()
                        .orElse("")
                        .toCharArray()) {
                    String varied = text.substring(0, at) + other + text.substring(at + 1);
                    if (known.add(varied) && validity.admits(varied).orElse(false)) {
                        found.add(varied);
                    }
                }
            }
        }
        return found.subList(first, found.size());
    }

    /**
     * Ordinary objects that differ in one component: of those that {@code equals} reads, the one with most values. A rule
     * between components could be broken so.
     */
    private Optional<ElementFiller> ofObjects(ValueSlot element) {
        if (samples.around().contains(element.type())
                || samples.ordinary(element).isEmpty()) {
            return Optional.empty();
        }
        ValueSlot object = SlotOpener.components(element).annotatedAs(element).withClosedComponents();
        if (RuleAnnotations.hasRules(object)) {
            return Optional.empty();
        }
        SampleValues inside = samples.inside(element.type());
        // A default may break its field's constraints, so a declared part always gets a value of ours.
        var ordinary = new HashMap<String, Value>();
        object.components().stream()
                .filter(ValueSlot::varies)
                .forEach(part -> inside.ordinary(part).ifPresent(value -> ordinary.put(part.path(), value)));
        return object.components().stream()
                .flatMap(component -> new DistinctElements(inside)
                        .of(component).stream()
                                .map(values -> new ElementFiller(
                                        null,
                                        i -> inside.made(
                                                object,
                                                with(
                                                        ordinary,
                                                        component,
                                                        values.nth().apply(i))),
                                        values.distinct())))
                .sorted(Comparator.comparingInt(ElementFiller::distinct).reversed())
                .filter(DistinctElements::areToldApart)
                .findFirst();
    }

    private static Map<String, Value> with(Map<String, Value> parts, ValueSlot component, Object value) {
        var changed = new HashMap<>(parts);
        changed.put(component.path(), Value.constant("", "", value));
        return changed;
    }

    /** A class's {@code equals} may ignore the component in which the objects differ. */
    private static boolean areToldApart(ElementFiller objects) {
        return objects.distinct() < 2
                || !objects.nth().apply(0).equals(objects.nth().apply(1));
    }
}
