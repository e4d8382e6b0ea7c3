package org.coverwright.internal.parameter;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.parameter.reflection.TypeArguments;

/** Opens records and beans into the slots of their components, and collections into those of their elements. */
public final class SlotOpener {

    private SlotOpener() {}

    /** @param around the types that are already open, which must not be opened again inside themselves */
    public static List<ValueSlot> components(Class<?> type, Type usedAs, String path, List<Class<?>> around) {
        if (around.contains(type) || ValueTypes.of(type).scale() != null) {
            return List.of();
        }
        return opened(type, usedAs, path, around);
    }

    /** As {@link #components}, even for a record that has an order of its own. */
    static List<ValueSlot> opened(Class<?> type, Type usedAs, String path, List<Class<?>> around) {
        List<Class<?>> enclosing =
                Stream.concat(around.stream(), Stream.of(type)).toList();
        var arguments = new TypeArguments(TypeArguments.raw(usedAs) == type ? TypeArguments.bound(usedAs) : type);
        var slots = new ArrayList<ValueSlot>();
        if (RecordTypes.isRecord(type)) {
            for (RecordTypes.Component part : RecordTypes.components(type)) {
                Type declared = part.genericType();
                slots.add(component(
                        part.name(),
                        arguments.classOf(declared, part.type()),
                        arguments.resolve(declared),
                        part.element(),
                        path,
                        enclosing));
            }
        } else if (!type.isEnum() && !Modifier.isAbstract(type.getModifiers())) {
            for (Field field : fields(type)) {
                if (ValueDeclarations.isDeclared(field)
                        || BeanValidation.cascades(field)
                        || BeanValidation.reachesElements(field)) {
                    Type declared = field.getGenericType();
                    slots.add(component(
                            field.getName(),
                            arguments.classOf(declared, field.getType()),
                            arguments.resolve(declared),
                            field,
                            path,
                            enclosing));
                }
            }
        }
        return List.copyOf(slots);
    }

    private static ValueSlot component(
            String name, Class<?> type, Type generic, AnnotatedElement element, String path, List<Class<?>> around) {
        Class<?> owner = around.get(around.size() - 1);
        String inner = path + "." + name;
        // A validator does not look inside a component without @Valid, so its constraints make nothing invalid.
        boolean cascaded = BeanValidation.cascades(element);
        boolean whole = ValueDeclarations.takesWholeValues(element)
                || (!cascaded && BeanValidation.validates(owner) && BeanValidation.validates(type));
        List<ValueSlot> parts = whole ? List.of() : components(type, generic, inner, around);
        return KotlinValueClasses.retyped(new ValueSlot(
                name,
                inner,
                true,
                type,
                generic,
                element,
                owner,
                cascaded
                        ? parts
                        : parts.stream().map(part -> part.withValidated(false)).toList()));
    }

    /** A class's instance fields, those that it inherits first. */
    public static List<Field> fields(Class<?> type) {
        if (type.getSuperclass() == null || type.getName().startsWith("java.")) {
            return List.of();
        }
        return Stream.concat(
                        fields(type.getSuperclass()).stream(),
                        Arrays.stream(type.getDeclaredFields())
                                .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()))
                .toList();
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
                .mapToObj(i -> inside(slot, arguments[i], i < written.length ? written[i] : Object.class))
                .toList();
    }

    /** The slot of a collection's or an array's elements, or those of a map's keys and values. */
    public static List<ValueSlot> elements(ValueSlot slot) {
        List<ValueSlot> arguments = typeArguments(slot);
        if (!arguments.isEmpty()) {
            return arguments;
        }
        if (TypeArguments.bound(slot.genericType()) instanceof GenericArrayType array) {
            return List.of(inside(slot, array.getGenericComponentType()));
        }
        ValueSlot any = inside(slot, slot.type().isArray() ? slot.type().getComponentType() : Object.class);
        return SizedDomains.isMap(slot.type()) ? List.of(any, any) : List.of(any);
    }

    /** A slot of another type that errors name as they do the outer one. It has no annotations. */
    public static ValueSlot inside(ValueSlot outer, Type type) {
        return inside(outer, type, Object.class);
    }

    public static ValueSlot inside(ValueSlot outer, Type type, AnnotatedElement element) {
        return new ValueSlot(
                outer.name(),
                outer.path(),
                outer.named(),
                TypeArguments.raw(type),
                type,
                element,
                outer.owner(),
                List.of());
    }
}
