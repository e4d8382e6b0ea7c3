package org.coverwright.internal.reading;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Elements;
import org.coverwright.internal.domain.Extras;
import org.coverwright.internal.domain.Interval;
import org.coverwright.internal.domain.Intervals;
import org.coverwright.internal.domain.Labels;
import org.coverwright.internal.domain.Ranged;
import org.coverwright.internal.domain.Rational;
import org.coverwright.internal.domain.Scale;
import org.coverwright.internal.domain.Sizes;
import org.coverwright.internal.domain.ValueTypes;
import org.jspecify.annotations.Nullable;

/**
 * Makes ordinary valid values of any slot's type: for a collection's elements, and for a sealed type's subtypes.
 *
 * @param around the types that are being made, which must not need themselves
 * @param gaps is told of each nested value that cannot be made
 */
record Samples(TestMethod method, List<Class<?>> around, NestedGaps gaps) {

    private static final List<Object> ORDINARY = List.of(
            new UUID(0x123e4567e89b42d3L, 0xa456426614174000L),
            Locale.US,
            URI.create("urn:example:a"),
            Currency.getInstance("EUR"),
            ZoneOffset.UTC,
            Period.ofDays(10),
            StandardCharsets.UTF_8,
            Optional.empty());

    Samples(TestMethod method, List<Class<?>> around) {
        this(method, around, new NestedGaps());
    }

    static boolean isSealed(Class<?> type) {
        return type.isSealed() && !type.isEnum() && !type.getName().startsWith("java.");
    }

    /** The constants of an enum, a value of each subtype of a sealed type, or else one ordinary value if there is one. */
    List<Value> few(Slot slot, boolean required) {
        List<Object> constants = ValueTypes.of(slot.type()).constants();
        if (!constants.isEmpty()) {
            return constants.stream().map(Labels::constant).toList();
        }
        if (!isSealed(slot.type())) {
            Slot bare = Slots.inside(slot, slot.genericType());
            return required ? List.of(required(bare)) : ordinary(bare).stream().toList();
        }
        var values = new ArrayList<Value>();
        for (Class<?> subtype : subtypes(slot, slot.type()).toList()) {
            Slot narrowed = slot.narrowedTo(subtype).orElseThrow();
            values.addAll(
                    subtype.isEnum()
                            ? few(narrowed, true)
                            : List.of(required(narrowed).inPartition(subtype.getSimpleName())));
        }
        if (values.isEmpty()) {
            throw slot.place()
                    .error(
                            "every subtype of " + slot.type().getSimpleName() + " contains itself",
                            "Supply the values with @ValuesFrom.");
        }
        return values;
    }

    private Stream<Class<?>> subtypes(Slot slot, Class<?> type) {
        if (!isSealed(type)) {
            return Stream.of(type);
        }
        Stream<Class<?>> permitted = Arrays.stream(type.getPermittedSubclasses())
                .sorted(Comparator.comparing(Class::getName))
                .filter(subtype -> slot.narrowedTo(subtype).isPresent())
                .flatMap(subtype -> subtypes(slot, subtype))
                .distinct();
        // Inside another value one subtype is enough, and the flattest is the one that ends a recursion.
        return around.isEmpty()
                ? permitted
                : permitted
                        .filter(each -> !around.contains(each))
                        .min(Comparator.comparing(Samples::branches))
                        .stream();
    }

    private static long branches(Class<?> type) {
        return Slots.fields(type).stream()
                .filter(field -> isSealed(field.getType()))
                .count();
    }

    Value required(Slot slot) {
        return ordinary(slot)
                .orElseThrow(() -> slot.place()
                        .error(
                                "no value of type " + slot.type().getSimpleName() + " can be made",
                                "Supply the parameter's values with @ValuesFrom."));
    }

    /** One that keeps its constraints, whether or not a validator would check them. */
    Optional<Value> ordinary(Slot given) {
        Slot slot = given.withValidated(true);
        Class<?> type = slot.type();
        if (around.contains(type)) {
            return Optional.empty();
        }
        List<Slot> components = Domains.takesWholeValues(slot.element())
                ? List.of()
                : Slots.components(type, slot.genericType(), slot.path(), around);
        if (!components.isEmpty()) {
            return assembled(slot.withComponents(components));
        }
        Optional<Domain> domain = Domains.declared(slot, this);
        if (domain.isEmpty() && type == Optional.class && BeanValidation.reachesElements(slot.element())) {
            domain = Optional.of(ConstrainedValues.of(slot, this));
        } else if (domain.isEmpty() && ValueTypes.of(type).scale() != null) {
            domain = Optional.of(Domain.of(ValueTypes.of(type)));
        } else if (domain.isEmpty() && Sizes.isSized(type)) {
            // An empty collection needs no elements, so a type may hold a list of itself.
            domain = Optional.of(Sizes.isText(type) ? sized(slot, Intervals.of(Interval.ALL)) : empty(slot));
        }
        return domain.map(Domain::nominalValue)
                .or(() -> ORDINARY.stream()
                        .filter(type::isInstance)
                        .findFirst()
                        .map(value -> Value.constant(type.getName(), value.toString(), value)))
                .or(() -> Slot.hasPlainConstructor(type) ? assembled(slot) : Optional.empty());
    }

