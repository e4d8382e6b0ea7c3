package org.coverwright.internal.parameter.source;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.Characters;
import org.coverwright.Input;
import org.coverwright.ValuesFrom;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.DomainPartitioner;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.DomainReader;
import org.coverwright.internal.parameter.DomainSource;
import org.coverwright.internal.parameter.PartScope;
import org.coverwright.internal.parameter.SlotParts;
import org.coverwright.internal.parameter.TestDeclaration;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.reflection.MetaAnnotations;
import org.coverwright.internal.parameter.validation.ConstraintKind;
import org.coverwright.internal.parameter.validation.ValueConstraint;
import org.junit.platform.commons.support.ReflectionSupport;

/** Reads a slot's annotations into its domain. */
public final class DomainResolver {
    private DomainResolver() {}

    /** The domain that the slot's annotations declare, or that of an enum or a boolean. */
    public static Optional<Domain> declared(ValueSlot slot, TestDeclaration method) {
        return ValueDeclarations.isSealed(slot.type()) && !ValueDeclarations.isDeclared(slot.element())
                ? Optional.empty()
                : inferred(slot, method);
    }

    /** As {@link #declared}, but a sealed type has one value of each subtype. */
    public static Optional<Domain> inferred(ValueSlot slot, TestDeclaration method) {
        return declared(slot, new SampleValues(method, List.of()));
    }

    public static Optional<Domain> declared(ValueSlot slot, SampleValues samples) {
        Optional<Domain> domain = undivided(slot, samples)
                .map(own -> MetaAnnotations.find(slot.written(), Characters.class)
                        .filter(characters -> !isListedByInput(slot))
                        .map(characters -> CharactersReader.narrowed(own, characters, slot))
                        .orElse(own));
        List<DomainPartitioner.DeclaredPartition> classes = ValueDeclarations.partitions(slot.element()).stream()
                .map(each -> new DomainPartitioner.DeclaredPartition(
                        each.name().isBlank() ? each.value().strip() : each.name(),
                        each.value(),
                        !each.invalid(),
                        each.weight()))
                .toList();
        if (!classes.isEmpty()) {
            var partitioner = new DomainPartitioner(ValueTypes.of(slot.type()), classes, slot.place());
            domain = Optional.of(domain.map(partitioner::divided).orElseGet(partitioner::alone));
        }
        if (!slot.holdsNull()
                && domain.orElse(null) instanceof RangedDomain ranged
                && ranged.extras().values().stream().anyMatch(value -> value.sample() == null)) {
            slot.requireNullable();
        }
        return domain;
    }

    private static boolean isListedByInput(ValueSlot slot) {
        Input input = PartScope.of(slot.element()).input();
        return input != null && (input.values().length > 0 || !input.from().isBlank());
    }

    /** The domain before any {@code @Partition} divides it. An {@code @Input} comes before what is written on the part. */
    private static Optional<Domain> undivided(ValueSlot slot, SampleValues samples) {
        Input input = PartScope.of(slot.element()).input();
        return input == null ? annotated(slot, samples) : Optional.of(new InputValues(input, slot, samples).domain());
    }

    /** The domain that the annotations written on the slot give it, or that of an enum, a boolean or an {@code Optional}. */
    static Optional<Domain> annotated(ValueSlot slot, SampleValues samples) {
        var sources = new ArrayList<>(ValueDeclarations.sourcesOn(slot.written()));
        List<ValueConstraint> constraints = BeanValidation.on(slot.element());
        if (sources.size() > 1 || constraints.stream().anyMatch(each -> each.kind() != ConstraintKind.NOT_NULL)) {
            sources.removeIf(Characters.class::isInstance); // It only narrows what the others declare.
        }
        boolean checkedOptional = slot.type() == Optional.class
                && (BeanValidation.validates(slot.owner()) || BeanValidation.reachesElements(slot.element()));
        if (sources.isEmpty() && (!constraints.isEmpty() || checkedOptional)) {
            return Optional.of(ConstrainedValues.of(slot, samples));
        }
        List<String> present = Stream.concat(
                        sources.stream(),
                        constraints.stream()
                                .filter(each -> each.kind() != ConstraintKind.NOT_NULL)
                                .map(ValueConstraint::written)
                                .distinct())
                .map(each -> "@" + each.annotationType().getSimpleName())
                .toList();
        if (present.size() > 1) {
            throw slot.place()
                    .error(
                            String.join(" and ", present) + " both say what its values are",
                            sources.size() > 1
                                    ? "Keep one."
                                    : "Keep one. To narrow what the constraints allow, use @Input.");
        }
        Optional<Domain> domain = sources.stream()
                .findFirst()
                .map(source -> read(source, slot, samples))
                .or(() -> ValueDeclarations.isEnumerable(slot.type())
                        ? Optional.of(Domain.Listed.checked(samples.few(slot, true), slot.place()))
                        : Optional.empty())
                .or(() -> slot.type() == Optional.class
                        ? Optional.of(Domain.Listed.checked(samples.optionals(slot), slot.place()))
                        : Optional.empty());
        return domain.map(own -> withNullJudged(own, slot));
    }

