package org.coverwright.internal.model.domain;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Value;
import org.jspecify.annotations.Nullable;

/** Turns the objects that a user's code supplies into values, without showing more of one than its {@code toString} does. */
public final class ObjectValues {
    private ObjectValues() {}

    /** Makes the error for an object that has no text that stays the same from run to run. */
    @FunctionalInterface
    public interface UnsteadyTextError {
        /** @param reason completes "a value whose ..." */
        ModelException about(String reason, @Nullable Throwable cause);
    }

    /** The valid value that gives each case this very object. */
    public static Value of(@Nullable Object instance, UnsteadyTextError complaint) {
        if (ValueLabels.isPlain(instance)) {
            return ValueLabels.constant(instance);
        }
        try {
            String key = ValueLabels.typeOf(instance) + ":" + ValueRenderer.KEY.render(instance);
            return Value.constant(key, ValueRenderer.LABEL.render(instance), instance);
        } catch (ValueRenderer.NoSteadyText e) {
            throw complaint.about(String.valueOf(e.getMessage()), e.getCause());
        }
    }

    /**
     * Adds a number to values that have the same text and different contents, from the second on. Names and ids show
     * only that number, never the contents. A true repeat keeps its key, so that {@link Domain.Listed#checked} refuses
     * it.
     */
    public static List<Value> toldApart(List<Value> values) {
        Map<String, Long> uses = values.stream().collect(Collectors.groupingBy(Value::key, Collectors.counting()));
        var numbers = new HashMap<String, Map<Object, Integer>>();
        var apart = new ArrayList<Value>();
        for (Value value : values) {
            int number = 1;
            if (uses.getOrDefault(value.key(), 0L) > 1) {
                Map<Object, Integer> alike = numbers.computeIfAbsent(value.key(), key -> new HashMap<>());
                Object contents =
                        contents(value.sample()).<Object>map(known -> known).orElseGet(Object::new);
                number = alike.computeIfAbsent(contents, unseen -> alike.size() + 1);
            }
            apart.add(
                    number == 1
                            ? value
                            : value.withKey("#" + number + " " + value.key()).withLabel(value.label() + " #" + number));
        }
        return apart;
    }

    /** The values in an order that is the same in every JVM: by key, and those that read alike by what they hold. */
    public static List<Value> sorted(List<Value> values) {
        var contents = new IdentityHashMap<Value, String>();
        return values.stream()
                .sorted(Comparator.comparing(Value::key)
                        .thenComparing(value -> contents.computeIfAbsent(
                                value, each -> contents(each.sample()).orElse(""))))
                .toList();
    }

    /** Whether two objects of one class are known to hold the same, even if that class has no {@code equals}. */
    static boolean holdTheSame(@Nullable Object one, @Nullable Object other) {
        return one != null
                && other != null
                && !ValueLabels.isPlain(one)
                && one.getClass() == other.getClass()
                && contents(one)
                        .filter(known -> contents(other).filter(known::equals).isPresent())
                        .isPresent();
    }

    /** The object itself or, if its {@code hashCode} fails, a stand-in that sets can hold and that only it is equal to. */
    static @Nullable Object hashable(@Nullable Object instance) {
        // Rules read the size of a container, so it must stay one.
        if (instance == null
                || ValueLabels.isPlain(instance)
                || instance instanceof Collection
                || instance instanceof Map) {
            return instance;
        }
        try {
            return new HashSet<>(List.of(instance)).contains(instance) ? instance : new ByIdentity(instance);
        } catch (RuntimeException | StackOverflowError itsOwnFault) {
            return new ByIdentity(instance);
        }
    }

    private record ByIdentity(Object instance) {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof ByIdentity that && instance == that.instance;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(instance);
        }

        @Override
        public String toString() {
            return ValueLabels.of(instance).orElseGet(() -> ValueLabels.typeOf(instance));
        }
    }

    /** Empty for an object that cannot be read, such as a connection. That one is equal to no other. */
    private static Optional<String> contents(@Nullable Object instance) {
        return ValueRenderer.CONTENTS.tryRender(instance);
    }
}
