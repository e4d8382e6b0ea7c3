package org.coverwright.internal.parameter;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.coverwright.Input;
import org.coverwright.Length;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.util.DisplayText;

/**
 * Opens a parameter into the tree of all its parts.
 *
 * <p>A collection has two varied elements, its first and its last. Within the first, a further collection varies only its
 * own first, and within the last only its own last, so that the tree does not double at each level.
 */
public final class SlotOpener {
    /** How many levels of a recursive type are varied. Below them, values are ordinary. */
    private static final int RECURSION = 2;

    private static final int MOST_PARTS = 20_000;

    private final ValueSlot parameter;
    private final boolean withContents;
    private final List<Class<?>> around = new ArrayList<>();
    private List<CollectionEnd> ends = List.of(CollectionEnd.values());
    private int parts;

    private SlotOpener(ValueSlot parameter, boolean withContents) {
        this.parameter = parameter;
        this.withContents = withContents;
    }

    /** The slot with its components and contents at any depth. */
    static ValueSlot deep(ValueSlot parameter) {
        ValueSlot opened = new SlotOpener(parameter, true).opened(parameter, true);
        PartScope.requireInputsNameParts(opened);
        return opened;
    }

    /** An object with its components at any depth, as if a validator checked it. Containers stay closed. */
    public static ValueSlot components(ValueSlot object) {
        var opener = new SlotOpener(object, false);
        opener.around.add(object.type());
        return opener.object(
                object.inner("", object.genericType(), Object.class).withValidated(true), true);
    }

    /** @param cascaded whether a validator looks inside the slot's value */
    private ValueSlot opened(ValueSlot slot, boolean cascaded) {
        if (++parts > MOST_PARTS) {
            throw parameter
                    .place()
                    .error(
                            "it has more than " + DisplayText.count(MOST_PARTS) + " parts",
                            "Test its parts apart, or supply some of them with @ValuesFrom.");
        }
        if (BeanValidation.requiresNull(slot.element())) {
            return slot;
        }
        if (SizedDomains.isContainer(slot.type())) {
            Input input = PartScope.of(slot.element()).input();
            boolean derived = input != null
                    ? !input.length().isBlank()
                    : ValueDeclarations.sourcesOn(slot.element()).stream().allMatch(Length.class::isInstance);
            return withContents && derived && !slot.isExpected() ? container(slot) : slot;
        }
        if (ValueDeclarations.takesWholeValues(slot.element())
                || Collections.frequency(around, slot.type()) >= (withContents ? RECURSION : 1)) {
            return slot;
        }
        if (slot.type() == Optional.class) {
            return withContents ? optional(slot) : slot;
        }
        around.add(slot.type());
        ValueSlot opened = ValueDeclarations.isSealed(slot.type())
                ? sealed(slot, cascaded)
                : isOpened(slot, cascaded) ? object(slot, cascaded) : slot;
        around.remove(around.size() - 1);
        return opened;
    }

    /** A class with nothing to declare is left whole: as a parameter, it may be another extension's to supply. */
    private static boolean isOpened(ValueSlot slot, boolean cascaded) {
        Class<?> type = slot.type();
        if (type.isEnum()
                || ValueTypes.of(type).scale() != null
                || type.getName().startsWith("java.")) {
            return false;
        }
        if (PartScope.of(slot.element()).hasInputsBelow()) {
            return true;
        }
        // A validator does not look inside a part without @Valid, so nothing there is worth varying for it.
        boolean unchecked = !cascaded
                && BeanValidation.validates(type)
                && (BeanValidation.validates(slot.owner()) || slot.path().endsWith("]"));
        return !unchecked
                && (RecordTypes.isRecord(type)
                        || BeanValidation.cascades(slot.element())
                        || ValueDeclarations.declaresWithin(type));
    }

