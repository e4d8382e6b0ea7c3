package org.coverwright.internal.parameter.source;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Currency;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ElementFiller;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.ContainerEnds;
import org.coverwright.internal.parameter.DomainReader;
import org.coverwright.internal.parameter.PartScope;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.SlotOpener;
import org.coverwright.internal.parameter.SlotParts;
import org.coverwright.internal.parameter.TestDeclaration;
import org.coverwright.internal.parameter.ValueAssembler;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * Makes ordinary valid values of any slot's type: for a collection's elements, and for a sealed type's subtypes.
 *
 * @param around the types that are being made, which must not need themselves
 */
public record SampleValues(TestDeclaration method, List<Class<?>> around) implements DomainReader.DomainContext {

    private static final List<Object> ORDINARY = List.of(
            new UUID(0x123e4567e89b42d3L, 0xa456426614174000L),
            Locale.US,
            URI.create("urn:example:a"),
            Currency.getInstance("EUR"),
            ZoneOffset.UTC,
            Period.ofDays(10),
            StandardCharsets.UTF_8);

    /** The constants of an enum, a value of each subtype of a sealed type, or else one ordinary value if there is one. */
    List<Value> few(ValueSlot slot, boolean required) {
        List<Object> constants = ValueTypes.of(slot.type()).constants();
        if (!constants.isEmpty()) {
            return constants.stream().map(ValueLabels::constant).toList();
        }
        if (!ValueDeclarations.isSealed(slot.type())) {
            ValueSlot bare = slot.inner("", slot.genericType(), Object.class);
            return required ? List.of(required(bare)) : ordinary(bare).stream().toList();
        }
        var values = new ArrayList<Value>();
        for (ValueSlot subtype : subtypes(slot)) {
            String name = subtype.type().getSimpleName();
            boolean varied = slot.contents().stream()
                    .anyMatch(content -> content.slot().type() == subtype.type()
                            && content.slot().varies());
            if (subtype.type().isEnum()) {
                values.addAll(few(subtype, true));
            } else {
                Value value = required(subtype).inPartition(name);
                values.add(varied ? value.withLabel(name) : value);
            }
        }
        if (values.isEmpty()) {
            throw slot.place()
                    .error(
                            "every subtype of " + slot.type().getSimpleName() + " contains itself",
                            "Supply the values with @ValuesFrom.");
        }
        return values;
    }

    /** Inside an ordinary value one subtype is enough, and the flattest is the one that ends a recursion. */
    private List<ValueSlot> subtypes(ValueSlot slot) {
        List<ValueSlot> all = SlotParts.subtypes(slot);
        return around.isEmpty()
                ? all
                : all.stream()
                        .filter(each -> !around.contains(each.type()))
                        .min(Comparator.comparing(SampleValues::branches))
                        .stream()
                        .toList();
    }

    private static long branches(ValueSlot subtype) {
        return ObjectRecipe.fields(subtype.type()).stream()
                .filter(field -> ValueDeclarations.isSealed(field.getType()))
                .count();
    }

    /** The empty {@code Optional}, which a validator checks as it would null, and one that holds an ordinary value. */
    List<Value> optionals(ValueSlot slot) {
        ValueSlot content = SlotParts.elements(slot).get(0);
        var values = new ArrayList<Value>();
        ordinary(content)
                .filter(held -> held.sample() != null)
                .ifPresent(held -> values.add(Value.made(
                        "present",
                        "present",
                        Optional.of(requireNonNull(held.sample())),
                        () -> Optional.ofNullable(held.fresh().create()))));
        values.add(Value.constant("empty", "empty", Optional.empty())
                .withValidity(!slot.validated() || !BeanValidation.forbidsNull(content.element())));
        return values;
    }

    Value required(ValueSlot slot) {
        return ordinary(slot)
                .orElseThrow(() -> slot.place()
                        .error(
                                "no value of type " + slot.type().getSimpleName() + " can be made",
                                "Supply the parameter's values with @ValuesFrom."));
    }

