package org.coverwright.internal.analysis.gap;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.util.WorkBudget;

/**
 * Packs row requirements into a given number of rows, or proves that this cannot be done. The method is Brelaz's exact
 * colouring: requirements that exclude each other get a row each, and then the requirement that fits the fewest rows is
 * tried in each of them.
 */
final class RowPacker {
    private static final int MOST_COMPARED = 3_000;
    private static final int MOST_SEARCHED = 1_000;
    private static final long CLIQUE_WORK = 20_000_000;
    private static final long SEARCH_WORK = 5_000_000;

    private final List<RowRequirement> requirements;
    private final BitSet[] allOptions;
    private final List<RowRequirement> clique;
    private final List<BitSet[]> rows = new ArrayList<>();
    private final WorkBudget cliqueBudget = new WorkBudget(CLIQUE_WORK);
    private final WorkBudget searchBudget = new WorkBudget(SEARCH_WORK);

    /** How a search ended. */
    enum PackingOutcome {
        PACKED,
        IMPOSSIBLE,
        UNDECIDED
    }

    /**
     * Prepares the search.
     *
     * @param sizes the number of options in each column
     * @param enough a number of rows that is known to suffice
     */
    RowPacker(List<RowRequirement> requirements, int[] sizes, int enough) {
        this.requirements = requirements;
        this.allOptions = new BitSet[sizes.length];
        for (int column = 0; column < sizes.length; column++) {
            allOptions[column] = new BitSet();
            allOptions[column].set(0, sizes[column]);
        }
        this.clique = clique(requirements.subList(0, Math.min(requirements.size(), MOST_COMPARED)), enough);
    }

    /** Requirements of which no two fit into one row, grown greedily from one start after another. */
    private List<RowRequirement> clique(List<RowRequirement> some, int enough) {
        var rivals = new ArrayList<BitSet>();
        for (RowRequirement requirement : some) {
            BitSet[] row = requirement.narrow(allOptions);
            var own = new BitSet();
            for (int other = 0; other < some.size(); other++) {
                own.set(other, !some.get(other).fits(row));
            }
            rivals.add(own);
        }
        Iterator<Integer> starts = IntStream.range(0, some.size())
                .boxed()
                .sorted(Comparator.comparing(
                        requirement -> -rivals.get(requirement).cardinality()))
                .iterator();
        List<Integer> largest = List.of();
        while (starts.hasNext() && largest.size() < enough && !cliqueBudget.isSpent()) {
            List<Integer> grown = grown(starts.next(), rivals);
            largest = grown.size() > largest.size() ? grown : largest;
        }
        return largest.stream().map(some::get).toList();
    }

    private List<Integer> grown(int start, List<BitSet> rivals) {
        var members = new ArrayList<>(List.of(start));
        var candidates = (BitSet) rivals.get(start).clone();
        while (!candidates.isEmpty()) {
            int best = -1;
            int most = -1;
            for (int requirement = candidates.nextSetBit(0);
                    requirement >= 0;
                    requirement = candidates.nextSetBit(requirement + 1)) {
                var left = (BitSet) rivals.get(requirement).clone();
                left.and(candidates);
                cliqueBudget.spend(1 + rivals.size() / Long.SIZE);
                if (left.cardinality() > most) {
                    best = requirement;
                    most = left.cardinality();
                }
            }
            members.add(best);
            candidates.and(rivals.get(best));
            candidates.clear(best);
        }
        return members;
    }

    /** Tries to meet all requirements with this many rows. All calls share one budget of work. */
    PackingOutcome packInto(int count) {
        if (clique.size() > count) {
            return PackingOutcome.IMPOSSIBLE;
        }
        if (requirements.isEmpty() || requirements.size() > MOST_SEARCHED) {
            return PackingOutcome.UNDECIDED;
        }
        rows.clear();
        clique.forEach(requirement -> rows.add(requirement.narrow(allOptions)));
        return search(requirements, count);
    }

    /** After a successful packing, each row's option in each column. */
    List<int[]> rows() {
        return rows.stream()
                .map(row -> Stream.of(row)
                        .mapToInt(options -> options.nextSetBit(0))
                        .toArray())
                .toList();
    }

    private PackingOutcome search(List<RowRequirement> wanted, int count) {
        searchBudget.spend((long) wanted.size() * rows.size());
        if (searchBudget.isSpent()) {
            return PackingOutcome.UNDECIDED;
        }
        var unmet = new ArrayList<RowRequirement>();
        RowRequirement tightest = null;
        int fewest = Integer.MAX_VALUE;
        for (RowRequirement requirement : wanted) {
            int fitting = rowsThatFit(requirement);
            if (fitting >= 0) {
                unmet.add(requirement);
                tightest = fitting < fewest ? requirement : tightest;
                fewest = Math.min(fewest, fitting);
            }
        }
        return tightest == null ? PackingOutcome.PACKED : place(tightest, unmet, count);
    }

    /** The number of rows that the requirement fits, or -1 if a row meets it already. */
    private int rowsThatFit(RowRequirement requirement) {
        int fitting = 0;
        for (BitSet[] row : rows) {
            if (requirement.fits(row)) {
                if (requirement.isMetBy(row)) {
                    return -1;
                }
                fitting++;
            }
        }
        return fitting;
    }

    private PackingOutcome place(RowRequirement requirement, List<RowRequirement> unmet, int count) {
        for (int index = 0; index < rows.size(); index++) {
            BitSet[] before = rows.get(index);
            if (requirement.fits(before)) {
                rows.set(index, requirement.narrow(before));
                PackingOutcome outcome = search(unmet, count);
                if (outcome != PackingOutcome.IMPOSSIBLE) {
                    return outcome;
                }
                rows.set(index, before);
            }
        }
        if (rows.size() == count) {
            return PackingOutcome.IMPOSSIBLE;
        }
        // Unused rows are all alike, so one of them is enough to try.
        rows.add(requirement.narrow(allOptions));
        PackingOutcome outcome = search(unmet, count);
        if (outcome == PackingOutcome.IMPOSSIBLE) {
            rows.remove(rows.size() - 1);
        }
        return outcome;
    }
}