    private static Ranged empty(Slot slot) {
        var none = new Elements(null, i -> i, 0);
        Scale scale = Sizes.isMap(slot.type()) ? Sizes.ofMap(none, none) : Sizes.ofCollection(slot.type(), none);
        return new Ranged(scale, Intervals.of(Interval.point(Rational.ZERO)));
    }

    /** For the components of a value of this type. */
    Samples inside(Class<?> type) {
        return new Samples(
                method, Stream.concat(around.stream(), Stream.of(type)).toList(), gaps);
    }

    private Optional<Value> assembled(Slot whole) {
        BeanValidation.requireHonoured(whole);
        boolean ruled = !whole.components().isEmpty() && Conditions.hasRules(whole.type());
        List<Slot> slots = ruled ? whole.leaves().toList() : whole.components();
        Samples inside = inside(whole.type());
        List<Value> nominal =
                slots.stream().flatMap(slot -> inside.ordinary(slot).stream()).toList();
        if (nominal.size() < slots.size()) {
            return Optional.empty();
        }
        List<Value> parts = ruled ? new RuledSamples(whole, nominal, inside).nearest() : nominal;
        String name = whole.type().getSimpleName();
        Value.Factory fresh = () -> {
            try {
                List<@Nullable Object> made =
                        parts.stream().map(part -> part.fresh().create()).toList();
                return ruled ? whole.fill(leaf -> made.get(slots.indexOf(leaf))) : whole.assemble(made);
            } catch (InvocationTargetException e) {
                throw whole.place()
                        .error(
                                name + " refused ordinary values: " + Objects.requireNonNullElse(e.getCause(), e),
                                "Declare its components' values with @Values, @Range or @Length.",
                                e);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot make a " + name, e);
            }
        };
        Object sample = fresh.create();
        String byParts = parts.stream().map(Value::label).collect(Collectors.joining(", ", name + "[", "]"));
        String label = Labels.hasOwnText(sample) ? Labels.of(sample).orElse(name) : byParts;
        return Optional.of(Value.made(whole.type().getName(), label, sample, fresh));
    }

    /** Whether strings, collections or arrays of any size can be made for the slot, or it needs none. */
    boolean canFill(Slot slot) {
        return !Sizes.isSized(slot.type()) || scale(slot).isPresent();
    }

    /** The slot's values that have these lengths or sizes. */
    Ranged sized(Slot slot, Intervals valid) {
        Scale scale = scale(slot)
                .orElseThrow(() -> slot.place()
                        .error(
                                "no distinct elements of any number can be made for "
                                        + slot.genericType().getTypeName(),
                                "Supply the parameter's values with @ValuesFrom."));
        List<Rational> reached = Domains.partitions(slot.element()).stream()
                .flatMap(partition -> Sizes.parse(partition.value(), slot.place()).ends().stream())
                .toList();
        Ranged sizes = Sizes.domain(scale, valid, reached, slot.place());
        Extras extras = sizes.extras();
        for (Value variant : new ElementVariants(this).ofContainer(slot, sizes)) {
            extras = extras.with(variant);
        }
        return sizes.withExtras(extras);
    }

    private Optional<Scale> scale(Slot slot) {
        Class<?> type = slot.type();
        if (Sizes.isText(type)) {
            return Optional.of(Sizes.ofText());
        }
        if (!Sizes.isMap(type)) {
            return elements(slot, 0, Set.class.isAssignableFrom(type)).map(each -> Sizes.ofCollection(type, each));
        }
        return elements(slot, 0, true)
                .flatMap(keys -> elements(slot, 1, false).map(values -> Sizes.ofMap(keys, values)));
    }

    private Optional<Elements> elements(Slot slot, int argument, boolean distinct) {
        Slot element = Slots.elements(slot).get(argument);
        Optional<Elements> counting = Elements.of(ValueTypes.of(element.type()));
        if (Domains.isDeclared(element.element())) {
            counting = counting.filter(unconstrained -> distinct)
                    .flatMap(unconstrained -> Domains.declared(element, this))
                    .flatMap(Elements::within);
        }
        if (counting.isPresent() || distinct) {
            return counting;
        }
        return ordinary(element)
                .map(value ->
                        new Elements(null, i -> requireNonNull(value.fresh().create()), 1));
    }
}
