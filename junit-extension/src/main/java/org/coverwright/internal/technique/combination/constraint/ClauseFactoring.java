package org.coverwright.internal.technique.combination.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.util.IntList;
import org.coverwright.internal.util.SplitMix64;

/**
 * Shortens rules that a tool has multiplied out, as exports of feature models do. A clause that has all the parts of a shorter
 * one is dropped. Then clauses that differ in one part only are merged: "a or r" and "b or r" become "(a and b) or r". Repeating that can turn tens of thousands of clauses back into one.
 */
final class ClauseFactoring {
    private static final int FEWEST_CLAUSES = 200;
    private static final int SHORTEST_CLAUSE = 3;

    /** How many comparisons of two clauses the search for implied ones may make, for each clause. */
    private static final int COMPARISONS_PER_CLAUSE = 200;

    private final int[] sizes;

    /** The distinct parts of clauses. A part's index here is its number. */
    private final List<RowFormula> parts = new ArrayList<>();

    private final Map<Object, Integer> numbers = new HashMap<>();
    private List<PartList> open = new ArrayList<>();

    /** The clauses that stay as they are, but may imply others. */
    private final List<PartList> tooShort = new ArrayList<>();

    /** A clause as the sorted numbers of its parts. */
    private static final class PartList {
        final ModelCondition source;
        final int[] numbers;

        /** Whether another clause implies this one, or has been merged from it. */
        boolean dropped;

        PartList(ModelCondition source, int[] numbers) {
            this.source = source;
            this.numbers = numbers;
            Arrays.sort(numbers);
        }

        boolean hasAll(int[] others) {
            int found = 0;
            for (int i = 0; i < numbers.length && found < others.length && numbers[i] <= others[found]; i++) {
                found += numbers[i] == others[found] ? 1 : 0;
            }
            return found == others.length;
        }

        int[] without(int index) {
            int[] rest = Arrays.copyOf(numbers, numbers.length - 1);
            System.arraycopy(numbers, index + 1, rest, index, rest.length - index);
            return rest;
        }
    }

    private ClauseFactoring(int[] sizes) {
        this.sizes = sizes;
    }

    /** Clauses that allow the same rows. A merged clause names only one of the rules that it came from. */
    static List<RuleClause> shortened(int[] sizes, List<RuleClause> clauses) {
        if (clauses.size() < FEWEST_CLAUSES) {
            return clauses;
        }
        var factoring = new ClauseFactoring(sizes);
        var shortened = new ArrayList<RuleClause>();
        for (RuleClause clause : clauses) {
            if (!factoring.take(clause)) {
                shortened.add(clause);
            }
        }
        factoring.dropImplied();
        int before;
        do {
            before = factoring.open.size();
            factoring.open = factoring.new MergingRound().clauses();
        } while (factoring.open.size() < before - before / 50);
        for (PartList clause : factoring.open) {
            shortened.add(new RuleClause(clause.source, factoring.joined(false, clause.numbers)));
        }
        return shortened;
    }

    /** Notes the clause if it is a choice among tests of single columns. Returns whether it is long enough to be taken over. */
    private boolean take(RuleClause clause) {
        RowFormula[] choices = clause.formula.choices();
        for (RowFormula part : choices) {
            if (!(part instanceof RowFormula.ColumnTest)) {
                return false;
            }
        }
        // Multiplying out leaves many tests of one column in a clause, which often hold for all its values together.
        long[][] values = new long[clause.columns.length][];
        for (RowFormula part : choices) {
            var test = (RowFormula.ColumnTest) part;
            int at = Arrays.binarySearch(clause.columns, test.column);
            values[at] = values[at] == null ? new long[test.values.length] : values[at];
            int count = 0;
            for (int word = 0; word < values[at].length; word++) {
                values[at][word] |= test.values[word];
                count += Long.bitCount(values[at][word]);
            }
            if (count == sizes[test.column]) {
                return true;
            }
        }
        int[] own = new int[values.length];
        for (int i = 0; i < own.length; i++) {
            var test = new RowFormula.ColumnTest(clause.columns[i], values[i]);
            own[i] = numberOf(test, test);
        }
        boolean taken = choices.length >= SHORTEST_CLAUSE;
        (taken ? open : tooShort).add(new PartList(clause.source, own));
        return taken;
    }

    /** Subsumption: each clause, from the shortest on, is compared with the longer ones that have its rarest part. */
    private void dropImplied() {
        var byLength = new ArrayList<>(tooShort);
        byLength.addAll(open);
        byLength.sort(Comparator.comparingInt(clause -> clause.numbers.length));
        IntList[] having = IntList.lists(parts.size());
        for (int index = byLength.size() - 1; index >= 0; index--) {
            for (int number : byLength.get(index).numbers) {
                having[number].add(index);
            }
        }
        long comparisons = (long) COMPARISONS_PER_CLAUSE * byLength.size();
        for (PartList clause : byLength) {
            if (!clause.dropped && comparisons > 0) {
                comparisons -= dropImpliedBy(clause, byLength, having);
            }
        }
        open.removeIf(clause -> clause.dropped);
    }

