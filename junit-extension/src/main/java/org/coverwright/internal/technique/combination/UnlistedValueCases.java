package org.coverwright.internal.technique.combination;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.technique.combination.array.TupleNumbering;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;
import org.coverwright.internal.util.SplitMix64;

/**
 * Checks each tuple that no row of listed values can have against the whole declared domains. Only one that is
 * impossible there too stays infeasible. The others become items, and get cases with unlisted values or are undecided.
 */
final class UnlistedValueCases {

    private static final int MOST_MERGES_TRIED = 200;

    private final SliceTuples required;
    private final ModelSlice slice;
    private final List<RuleClusters.RuleCluster> clusters;
    private final BitSet clustered = new BitSet();
    private final List<Map<Integer, Integer>> feasible = new ArrayList<>();

    /**
     * The slice under only the rules that are in none of the clusters. For those rules the lists are the whole domains.
     */
    private final ModelSlice unclusteredSlice;

    private UnlistedValueCases(SliceTuples required, List<RuleClusters.RuleCluster> clusters) {
        this.required = required;
        this.slice = required.slice;
        this.clusters = clusters;
        clusters.forEach(cluster -> clustered.or(cluster.columns));
        this.unclusteredSlice = new ModelSlice(
                slice.invalidColumn,
                slice.lists,
                slice.rules.stream()
                        .filter(rule -> !rule.term().variables().intersects(clustered))
                        .toList());
    }

    /** Corrects which tuples are marked infeasible. Call it only after the search, which relies on the marks. */
    static List<UnlistedValueCases> check(List<SliceTuples> tuplesBySlice, RuleClusters clusters) {
        var checked = new ArrayList<UnlistedValueCases>();
        for (SliceTuples required : tuplesBySlice) {
            List<RuleClusters.RuleCluster> linked =
                    required.tuples.infeasible.equals(required.shapeless) ? List.of() : clusters.of(required.slice);
            if (!linked.isEmpty()) {
                var one = new UnlistedValueCases(required, linked);
                one.reclassify();
                checked.add(one);
            }
        }
        return checked;
    }

    private void reclassify() {
        TupleNumbering tuples = required.tuples;
        for (int number : tuples.infeasible.stream()
                .filter(each -> !required.shapeless.get(each))
                .toArray()) {
            int set = tuples.setOf(number);
            int[] columns = tuples.columnsOf(set);
            int[] values = tuples.valuesOf(set, number);
            var tuple = new TreeMap<Integer, Integer>();
            IntStream.range(0, columns.length).forEach(i -> tuple.put(columns[i], values[i]));
            SolverAnswer answer = judge(tuple);
            tuples.infeasible.set(number, answer instanceof SolverAnswer.Impossible);
            required.undecided.set(number, answer instanceof SolverAnswer.Undecided);
            if (answer instanceof SolverAnswer.Found) {
                feasible.add(tuple);
            }
        }
    }

    /** Whether the tuple is feasible over the whole domains. A positive answer carries no values. */
    private SolverAnswer judge(Map<Integer, Integer> tuple) {
        if (!unclusteredSlice.admits(tuple)) {
            return new SolverAnswer.Impossible();
        }
        Map<Integer, Value> values = slice.valuesOf(tuple);
        SolverAnswer verdict = new SolverAnswer.Found(List.of());
        for (RuleClusters.RuleCluster cluster : clusters) {
            if (isListedIn(cluster, tuple)) {
                continue;
            }
            SolverAnswer answer = cluster.solve(slice, values);
            if (answer instanceof SolverAnswer.Impossible) {
                return answer;
            }
            verdict = answer instanceof SolverAnswer.Undecided ? answer : verdict;
        }
        return verdict;
    }

    private boolean isListedIn(RuleClusters.RuleCluster cluster, Map<Integer, Integer> tuple) {
        var own = new TreeMap<>(tuple);
        own.keySet().removeIf(column -> !cluster.columns.get(column));
        return slice.admits(own);
    }

    /**
     * Adds cases for the tuples that turned out feasible. A design that gains some is no longer known to be minimal.
     */
    static Design addTo(Design design, List<UnlistedValueCases> checked, InputModel model, DesignOptions options) {
        var cases = new ArrayList<>(design.cases());
        boolean minimal = design.minimal();
        for (UnlistedValueCases each : checked) {
            minimal &= each.feasible.isEmpty() && each.required.undecided.isEmpty();
            var left = new ArrayList<>(each.feasible);
            left.sort(Comparator.comparing(tuple -> -tuple.size()));
            design.cases().forEach(pinned -> each.dropCovered(left, pinned));
            while (!left.isEmpty()) {
                Case made = each.caseFor(each.merged(left));
                cases.add(made);
                left.remove(0);
                each.dropCovered(left, made);
                options.requireCasesWithinLimit(
                        BigInteger.valueOf(cases.size()),
                        model.place(),
                        "the rules over its ranges let few tuples share a case",
                        "Use a lower strength");
            }
        }
        return design.withCases(cases).withMinimal(minimal);
    }

    private void dropCovered(List<Map<Integer, Integer>> tuples, Case testCase) {
        if (!tuples.isEmpty() && slice.holds(testCase)) {
            int[] row = slice.rowOf(testCase);
            tuples.removeIf(tuple -> tuple.entrySet().stream().allMatch(cell -> row[cell.getKey()] == cell.getValue()));
        }
    }

    /** The first tuple, merged with as many of the others as fit into one case. */
    private Map<Integer, Integer> merged(List<Map<Integer, Integer>> tuples) {
        Map<Integer, Integer> merged = tuples.get(0);
        int tried = 0;
        for (int i = 1; i < tuples.size() && tried < MOST_MERGES_TRIED; i++) {
            var both = new TreeMap<>(tuples.get(i));
            both.putAll(merged);
            if (both.size() > merged.size()
                    && both.entrySet().containsAll(tuples.get(i).entrySet())) {
                tried++;
                merged = judge(both) instanceof SolverAnswer.Found ? both : merged;
            }
        }
        return merged;
    }

    private Case caseFor(Map<Integer, Integer> tuple) {
        int[] row = new int[slice.allowedRows.sizes.length];
        tuple.forEach((column, value) -> row[column] = value);
        var listed = new TreeMap<>(tuple);
        var unlisted = new TreeMap<Integer, Value>();
        for (RuleClusters.RuleCluster cluster : clusters) {
            if (!isListedIn(cluster, tuple)) {
                unlisted.putAll(cluster.witness(slice, slice.valuesOf(tuple), slice.lists));
                listed.keySet().removeIf(cluster.columns::get);
            }
        }
        AllowedRows allowedRows = slice.allowedRows.isEmpty() ? unclusteredSlice.allowedRows : slice.allowedRows;
        allowedRows.complete(
                row, listed.keySet().stream().mapToInt(Integer::intValue).toArray(), new SplitMix64(0));
        var inputs = new ArrayList<>(slice.caseOf(row).inputs());
        unlisted.forEach((column, value) ->
                inputs.set(column, new ParameterValue(inputs.get(column).parameter(), value)));
        return slice.lists.masked(inputs);
    }
}
