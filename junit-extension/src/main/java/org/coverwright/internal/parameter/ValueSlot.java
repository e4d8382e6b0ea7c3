package org.coverwright.internal.parameter;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.Expected;
import org.coverwright.ValuesFrom;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.PartPresence;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.reflection.DataProperty;
import org.coverwright.internal.parameter.reflection.KotlinConstructs;
import org.coverwright.internal.parameter.reflection.KotlinValueClasses;
import org.coverwright.internal.parameter.reflection.MetaAnnotations;
import org.coverwright.internal.parameter.reflection.NullRefusals;
import org.coverwright.internal.parameter.reflection.TypeArguments;
import org.jspecify.annotations.Nullable;

/**
 * A place where a value goes: a test's parameter, or a part of one at any depth. {@link SlotOpener} makes the tree.
 *
 * <p>An object is put together from its {@code components}. Any other slot takes a value of its own, whose {@code contents}
 * can then be varied too: a collection's first and last element, an {@code Optional}'s value, a sealed type's subtypes.
 *
 * @param name unique in its method: its path within its parameter, or its whole path where that is needed
 * @param path such as {@code order.lines[first].qty}
 * @param named false if the class file keeps no name for it, so that the name only says its position
 * @param element has the annotations that were written on it; for a part, it is a {@link PartScope}
 * @param owner the class that declares it
 * @param validated false inside a part without {@code @Valid}, where a validator checks no constraint
 * @param holdsNull false for a primitive, where Kotlin's or Lombok's code refuses null, and in a container that refuses null
 */
