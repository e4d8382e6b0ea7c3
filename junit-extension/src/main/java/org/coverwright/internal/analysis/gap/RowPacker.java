package org.coverwright.internal.analysis.gap;

import org.coverwright.internal.util.WorkBudget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

    private final List<RowRequirement> needs;
    private final BitSet[] open;
    private final List<RowRequirement> clique;
    private final List<BitSet[]> rows = new ArrayList<>();
    private final WorkBudget cliqueBudget = new WorkBudget(CLIQUE_WORK);
private final WorkBudget searchBudget = new WorkBudget(SEARCH_WORK);

    /** How a search ended. */
    enum Outcome {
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
    RowPacker(List<RowRequirement> needs, int[] sizes, int enough) {
        this.needs = needs;
        this.open = new BitSet[sizes.length];
        for (int column = 0; column < sizes.length; column++) {
            open[column] = new BitSet();
            open[column].set(0, sizes[column]);
        }
        this.clique = clique(needs.subList(0, Math.min(needs.size(), MOST_COMPARED)), enough);
    }

    /** Requirements of which no two fit into one row, grown greedily from one start after another. */
    private List<RowRequirement> clique(List<RowRequirement> some, int enough) {
        var rivals = new ArrayList<BitSet>();
        for (RowRequirement need : some) {
            BitSet[] row = need.narrow(open);
            var own = new BitSet();
            for (int other = 0; other < some.size(); other++) {
                own.set(other, !some.get(other).fits(row));
            }
            rivals.add(own);
        }
        Iterator<Integer> starts = IntStream.range(0, some.size())
                .boxed()
                .sorted(Comparator.comparing(need -> -rivals.get(need).cardinality()))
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
            for (int need = candidates.nextSetBit(0); need >= 0; need = candidates.nextSetBit(need + 1)) {
                var left = (BitSet) rivals.get(need).clone();
                left.and(candidates);
                cliqueBudget.spend(1 + rivals.size() / Long.SIZE);
                if (left.cardinality() > most) {
                    best = need;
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
    Outcome into(int count) {
        if (clique.size() > count) {
            return Outcome.IMPOSSIBLE;
        }
        if (needs.isEmpty() || needs.size() > MOST_SEARCHED) {
            return Outcome.UNDECIDED;
        }
        rows.clear();
        clique.forEach(need -> rows.add(need.narrow(open)));
        return search(needs, count);
    }

    /** After a successful packing, each row's option in each column. */
    List<int[]> rows() {
        return rows.stream()
                .map(row -> Stream.of(row)
                        .mapToInt(options -> options.nextSetBit(0))
                        .toArray())
                .toList();
    }

    private Outcome search(List<RowRequirement> wanted, int count) {
        searchBudget.spend((long) wanted.size() * rows.size());
        if (searchBudget.isSpent()) {
            return Outcome.UNDECIDED;
        }
        var unmet = new ArrayList<RowRequirement>();
        RowRequirement tightest = null;
        int fewest = Integer.MAX_VALUE;
        for (RowRequirement need : wanted) {
            int fitting = rowsThatFit(need);
            if (fitting >= 0) {
                unmet.add(need);
                tightest = fitting < fewest ? need : tightest;
                fewest = Math.min(fewest, fitting);
            }
        }
        return tightest == null ? Outcome.PACKED : place(tightest, unmet, count);
    }

    /** The number of rows that the requirement fits, or -1 if a row meets it already. */
    private int rowsThatFit(RowRequirement need) {
        int fitting = 0;
        for (BitSet[] row : rows) {
            if (need.fits(row)) {
                if (need.isMetBy(row)) {
                    return -1;
                }
                fitting++;
            }
        }
        return fitting;
    }

    private Outcome place(RowRequirement need, List<RowRequirement> unmet, int count) {
        for (int index = 0; index < rows.size(); index++) {
            BitSet[] before = rows.get(index);
            if (need.fits(before)) {
                rows.set(index, need.narrow(before));
                Outcome outcome = search(unmet, count);
                if (outcome != Outcome.IMPOSSIBLE) {
                    return outcome;
                }
                rows.set(index, before);
            }
        }
        if (rows.size() == count) {
            return Outcome.IMPOSSIBLE;
        }
        // Unused rows are all alike, so one of them is enough to try.
        rows.add(need.narrow(open));
        Outcome outcome = search(unmet, count);
        if (outcome == Outcome.IMPOSSIBLE) {
            rows.remove(rows.size() - 1);
        }
        return outcome;
    }
}
