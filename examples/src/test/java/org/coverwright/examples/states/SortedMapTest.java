package org.coverwright.examples.states;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.coverwright.Length;
import org.coverwright.Machine;
import org.coverwright.RandomCases;
import org.coverwright.Range;
import org.coverwright.StateTransitions;
import org.coverwright.Walk;

/** Sorted maps against a reference model: a plain immutable map, searched from end to end. */
class SortedMapTest {
    enum Fill {
        EMPTY,
        FILLED
    }

    sealed interface Call {
        record Put(
                @Range("1..1000") int key, @Length("1..3") String text) implements Call {}

        record Remove(@Range("1..1000") int key) implements Call {}

        record Floor(@Range("1..1000") int key) implements Call {}

        record Keys() implements Call {}
    }

    static class MapModel extends Machine<Fill, Call, Map<Integer, String>> {
        MapModel() {
            super(Fill.EMPTY, Map.of());
            from(Fill.EMPTY, Fill.FILLED)
                    .on(Call.Put.class)
                    .result((map, put) -> map.get(put.key()))
                    .update((map, put) -> with(map, put.key(), put.text()))
                    .to(Fill.FILLED);
            from(Fill.EMPTY, Fill.FILLED)
                    .on(Call.Floor.class)
                    .result((map, floor) -> map.keySet().stream()
                            .filter(key -> key <= floor.key())
                            .max(Integer::compare)
                            .orElse(null))
                    .stay();
            from(Fill.EMPTY, Fill.FILLED)
                    .on(Call.Keys.class)
                    .result(map -> map.keySet().stream().sorted().toList())
                    .stay();
            from(Fill.EMPTY).on(Call.Remove.class).result(map -> null).stay();
            from(Fill.FILLED)
                    .on(Call.Remove.class)
                    .when(
                            "the last key",
                            (map, remove) -> without(map, remove.key()).isEmpty())
                    .result((map, remove) -> map.get(remove.key()))
                    .update(map -> Map.of())
                    .to(Fill.EMPTY);
            from(Fill.FILLED)
                    .on(Call.Remove.class)
                    .when(
                            "others stay",
                            (map, remove) -> !without(map, remove.key()).isEmpty())
                    .result((map, remove) -> map.get(remove.key()))
                    .update((map, remove) -> without(map, remove.key()))
                    .stay();
        }

        static Map<Integer, String> with(Map<Integer, String> map, int key, String text) {
            var copy = new HashMap<>(map);
            copy.put(key, text);
            return Map.copyOf(copy);
        }

        static Map<Integer, String> without(Map<Integer, String> map, int key) {
            var copy = new HashMap<>(map);
            copy.remove(key);
            return Map.copyOf(copy);
        }
    }

    static Object call(Call call, NavigableMap<Integer, String> map) {
        if (call instanceof Call.Put put) {
            return map.put(put.key(), put.text());
        } else if (call instanceof Call.Remove remove) {
            return map.remove(remove.key());
        } else if (call instanceof Call.Floor floor) {
            return map.floorKey(floor.key());
        }
        return List.copyOf(map.keySet());
    }

    @StateTransitions(machine = MapModel.class)
    @RandomCases(count = 20, soak = 300)
    void treeMapIsASortedMap(Walk<Fill, Call> walk) {
        var map = new TreeMap<Integer, String>();
        walk.runAndCompare(call -> call(call, map), () -> map.isEmpty() ? Fill.EMPTY : Fill.FILLED);
    }

    @StateTransitions(machine = MapModel.class)
    void soIsEitherKind(Walk<Fill, Call> walk, boolean concurrent) {
        NavigableMap<Integer, String> map = concurrent ? new ConcurrentSkipListMap<>() : new TreeMap<>();
        walk.runAndCompare(call -> call(call, map));
    }
}
