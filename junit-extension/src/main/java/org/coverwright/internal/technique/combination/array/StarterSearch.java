package org.coverwright.internal.technique.combination.array;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.SplitMix64;

/**
 * Searches for an array that a {@link RowSymmetry} maps to itself. It consists of a few starter rows under every move of the
 * group. The tuples that the moves turn into each other form an orbit, and the starters need only have one tuple of each orbit.
 * So there are far fewer cells to get right, and a tabu search with weights finds arrays that it never would row by row.
 */
final class StarterSearch {
    private static final int TABU_STEPS = 1;
    private static final int RAISE_WEIGHTS_ONE_IN = 6;

    private final RowSymmetry symmetry;
    private final ColumnSetIndex sets;
    private final SplitMix64 random;
    private final SearchEffort effort;

    /** The place value of each column of a set in the number of a tuple, and last the number of tuples in a set. */
    private final int[] places;

    /** For each column, its place value in each of the sets that contain it. */
    private final int[][] placesOf;

    private final int[] orbitOf;

    /** Each orbit's tuples: as many for each as the group has moves, so that some may repeat. */
    private final IntList orbitTuples = new IntList();

    private final int[] counts;
    private final int[] weights;
    private final int[] placeInGaps;
    private final int[] gaps;
    private int gapCount;

    private int fewestMissing;

    /** The rows that are not made from starters. They have all the tuples of each orbit that they have one of. */
    private List<int[]> plainRows = List.of();

    private int[][] starters = {};

    /** For each starter and set, the number of its tuple. */
    private int[][] tuples = {};

    private int[][] changedAt = {};
    private int step;

    StarterSearch(RowSymmetry symmetry, ColumnSetIndex sets, SplitMix64 random, SearchEffort effort) {
        this.symmetry = symmetry;
        this.sets = sets;
        this.random = random;
        this.effort = effort;
        this.places = new int[sets.strength + 1];
        Arrays.setAll(places, i -> (int) StrictMath.pow(symmetry.symbols(), i));
        this.placesOf = new int[symmetry.columns()][];
        for (int column = 0; column < placesOf.length; column++) {
            placesOf[column] = new int[sets.containing[column].length];
            for (int i = 0; i < placesOf[column].length; i++) {
                placesOf[column][i] = places[Arrays.binarySearch(sets.members[sets.containing[column][i]], column)];
            }
        }
        this.orbitOf = IntList.filled(sets.members.length * places[sets.strength], -1);
        int orbits = 0;
        for (int tuple = 0; tuple < orbitOf.length; tuple++) {
            if (orbitOf[tuple] < 0) {
                listOrbit(tuple, orbits++);
            }
        }
        effort.spend(2L * orbitOf.length * sets.strength);
        this.counts = new int[orbits];
        this.weights = new int[orbits];
        this.placeInGaps = new int[orbits];
        this.gaps = new int[orbits];
    }

    private void listOrbit(int tuple, int orbit) {
        int[] members = sets.members[tuple / places[sets.strength]];
        int[] cells = new int[members.length];
        int[] columns = new int[members.length];
        int symbols = symmetry.symbols();
        for (int shift = 0; shift < symmetry.cycle(); shift++) {
            for (int i = 0; i < cells.length; i++) {
                cells[i] = symmetry.shifted(members[i], shift) * symbols + tuple / places[i] % symbols;
            }
            Arrays.sort(cells);
            for (int i = 0; i < cells.length; i++) {
                columns[i] = cells[i] / symbols;
            }
            int first = ColumnSetIndex.numberOf(columns) * places[sets.strength];
            for (int rotation = 0; rotation < symmetry.rotating(); rotation++) {
                int moved = first;
                for (int i = 0; i < cells.length; i++) {
                    moved += symmetry.rotated(cells[i] % symbols, rotation) * places[i];
                }
                orbitOf[moved] = orbit;
                orbitTuples.add(moved);
            }
        }
    }

    /** Starts afresh with random starters, as many as keep the array below the limit. Returns false if none does. */
    boolean start(int limit) {
        int symbols = symmetry.symbols();
        int count = symmetry.movesBelow(limit) / symmetry.order();
        if (count == 0) {
            return false;
        }
        int room = symmetry.movesBelow(limit) % symmetry.order();
        plainRows = symmetry.rowsOfFixedSymbols();
        int constant = symmetry.rotating() == 1
                ? Math.min(room, symbols)
                : room < symmetry.rotating() ? 0 : symmetry.rotating();
        for (int symbol = 0; symbol < constant; symbol++) {
            plainRows.add(IntList.filled(symmetry.columns(), symbol));
        }
        Arrays.fill(counts, 0);
        Arrays.fill(weights, 1);
        Arrays.setAll(gaps, orbit -> orbit);
        Arrays.setAll(placeInGaps, orbit -> orbit);
        gapCount = gaps.length;
        plainRows.forEach(this::count);
        starters = new int[count][];
        tuples = new int[count][];
        changedAt = new int[count][symmetry.columns()];
        step = TABU_STEPS;
        for (int row = 0; row < count; row++) {
            starters[row] = random.row(IntList.filled(symmetry.columns(), symbols));
            tuples[row] = count(starters[row]);
        }
        effort.spend((long) (count + symbols) * sets.members.length * sets.strength);
        fewestMissing = gapCount;
        return true;
    }

