package org.coverwright.internal.parameter;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.parameter.reflection.TypeArguments;

/** Finds the slots directly inside another: an object's components, a container's elements, a sealed type's subtypes. */
public final class SlotParts {
    private SlotParts() {}

    /** One for each property of a record or a bean, not opened. None for a type that has no {@link ObjectRecipe}. */
    public static List<ValueSlot> components(ValueSlot object) {
        Class<?> type = object.type();
        var arguments = new TypeArguments(
                TypeArguments.raw(object.genericType()) == type ? TypeArguments.bound(object.genericType()) : type);
        var slots = new ArrayList<ValueSlot>();
        for (RecordTypes.Component part :
                ObjectRecipe.of(type).map(ObjectRecipe::properties).orElse(List.of())) {
            Type declared = part.genericType();
            Class<?> partType = arguments.classOf(declared, part.type());
            slots.add(ValueSlot.of(
                            object.path() + "." + part.name(),
                            true,
                            partType,
                            arguments.resolve(declared),
                            PartScope.of(object.element())
                                    .property(type, part.name(), annotationsOf(part, object), partType),
                            type)
                    .withValidated(object.validated() && object.cascades()));
        }
        return slots;
    }

    /** A component whose type is a variable, and that declares nothing, has the annotations of that variable's argument. */
    private static AnnotatedElement annotationsOf(RecordTypes.Component part, ValueSlot object) {
        int variable = List.<Type>of(object.type().getTypeParameters()).indexOf(part.genericType());
        List<ValueSlot> arguments = variable < 0 ? List.of() : typeArguments(object);
        boolean inherits = variable >= 0
                && variable < arguments.size()
                && ValueDeclarations.takesWholeValues(arguments.get(variable).element())
                && !ValueDeclarations.isDeclared(part.element());
        return inherits ? arguments.get(variable).element() : part.element();
    }

    /** A slot for each of the type's arguments, as for the {@code String} of {@code List<String>}. */
    public static List<ValueSlot> typeArguments(ValueSlot slot) {
        if (!(TypeArguments.bound(slot.genericType()) instanceof ParameterizedType generic)) {
            return List.of();
        }
        // The types come from where the slot's owner is used, and the annotations from where the slot is declared.
        Type[] arguments = generic.getActualTypeArguments();
        AnnotatedElement[] written =
                BeanValidation.annotatedType(slot.element()) instanceof AnnotatedParameterizedType annotated
                        ? annotated.getAnnotatedActualTypeArguments()
                        : new AnnotatedElement[0];
        return IntStream.range(0, arguments.length)
                .mapToObj(i ->
                        content(slot, i, arguments[i], i < written.length ? withoutWildcard(written[i]) : Object.class))
                .toList();
    }

    /** @param argument its position among the holder's type arguments */
    private static ValueSlot content(ValueSlot holder, int argument, Type type, AnnotatedElement written) {
        String step = holder.type() == Optional.class
                ? ""
                : SizedDomains.isMap(holder.type()) && argument == 0 ? "[key]" : "[]";
        return holder.inner("", type, PartScope.of(holder.element()).content(step, written, TypeArguments.raw(type)));
    }

    /** Our annotations count on a wildcard's bound. A validator reads only those on the wildcard itself. */
    private static AnnotatedElement withoutWildcard(AnnotatedElement argument) {
        return argument instanceof AnnotatedWildcardType wildcard
                        && wildcard.getAnnotations().length == 0
                        && wildcard.getAnnotatedUpperBounds().length > 0
                        && !speaksOnlyToValidator(wildcard.getAnnotatedUpperBounds()[0])
                ? wildcard.getAnnotatedUpperBounds()[0]
                : argument;
    }

    private static boolean speaksOnlyToValidator(AnnotatedElement type) {
        return !ValueDeclarations.declaresAtAnyDepth(type)
                && (Stream.of(type.getAnnotations()).anyMatch(BeanValidation::owns)
                        || BeanValidation.reachesElements(type));
    }

    /** The slot of a collection's, an array's or an {@code Optional}'s elements, or those of a map's keys and values. */
    public static List<ValueSlot> elements(ValueSlot slot) {
        List<ValueSlot> arguments = typeArguments(slot);
        if (!arguments.isEmpty()) {
            return arguments;
        }
        Type type = TypeArguments.bound(slot.genericType()) instanceof GenericArrayType array
                ? array.getGenericComponentType()
                : slot.type().isArray() ? slot.type().getComponentType() : Object.class;
        return IntStream.range(0, SizedDomains.isMap(slot.type()) ? 2 : 1)
                .mapToObj(i -> content(slot, i, type, Object.class))
                .toList();
    }

    /** The slot as each of its sealed type's subtypes that is not sealed itself, in the order of their names. */
    public static List<ValueSlot> subtypes(ValueSlot slot) {
        return subtypes(slot.type())
                .distinct()
                .flatMap(subtype -> slot.narrowedTo(subtype).stream())
                .toList();
    }

    private static Stream<Class<?>> subtypes(Class<?> type) {
        return ValueDeclarations.isSealed(type)
                ? Arrays.stream(type.getPermittedSubclasses())
                        .sorted(Comparator.comparing(Class::getName))
                        .flatMap(SlotParts::subtypes)
                : Stream.of(type);
    }
}