    /** A value that keeps its constraints, whether or not a validator would check them. Empty if none can be made. */
    public Optional<Value> ordinary(ValueSlot given) {
        ValueSlot slot = given.withValidated(true);
        Class<?> type = slot.type();
        if (around.contains(type)) {
            return Optional.empty();
        }
        boolean whole = ValueDeclarations.takesWholeValues(slot.element())
                || BeanValidation.requiresNull(slot.element())
                || ValueTypes.of(type).scale() != null
                || ValueDeclarations.isSealed(type);
        if (!whole && isPutTogether(slot)) {
            return assembled(SlotOpener.components(slot).annotatedAs(slot));
        }
        Optional<Domain> domain = DomainResolver.declared(slot, this);
        if (domain.isEmpty() && ValueTypes.of(type).scale() != null) {
            domain = Optional.of(Domain.of(ValueTypes.of(type)));
        } else if (domain.isEmpty() && SizedDomains.isSized(type)) {
            // An empty collection needs no elements, so a type may hold a list of itself.
            domain = Optional.of(
                    SizedDomains.isText(type) || type == EnumSet.class
                            ? sized(slot, IntervalSet.of(Interval.ALL))
                            : new RangedDomain(emptyOnly(slot), IntervalSet.of(Interval.ALL)));
        }
        return domain.map(Domain::nominalValue)
                .or(() -> ORDINARY.stream()
                        .filter(type::isInstance)
                        .findFirst()
                        .map(value -> Value.constant(type.getName(), value.toString(), value)))
                .or(() -> ObjectRecipe.of(type)
                        .filter(recipe ->
                                recipe.properties().isEmpty() && !type.getName().startsWith("java."))
                        .flatMap(recipe -> assembled(slot)));
    }

    /** A library's class is not filled field by field: its fields are its own affair. */
    private static boolean isPutTogether(ValueSlot slot) {
        Class<?> type = slot.type();
        return !type.getName().startsWith("java.")
                && (RecordTypes.isRecord(type)
                        || ValueDeclarations.declaresWithin(type)
                        || PartScope.of(slot.element()).hasInputsBelow()
                        || (ObjectRecipe.of(type).isPresent()
                                && organisationOf(type).equals(organisationOf(slot.owner()))));
    }

    private static List<String> organisationOf(Class<?> type) {
        return Stream.of(type.getPackageName().split("\\.", -1)).limit(2).toList();
    }

    private static NumberScale emptyOnly(ValueSlot slot) {
        var none = new ElementFiller(null, i -> i, 0);
        NumberScale scale = SizedDomains.isMap(slot.type())
                ? SizedDomains.ofMap(none, none)
                : SizedDomains.ofCollection(slot.type(), none);
        return scale.within(Interval.point(Rational.ZERO));
    }

    /** For the components of a value of this type. */
    SampleValues inside(Class<?> type) {
        return new SampleValues(
                method, Stream.concat(around.stream(), Stream.of(type)).toList());
    }

    /** A new ordinary instance, or else null or zero. */
    private @Nullable Object instanceFor(ValueSlot part) {
        Optional<Value> value = ordinary(part);
        return value.isPresent() ? value.get().fresh().create() : ObjectRecipe.zeroOf(part.type());
    }

    private Optional<Value> assembled(ValueSlot whole) {
        boolean ruled = whole.tree().anyMatch(RuleAnnotations::hasRules);
        // What a class does not declare is left to its defaults, but a Java record has none.
        List<ValueSlot> slots = ruled
                ? whole.leaves().toList()
                : whole.components().stream()
                        .filter(part -> whole.type().isRecord() || part.varies())
                        .toList();
        SampleValues inside = inside(whole.type());
        List<Value> nominal = inside.ordinaryOrNull(slots).orElse(null);
        if (nominal == null) {
            return Optional.empty();
        }
        List<Value> parts = ruled ? new RuledSamples(whole, nominal, inside).nearest() : nominal;
        Map<String, Value> byPath = byPath(slots, parts);
        String name = whole.type().getSimpleName();
        Value.InstanceFactory fresh = () -> inside.made(ruled ? whole : whole.withClosedComponents(), byPath);
        Object sample = fresh.create();
        String byParts = parts.stream().map(Value::label).collect(Collectors.joining(", ", name + "[", "]"));
        String label = !ValueLabels.hasOwnText(sample)
                ? byParts
                : BeanValidation.dependsOnClock(whole.type())
                        ? name
                        : ValueLabels.of(sample).orElse(name);
        return Optional.of(Value.made(whole.type().getName(), label, sample, fresh));
    }

    /** A value for each slot. Empty if one of them can have neither an ordinary value nor null. */
    Optional<List<Value>> ordinaryOrNull(List<ValueSlot> slots) {
        var values = new ArrayList<Value>();
        for (ValueSlot slot : slots) {
            Optional<Value> value = ordinary(slot);
            if (value.isEmpty() && (!slot.holdsNull() || BeanValidation.forbidsNull(slot.element()))) {
                return Optional.empty();
            }
            values.add(value.orElseGet(() -> ValueLabels.constant(null)));
        }
        return Optional.of(values);
    }

    static Map<String, Value> byPath(List<ValueSlot> slots, List<Value> values) {
        var byPath = new HashMap<String, Value>();
        slots.forEach(slot -> byPath.put(slot.path(), values.get(byPath.size())));
        return byPath;
    }

