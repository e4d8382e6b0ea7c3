package org.coverwright.internal.reading;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.ValuesFrom;
import org.coverwright.internal.design.Limits;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Labels;
import org.coverwright.internal.domain.ValueTypes;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Named;

/** The values of {@code @ValuesFrom}. A mutable one is made anew for each case, by calling its provider again. */
final class ProvidedValues {
    private final Method provider;
    private final Slot slot;
    private final TestMethod method;

    private record Entry(String key, String label, @Nullable Object instance) {}

    private ProvidedValues(String reference, Slot slot, TestMethod method) {
        this.slot = slot;
        this.method = method;
        this.provider = StaticMethods.findProvider(reference, slot.owner(), method, slot.place());
        if (provider.getParameterCount() > 0) {
            throw error("takes parameters", "A provider takes none.", null);
        }
    }

    static Domain of(ValuesFrom annotation, Slot slot, TestMethod method) {
        var values = new ArrayList<>(new ProvidedValues(annotation.value(), slot, method).values());
        if (!annotation.invalid().isBlank()) {
            new ProvidedValues(annotation.invalid(), slot, method)
                    .values()
                    .forEach(value -> values.add(value.withValidity(false)));
        }
        return Domain.Listed.checked(values, slot.place());
    }

    private List<Value> values() {
        List<Entry> first = call();
        if (first.stream().allMatch(entry -> Labels.isPlain(entry.instance()))) {
            return first.stream().map(ProvidedValues::shared).toList();
        }
        // A second call shows which instances the provider makes anew, and which it keeps and must not lose.
        List<Entry> second = call();
        requireSame(first, second);
        var kept = Collections.newSetFromMap(new IdentityHashMap<@Nullable Object, Boolean>());
        var values = new ArrayList<Value>();
        for (int i = 0; i < first.size(); i++) {
            Entry entry = first.get(i);
            int index = i;
            if (Labels.isPlain(entry.instance()) || isSameInstance(entry, second.get(i))) {
                kept.add(entry.instance());
                values.add(shared(entry));
            } else {
                values.add(Value.made(entry.key(), entry.label(), entry.instance(), () -> fresh(first, index, kept)));
            }
        }
        closeUnused(first, -1, kept);
        closeUnused(second, -1, kept);
        return values;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSameInstance(Entry one, Entry other) {
        return one.instance() == other.instance();
    }

    private static Value shared(Entry entry) {
        Object kept = entry.instance();
        return new Value(entry.key(), entry.label(), true, kept, () -> Copies.of(kept), false, null);
    }

    private @Nullable Object fresh(List<Entry> designed, int index, Set<@Nullable Object> kept) {
        List<Entry> again = call();
        requireSame(designed, again);
        closeUnused(again, index, kept);
        return again.get(index).instance();
    }

    private void requireSame(List<Entry> before, List<Entry> now) {
        if (!before.stream()
                .map(Entry::key)
                .toList()
                .equals(now.stream().map(Entry::key).toList())) {
            throw error(
                    "gave other values than before",
                    "Make the same values, in the same order, anew on each call; or label them with Named.of.",
                    null);
        }
    }

    private void closeUnused(List<Entry> entries, int used, Set<@Nullable Object> kept) {
        for (int i = 0; i < entries.size(); i++) {
            if (i != used && entries.get(i).instance() instanceof AutoCloseable unused && !kept.contains(unused)) {
                try {
                    unused.close();
                } catch (Exception e) {
                    throw error("gave a value that could not be closed: " + e, "Mend its close method.", e);
                }
            }
        }
    }

    private List<Entry> call() {
        try {
            Object result = provider.invoke(StaticMethods.receiverOfProvider(provider, method));
            var entries = new ArrayList<Entry>();
            for (Iterator<?> items = iterator(result); items.hasNext(); ) {
                if (entries.size() == Limits.CASES) {
                    throw error("gives more than " + Text.count(Limits.CASES) + " values", "Give fewer.", null);
                }
                entries.add(entry(items.next()));
            }
            if (result instanceof BaseStream<?, ?> stream) {
                stream.close();
            }
            // A set's order may differ from one JVM to the next, and a stream may come from a set.
            if (!(result instanceof List || result.getClass().isArray())) {
                entries.sort(Comparator.comparing(Entry::key));
            }
            return entries;
        } catch (ModelException e) {
            throw e;
        } catch (ReflectiveOperationException | RuntimeException | ExceptionInInitializerError e) {
            Throwable cause = e instanceof RuntimeException ? e : Objects.requireNonNullElse(e.getCause(), e);
            throw error("threw " + cause, "Mend it. It runs after @BeforeAll, and before any @BeforeEach.", cause);
        }
    }

    private Iterator<?> iterator(@Nullable Object result) {
        if (result instanceof Iterable<?> iterable) {
            return iterable.iterator();
        }
        if (result instanceof BaseStream<?, ?> stream) {
            return stream.iterator();
        }
        if (result != null && result.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(result))
                    .mapToObj(i -> Array.get(result, i))
                    .iterator();
        }
        throw error("returned no collection, stream or array", "Return the values in one of those.", null);
    }

    private Entry entry(@Nullable Object item) {
        boolean labelled = item instanceof Named<?> && !Named.class.isAssignableFrom(slot.type());
        Object instance = labelled ? ((Named<?>) requireNonNull(item)).getPayload() : item;
        if (instance == null) {
            Domains.requireNullable(slot);
        } else if (!ValueTypes.of(slot.type()).javaType().isInstance(instance)) {
            throw error(
                    "gave a value of type " + instance.getClass().getName() + ", not "
                            + slot.type().getSimpleName(),
                    "Give values of the parameter's type.",
                    null);
        }
        if (item instanceof Named<?> named) {
            return new Entry("Named:" + named.getName(), named.getName(), instance);
        }
        String label = Labels.of(instance)
                .orElseThrow(() -> error(
                        "gave a value whose text would differ from run to run",
                        "Label each value with Named.of(\"label\", value), or give its class a toString.",
                        null));
        return new Entry(Labels.typeOf(instance) + ":" + label, label, instance);
    }

    private ModelException error(String problem, String remedy, @Nullable Throwable cause) {
        return slot.place().error("the provider " + provider.getName() + "() " + problem, remedy, cause);
    }
}