    @SuppressWarnings("unchecked") // An annotation names the reader of its own type.
    private static Domain read(Annotation source, ValueSlot slot, SampleValues samples) {
        var reader = (DomainReader<Annotation>) ReflectionSupport.newInstance(
                source.annotationType().getAnnotation(DomainSource.class).value());
        return reader.read(source, slot, samples);
    }

    /** A declared domain, with null as an invalid value if the slot is {@code @NotNull}. */
    static Domain withNullJudged(Domain domain, ValueSlot slot) {
        if (!slot.holdsNull() || !slot.validated() || !BeanValidation.forbidsNull(slot.element())) {
            return domain;
        }
        Value absent = ValueLabels.constant(null).withValidity(false);
        if (domain.representatives().stream().anyMatch(value -> value.sample() == null && value.valid())) {
            throw slot.place().error("null is among its valid values, and it is @NotNull", "Keep one.");
        }
        if (domain instanceof RangedDomain ranged) {
            return ranged.withExtras(ranged.extras().with(absent));
        }
        return new Domain.Listed(Stream.concat(
                                domain.representatives().stream().filter(value -> value.sample() != null),
                                Stream.of(absent))
                        .toList())
                .standingFor(((Domain.Listed) domain).others());
    }

    /**
     * All values of a slot that declares none: those of an ordered type, or strings and containers up to a moderate size.
     * Where a validator checks the slot's class, null is among them, since no constraint forbids it.
     */
    public static Optional<Domain> wholeType(ValueSlot slot, TestDeclaration method) {
        var samples = new SampleValues(method, List.of());
        boolean property =
                !slot.isParameter() && !(slot.written() instanceof AnnotatedType || slot.written() == Object.class);
        if ((property && BeanValidation.validates(slot.owner())) || BeanValidation.reachesElements(slot.element())) {
            return Optional.of(ConstrainedValues.of(slot, samples));
        }
        ValueType type = ValueTypes.of(slot.type());
        if (type.scale() != null && type.constants().isEmpty()) {
            return Optional.of(Domain.of(type));
        }
        return SizedDomains.isSized(slot.type()) && (slot.isParameter() || samples.canFill(slot))
                ? Optional.of(samples.sized(slot, IntervalSet.of(Interval.ALL)))
                : declared(slot, samples);
    }

    public static ModelParameter ofOutput(ValueSlot output, TestDeclaration method) {
        Type type = SlotParts.typeArguments(output).stream()
                .findFirst()
                .map(ValueSlot::genericType)
                .orElse(Object.class);
        ValueSlot result = output.inner("", type, output.element());
        return result.with(inferred(result, method)
                .orElseThrow(() -> output.place()
                        .error(
                                "nothing says which results it has",
                                "Put @Partition, @Range, @Length or @Values on it.")));
    }

    /** The values of any types that a provider gives, which an attribute of the technique's annotation names. */
    public static List<Value> provided(ValuesFrom provider, String attribute, TestDeclaration method) {
        var slot = ValueSlot.of(attribute, true, Object.class, Object.class, Object.class, method.testClass());
        return ProvidedValues.of(provider, slot, method).representatives();
    }
}