    /** A new object with these values in it, by their paths, and ordinary ones for the rest. */
    Object made(ValueSlot whole, Map<String, Value> parts) {
        try {
            return whole.components().isEmpty()
                    ? ObjectRecipe.of(whole.type()).orElseThrow().make(Map.of(), property -> null)
                    : requireNonNull(new ValueAssembler(
                                    part -> parts.getOrDefault(part.path(), Value.ABSENT)
                                            .fresh()
                                            .create(),
                                    this::instanceFor)
                            .assemble(whole));
        } catch (InvocationTargetException e) {
            throw whole.place()
                    .error(
                            whole.type().getSimpleName() + " refused ordinary values: "
                                    + Objects.requireNonNullElse(e.getCause(), e),
                            "Declare its components' values with @Values, @Range or @Length.",
                            e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + whole.type().getName(), e);
        }
    }

    /** Whether strings, collections or arrays of any size can be made for the slot, or it needs none. */
    boolean canFill(ValueSlot slot) {
        return !SizedDomains.isSized(slot.type()) || scale(slot, 0).isPresent();
    }

    /** The slot's values that have these lengths or sizes. */
    @Override
    public RangedDomain sized(ValueSlot slot, IntervalSet valid) {
        List<Rational> reached = ValueDeclarations.partitions(slot.element()).stream()
                .flatMap(partition -> SizedDomains.parse(partition.value(), slot.place()).ends().stream())
                .toList();
        // Inside an ordinary value, only one valid size is ever made.
        NumberScale scale = scale(slot, around.isEmpty() ? greatestTried(valid, reached) : 0)
                .or(() -> around.isEmpty() || !valid.contains(Rational.ZERO)
                        ? Optional.empty()
                        : Optional.of(emptyOnly(slot)))
                .orElseThrow(() -> slot.place()
                        .error(
                                "no distinct elements of any number can be made for "
                                        + slot.genericType().getTypeName(),
                                "Supply the parameter's values with @ValuesFrom."));
        return SizedDomains.domain(scale, valid, reached, slot.place());
    }

    /** The greatest size that is a boundary: the last end, or the invalid size after it. */
    private static int greatestTried(IntervalSet valid, List<Rational> reached) {
        Rational last = Stream.concat(valid.ends().stream(), reached.stream())
                .max(Comparator.naturalOrder())
                .orElse(Rational.ZERO);
        return (int) Math.min(Integer.MAX_VALUE, last.toLong() + (valid.contains(last.plus(Rational.ONE)) ? 0 : 1));
    }

    /** @param needed the size that a set or a map must be able to reach, unless there are not that many valid elements */
    private Optional<NumberScale> scale(ValueSlot slot, int needed) {
        Class<?> type = slot.type();
        if (SizedDomains.isText(type)) {
            return Optional.of(SizedDomains.ofText());
        }
        if (!SizedDomains.isMap(type)) {
            boolean distinct = ContainerEnds.areDistinct(slot);
            return (distinct ? distinctElements(slot, needed) : elements(slot, 0))
                    .map(each -> SizedDomains.ofCollection(type, each)
                            .within(Interval.closed(null, distinct ? Rational.of(each.distinct()) : null)));
        }
        return distinctElements(slot, needed)
                .flatMap(keys -> elements(slot, 1).map(values -> SizedDomains.ofMap(keys, values)));
    }

    /** A size that is beyond what was found is not known to be impossible, so it must not be left out as infeasible. */
    private Optional<ElementFiller> distinctElements(ValueSlot slot, int needed) {
        Optional<ElementFiller> found =
                new DistinctElements(this, needed).of(SlotParts.elements(slot).get(0));
        if (found.isPresent() && !found.get().exhaustive() && found.get().distinct() < needed) {
            throw slot.place()
                    .error(
                            "a size of " + DisplayText.count(needed) + " is to be tried, but no more than "
                                    + DisplayText.count(found.get().distinct())
                                    + " different valid elements or keys were found",
                            "List them with @Values, @ValuesFrom or @Input, or narrow the size with @Input(length = ...).");
        }
        return found;
    }

    private Optional<ElementFiller> elements(ValueSlot slot, int argument) {
        ValueSlot element = SlotParts.elements(slot).get(argument);
        return ElementFiller.of(ValueTypes.of(element.type()))
                .filter(counting -> !ValueDeclarations.isDeclared(element.element()))
                .or(() -> ordinary(element)
                        .filter(value -> value.sample() != null)
                        .map(value -> new ElementFiller(
                                null, i -> requireNonNull(value.fresh().create()), 1)));
    }
}
