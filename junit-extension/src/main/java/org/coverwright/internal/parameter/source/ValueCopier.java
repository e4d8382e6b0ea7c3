package org.coverwright.internal.parameter.source;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.ValueLabels;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Copies the values that a provider keeps in constants, so that a case that changes one does not change the next's.
 *
 * <p>Arrays and the JDK's collections and maps are copied, at any depth. A copy has its original's class where that is
 * public, and otherwise its order and whether it can be changed. Any other object is shared.
 */
final class ValueCopier {
    private static final Pattern READ_ONLY = Pattern.compile("Immutable|Unmodifiable|Singleton|Empty|Copies");

    private final Set<Object> enclosing = Collections.newSetFromMap(new IdentityHashMap<>());

    private ValueCopier() {}

    static @Nullable Object of(@Nullable Object value) {
        return ValueLabels.isPlain(value) ? value : new ValueCopier().copy(value);
    }

    private @Nullable Object copy(@Nullable Object value) {
        if (value == null || !enclosing.add(value)) {
            return value;
        }
        Object copy = value;
        boolean ofJdk = value.getClass().getName().startsWith("java.util.");
        if (value.getClass().isArray()) {
            copy = array(value);
        } else if (value instanceof Optional<?> optional) {
            copy = optional.map(this::copy);
        } else if (ofJdk && value instanceof Collection<?> items) {
            copy = collection(items);
        } else if (ofJdk && value instanceof Map<?, ?> map) {
            copy = map(map);
        } else if (ofJdk) {
            copy = cloned(value).orElse(value);
        }
        enclosing.remove(value);
        return copy;
    }

    private Object array(Object original) {
        int length = Array.getLength(original);
        Class<?> element = original.getClass().getComponentType();
        Object copy = Array.newInstance(element, length);
        System.arraycopy(original, 0, copy, 0, length);
        if (copy instanceof Object[] items) {
            Arrays.setAll(items, i -> copy(items[i]));
        }
        return copy;
    }

    @SuppressWarnings("unchecked") // A copy holds what its original does.
    private Object collection(Collection<?> original) {
        List<@Nullable Object> before = new ArrayList<>(original);
        List<@Nullable Object> items =
                before.stream().<@Nullable Object>map(this::copy).toList();
        if (original.getClass().getName().equals("java.util.Arrays$ArrayList")) {
            return Arrays.asList(items.toArray());
        }
        if (isReadOnly(original)) {
            return areSame(before, items) ? original : readOnly(original, items);
        }
        Object twin = original instanceof BlockingQueue<?> queue && queue.remainingCapacity() < Integer.MAX_VALUE
                ? constructed(original, int.class, queue.size() + queue.remainingCapacity())
                        .orElse(null)
                : cloned(original)
                        .or(() -> constructed(original, Collection.class, original))
                        .orElse(null);
        if (twin == null && original instanceof Queue) {
            return original; // No other kind of queue would hand its elements out as this one does.
        }
        var copy = twin == null ? synchronizedLike(original) : (Collection<@Nullable Object>) twin;
        copy.clear();
        copy.addAll(items);
        return copy;
    }

    private static Collection<?> readOnly(Collection<?> original, List<@Nullable Object> items) {
        Collection<@Nullable Object> copy = synchronizedLike(original);
        copy.addAll(items);
        if (copy instanceof NavigableSet<?> sorted) {
            return Collections.unmodifiableNavigableSet(sorted);
        }
        return copy instanceof Set<?> set ? Collections.unmodifiableSet(set) : items;
    }

    /**
     * An empty collection to copy a view or a wrapper into, whose own class cannot be made. It is synchronized, since
     * the original may have been.
     */
    @SuppressWarnings("unchecked") // The copy holds what the comparator has already compared.
    private static Collection<@Nullable Object> synchronizedLike(Collection<?> original) {
        if (original instanceof SortedSet<?> sorted) {
            return Collections.synchronizedNavigableSet(
                    new TreeSet<>((Comparator<@Nullable Object>) sorted.comparator()));
        }
        return original instanceof Set
                ? Collections.synchronizedSet(new LinkedHashSet<>())
                : Collections.synchronizedList(new ArrayList<>());
    }

    @SuppressWarnings("unchecked") // A copy holds what its original does.
    private Object map(Map<?, ?> original) {
        Optional<Object> twin = cloned(original).or(() -> constructed(original, Map.class, original));
        var copy = (Map<@Nullable Object, @Nullable Object>) twin.orElseGet(() ->
                original instanceof SortedMap<?, ?> sorted ? new TreeMap<>(sorted) : new LinkedHashMap<>(original));
        copy.replaceAll((key, held) -> copy(held));
        if (twin.isPresent()) {
            return copy;
        }
        if (!isReadOnly(original)) {
            return copy instanceof NavigableMap<?, ?> sorted
                    ? Collections.synchronizedNavigableMap(sorted)
                    : Collections.synchronizedMap(copy);
        }
        if (areSame(new ArrayList<>(original.values()), new ArrayList<>(copy.values()))) {
            return original;
        }
        return copy instanceof NavigableMap<?, ?> sorted
                ? Collections.unmodifiableNavigableMap(sorted)
                : Collections.unmodifiableMap(copy);
    }

    static boolean isReadOnly(Object container) {
        return READ_ONLY.matcher(container.getClass().getName()).find();
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean areSame(List<?> items, List<?> copies) {
        return IntStream.range(0, items.size()).allMatch(i -> items.get(i) == copies.get(i));
    }

    private static Optional<Object> cloned(Object original) {
        // An EnumSet's class is not public, and its clone method is.
        return Stream.<Class<?>>iterate(original.getClass(), type -> type != Object.class, Class::getSuperclass)
                .filter(type -> original instanceof Cloneable && Modifier.isPublic(type.getModifiers()))
                .findFirst()
                .flatMap(type -> ReflectionSupport.findMethod(type, "clone"))
                .filter(clone -> Modifier.isPublic(clone.getModifiers()))
                .map(clone -> ReflectionSupport.invokeMethod(clone, original));
    }

    private static Optional<Object> constructed(Object original, Class<?> parameter, Object argument) {
        for (Constructor<?> constructor : original.getClass().getConstructors()) {
            if (List.of(constructor.getParameterTypes()).equals(List.of(parameter)) && constructor.canAccess(null)) {
                try {
                    return Optional.of(constructor.newInstance(argument));
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException(
                            "Cannot copy a " + original.getClass().getName(), e);
                }
            }
        }
        return Optional.empty();
    }
}