    /** Returns the number of comparisons made. */
    private static int dropImpliedBy(PartList clause, List<PartList> byLength, IntList[] having) {
        IntList rarest = having[clause.numbers[0]];
        for (int number : clause.numbers) {
            rarest = having[number].size() < rarest.size() ? having[number] : rarest;
        }
        int compared = 0;
        for (; compared < rarest.size(); compared++) {
            PartList other = byLength.get(rarest.get(compared));
            if (other.numbers.length <= clause.numbers.length) {
                break;
            }
            other.dropped = other.dropped || other.hasAll(clause.numbers);
        }
        return compared;
    }

    private int numberOf(Object key, RowFormula part) {
        Integer known = numbers.get(key);
        if (known != null) {
            return known;
        }
        numbers.put(key, parts.size());
        parts.add(part);
        return parts.size() - 1;
    }

    private RowFormula joined(boolean all, int[] chosen) {
        var formulas = new RowFormula[chosen.length];
        for (int i = 0; i < chosen.length; i++) {
            formulas[i] = parts.get(chosen[i]);
        }
        return RowFormula.join(all, formulas);
    }

    /** Merges each clause at most once. An occurrence is one part in one clause, and its rest is the clause's other parts. */
    private final class MergingRound {
        private final IntList clauseOf = new IntList();
        private final IntList indexOf = new IntList();
        private final IntList[] occurrencesOf = IntList.lists(parts.size());

        /** Links the occurrences whose rests have the same hash into a ring. */
        private final int[] next;

        MergingRound() {
            int count = 0;
            for (PartList clause : open) {
                count += clause.numbers.length;
            }
            this.next = new int[count];
            long[] hashes = new long[count];
            int[] table = IntList.filled(Integer.highestOneBit(count + 1) * 4, -1);
            for (int clause = 0; clause < open.size(); clause++) {
                int[] own = open.get(clause).numbers;
                long sum = 0;
                for (int number : own) {
                    sum += SplitMix64.scramble(number + 1L);
                }
                for (int index = 0; index < own.length; index++) {
                    int occurrence = clauseOf.size();
                    clauseOf.add(clause);
                    indexOf.add(index);
                    occurrencesOf[own[index]].add(occurrence);
                    hashes[occurrence] = sum - SplitMix64.scramble(own[index] + 1L);
                    link(occurrence, hashes, table);
                }
            }
        }

        private void link(int occurrence, long[] hashes, int[] table) {
            int slot = (int) hashes[occurrence] & (table.length - 1);
            while (table[slot] >= 0 && hashes[table[slot]] != hashes[occurrence]) {
                slot = (slot + 1) & (table.length - 1);
            }
            next[occurrence] = table[slot] < 0 ? occurrence : next[table[slot]];
            if (table[slot] >= 0) {
                next[table[slot]] = occurrence;
            }
            table[slot] = occurrence;
        }

        /** Goes part by part, so that all clauses of one product are merged along the same factor. */
        List<PartList> clauses() {
            var clauses = new ArrayList<PartList>();
            for (IntList occurrences : occurrencesOf) {
                for (int i = 0; i < occurrences.size(); i++) {
                    int first = occurrences.get(i);
                    if (next[first] != first && !open.get(clauseOf.get(first)).dropped) {
                        merge(first, clauses);
                    }
                }
            }
            for (PartList clause : open) {
                if (!clause.dropped) {
                    clauses.add(clause);
                }
            }
            return clauses;
        }

        private void merge(int first, List<PartList> clauses) {
            PartList leader = open.get(clauseOf.get(first));
            int[] rest = leader.without(indexOf.get(first));
            var differing = new BitSet();
            for (int other = next[first]; other != first; other = next[other]) {
                PartList clause = open.get(clauseOf.get(other));
                if (!clause.dropped && Arrays.equals(rest, clause.without(indexOf.get(other)))) {
                    clause.dropped = true;
                    differing.set(clause.numbers[indexOf.get(other)]);
                }
            }
            if (!differing.isEmpty()) {
                leader.dropped = true;
                differing.set(leader.numbers[indexOf.get(first)]);
                int[] own = Arrays.copyOf(rest, rest.length + 1);
                own[rest.length] =
                        numberOf(differing, joined(true, differing.stream().toArray()));
                clauses.add(new PartList(leader.source, own));
            }
        }
    }
}