public record ValueSlot(
        String name,
        String path,
        boolean named,
        Class<?> type,
        Type genericType,
        AnnotatedElement element,
        Class<?> owner,
        boolean validated,
        boolean holdsNull,
        List<ValueSlot> components,
        List<SlotContent> contents) {

    /** A slot that is not opened, with the type that a Kotlin value class has in a model. */
    public static ValueSlot of(
            String path, boolean named, Class<?> type, Type generic, AnnotatedElement element, Class<?> owner) {
        AnnotatedElement written = PartScope.of(element).written();
        Class<?> modelled = KotlinValueClasses.typeInModel(
                        written, MetaAnnotations.find(element, ValuesFrom.class).isPresent())
                .orElse(type);
        boolean holdsNull = !modelled.isPrimitive() && !NullRefusals.refusesNull(written, owner);
        return new ValueSlot(
                path,
                path,
                named,
                modelled,
                modelled == type ? generic : modelled,
                element,
                owner,
                true,
                holdsNull,
                List.of(),
                List.of());
    }

    /** The parameter, the component, the field or the type argument that it is; {@code Object.class} if it is none. */
    public AnnotatedElement written() {
        return PartScope.of(element).written();
    }

    public ModelLocation place() {
        return ModelLocation.ofParameter(name);
    }

    /** The annotation on the slot itself or on a composed annotation. */
    public <A extends Annotation> Optional<A> find(Class<A> annotation) {
        return MetaAnnotations.find(element, annotation);
    }

    public boolean isExpected() {
        return find(Expected.class).isPresent();
    }

    /** Whether it is one of the test's own parameters, and no part of one. */
    public boolean isParameter() {
        return path.indexOf('.') < 0 && path.indexOf('[') < 0;
    }

    /** The last name in its path, which for a component is that of its property. */
    public String propertyName() {
        return path.substring(path.lastIndexOf('.') + 1);
    }

    /** Refuses a declaration that has null among its values where the slot cannot hold it. */
    public void requireNullable() {
        if (!holdsNull) {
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

    /**
     * For an object that is put together from its components, whether null is valid in its place. Empty unless something
     * speaks of null there: {@code @NotNull}, or on a part {@code @Valid}, {@code @Nullable} or Kotlin's {@code ?}.
     */
    public Optional<Boolean> validityOfNull() {
        if (components.isEmpty() || !holdsNull) {
            return Optional.empty();
        }
        if (BeanValidation.forbidsNull(element)) {
            return Optional.of(!validated);
        }
        boolean nullable = BeanValidation.cascades(element)
                || written() instanceof DataProperty
                || ValueDeclarations.isMarkedNullable(element);
        return nullable && !isParameter() ? Optional.of(true) : Optional.empty();
    }

    /** Whether it, or a part of it, has values to choose from. Any other part only gets an ordinary value. */
    public boolean varies() {
        return ValueDeclarations.isDeclared(element)
                || ValueDeclarations.isEnumerable(type)
                || type == Optional.class
                || validityOfNull().isPresent()
                || components.stream().anyMatch(ValueSlot::varies)
                || contents.stream()
                        .anyMatch(content -> content.role() != SlotContent.ContentRole.POSITION
                                && content.slot().varies());
    }

    /** The slot as a model's parameter that every case has. */
    public ModelParameter with(Domain domain) {
        return with(domain, null);
    }

    public ModelParameter with(Domain domain, @Nullable PartPresence presence) {
        return new ModelParameter(name, path, ValueTypes.of(type), domain, presence);
    }

    /** This slot and its components at any depth, outermost first. It does not look into {@code contents}. */
    public Stream<ValueSlot> tree() {
        return Stream.concat(Stream.of(this), components.stream().flatMap(ValueSlot::tree));
    }

    /** The slots of its {@link #tree} that are not put together from components. */
    public Stream<ValueSlot> leaves() {
        return tree().filter(slot -> slot.components.isEmpty());
    }

    /** This slot and all that are inside it, {@code contents} included, outermost first. */
    public Stream<ValueSlot> deepTree() {
        if (components.isEmpty() && contents.isEmpty()) {
            return Stream.of(this);
        }
        Stream<ValueSlot> inside =
                Stream.concat(components.stream(), contents.stream().map(SlotContent::slot));
        return Stream.concat(Stream.of(this), inside.flatMap(ValueSlot::deepTree));
    }

    /** The slots of its {@link #deepTree} that a case can give a value: all but objects that are always there. */
    public Stream<ValueSlot> parts() {
        return deepTree()
                .filter(slot ->
                        slot.components.isEmpty() || slot.validityOfNull().isPresent());
    }

    ValueSlot renamed(Function<ValueSlot, String> nameOf) {
        return new ValueSlot(
                nameOf.apply(this),
                path,
                named,
                type,
                genericType,
                element,
                owner,
                validated,
                holdsNull,
                components.stream().map(slot -> slot.renamed(nameOf)).toList(),
                contents.stream()
                        .map(content ->
                                new SlotContent(content.role(), content.slot().renamed(nameOf)))
                        .toList());
    }

    /** The same slot, not opened, as a validator checks it or does not. */
    public ValueSlot withValidated(boolean checked) {
        return new ValueSlot(
                name, path, named, type, genericType, element, owner, checked, holdsNull, List.of(), List.of());
    }

    /** The same object with components that are not opened, and so take whole values. */
    public ValueSlot withClosedComponents() {
        return opened(
                components.stream()
                        .map(part -> part.withValidated(part.validated))
                        .toList(),
                List.of());
    }

    /** The same slot with the annotations of another place. */
    public ValueSlot annotatedAs(ValueSlot other) {
        return new ValueSlot(
                name, path, named, type, genericType, other.element, owner, validated, holdsNull, components, contents);
    }

    ValueSlot withoutNull() {
        return new ValueSlot(
                name, path, named, type, genericType, element, owner, validated, false, components, contents);
    }

    ValueSlot opened(List<ValueSlot> newComponents, List<SlotContent> newContents) {
        return new ValueSlot(
                name, path, named, type, genericType, element, owner, validated, holdsNull, newComponents, newContents);
    }

    /** A slot of another type within this one, which errors name by this one's name and the suffix. */
    public ValueSlot inner(String suffix, Type other, AnnotatedElement annotations) {
        Class<?> raw = TypeArguments.raw(other);
        return new ValueSlot(
                name + suffix,
                path + suffix,
                named,
                raw,
                other,
                annotations == Object.class ? PartScope.of(element).bare() : annotations,
                owner,
                validated,
                !raw.isPrimitive(),
                List.of(),
                List.of());
    }

    /** This slot as one of its sealed type's subtypes, unless that cannot have the slot's type arguments. */
    public Optional<ValueSlot> narrowedTo(Class<?> subtype) {
        return TypeArguments.narrowed(genericType, subtype)
                .map(generic -> inner("", generic, Object.class).withValidated(validated && cascades()));
    }

    /** Whether a validator that checks the slot looks inside its value: a part needs {@code @Valid} for that. */
    boolean cascades() {
        return isParameter() || written() == Object.class || BeanValidation.cascades(element);
    }
}