    int rowCount() {
        return plainRows.size() + starters.length * symmetry.order();
    }

    /** The fewest orbits that were missing at any step since the start. */
    int fewestMissing() {
        return fewestMissing;
    }

    private int[] count(int[] row) {
        int[] own = new int[sets.members.length];
        for (int set = 0; set < own.length; set++) {
            own[set] = set * places[sets.strength];
            for (int i = 0; i < sets.strength; i++) {
                own[set] += row[sets.members[set][i]] * places[i];
            }
            enter(orbitOf[own[set]]);
        }
        return own;
    }

    /** Searches on until no orbit is missing. Returns false if the work spent reaches {@code end} first. */
    boolean search(long end) {
        while (gapCount > 0 && effort.spent() < end) {
            move();
            fewestMissing = Math.min(fewestMissing, gapCount);
        }
        return gapCount == 0;
    }

    /** Of the changes to one cell that give a missing orbit, makes the best. */
    private void move() {
        step++;
        int orbit = gaps[random.below(gapCount)];
        int symbols = symmetry.symbols();
        long bestScore = Long.MIN_VALUE;
        int bestRow = random.below(starters.length);
        int bestColumn = random.below(symmetry.columns());
        int bestSymbol = random.below(symbols);
        int[] values = new int[sets.strength];
        for (int move = 0; move < symmetry.order(); move++) {
            int tuple = orbitTuples.get(orbit * symmetry.order() + move);
            int[] columns = sets.members[tuple / places[sets.strength]];
            for (int i = 0; i < values.length; i++) {
                values[i] = tuple / places[i] % symbols;
            }
            for (int row = 0; row < starters.length; row++) {
                int at = onlyDifferingCell(starters[row], columns, values);
                if (at >= 0 && step - changedAt[row][columns[at]] > TABU_STEPS) {
                    long score = gain(row, columns[at], values[at]) * 256 + random.below(256);
                    if (score > bestScore) {
                        bestScore = score;
                        bestRow = row;
                        bestColumn = columns[at];
                        bestSymbol = values[at];
                    }
                }
            }
        }
        effort.spend((long) symmetry.order() * (starters.length + 4));
        change(bestRow, bestColumn, bestSymbol);
        if (bestScore < 256 && random.below(RAISE_WEIGHTS_ONE_IN) == 0) {
            for (int i = 0; i < gapCount; i++) {
                weights[gaps[i]]++;
            }
        }
    }

    private static int onlyDifferingCell(int[] cells, int[] columns, int[] values) {
        int differences = 0;
        int found = 0;
        for (int i = 0; i < columns.length; i++) {
            int differs = cells[columns[i]] != values[i] ? 1 : 0;
            differences += differs;
            found += differs * i;
        }
        return differences == 1 ? found : -1;
    }

    /** The weight of the orbits that a change would give, less that of those it would take. An orbit met twice counts twice. */
    private long gain(int row, int column, int symbol) {
        int[] containing = sets.containing[column];
        int[] place = placesOf[column];
        int[] own = tuples[row];
        int difference = symbol - starters[row][column];
        long gain = 0;
        for (int i = 0; i < containing.length; i++) {
            int left = orbitOf[own[containing[i]]];
            int entered = orbitOf[own[containing[i]] + difference * place[i]];
            gain += (counts[entered] == 0 ? weights[entered] : 0) - (counts[left] == 1 ? weights[left] : 0);
        }
        effort.spend(containing.length / 2);
        return gain;
    }

    private void change(int row, int column, int symbol) {
        int[] containing = sets.containing[column];
        int difference = symbol - starters[row][column];
        for (int i = 0; i < containing.length; i++) {
            int left = orbitOf[tuples[row][containing[i]]];
            if (--counts[left] == 0) {
                placeInGaps[left] = gapCount;
                gaps[gapCount++] = left;
            }
            tuples[row][containing[i]] += difference * placesOf[column][i];
            enter(orbitOf[tuples[row][containing[i]]]);
        }
        starters[row][column] = symbol;
        changedAt[row][column] = step;
        effort.spend(containing.length);
    }

    private void enter(int orbit) {
        if (counts[orbit]++ == 0) {
            int last = gaps[--gapCount];
            gaps[placeInGaps[orbit]] = last;
            placeInGaps[last] = placeInGaps[orbit];
        }
    }

    /** The plain rows, and each starter under each move. */
    int[][] rows() {
        var rows = new ArrayList<>(plainRows);
        for (int[] starter : starters) {
            for (int move = 0; move < symmetry.order(); move++) {
                rows.add(symmetry.moved(starter, move));
            }
        }
        return rows.toArray(new int[0][]);
    }
}