    private ValueSlot object(ValueSlot slot, boolean cascaded) {
        List<ValueSlot> components = SlotParts.components(slot).stream()
                .map(part -> opened(
                        part.withValidated(slot.validated() && cascaded), BeanValidation.cascades(part.element())))
                .toList();
        for (Field field : ObjectRecipe.fields(slot.type())) {
            if (ValueDeclarations.isDeclared(field)
                    && components.stream().noneMatch(part -> part.propertyName().equals(field.getName()))) {
                throw slot.place()
                        .error(
                                "nothing can give the field " + field.getName() + " of "
                                        + slot.type().getSimpleName() + " a value",
                                "Give the class a constructor without parameters, one whose parameters are its fields, or a static builder().");
            }
        }
        return slot.opened(components, List.of());
    }

    private ValueSlot sealed(ValueSlot slot, boolean cascaded) {
        var contents = new ArrayList<SlotContent>();
        for (ValueSlot subtype : withContents ? SlotParts.subtypes(slot) : List.<ValueSlot>of()) {
            ValueSlot named = slot.inner("." + subtype.type().getSimpleName(), subtype.genericType(), Object.class)
                    .withoutNull();
            ValueSlot opened = isOpened(named, cascaded) ? object(named, cascaded) : named;
            if (!opened.components().isEmpty()) {
                contents.add(new SlotContent(SlotContent.ContentRole.SUBTYPE, opened));
            }
        }
        return slot.opened(List.of(), contents);
    }

    private ValueSlot optional(ValueSlot slot) {
        ValueSlot element = SlotParts.elements(slot).get(0);
        boolean cascaded = slot.cascades() || BeanValidation.cascades(element.element());
        // An object's components are named as if there were no Optional, as a validator names them.
        ValueSlot content = opened(element.withoutNull(), cascaded);
        if (content.components().isEmpty()) {
            content = opened(
                    slot.inner(".value", element.genericType(), element.element())
                            .withoutNull(),
                    cascaded);
        }
        return slot.opened(List.of(), List.of(new SlotContent(SlotContent.ContentRole.PRESENT, content)));
    }

    private ValueSlot container(ValueSlot slot) {
        List<CollectionEnd> outer = ends;
        boolean map = SizedDomains.isMap(slot.type());
        boolean sorted = SizedDomains.isSorted(slot.type());
        var contents = new ArrayList<SlotContent>();
        if (outer.size() > 1 && !sorted && (map || ContainerEnds.areDistinct(slot))) {
            contents.add(new SlotContent(
                    SlotContent.ContentRole.POSITION,
                    slot.inner("[position]", CollectionEnd.class, Object.class).withoutNull()));
        }
        List<ValueSlot> elements = SlotParts.elements(slot);
        for (CollectionEnd end : sorted ? outer.subList(0, 1) : outer) {
            boolean last = end == CollectionEnd.LAST;
            String at = sorted ? "[any" : last ? "[last" : "[first";
            ends = List.of(end);
            if (map) {
                contents.add(new SlotContent(
                        last ? SlotContent.ContentRole.LAST_KEY : SlotContent.ContentRole.FIRST_KEY,
                        element(slot, at + " key]", elements.get(0), true)));
            }
            contents.add(new SlotContent(
                    last ? SlotContent.ContentRole.LAST : SlotContent.ContentRole.FIRST,
                    element(slot, at + (map ? " value]" : "]"), elements.get(elements.size() - 1), false)));
        }
        ends = outer;
        return slot.opened(List.of(), contents);
    }

    private ValueSlot element(ValueSlot container, String suffix, ValueSlot declared, boolean key) {
        ValueSlot element = container.inner(suffix, declared.genericType(), declared.element());
        // A sorted set and a queue refuse null. Elsewhere few programs expect it, so it is tried only where it is
        // spoken of.
        boolean refused = SizedDomains.isSorted(container.type()) || Queue.class.isAssignableFrom(container.type());
        boolean spokenOf = BeanValidation.forbidsNull(element.element())
                || ValueDeclarations.takesWholeValues(element.element())
                || ValueDeclarations.isMarkedNullable(element.element());
        // @Valid on the container itself is the older way to reach its elements, or a map's values.
        boolean cascaded = BeanValidation.cascades(element.element())
                || (!key && (container.isParameter() || BeanValidation.cascades(container.element())));
        return opened(refused || !spokenOf ? element.withoutNull() : element, cascaded);
    }
}
