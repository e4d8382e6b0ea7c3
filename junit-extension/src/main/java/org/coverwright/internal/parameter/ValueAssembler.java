package org.coverwright.internal.parameter;

import java.lang.reflect.InvocationTargetException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.jspecify.annotations.Nullable;

/**
 * Puts an argument together from the values that a case gives its parts.
 *
 * @param valueOf gives a part's instance, or {@link Value#ABSENT} where the case leaves the part open
 * @param ordinary gives an instance for such a part, which is used unless its class has a default for it
 */
public record ValueAssembler(
        Function<ValueSlot, @Nullable Object> valueOf, Function<ValueSlot, @Nullable Object> ordinary) {

    /** Says which object's own code threw. What it threw is the cause. */
    public static final class AssemblyRefused extends InvocationTargetException {
        private final transient ValueSlot object;

        private AssemblyRefused(ValueSlot object, Throwable thrown) {
            super(thrown);
            this.object = object;
        }

        public ValueSlot object() {
            return object;
        }
    }

    /** @throws AssemblyRefused if a constructor, a builder or a setter throws. It has any later ones as suppressed. */
    public @Nullable Object assemble(ValueSlot slot) throws ReflectiveOperationException {
        Object value = partOrAbsent(slot);
        return !isAbsent(value) ? value : slot.components().isEmpty() ? ordinary.apply(slot) : make(slot, Map.of());
    }

    private static boolean isAbsent(@Nullable Object instance) {
        return instance instanceof Value value && value.isAbsent();
    }

    private @Nullable Object partOrAbsent(ValueSlot slot) throws ReflectiveOperationException {
        if (!slot.components().isEmpty()) {
            Object presence = slot.validityOfNull().isPresent() ? valueOf.apply(slot) : Value.ABSENT;
            return presence == null ? null : object(slot, !isAbsent(presence));
        }
        Object own = valueOf.apply(slot);
        if (own == null || isAbsent(own) || slot.contents().isEmpty()) {
            return own;
        }
        var contents = new EnumMap<SlotContent.ContentRole, @Nullable Object>(SlotContent.ContentRole.class);
        for (SlotContent content : slot.contents()) {
            Object value = partOrAbsent(content.slot());
            if (!isAbsent(value) && applies(content, own, slot)) {
                contents.put(content.role(), value);
            }
        }
        if (contents.containsKey(SlotContent.ContentRole.SUBTYPE)) {
            return contents.get(SlotContent.ContentRole.SUBTYPE);
        } else if (contents.containsKey(SlotContent.ContentRole.PRESENT)) {
            return Optional.ofNullable(contents.get(SlotContent.ContentRole.PRESENT));
        }
        return contents.isEmpty() ? own : ContainerEnds.replaced(slot, own, contents);
    }

    /** A rule is also asked about values whose missing parts have not been masked yet. */
    private boolean applies(SlotContent content, Object own, ValueSlot holder) {
        return switch (content.role()) {
            case SUBTYPE -> content.slot().type().isInstance(own);
            case PRESENT -> ((Optional<?>) own).isPresent();
            case POSITION -> false;
            default -> {
                SlotContent first = holder.contents().get(0);
                yield SizedDomains.sizeOf(own) >= content.leastSizeIn(holder)
                        && (first.role() != SlotContent.ContentRole.POSITION
                                || content.end().equals(valueOf.apply(first.slot())));
            }
        };
    }

    private Object object(ValueSlot slot, boolean wanted) throws ReflectiveOperationException {
        var given = new HashMap<String, @Nullable Object>();
        AssemblyRefused refused = null;
        for (ValueSlot component : slot.components()) {
            try {
                Object value = partOrAbsent(component);
                if (!isAbsent(value)) {
                    given.put(component.propertyName(), value);
                }
            } catch (AssemblyRefused e) {
                if (refused == null) {
                    refused = e;
                } else {
                    refused.addSuppressed(e);
                }
            }
        }
        if (refused != null) {
            throw refused;
        }
        return given.isEmpty() && !wanted ? Value.ABSENT : make(slot, given);
    }

    private Object make(ValueSlot slot, Map<String, @Nullable Object> given) throws ReflectiveOperationException {
        try {
            return ObjectRecipe.of(slot.type())
                    .orElseThrow()
                    .make(
                            given,
                            property -> ordinary.apply(slot.components().stream()
                                    .filter(each -> each.propertyName().equals(property))
                                    .findFirst()
                                    .orElseThrow()));
        } catch (InvocationTargetException e) {
            throw new AssemblyRefused(slot, Objects.requireNonNullElse(e.getCause(), e));
        }
    }
}
