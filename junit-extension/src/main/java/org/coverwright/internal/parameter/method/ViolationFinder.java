package org.coverwright.internal.parameter.method;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.coverwright.Characters;
import org.coverwright.Violation;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.parameter.CollectionEnd;
import org.coverwright.internal.parameter.InstanceValidation;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.SlotContent;
import org.coverwright.internal.parameter.ValidatorRules;
import org.coverwright.internal.parameter.ValueAssembler;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.validation.ClockValues;
import org.coverwright.internal.parameter.validation.ConstraintBreach;
import org.coverwright.internal.parameter.validation.PropertyPath;
import org.jspecify.annotations.Nullable;

/**
 * Says what makes an invalid case invalid. It judges the values' samples, since the test may have changed its arguments. Only a map's
 * key is read from the case's own instances, since a path shows it and two instances may read differently.
 */
public final class ViolationFinder {
    private final TestMethod method;
    private final Function<ValueSlot, Value> valueOf;
    private final Function<ValueSlot, @Nullable Object> instanceInCase;
    private final List<Finding> ofValues = new ArrayList<>();
    private final List<Finding> ofWholes = new ArrayList<>();
    private final List<PlacedObject> objects = new ArrayList<>();

    /** @param order that of the constraint's group, since a sequence of groups reports only the first that fails */
    private record Finding(Violation violation, int order) {
        static Finding of(ConstraintBreach breach) {
            return new Finding(
                    new Violation(breach.path(), breach.constraint().name()),
                    breach.constraint().order());
        }
    }

    private record PlacedObject(ValueSlot slot, PropertyPath path) {}

    /**
     * @param valueOf gives the case's value for a part, or {@link Value#ABSENT}
     * @param instanceInCase gives the instance that the test has of that value
     */
    ViolationFinder(
            TestMethod method,
            Function<ValueSlot, Value> valueOf,
            Function<ValueSlot, @Nullable Object> instanceInCase) {
        this.instanceInCase = instanceInCase;
        this.method = method;
        this.valueOf = valueOf;
    }

    /** For a model that no method declares: the first invalid input, which the model's list of values marks so. */
    public static Optional<Violation> ofInputs(Case testCase) {
        return testCase.valid()
                ? Optional.empty()
                : Optional.of(testCase.inputs().stream()
                        .filter(input -> !input.value().valid())
                        .findFirst()
                        .map(input -> new Violation(input.parameter(), "Values"))
                        .orElseGet(() -> new Violation("", testCase.title())));
    }

    /** @param brokenRules gives the rules of validity that the case breaks */
    Optional<Violation> find(Case testCase, Supplier<List<ModelCondition>> brokenRules) {
        if (testCase.valid()) {
            return Optional.empty();
        }
        method.signature().fillable().forEach(slot -> visit(slot, PropertyPath.ofParameter(slot.path())));
        ofValues.addAll(ofWholes);
        return ofValues.stream()
                .min(Comparator.comparingInt(Finding::order))
                .map(Finding::violation)
                .or(() -> brokenRules.get().stream().findFirst().map(rule -> ofRule(rule, testCase)))
                .or(() -> ofInputs(testCase));
    }

    private void visit(ValueSlot slot, PropertyPath path) {
        // An object that is always there has no value of its own, though one of its parts may have its name.
        boolean alwaysThere =
                !slot.components().isEmpty() && slot.validityOfNull().isEmpty();
        Value own = alwaysThere ? Value.ABSENT : valueOf.apply(slot);
        if (!own.valid()) {
            ofValues.add(ofInvalidValue(slot, own, path));
        }
        if (hasNoParts(slot)) {
            return;
        } else if (!own.isAbsent() && own.sample() == null) {
            addWhole(slot, null, path);
            return;
        }
        if (ValidatorRules.applyTo(slot)) {
            assembled(slot, this::sampleOf).ifPresent(instance -> addWhole(slot, instance, path));
        }
        if (!slot.components().isEmpty()) {
            objects.add(new PlacedObject(slot, path));
        }
        slot.components().forEach(component -> visit(component, path.property(component.propertyName())));
        for (SlotContent content : slot.contents()) {
            if (content.role() != SlotContent.ContentRole.POSITION && !hasNoParts(content.slot())) {
                visit(content.slot(), pathOf(content, slot, path));
            }
        }
    }

