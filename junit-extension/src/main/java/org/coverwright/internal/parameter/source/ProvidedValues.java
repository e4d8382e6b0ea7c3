package org.coverwright.internal.parameter.source;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.ValuesFrom;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ObjectValues;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.parameter.StaticMethods;
import org.coverwright.internal.parameter.TestDeclaration;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Named;

/** The values of {@code @ValuesFrom}. Each case gets a mutable one that no other case has had, so its provider is called again as needed. */
final class ProvidedValues {
    private static final String NAMED = "Named:";

    private final Method provider;
    private final ValueSlot slot;
    private final TestDeclaration method;
    private final SpareInstances spares = new SpareInstances();
    private final Map<Integer, Integer> callsByIndex = new ConcurrentHashMap<>();
    private final Map<Integer, Integer> placesOfMuchUsed = new ConcurrentHashMap<>();

    /** @param scope the class from which the provider is looked for */
    private ProvidedValues(String reference, Class<?> scope, ValueSlot slot, TestDeclaration method) {
        this.slot = slot;
        this.method = method;
        this.provider = StaticMethods.findProvider(reference, scope, method, slot.place());
        if (provider.getParameterCount() > 0) {
            throw error("takes parameters", "A provider takes none.", null);
        }
    }

    static Domain of(ValuesFrom annotation, ValueSlot slot, TestDeclaration method) {
        var values = new ArrayList<>(new ProvidedValues(annotation.value(), slot.owner(), slot, method).values());
        if (!annotation.invalid().isBlank()) {
            new ProvidedValues(annotation.invalid(), slot.owner(), slot, method)
                    .values()
                    .forEach(value -> values.add(value.withValidity(false)));
        }
        return Domain.Listed.checked(ObjectValues.toldApart(values), slot.place());
    }

    /** An {@code @Input} stands on the test's parameter, so its provider is the test's and not that of the part's class. */
    static List<Value> ofInput(String reference, ValueSlot slot, TestDeclaration method) {
        return ObjectValues.toldApart(new ProvidedValues(reference, method.declaringClass(), slot, method).values());
    }

    private List<Value> values() {
        List<Value> first = call();
        if (first.stream().allMatch(entry -> ValueLabels.isPlain(entry.sample()))) {
            return first.stream().map(this::shared).toList();
        }
        // A second call shows which instances the provider makes anew, and which it keeps and must not lose.
        List<Value> second = call();
        requireSame(first, second);
        var kept = Collections.newSetFromMap(new IdentityHashMap<@Nullable Object, Boolean>());
        var values = new ArrayList<Value>();
        for (int i = 0; i < first.size(); i++) {
            Value entry = first.get(i);
            int index = i;
            if (ValueLabels.isPlain(entry.sample()) || isSameInstance(entry, second.get(i))) {
                kept.add(entry.sample());
                values.add(shared(entry));
            } else if (first.size() >= SpareInstances.FEWEST_VALUES && isImmutable(entry)) {
                values.add(entry);
            } else {
                values.add(Value.made(entry.key(), entry.label(), entry.sample(), () -> fresh(first, index, kept)));
            }
        }
        closeUnused(first, -1, kept);
        closeUnused(second, -1, kept);
        return values;
    }

