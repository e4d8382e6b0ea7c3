package org.coverwright.internal.technique.suite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.Term;

/**
 * Fills the blanks of rows with valid values: from a designed case that agrees with the row, else from any of a few others,
 * else from the solver. If it can, it makes a case that is valid and no known failure.
 */
final class RowFiller {
    private static final int MOST_DONORS = 40;

    private final RowSpace space;
    private final KnownFailures known;
    private final List<Case> pool;
    private final Predicate<Case> isNew;
    private final Map<Set<Integer>, Map<List<String>, List<Case>>> byGivenValues = new HashMap<>();
    private int turn;

    /** @param pool the designed cases, the best first */
    RowFiller(KnownFailures known, List<Case> pool, Predicate<Case> isNew) {
        this.space = known.space();
        this.known = known;
        this.pool = pool;
        this.isNew = isNew;
    }

    Optional<Case> filled(SortedMap<Integer, Value> given) {
        int start = turn++;
        List<Case> agreeing = agreeing(given);
        Predicate<Case> sound = each -> each.valid() && !known.include(each);
        Optional<Case> best = given.values().stream().allMatch(Value::valid)
                ? first(given, agreeing.stream(), sound).or(() -> first(given, donors(start), sound))
                : Optional.empty();
        return best.or(() -> first(given, agreeing.stream(), Case::valid))
                .or(() -> first(given, agreeing.stream(), any -> true))
                .or(() -> first(
                        given,
                        space.solved(given, Term.Constant.TRUE, pool.get(start % pool.size())).stream(),
                        any -> true))
                .or(() -> first(given, donors(start), any -> true));
    }

    /** Each row starts at another donor, so that the filled values vary. */
    private Stream<Case> donors(int start) {
        return IntStream.range(0, Math.min(MOST_DONORS, pool.size()))
                .mapToObj(i -> pool.get((start + i) % pool.size()));
    }

    private List<Case> agreeing(SortedMap<Integer, Value> given) {
        Function<List<Value>, List<String>> keys =
                row -> given.keySet().stream().map(i -> row.get(i).key()).toList();
        return byGivenValues
                .computeIfAbsent(given.keySet(), inputs -> {
                    var index = new HashMap<List<String>, List<Case>>();
                    pool.forEach(each -> index.computeIfAbsent(keys.apply(space.rowOf(each)), key -> new ArrayList<>())
                            .add(each));
                    return index;
                })
                .getOrDefault(keys.apply(space.rowWith(given)), List.of());
    }

    private Optional<Case> first(SortedMap<Integer, Value> given, Stream<Case> donors, Predicate<Case> wanted) {
        return donors.flatMap(donor -> space.completed(given, space.rowOf(donor)).stream())
                .filter(each -> isNew.test(each) && addsOnlyValidValues(space.rowOf(each), given) && wanted.test(each))
                .findFirst();
    }

    private static boolean addsOnlyValidValues(List<Value> row, SortedMap<Integer, Value> given) {
        return IntStream.range(0, row.size())
                .allMatch(i -> given.containsKey(i)
                        ? !row.get(i).isAbsent() || given.get(i).isRestated()
                        : row.get(i).valid());
    }
}
