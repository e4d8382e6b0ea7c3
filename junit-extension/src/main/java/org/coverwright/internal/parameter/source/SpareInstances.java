package org.coverwright.internal.parameter.source;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.design.Value;

/**
 * The objects that a provider has made and that no case has had yet. Each call of a provider makes all its values, so
 * calling it for each case would cost the square of their number.
 */
final class SpareInstances {
    /** A provider with fewer values than this is cheap to call for each case. */
    static final int FEWEST_VALUES = 16;

    static final int MOST_OF_ONE_VALUE = 64;

    private final Map<Integer, Deque<SoftReference<Object>>> byIndex = new HashMap<>();

    /**
     * Keeps the objects of one call, apart from the one at {@code used}. Keeps none if two of them might hold the same
     * mutable object, through which one case could change the value of another.
     */
    synchronized void keep(List<Value> made, int used) {
        if (made.size() < FEWEST_VALUES || !areIndependent(made)) {
            return;
        }
        for (int index = 0; index < made.size(); index++) {
            Object instance = made.get(index).sample();
            Deque<SoftReference<Object>> spares = byIndex.computeIfAbsent(index, key -> new ArrayDeque<>(1));
            if (index != used && instance != null && spares.size() < MOST_OF_ONE_VALUE) {
                spares.add(new SoftReference<>(instance));
            }
        }
    }

    private static boolean areIndependent(List<Value> values) {
        Set<Object> held = MutableParts.identitySet();
        return values.stream()
                .allMatch(value -> MutableParts.of(value.sample())
                        .filter(parts -> parts.stream().allMatch(held::add))
                        .isPresent());
    }

    synchronized Optional<Object> take(int index) {
        return Optional.ofNullable(byIndex.get(index)).map(Deque::poll).map(SoftReference::get);
    }
}