    private boolean hasNoParts(ValueSlot slot) {
        return slot.parts().allMatch(part -> valueOf.apply(part).isAbsent());
    }

    private void addWhole(ValueSlot slot, @Nullable Object instance, PropertyPath path) {
        new InstanceValidation(method.userCode())
                .checkWhole(slot, instance, path)
                .breaches()
                .forEach(breach -> ofWholes.add(Finding.of(breach)));
    }

    private PropertyPath pathOf(SlotContent content, ValueSlot holder, PropertyPath path) {
        if (content.role() == SlotContent.ContentRole.SUBTYPE) {
            return path;
        } else if (content.role() == SlotContent.ContentRole.PRESENT) {
            return path.present();
        }
        Object container = assembled(holder, this::sampleOf)
                .or(() -> Optional.ofNullable(valueOf.apply(holder).sample()))
                .orElseThrow();
        int index = content.end() == CollectionEnd.FIRST ? 0 : SizedDomains.sizeOf(container) - 1;
        boolean key = content.role() == SlotContent.ContentRole.FIRST_KEY
                || content.role() == SlotContent.ContentRole.LAST_KEY;
        if (!(container instanceof Map<?, ?> sample)) {
            return path.element(holder.type(), container, index);
        }
        Map<?, ?> map =
                assembled(holder, instanceInCase).orElse(null) instanceof Map<?, ?> own && own.size() == sample.size()
                        ? own
                        : sample;
        return path.entry(new ArrayList<>(map.keySet()).get(index), key);
    }

    /** Empty if an object's own code refuses its values. */
    private Optional<Object> assembled(ValueSlot slot, Function<ValueSlot, @Nullable Object> instanceOf) {
        try {
            return Optional.ofNullable(new ValueAssembler(instanceOf, method::ordinaryFor).assemble(slot));
        } catch (ValueAssembler.AssemblyRefused refused) {
            return Optional.empty();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make " + slot.name(), e);
        }
    }

    /** The sample serves, since a fresh instance may be a resource that someone would have to close. */
    private @Nullable Object sampleOf(ValueSlot part) {
        Value value = valueOf.apply(part);
        return value.isAbsent() ? value : sampleOf(value);
    }

    /** The sample of "today" may be yesterday by now, so a moment is made again. */
    private static @Nullable Object sampleOf(Value value) {
        return ClockValues.isRelative(value) ? value.fresh().create() : value.sample();
    }

    private Finding ofInvalidValue(ValueSlot slot, Value value, PropertyPath path) {
        InstanceValidation validation = new InstanceValidation(method.userCode()).checkAll(slot, sampleOf(value), path);
        return validation.breaches().stream()
                .map(Finding::of)
                .min(Comparator.comparingInt(Finding::order))
                .or(() -> validation.suspects().findFirst().map(Finding::of))
                .orElseGet(() -> new Finding(new Violation(path.ofValue(), declarationOf(slot)), 0));
    }

    /** The name of our own annotation that makes a value of the slot invalid. */
    private static String declarationOf(ValueSlot slot) {

        return ValueDeclarations.sourcesOn(slot.element()).stream()
                .min(Comparator.comparing(Characters.class::isInstance))
                .map(source -> source.annotationType().getSimpleName())
                .orElse(ValueDeclarations.partitions(slot.element()).isEmpty() ? "Values" : "Partition");
    }

    /** A record's own rule lies where that record does. */
    private Violation ofRule(ModelCondition rule, Case testCase) {
        List<String> read = rule.term().variables().stream()
                .mapToObj(index -> testCase.inputs().get(index).parameter())
                .toList();
        String path = objects.stream()
                .filter(object -> rule.place().equals(RuleAnnotations.placeOfValidWhen(object.slot())))
                .filter(object -> object.slot().parts().anyMatch(part -> read.contains(part.name())))
                .reduce((outer, inner) -> inner)
                .map(object -> object.path().ofObject())
                .orElse("");
        return new Violation(path, rule.text());
    }
}
