package org.coverwright.internal.parameter.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ElementFiller;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.SlotOpener;
import org.coverwright.internal.parameter.ValueSlot;

/** Makes ordinary objects of one class that all differ by its {@code equals}, from distinct values of their components. */
record DistinctObjects(DistinctElements elements) {

    private record VariedComponent(ValueSlot slot, ElementFiller values) {}

    Optional<ElementFiller> of(ValueSlot element) {
        SampleValues samples = elements.samples();
        Value ordinary = samples.around().contains(element.type())
                ? null
                : samples.ordinary(element).orElse(null);
        if (ordinary == null || ordinary.sample() == null) {
            return Optional.empty();
        }
        ValueSlot object = SlotOpener.components(element).annotatedAs(element);
        var inside = new DistinctElements(samples.inside(element.type()), elements.needed());
        if (object.components().isEmpty()) {
            return element.type().isRecord()
                    ? Optional.of(new ElementFiller(null, i -> inside.samples().made(object, Map.of()), 1, true))
                    : Optional.empty();
        }
        return Optional.of(
                RuleAnnotations.hasRules(object)
                        ? obeyingRules(object, inside)
                        : combined(object.withClosedComponents(), inside));
    }

    /** Every combination of the components that {@code equals} reads. The one with most values changes fastest. */
    private static ElementFiller combined(ValueSlot object, DistinctElements inside) {
        // A default may break its field's constraints, so a declared part always gets a value of ours.
        var ordinary = new HashMap<String, Value>();
        var varied = new ArrayList<VariedComponent>();
        for (ValueSlot part : object.components()) {
            if (part.varies()) {
                inside.samples().ordinary(part).ifPresent(value -> ordinary.put(part.path(), value));
            }
            inside.of(part).ifPresent(values -> varied.add(new VariedComponent(part, values)));
        }
        varied.sort(Comparator.comparingInt((VariedComponent each) -> each.values.distinct())
                .reversed());
        boolean exhaustive = varied.size() == object.components().size();
        var digits = new ArrayList<VariedComponent>();
        long count = 1;
        for (VariedComponent component : varied) {
            List<VariedComponent> alone = List.of(component);
            if (count > inside.sought()) {
                exhaustive = false;
                break;
            } else if (component.values.distinct() < 2
                    || !made(object, ordinary, alone, 0, inside).equals(made(object, ordinary, alone, 1, inside))) {
                digits.add(component);
                count = Math.min(Integer.MAX_VALUE, count * component.values.distinct());
                exhaustive &= component.values.exhaustive();
            }
        }
        boolean byIdentity =
                !made(object, ordinary, digits, 0, inside).equals(made(object, ordinary, digits, 0, inside));
        return new ElementFiller(
                null,
                i -> made(object, ordinary, digits, i, inside),
                byIdentity ? Integer.MAX_VALUE : (int) count,
                exhaustive);
    }

    private static Object made(
            ValueSlot object,
            Map<String, Value> ordinary,
            List<VariedComponent> digits,
            int index,
            DistinctElements inside) {
        var parts = new HashMap<>(ordinary);
        int rest = index;
        for (VariedComponent digit : digits) {
            parts.put(
                    digit.slot.path(),
                    Value.constant("", "", digit.values.nth().apply(rest % digit.values.distinct())));
            rest /= digit.values.distinct();
        }
        return inside.samples().made(object, parts);
    }

    /** A filler's element that is made for each case, so that a moment keeps its distance from the object's other moments. */
    private static Value madeAnew(ElementFiller values, int index) {
        Value sample = ValueLabels.constant(values.nth().apply(index));
        return Value.made(
                sample.key(),
                sample.label(),
                sample.sample(),
                () -> values.nth().apply(index));
    }

    /** Gives each leaf in turn its distinct values, and lets the solver fit the other leaves to the rules. */
    private static ElementFiller obeyingRules(ValueSlot object, DistinctElements inside) {
        SampleValues samples = inside.samples();
        List<ValueSlot> leaves = object.leaves().toList();
        var rules = new RuledSamples(object, samples.ordinaryOrNull(leaves).orElseThrow(), samples);
        var found = new ArrayList<>(List.of(SampleValues.byPath(leaves, rules.nearest())));
        var instances = new HashSet<>(List.of(samples.made(object, found.get(0))));
        for (int leaf = 0; leaf < leaves.size() && found.size() < inside.sought(); leaf++) {
            ElementFiller values = inside.of(leaves.get(leaf)).orElse(null);
            long tries = values == null ? 0 : Math.min(values.distinct(), 4L * inside.sought());
            for (int i = 0; values != null && i < tries && found.size() < inside.sought(); i++) {
                rules.nearestWith(leaf, madeAnew(values, i))
                        .map(solution -> SampleValues.byPath(leaves, solution))
                        .filter(parts -> instances.add(samples.made(object, parts)))
                        .ifPresent(found::add);
            }
        }
        return new ElementFiller(null, i -> samples.made(object, found.get(i % found.size())), found.size());
    }
}