    private static boolean isImmutable(Value entry) {
        return MutableParts.of(entry.sample()).filter(Set::isEmpty).isPresent();
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSameInstance(Value one, Value other) {
        return one.sample() == other.sample();
    }

    private Value shared(Value entry) {
        Object kept = entry.sample();
        Value.InstanceFactory copy = () -> {
            requireUnchanged(entry);
            return ValueCopier.of(kept);
        };
        return new Value(entry.key(), entry.label(), true, kept, copy, false, null);
    }

    /**
     * Fails if an earlier case has changed a shared value, so that it no longer reads as its name. A value that {@code
     * Named} labels is not checked.
     */
    private void requireUnchanged(Value kept) {
        if (ValueLabels.isPlain(kept.sample()) || kept.key().startsWith(NAMED)) {
            return;
        }
        Value now = unlabelled(kept.sample());
        if (!now.key().equals(kept.key())) {
            throw error(
                    "gives the same object each time, and it has changed from " + DisplayText.quote(kept.label())
                            + " to " + DisplayText.quote(now.label()),
                    "Make the object anew on each call. If cases are meant to share it, label it with Named.of.",
                    null);
        }
    }

    private @Nullable Object fresh(List<Value> designed, int index, Set<@Nullable Object> kept) {
        Optional<Object> spare = spares.take(index);
        if (spare.isPresent()) {
            return spare.get();
        }
        ProviderResult result = read();
        // A value that case after case needs, such as a base choice, is taken without naming all the others each time.
        Integer place = placesOfMuchUsed.get(index);
        if (place != null && result.items().size() == designed.size()) {
            Value entry = entry(result.items().get(place));
            if (entry.key().equals(designed.get(index).key())) {
                return entry.sample();
            }
        }
        List<Value> entries = result.items().stream().map(this::entry).toList();
        List<Value> again = result.ordered(entries);
        requireSame(designed, again);
        if (callsByIndex.merge(index, 1, Integer::sum) >= SpareInstances.MOST_OF_ONE_VALUE
                && canBeTakenAlone(again, index)) {
            placesOfMuchUsed.put(index, entries.indexOf(again.get(index)));
        }
        spares.keep(again, index);
        closeUnused(again, index, kept);
        return again.get(index).sample();
    }

    /** Whether the value's key alone identifies it, and none of the others has to be closed. */
    private static boolean canBeTakenAlone(List<Value> entries, int index) {
        String key = entries.get(index).key();
        return entries.stream().filter(entry -> entry.key().equals(key)).count() == 1
                && entries.stream().noneMatch(entry -> entry.sample() instanceof AutoCloseable);
    }

    private void requireSame(List<Value> before, List<Value> now) {
        if (!before.stream()
                .map(Value::key)
                .toList()
                .equals(now.stream().map(Value::key).toList())) {
            throw error(
                    "gave other values than before",
                    "Make the same values, in the same order, anew on each call; or label them with Named.of.",
                    null);
        }
    }

    private void closeUnused(List<Value> entries, int used, Set<@Nullable Object> kept) {
        for (int i = 0; i < entries.size(); i++) {
            if (i != used && entries.get(i).sample() instanceof AutoCloseable unused && !kept.contains(unused)) {
                try {
                    unused.close();
                } catch (Exception e) {
                    throw error("gave a value that could not be closed: " + e, "Mend its close method.", e);
                }
            }
        }
    }

    private record ProviderResult(List<@Nullable Object> items, boolean hasSteadyOrder) {
        List<Value> ordered(List<Value> entries) {
            return hasSteadyOrder ? entries : ObjectValues.sorted(entries);
        }
    }

    private List<Value> call() {
        ProviderResult result = read();
        return result.ordered(result.items().stream().map(this::entry).toList());
    }

    private ProviderResult read() {
        Object result;
        var items = new ArrayList<@Nullable Object>();
        try {
            result = provider.invoke(StaticMethods.receiverOfProvider(provider, method));
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw threw(Objects.requireNonNullElse(e.getCause(), e));
        } catch (IllegalAccessException e) {
            throw error("cannot be called: " + e.getMessage(), "Make it public, or open its package.", e);
        }
        // A stream does the provider's work only as it is read.
        try {
            for (Iterator<?> all = iterator(result); all.hasNext() && items.size() <= ModelLimits.CASES; ) {
                items.add(all.next());
            }
            if (result instanceof BaseStream<?, ?> stream) {
                stream.close();
            }
        } catch (ModelException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError e) {
            throw threw(e);
        }
        if (items.size() > ModelLimits.CASES) {
            throw error("gives more than " + DisplayText.count(ModelLimits.CASES) + " values", "Give fewer.", null);
        }
        // A set's order may differ from one JVM to the next, and a stream may come from a set.
        return new ProviderResult(
                items, result instanceof List || result.getClass().isArray());
    }

    private ModelException threw(Throwable cause) {
        return error("threw " + cause, "Mend it. It runs after @BeforeAll, and before any @BeforeEach.", cause);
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

    private Value entry(@Nullable Object item) {
        boolean labelled = item instanceof Named<?> && !Named.class.isAssignableFrom(slot.type());
        Object instance = labelled ? ((Named<?>) requireNonNull(item)).getPayload() : item;
        if (instance == null) {
            slot.requireNullable();
        } else if (!ValueTypes.of(slot.type()).javaType().isInstance(instance)) {
            throw error(
                    "gave a value of type " + instance.getClass().getName() + ", not "
                            + slot.type().getSimpleName(),
                    "Give values of the parameter's type.",
                    null);
        }
        return item instanceof Named<?> named
                ? Value.constant(NAMED + named.getName(), named.getName(), instance)
                : unlabelled(instance);
    }

    private Value unlabelled(@Nullable Object instance) {
        return ObjectValues.of(
                instance,
                (reason, cause) -> error(
                        "gave a value whose " + reason,
                        "Label each value with Named.of(\"label\", value), or give its class a toString that returns the same text in every run.",
                        cause));
    }

    private ModelException error(String problem, String remedy, @Nullable Throwable cause) {
        return slot.place().error("the provider " + provider.getName() + "() " + problem, remedy, cause);
    }
}
