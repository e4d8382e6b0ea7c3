package org.coverwright.internal.parameter;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.Expected;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.reflection.DataProperty;
import org.coverwright.internal.parameter.reflection.KotlinConstructs;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.parameter.reflection.TypeArguments;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * A place where a value goes: a method's parameter, or a component of a record or a bean that is one.
 *
 * @param name unique in its method: its own name, or its path where that is needed
 * @param named false if the class file keeps no name for it, so that the name only says its position
 * @param owner the class that declares it
 * @param components not empty for a record that is put together from values of its own
 * @param validated false inside a component without {@code @Valid}, where a validator checks no constraint
 */
public record ValueSlot(
        String name,
        String path,
        boolean named,
        Class<?> type,
        java.lang.reflect.Type genericType,
        AnnotatedElement element,
        Class<?> owner,
        List<ValueSlot> components,
        boolean validated) {

    public ValueSlot(
            String name,
            String path,
            boolean named,
            Class<?> type,
            java.lang.reflect.Type genericType,
            AnnotatedElement element,
            Class<?> owner,
            List<ValueSlot> components) {
        this(name, path, named, type, genericType, element, owner, components, true);
    }

    public ModelLocation place() {
        return ModelLocation.ofParameter(name);
    }

    /** The annotation on the slot itself or on a composed annotation. */
    public <A extends Annotation> Optional<A> find(Class<A> annotation) {
        return AnnotationSupport.findAnnotation(element, annotation);
    }

    public boolean isExpected() {
        return find(Expected.class).isPresent();
    }

    /** False for a primitive, and for a Kotlin type without {@code ?}. */
    public boolean holdsNull() {
        AnnotatedElement declared = element instanceof DataProperty property ? property.parameter() : element;
        return !type.isPrimitive()
                && !(declared instanceof java.lang.reflect.Parameter parameter
                        && (parameter.getType().isPrimitive() || KotlinConstructs.refusesNull(parameter)));
    }

    /** Refuses a declaration that has null among its values where the slot cannot hold it. */
    public void requireNullable() {
        if (!holdsNull()) {
            throw place().error(
                            "null is among its values, and the type " + type.getSimpleName() + " cannot hold it",
                            howToHoldNull());
        }
    }

    /** The remedy for a slot that must hold null and cannot. */
    public String howToHoldNull() {
        return KotlinConstructs.compiled(owner)
                ? "Put ? after its type."
                : "Declare it as " + ValueTypes.of(type).name() + ".";
    }

    public ModelParameter with(Domain domain) {
        return new ModelParameter(name, path, ValueTypes.of(type), domain);
    }

    /** This slot and all inside it, outermost first. */
    public Stream<ValueSlot> tree() {
        return Stream.concat(Stream.of(this), components.stream().flatMap(ValueSlot::tree));
    }

    /** The slots in it that take one value each. */
    public Stream<ValueSlot> leaves() {
        return tree().filter(slot -> slot.components.isEmpty());
    }

    ValueSlot renamed(UnaryOperator<ValueSlot> rename) {
        ValueSlot self = rename.apply(this);
        List<ValueSlot> inner =
                components.stream().map(slot -> slot.renamed(rename)).toList();
        return new ValueSlot(self.name, path, named, type, genericType, element, owner, inner, validated);
    }

    ValueSlot namedByPath() {
        return new ValueSlot(path, path, named, type, genericType, element, owner, components, validated);
    }

    /** This slot and all inside it, as a validator checks them or does not. */
    public ValueSlot withValidated(boolean checked) {
        List<ValueSlot> parts =
                components.stream().map(part -> part.withValidated(checked)).toList();
        return new ValueSlot(name, path, named, type, genericType, element, owner, parts, checked);
    }

    ValueSlot withType(Class<?> other, java.lang.reflect.Type generic) {
        return new ValueSlot(name, path, named, other, generic, element, owner, List.of(), validated);
    }

    /** This slot as one of its sealed type's subtypes, unless that cannot have the slot's type arguments. */
    public Optional<ValueSlot> narrowedTo(Class<?> subtype) {
        return TypeArguments.narrowed(genericType, subtype)
                .map(generic -> SlotOpener.inside(this, generic).withValidated(validated && cascades()));
    }

    /** The components of its record, none of them opened. */
    public List<ValueSlot> recordComponents() {
        return SlotOpener.opened(type, genericType, path, List.of()).stream()
                .map(part -> part.withComponents(List.of()).withValidated(validated && cascades()))
                .toList();
    }

    /** Whether a validator that checks the slot looks inside its value: a component needs {@code @Valid} for that. */
    private boolean cascades() {
        return !path.contains(".") || element == Object.class || BeanValidation.cascades(element);
    }

    public ValueSlot withComponents(List<ValueSlot> parts) {
        return new ValueSlot(name, path, named, type, genericType, element, owner, parts, validated);
    }

    /** Its argument, put together from the values of its leaves. What a constructor throws is the exception's cause. */
    public @Nullable Object fill(Function<ValueSlot, @Nullable Object> valueOfLeaf)
            throws ReflectiveOperationException {
        if (components.isEmpty()) {
            return valueOfLeaf.apply(this);
        }
        var values = new ArrayList<@Nullable Object>();
        for (ValueSlot component : components) {
            values.add(component.fill(valueOfLeaf));
        }
        return assemble(values);
    }

    public static boolean hasPlainConstructor(Class<?> type) {
        return !Modifier.isAbstract(type.getModifiers())
                && Arrays.stream(type.getDeclaredConstructors())
                        .anyMatch(
                                constructor -> constructor.getParameterCount() == 0 && constructor.trySetAccessible());
    }

    /** The constructor without parameters of a bean, or else the one that takes the components. */
    public Constructor<?> constructor() {
        try {
            Constructor<?> constructor = !RecordTypes.isRecord(type) && hasPlainConstructor(type)
                    ? type.getDeclaredConstructor()
                    : type.getDeclaredConstructor(
                            components.stream().map(ValueSlot::erasure).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            throw place().error(
                            type.getSimpleName() + " has no constructor that its fields' values fit",
                            "Give it one without parameters, or one that takes its annotated fields in their order.",
                            e);
        }
    }

    /** The type as its class declares it, before any type argument. */
    private Class<?> erasure() {
        if (element instanceof RecordComponent component) {
            return component.getType();
        }
        if (element instanceof DataProperty property) {
            return property.field().getType();
        }
        return element instanceof Field field ? field.getType() : type;
    }

    public Object assemble(List<@Nullable Object> values) throws ReflectiveOperationException {
        if (RecordTypes.isRecord(type)
                && values.size() == RecordTypes.components(type).size()) {
            return RecordTypes.make(type, values.toArray());
        }
        Constructor<?> constructor = constructor();
        if (constructor.getParameterCount() > 0) {
            return constructor.newInstance(values.toArray());
        }
        Object bean = constructor.newInstance();
        for (int i = 0; i < values.size(); i++) {
            var field = (Field) components.get(i).element();
            field.setAccessible(true);
            field.set(bean, values.get(i));
        }
        return bean;
    }
}
