package org.coverwright.internal.parameter.source;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.coverwright.Expected;
import org.coverwright.Length;
import org.coverwright.Matching;
import org.coverwright.ModelException;
import org.coverwright.Partition;
import org.coverwright.Range;
import org.coverwright.Values;
import org.coverwright.ValuesFrom;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.DomainPartitioner;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.IntervalSet;
import org.coverwright.internal.model.domain.LiteralHints;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangeParser;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.ClassParameters;
import org.coverwright.internal.parameter.SlotOpener;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.syntax.reader.GrammarDomains;
import org.junit.platform.commons.support.AnnotationSupport;

/** Reads a slot's annotations into its domain. */
public final class DomainResolver {
    private static final List<Class<? extends Annotation>> DECLARATIONS =
            List.of(Values.class, ValuesFrom.class, Range.class, Length.class, Matching.class);
    private static final Set<String> HARMLESS = Set.of("Nullable", "NonNull", "Nonnull", "NotNull", "Deprecated");

    private DomainResolver() {}

    /** The domain that the slot's annotations declare, or that of an enum or a boolean. */
    public static Optional<Domain> declared(ValueSlot slot, TestMethod method) {
        return SampleValues.isSealed(slot.type()) && !isDeclared(slot.element()) ? Optional.empty() : inferred(slot, method);
    }

    /** As {@link #declared}, but a sealed type has one value of each subtype. */
    public static Optional<Domain> inferred(ValueSlot slot, TestMethod method) {
        return declared(slot, new SampleValues(method, List.of()));
    }

