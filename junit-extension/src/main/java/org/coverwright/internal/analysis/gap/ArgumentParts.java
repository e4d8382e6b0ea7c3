package org.coverwright.internal.analysis.gap;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.parameter.CollectionEnd;
import org.coverwright.internal.parameter.SlotContent;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.reflection.KotlinValueClasses;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Takes a hand-written row's arguments apart into the instances of their parts, by the parts' names.
 *
 * <p>A list's ends are its first and last element. A set or a map may have another order in each run, so each of its
 * elements is read as the first, in an {@linkplain #others other reading} of the row.
 */
final class ArgumentParts {
    private final Map<String, @Nullable Object> instances = new HashMap<>();
    private final Set<String> hidden;
    private final List<OtherElement> others = new ArrayList<>();

    /**
     * The parts of an element that is at neither end.
     *
     * @param counts false for the middle of a list, which can make a row invalid but covers nothing
     */
    record OtherElement(Map<String, @Nullable Object> instances, boolean counts) {}

    ArgumentParts(List<ValueSlot> parameters, List<Object> arguments) {
        this(new HashSet<>());
        for (int i = 0; i < parameters.size(); i++) {
            read(parameters.get(i), arguments.get(i));
        }
    }

    private ArgumentParts(Set<String> hidden) {
        this.hidden = hidden;
    }

    /** A part that the arguments lack has no entry. */
    Map<String, @Nullable Object> instances() {
        return instances;
    }

    List<OtherElement> others() {
        return others;
    }

    /** Whether an object around the part leaves it out of its own {@code toString}. */
    boolean isHidden(String name) {
        return hidden.contains(name);
    }

    private void read(ValueSlot slot, @Nullable Object instance) {
        if (!slot.components().isEmpty()) {
            instances.put(slot.name(), instance);
            if (instance != null) {
                readComponents(slot, instance);
            }
            return;
        }
        instances.put(slot.name(), widened(KotlinValueClasses.toModel(instance, slot.type()), slot.type()));
        for (SlotContent content : instance == null ? List.<SlotContent>of() : slot.contents()) {
            readContent(slot, content, Objects.requireNonNull(instance));
        }
    }

    private void readComponents(ValueSlot slot, Object instance) {
        Optional<String> text = ValueLabels.hasOwnText(instance)
                ? Optional.of(ValueLabels.of(instance).orElse(""))
                : Optional.empty();
        for (ValueSlot component : slot.components()) {
            Field field = ObjectRecipe.fields(slot.type()).stream()
                    .filter(each -> each.getName().equals(component.propertyName()))
                    .findFirst()
                    .orElseThrow();
            read(
                    component,
                    ReflectionSupport.tryToReadFieldValue(field, instance).getOrThrow(IllegalStateException::new));
            component
                    .parts()
                    .filter(part -> part.components().isEmpty() && part.type() != CollectionEnd.class)
                    .filter(part -> text.isPresent() && !shows(text.get(), instances.get(part.name())))
                    .forEach(part -> hidden.add(part.name()));
        }
    }

    private void readContent(ValueSlot holder, SlotContent content, Object instance) {
        switch (content.role()) {
            case SUBTYPE -> {
                if (content.slot().type().isInstance(instance)) {
                    read(content.slot(), instance);
                }
            }
            case PRESENT -> ((Optional<?>) instance).ifPresent(held -> read(content.slot(), held));
            case POSITION -> instances.put(content.slot().name(), CollectionEnd.FIRST);
            default -> readElements(holder, content, instance);
        }
    }

    private void readElements(ValueSlot holder, SlotContent content, Object container) {
        boolean key = content.role() == SlotContent.ContentRole.FIRST_KEY
                || content.role() == SlotContent.ContentRole.LAST_KEY;
        var elements = new ArrayList<@Nullable Object>(
                container instanceof Map<?, ?> map
                        ? (key ? map.keySet() : map.values())
                        : SizedDomains.elementsOf(container));
        boolean unordered = SizedDomains.isMap(holder.type()) || Set.class.isAssignableFrom(holder.type());
        boolean leading = holder.contents().stream()
                .allMatch(each -> each.role() == SlotContent.ContentRole.POSITION
                        || each.end().compareTo(content.end()) >= 0);
        if (elements.size() < content.leastSizeIn(holder) || (unordered && !leading)) {
            return;
        }
        if (unordered) {
            elements.sort(Comparator.comparing(each -> ValueLabels.of(each).orElse("")));
        }
        read(content.slot(), elements.remove(content.end() == CollectionEnd.LAST ? elements.size() - 1 : 0));
        // Where a list's last element is a part of its own, it is read as that.
        int middle = elements.size() - (!unordered && holder.contents().size() > 1 ? 1 : 0);
        for (int i = 0; leading && i < middle; i++) {
            var other = new ArgumentParts(hidden);
            content.slot().parts().forEach(part -> other.instances.put(part.name(), Value.ABSENT));
            other.read(content.slot(), elements.get(i));
            others.add(new OtherElement(other.instances, unordered));
            for (OtherElement inner : other.others) {
                var both = new HashMap<>(other.instances);
                both.putAll(inner.instances());
                others.add(new OtherElement(both, unordered && inner.counts()));
            }
        }
    }

    private static boolean shows(String text, @Nullable Object part) {
        return part == null
                || text.contains(
                        part instanceof String own ? own : ValueLabels.of(part).orElse(""));
    }

    /**
     * Widens a primitive to the parameter's type, such as an int to a long, which JUnit leaves to the call. Storing it
     * in an array of that type does the same.
     */
    private static @Nullable Object widened(@Nullable Object instance, Class<?> type) {
        if (instance == null || !type.isPrimitive()) {
            return instance;
        }
        Object cell = Array.newInstance(type, 1);
        Array.set(cell, 0, instance);
        return Array.get(cell, 0);
    }
}
