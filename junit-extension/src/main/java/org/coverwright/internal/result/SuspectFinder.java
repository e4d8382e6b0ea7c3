package org.coverwright.internal.result;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds the smallest combinations of values that are in failing cases and in no passing case. It works level by level,
 * as Apriori does: a combination gets another value only if some passing case has the combination.
 */
final class SuspectFinder {

    private static final int WIDEST = 4;
    private static final int LISTED = 10;
    private static final int MOST_VALUES = 2_000;
    private static final long WORK = 2_000_000;
    private static final int WORK_FOR_A_TUPLE = 20;

    private final List<SuspectCandidate> singles = new ArrayList<>();
    private final List<Integer> parameterOf = new ArrayList<>();
    private final List<String> labels = new ArrayList<>();
    private final BitSet invalidSingles = new BitSet();
    private final int widest;
    private final int workPerCandidate;
    private final int failures;

    /** @param values indexes into {@code singles}, in rising order */
    private record SuspectCandidate(List<Integer> values, BitSet failing, BitSet passing) {}

    SuspectFinder(List<DiagnosisFactor> factors, List<Integer> failing, List<Integer> passing) {
        // A suspect made of all of a case's values would say no more than the case's name.
        this.widest = Math.min(WIDEST, factors.size() - 1);
        this.failures = failing.size();
        this.workPerCandidate = WORK_FOR_A_TUPLE + (failing.size() + passing.size()) / Long.SIZE;
        for (int parameter = 0; parameter < factors.size(); parameter++) {
            DiagnosisFactor factor = factors.get(parameter);
            var byChoice = new HashMap<Integer, SuspectCandidate>();
            for (int choice : commonest(factor, failing, Math.max(2, MOST_VALUES / factors.size()))) {
                var single = new SuspectCandidate(List.of(singles.size()), new BitSet(), new BitSet());
                byChoice.put(choice, single);
                invalidSingles.set(singles.size(), factor.invalid().contains(choice));
                singles.add(single);
                parameterOf.add(parameter);
                labels.add(factor.labels().get(choice));
            }
            mark(factor, failing, byChoice, SuspectCandidate::failing);
            mark(factor, passing, byChoice, SuspectCandidate::passing);
        }
    }

    private static List<Integer> commonest(DiagnosisFactor factor, List<Integer> cases, int most) {
        var counts = new TreeMap<Integer, Integer>();
        cases.forEach(index -> counts.merge(factor.choices().get(index), 1, Integer::sum));
        // A parameter is absent only because of another parameter's value, and that value is the real suspect.
        counts.remove(factor.absent());
        return counts.entrySet().stream()
                .sorted(Comparator.comparing(entry -> -entry.getValue()))
                .limit(most)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    private static void mark(
            DiagnosisFactor factor,
            List<Integer> cases,
            Map<Integer, SuspectCandidate> byChoice,
            Function<SuspectCandidate, BitSet> bits) {
        for (int i = 0; i < cases.size(); i++) {
            SuspectCandidate single = byChoice.get(factor.choices().get(cases.get(i)));
            if (single != null) {
                bits.apply(single).set(i);
            }
        }
    }

    /** The suspects, those in the most failing cases first, and among equals the smallest first. */
    List<FailureGroup.SuspectValues> ranked() {
        var found = new ArrayList<SuspectCandidate>();
        List<SuspectCandidate> level = singles;
        for (int width = 1; width <= widest; width++) {
            var cleared = new LinkedHashMap<List<Integer>, SuspectCandidate>();
            for (SuspectCandidate tuple : level) {
                if (tuple.passing().isEmpty()) {
                    found.add(tuple);
                } else {
                    cleared.put(tuple.values(), tuple);
                }
            }
            // A wider combination cannot rank above a suspect that every failing case has.
            boolean explained = found.stream().anyMatch(tuple -> tuple.failing().cardinality() == failures);
            level = explained || width == widest ? List.of() : widened(cleared);
        }
        return withoutBystanders(found)
                .map(tuple -> new FailureGroup.SuspectValues(
                        tuple.values().stream().map(labels::get).toList(),
                        tuple.failing().cardinality()))
                .sorted(Comparator.comparing(suspect -> -suspect.failures()))
                .limit(LISTED)
                .toList();
    }

    /** Drops each suspect of valid values whose failures are all explained by a suspect with an invalid value. */
    private Stream<SuspectCandidate> withoutBystanders(List<SuspectCandidate> found) {
        var explained = new BitSet();
        found.stream().filter(this::hasInvalidValue).forEach(tuple -> explained.or(tuple.failing()));
        return found.stream()
                .filter(tuple ->
                        hasInvalidValue(tuple) || !tuple.failing().stream().allMatch(explained::get));
    }

    private boolean hasInvalidValue(SuspectCandidate tuple) {
        return tuple.values().stream().anyMatch(invalidSingles::get);
    }

    // The combinations in the most failing cases are widened first, since the work limit may be reached.
    private List<SuspectCandidate> widened(Map<List<Integer>, SuspectCandidate> cleared) {
        var wider = new ArrayList<SuspectCandidate>();
        long work = 0;
        for (SuspectCandidate tuple : cleared.values().stream()
                .sorted(Comparator.comparing(each -> -each.failing().cardinality()))
                .toList()) {
            int last = tuple.values().get(tuple.values().size() - 1);
            for (int next = last + 1; next < singles.size() && work < WORK; next++, work += workPerCandidate) {
                SuspectCandidate single = singles.get(next);
                if (!parameterOf.get(next).equals(parameterOf.get(last))
                        && tuple.failing().intersects(single.failing())) {
                    var values = new ArrayList<>(tuple.values());
                    values.add(next);
                    if (isCleared(values, cleared)) {
                        wider.add(new SuspectCandidate(
                                values,
                                both(tuple.failing(), single.failing()),
                                both(tuple.passing(), single.passing())));
                    }
                }
            }
        }
        return wider;
    }

    private static boolean isCleared(List<Integer> values, Map<List<Integer>, SuspectCandidate> cleared) {
        for (int i = 0; i < values.size() - 1; i++) {
            var part = new ArrayList<>(values);
            part.remove(i);
            if (!cleared.containsKey(part)) {
                return false;
            }
        }
        return true;
    }

    private static BitSet both(BitSet first, BitSet second) {
        var both = (BitSet) first.clone();
        both.and(second);
        return both;
    }
}
