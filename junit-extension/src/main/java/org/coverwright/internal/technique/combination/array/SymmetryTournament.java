package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.util.SplitMix64;
import org.jspecify.annotations.Nullable;

/**
 * Shares work among the {@linkplain StarterSearch searches} for several symmetries, since nothing tells beforehand which
 * suits a shape. All start with a little work. After each round the half that is further from an array drops out, and the
 * others get twice the work. Then all start again.
 */
final class SymmetryTournament {
    private static final int MOST_TUPLES = 800_000;
    private static final int LONGEST_CYCLE = 64;
    private static final int TOURNAMENTS = 3;

    private final int columns;
    private final int symbols;
    private final int strength;
    private final SplitMix64 random;
    private final SearchEffort effort;
    private final Map<RowSymmetry, StarterSearch> searches = new LinkedHashMap<>();
    private Optional<int[][]> best = Optional.empty();
    private @Nullable StarterSearch winner;
    private int limit;

    /** @param limit a number of rows that an array must stay below */
    SymmetryTournament(int columns, int symbols, int strength, int limit, SplitMix64 random, SearchEffort effort) {
        this.columns = columns;
        this.symbols = symbols;
        this.strength = strength;
        this.limit = limit;
        this.random = random;
        this.effort = effort;
    }

    /** The smallest array found. It may have a few more columns than were asked for. */
    Optional<int[][]> run(long work) {
        for (int fixed = 2; fixed >= 1 && strength == 2 && symbols > 3; fixed--) {
            shortenSingleStarter(symbols - fixed, work / 2);
        }
        long end = effort.spent() + work;
        while (effort.spent() < end) {
            List<StarterSearch> entrants = entrants(work);
            if (entrants.isEmpty()) {
                break;
            }
            int rounds = Integer.SIZE - Integer.numberOfLeadingZeros(entrants.size());
            while (!entrants.isEmpty() && effort.spent() < end) {
                long share = 1 + work / TOURNAMENTS / rounds / entrants.size();
                entrants.removeIf(search -> !advance(search, share));
                entrants.sort(Comparator.comparingInt(StarterSearch::fewestMissing));
                entrants.subList(entrants.size() / 2, entrants.size()).clear();
            }
        }
        return best;
    }

    /** Another array with the symmetry and size of the smallest, if one is found before the work spent reaches {@code end}. */
    Optional<int[][]> another(long end) {
        return winner != null && effort.spent() < end && winner.start(limit + 1) && winner.search(end)
                ? Optional.of(winner.rows())
                : Optional.empty();
    }

    /**
     * Meagher and Stevens's construction for pairs: one starter, for as many columns as the limit allows, and then for fewer
     * until a search fails.
     */
    private void shortenSingleStarter(int rotating, long workForEach) {
        for (int before = Integer.MAX_VALUE; limit < before; ) {
            before = limit;
            int width = Math.min(
                    LONGEST_CYCLE, new RowSymmetry(columns, 1, symbols, rotating).movesBelow(limit) / rotating);
            var symmetry = new RowSymmetry(width, width, symbols, rotating);
            if (width >= Math.max(columns, 3 * symbols - 2 * rotating - 1) && tupleCount(symmetry) < MOST_TUPLES) {
                advance(searchFor(symmetry), workForEach);
            }
        }
    }

    private double tupleCount(RowSymmetry symmetry) {
        return ColumnSetIndex.binomial(symmetry.columns(), strength) * StrictMath.pow(symbols, strength);
    }

    private StarterSearch searchFor(RowSymmetry symmetry) {
        return new StarterSearch(symmetry, new ColumnSetIndex(symmetry.columns(), strength), random, effort);
    }

    private List<StarterSearch> entrants(long work) {
        var entrants = new ArrayList<StarterSearch>();
        long setUp = 0;
        for (RowSymmetry symmetry : symmetries()) {
            double tuples = tupleCount(symmetry);
            if (symmetry.order() > 1 && symmetry.order() < limit && tuples < MOST_TUPLES && setUp < work / 2) {
                StarterSearch search = searches.computeIfAbsent(symmetry, this::searchFor);
                setUp += (long) (tuples * 2 * strength);
                if (search.start(limit)) {
                    entrants.add(search);
                }
            }
        }
        return entrants;
    }

    /** The groups to try: each rotation of the symbols with each cycle that leaves at most one column in place. */
    private Set<RowSymmetry> symmetries() {
        var all = new LinkedHashSet<RowSymmetry>();
        int fewestRotating = Math.max(1, symbols - (strength == 2 ? 2 : 1));
        for (int extra = 0; extra <= 2; extra++) {
            int width = columns + extra;
            for (int cycle = width; cycle >= (extra == 0 ? 1 : width - extra + 1); cycle--) {
                for (int rotating = symbols; rotating >= fewestRotating && width % cycle <= 1; rotating--) {
                    all.add(new RowSymmetry(width, cycle, symbols, rotating));
                }
            }
        }
        return all;
    }

    /** Lets a search work, and starts it again with fewer rows whenever it succeeds. Returns false if it cannot go on. */
    private boolean advance(StarterSearch search, long work) {
        long end = effort.spent() + work;
        while ((search.rowCount() > 0 && search.rowCount() < limit) || search.start(limit)) {
            if (!search.search(end)) {
                return true;
            }
            best = Optional.of(search.rows());
            winner = search;
            limit = search.rowCount();
        }
        return false;
    }
}