    public static Optional<Domain> declared(ValueSlot slot, SampleValues samples) {
        Optional<Domain> domain = undivided(slot, samples);
        List<DomainPartitioner.Declared> classes = partitions(slot.element()).stream()
                .map(each -> new DomainPartitioner.Declared(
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
            requireNullable(slot);
        }
        return domain;
    }

    private static Optional<Domain> undivided(ValueSlot slot, SampleValues samples) {
        var present = new ArrayList<>(declarations(slot.element()));
        List<Annotation> constraints = BeanValidation.on(slot.element());
        if (present.isEmpty() && !constraints.isEmpty()) {
            return Optional.of(ConstrainedValues.of(slot, samples));
        }
        constraints.stream()
                .filter(constraint -> !BeanValidation.isNotNull(constraint))
                .forEach(constraint ->
                        present.add("@" + constraint.annotationType().getSimpleName()));
        if (present.size() > 1) {
            throw slot.place().error(String.join(" and ", present) + " both say what its values are", "Keep one.");
        }
        ValueType type = ValueTypes.of(slot.type());
        Optional<Domain> domain = slot.find(Values.class)
                .<Domain>map(values -> listed(values, slot, type))
                .or(() -> slot.find(ValuesFrom.class).map(from -> ProvidedValues.of(from, slot, samples.method())))
                .or(() -> slot.find(Range.class)
                        .map(range -> RangeParser.range(type, range.value(), range.step(), slot.place())))
                .or(() -> slot.find(Length.class).map(length -> sized(length, slot, samples)))
                .or(() -> slot.find(Matching.class).map(matching -> matching(matching, slot, samples.method())))
                .or(() -> isEnumerable(type)
                        ? Optional.of(Domain.Listed.checked(samples.few(slot, true), slot.place()))
                        : Optional.empty());
        return constraints.isEmpty() || !slot.holdsNull() || !slot.validated()
                ? domain
                : domain.map(own -> withInvalidNull(own, slot));
    }

    private static Domain withInvalidNull(Domain domain, ValueSlot slot) {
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

    private static Domain matching(Matching matching, ValueSlot slot, TestMethod method) {
        Domain.Listed samples = GrammarDomains.of(matching, slot, method);
        return matching.regex().isEmpty() ? samples : samples.standingFor(ValidityTest.matching(matching.regex(), 0));
    }

    private static Domain sized(Length length, ValueSlot slot, SampleValues samples) {
        if (!SizedDomains.isSized(slot.type())) {
            throw slot.place()
                    .error(
                            "@Length needs a String, a collection, a map or an array, not "
                                    + slot.type().getSimpleName(),
                            "Use @Range for numbers, dates and times.");
        }
        return samples.sized(slot, SizedDomains.parse(length.value(), slot.place()));
    }

    private static boolean isEnumerable(ValueType type) {
        return type.javaType().isEnum() || type.javaType() == Boolean.class || SampleValues.isSealed(type.javaType());
    }

    /** All values of an ordered type, or all strings, collections or arrays up to a moderate size. */
    public static Optional<Domain> wholeType(ValueSlot slot, TestMethod method) {
        ValueType type = ValueTypes.of(slot.type());
        if (type.scale() != null) {
            return Optional.of(Domain.of(type));
        }
        return SizedDomains.isSized(slot.type())
                ? Optional.of(new SampleValues(method, List.of()).sized(slot, IntervalSet.of(Interval.ALL)))
                : Optional.empty();
    }

    /** To a validator, every value of a component without constraints is valid, and so is null. */
    public static Optional<Domain> unconstrained(ValueSlot slot, TestMethod method) {
        return unconstrained(slot, new SampleValues(method, List.of()));
    }

    public static Optional<Domain> unconstrained(ValueSlot slot, SampleValues samples) {
        boolean inValidated = !(slot.element() instanceof java.lang.reflect.Parameter)
                && !ClassParameters.isParameterField(slot.element())
                && BeanValidation.validates(slot.owner());
        return (inValidated || BeanValidation.reachesElements(slot.element())) && !isDeclared(slot.element())
                ? Optional.of(ConstrainedValues.of(slot, samples))
                : Optional.empty();
    }

    public static ModelParameter ofOutput(ValueSlot output, TestMethod method) {
        Type type = SlotOpener.typeArguments(output).stream()
                .findFirst()
                .map(ValueSlot::genericType)
                .orElse(Object.class);
        ValueSlot result = SlotOpener.inside(output, type, output.element());
        return result.with(inferred(result, method)
                .orElseThrow(() -> output.place()
                        .error(
                                "nothing says which results it has",
                                "Put @Partition, @Range, @Length or @Values on it.")));
    }

    /** The values of any types that a provider gives, which an attribute of the technique's annotation names. */
    public static List<Value> provided(ValuesFrom provider, String attribute, TestMethod method) {
        var slot = new ValueSlot(
                attribute, attribute, true, Object.class, Object.class, Object.class, method.testClass(), List.of());
        return ProvidedValues.of(provider, slot, method).representatives();
    }

    static List<Partition> partitions(AnnotatedElement element) {
        return AnnotationSupport.findRepeatableAnnotations(element, Partition.class);
    }

    private static Domain listed(Values annotation, ValueSlot slot, ValueType type) {
        List<String> valid = List.of(annotation.value());
        List<Value> rejected = Arrays.stream(annotation.invalid())
                .map(text -> entry(text, type, slot).withValidity(false))
                .toList();
        var values = new ArrayList<Value>();
        valid.forEach(text -> values.add(entry(text, type, slot)));
        if (valid.isEmpty()) {
            type.constants().stream()
                    .filter(constant -> rejected.stream().noneMatch(value -> constant.equals(value.sample())))
                    .forEach(constant -> values.add(ValueLabels.constant(constant)));
        }
        if (annotation.withNull()) {
            requireNullable(slot);
            values.add(ValueLabels.constant(null));
        }
        values.addAll(rejected);
        return Domain.Listed.checked(values, slot.place());
    }

    private static Value entry(String text, ValueType type, ValueSlot slot) {
        try {
            return type.literal(text, slot.place());
        } catch (ModelException e) {
            throw LiteralHints.inList(text).map(e::withRemedy).orElse(e);
        }
    }

    static void requireNullable(ValueSlot slot) {
        if (!slot.holdsNull()) {
            throw slot.place()
                    .error(
                            "null is among its values, and the type "
                                    + slot.type().getSimpleName() + " cannot hold it",
                            slot.howToHoldNull());
        }
    }

    /** Whether an annotation says which values the element takes. */
    public static boolean isDeclared(AnnotatedElement element) {
        return hasOwnDeclaration(element) || !BeanValidation.on(element).isEmpty();
    }

    private static boolean hasOwnDeclaration(AnnotatedElement element) {
        return !declarations(element).isEmpty() || !partitions(element).isEmpty();
    }

    private static List<String> declarations(AnnotatedElement element) {
        return DECLARATIONS.stream()
                .filter(type -> AnnotationSupport.isAnnotated(element, type))
                .map(type -> "@" + type.getSimpleName())
                .toList();
    }

    /** Whether a record here is one value, and is not put together from its components. */
    public static boolean takesWholeValues(AnnotatedElement element) {
        return hasOwnDeclaration(element) || AnnotationSupport.isAnnotated(element, Expected.class);
    }

    /** Whether a parameter has some other extension's annotation, such as {@code @Mock}, and none of ours. */
    public static boolean belongsToAnother(AnnotatedElement parameter) {
        return !takesWholeValues(parameter)
                && Arrays.stream(parameter.getAnnotations())
                        .filter(annotation -> !BeanValidation.owns(annotation))
                        .anyMatch(annotation ->
                                !HARMLESS.contains(annotation.annotationType().getSimpleName()));
    }
}
