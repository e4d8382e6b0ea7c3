package org.coverwright.internal.parameter;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.parameter.validation.ConstraintKind;
import org.jspecify.annotations.Nullable;

/** Copies a container with other elements at its ends. The size stays the same, in a set and a map too. */
public final class ContainerEnds {
    private ContainerEnds() {}

    /** Whether a collection's elements must all differ. */
    public static boolean areDistinct(ValueSlot collection) {
        return Set.class.isAssignableFrom(collection.type())
                || BeanValidation.has(collection.element(), ConstraintKind.UNIQUE_ELEMENTS);
    }

    static Object replaced(ValueSlot slot, Object container, Map<SlotContent.ContentRole, @Nullable Object> ends) {
        if (!(container instanceof Map<?, ?> map)) {
            var elements = new ArrayList<@Nullable Object>(SizedDomains.elementsOf(container));
            boolean distinct = areDistinct(slot);
            boolean meantToRepeat = distinct && new HashSet<>(elements).size() < elements.size();
            put(elements, ends, SlotContent.ContentRole.FIRST, SlotContent.ContentRole.LAST, distinct);
            if (meantToRepeat) {
                Collections.fill(
                        elements,
                        elements.get(ends.containsKey(SlotContent.ContentRole.LAST) ? elements.size() - 1 : 0));
            }
            return SizedDomains.holding(slot.type(), elements);
        }
        var keys = new ArrayList<@Nullable Object>(map.keySet());
        var values = new ArrayList<@Nullable Object>(map.values());
        put(keys, ends, SlotContent.ContentRole.FIRST_KEY, SlotContent.ContentRole.LAST_KEY, true);
        put(values, ends, SlotContent.ContentRole.FIRST, SlotContent.ContentRole.LAST, false);
        var copy = new LinkedHashMap<@Nullable Object, @Nullable Object>();
        for (int i = 0; i < keys.size(); i++) {
            copy.put(keys.get(i), values.get(i));
        }
        return copy;
    }

    private static void put(
            List<@Nullable Object> elements,
            Map<SlotContent.ContentRole, @Nullable Object> ends,
            SlotContent.ContentRole first,
            SlotContent.ContentRole last,
            boolean distinct) {
        for (SlotContent.ContentRole role : List.of(first, last)) {
            if (ends.containsKey(role)) {
                int index = role == first ? 0 : elements.size() - 1;
                int twin = distinct ? elements.indexOf(ends.get(role)) : -1;
                if (twin >= 0) {
                    Collections.swap(elements, twin, index);
                }
                elements.set(index, ends.get(role));
            }
        }
    }
}
