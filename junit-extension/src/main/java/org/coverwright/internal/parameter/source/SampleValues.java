package org.coverwright.internal.parameter.source;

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
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ElementFiller;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.RangeExtras;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.DomainReader;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.SlotOpener;
import org.coverwright.internal.parameter.TestDeclaration;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.jspecify.annotations.Nullable;

/**
 * Makes ordinary valid values of any slot's type: for a collection's elements, and for a sealed type's subtypes.
 *
 * @param around the types that are being made, which must not need themselves
 * @param gaps is told of each nested value that cannot be made
 */
public record SampleValues(TestDeclaration method, List<Class<?>> around, NestedGaps gaps)
        implements DomainReader.DomainContext {

    private static final List<Object> ORDINARY = List.of(
            new UUID(0x123e4567e89b42d3L, 0xa456426614174000L),
            Locale.US,
            URI.create("urn:example:a"),
            Currency.getInstance("EUR"),
            ZoneOffset.UTC,
            Period.ofDays(10),
            StandardCharsets.UTF_8,
            Optional.empty());

    public SampleValues(TestDeclaration method, List<Class<?>> around) {
        this(method, around, new NestedGaps());
    }

    static boolean isSealed(Class<?> type) {
        return type.isSealed() && !type.isEnum() && !type.getName().startsWith("java.");
    }

    /** The constants of an enum, a value of each subtype of a sealed type, or else one ordinary value if there is one. */
    List<Value> few(ValueSlot slot, boolean required) {
        List<Object> constants = ValueTypes.of(slot.type()).constants();
        if (!constants.isEmpty()) {
            return constants.stream().map(ValueLabels::constant).toList();
        }
        if (!isSealed(slot.type())) {
            ValueSlot bare = SlotOpener.inside(slot, slot.genericType());
            return required ? List.of(required(bare)) : ordinary(bare).stream().toList();
        }
        var values = new ArrayList<Value>();
        for (Class<?> subtype : subtypes(slot, slot.type()).toList()) {
            ValueSlot narrowed = slot.narrowedTo(subtype).orElseThrow();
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

    private Stream<Class<?>> subtypes(ValueSlot slot, Class<?> type) {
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
                        .min(Comparator.comparing(SampleValues::branches))
                        .stream();
    }

    private static long branches(Class<?> type) {
        return SlotOpener.fields(type).stream()
                .filter(field -> isSealed(field.getType()))
                .count();
    }

    Value required(ValueSlot slot) {
        return ordinary(slot)
                .orElseThrow(() -> slot.place()
                        .error(
                                "no value of type " + slot.type().getSimpleName() + " can be made",
                                "Supply the parameter's values with @ValuesFrom."));
    }

    /** One that keeps its constraints, whether or not a validator would check them. */
    Optional<Value> ordinary(ValueSlot given) {
        ValueSlot slot = given.withValidated(true);
        Class<?> type = slot.type();
        if (around.contains(type)) {
            return Optional.empty();
        }
        List<ValueSlot> components = ValueDeclarations.takesWholeValues(slot.element())
                ? List.of()
                : SlotOpener.components(type, slot.genericType(), slot.path(), around);
        if (!components.isEmpty()) {
            return assembled(slot.withComponents(components));
        }
        Optional<Domain> domain = DomainResolver.declared(slot, this);
        if (domain.isEmpty() && type == Optional.class && BeanValidation.reachesElements(slot.element())) {
            domain = Optional.of(ConstrainedValues.of(slot, this));
        } else if (domain.isEmpty() && ValueTypes.of(type).scale() != null) {
            domain = Optional.of(Domain.of(ValueTypes.of(type)));
        } else if (domain.isEmpty() && SizedDomains.isSized(type)) {
            // An empty collection needs no elements, so a type may hold a list of itself.
            domain = Optional.of(SizedDomains.isText(type) ? sized(slot, IntervalSet.of(Interval.ALL)) : empty(slot));
        }
        return domain.map(Domain::nominalValue)
                .or(() -> ORDINARY.stream()
                        .filter(type::isInstance)
                        .findFirst()
                        .map(value -> Value.constant(type.getName(), value.toString(), value)))
                .or(() -> ValueSlot.hasPlainConstructor(type) ? assembled(slot) : Optional.empty());
    }

    private static RangedDomain empty(ValueSlot slot) {
        var none = new ElementFiller(null, i -> i, 0);
        NumberScale scale = SizedDomains.isMap(slot.type())
                ? SizedDomains.ofMap(none, none)
                : SizedDomains.ofCollection(slot.type(), none);
        return new RangedDomain(scale, IntervalSet.of(Interval.point(Rational.ZERO)));
    }

    /** For the components of a value of this type. */
    SampleValues inside(Class<?> type) {
        return new SampleValues(
                method, Stream.concat(around.stream(), Stream.of(type)).toList(), gaps);
    }

    private Optional<Value> assembled(ValueSlot whole) {
        BeanValidation.requireHonoured(whole);
        boolean ruled = !whole.components().isEmpty() && RuleAnnotations.hasRules(whole.type());
        List<ValueSlot> slots = ruled ? whole.leaves().toList() : whole.components();
        SampleValues inside = inside(whole.type());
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
        String label = ValueLabels.hasOwnText(sample) ? ValueLabels.of(sample).orElse(name) : byParts;
        return Optional.of(Value.made(whole.type().getName(), label, sample, fresh));
    }

    /** Whether strings, collections or arrays of any size can be made for the slot, or it needs none. */
    boolean canFill(ValueSlot slot) {
        return !SizedDomains.isSized(slot.type()) || scale(slot).isPresent();
    }

    /** The slot's values that have these lengths or sizes. */
    @Override
    public RangedDomain sized(ValueSlot slot, IntervalSet valid) {
        NumberScale scale = scale(slot)
                .orElseThrow(() -> slot.place()
                        .error(
                                "no distinct elements of any number can be made for "
                                        + slot.genericType().getTypeName(),
                                "Supply the parameter's values with @ValuesFrom."));
        List<Rational> reached = ValueDeclarations.partitions(slot.element()).stream()
                .flatMap(partition -> SizedDomains.parse(partition.value(), slot.place()).ends().stream())
                .toList();
        RangedDomain sizes = SizedDomains.domain(scale, valid, reached, slot.place());
        RangeExtras extras = sizes.extras();
        for (Value variant : new ElementVariants(this).ofContainer(slot, sizes)) {
            extras = extras.with(variant);
        }
        return sizes.withExtras(extras);
    }

    private Optional<NumberScale> scale(ValueSlot slot) {
        Class<?> type = slot.type();
        if (SizedDomains.isText(type)) {
            return Optional.of(SizedDomains.ofText());
        }
        if (!SizedDomains.isMap(type)) {
            return elements(slot, 0, Set.class.isAssignableFrom(type))
                    .map(each -> SizedDomains.ofCollection(type, each));
        }
        return elements(slot, 0, true)
                .flatMap(keys -> elements(slot, 1, false).map(values -> SizedDomains.ofMap(keys, values)));
    }

    private Optional<ElementFiller> elements(ValueSlot slot, int argument, boolean distinct) {
        ValueSlot element = SlotOpener.elements(slot).get(argument);
        Optional<ElementFiller> counting = ElementFiller.of(ValueTypes.of(element.type()));
        if (ValueDeclarations.isDeclared(element.element())) {
            counting = counting.filter(unconstrained -> distinct)
                    .flatMap(unconstrained -> DomainResolver.declared(element, this))
                    .flatMap(ElementFiller::within);
        }
        if (counting.isPresent() || distinct) {
            return counting;
        }
        return ordinary(element)
                .map(value -> new ElementFiller(
                        null, i -> requireNonNull(value.fresh().create()), 1));
    }
}
