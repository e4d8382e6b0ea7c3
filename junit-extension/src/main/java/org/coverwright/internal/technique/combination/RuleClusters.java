package org.coverwright.internal.technique.combination;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.CanonicalSolution;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.technique.combination.constraint.AllowedRows;

/**
 * Solves a slice's rules over the whole declared domains, whereas its {@link AllowedRows} knows only the listed values.
 * Rules that share parameters form a cluster. Only a cluster that reads a parameter with unlisted values goes to the
 * solver.
 */
final class RuleClusters {

    private final DomainSolver solver;
    private final PartNesting nesting;

    /** The parameters that some rule reads and that have unlisted values. */
    final BitSet withUnlistedValues = new BitSet();

    private final IdentityHashMap<ModelCondition, Integer> numbers = new IdentityHashMap<>();
    private final Map<List<Integer>, RuleCluster> known = new HashMap<>();

    /** @param ruled the parameters that some rule reads */
    RuleClusters(InputModel model, BitSet ruled) {
        for (int column = ruled.nextSetBit(0); column >= 0; column = ruled.nextSetBit(column + 1)) {
            withUnlistedValues.set(
                    column, DomainSolver.hasUnlistedValues(model.parameters().get(column)));
        }
        this.nesting = model.nesting();
        this.solver = new DomainSolver(withUnlistedValues.isEmpty() ? List.of() : model.parameters());
    }

    /** The slice's clusters that read a parameter with unlisted values. */
    List<RuleCluster> of(ModelSlice slice) {
        if (withUnlistedValues.isEmpty()) {
            return List.of();
        }
        var clusters = new ArrayList<RuleCluster>();
        for (List<ModelCondition> rules : ModelCondition.independentGroups(slice.rules)) {
            List<Integer> key = rules.stream()
                    .map(rule -> numbers.computeIfAbsent(rule, unseen -> numbers.size()))
                    .toList();
            RuleCluster cluster = known.computeIfAbsent(key, unseen -> new RuleCluster(rules));
            if (cluster.columns.stream()
                    .anyMatch(column -> withUnlistedValues.get(column) && column != slice.invalidColumn)) {
                clusters.add(cluster);
            }
        }
        return clusters;
    }

    /** Rules that are linked by the parameters that they read. */
    final class RuleCluster {

        final BitSet columns;

        private final List<ModelCondition> rules;
        private final List<int[]> reads;
        private final Term term;
        private final Map<Map<Integer, String>, SolverAnswer> answers = new HashMap<>();

        private RuleCluster(List<ModelCondition> rules) {
            this.rules = rules;
            this.term = ModelCondition.all(rules);
            this.columns = term.variables();
            this.reads = rules.stream()
                    .map(rule -> rule.term().variables().stream().toArray())
                    .toList();
        }

        /** Finds values of the whole domains that obey the rules beside these values and the slice's invalid one. */
        SolverAnswer solve(ModelSlice slice, Map<Integer, Value> values) {
            Map<Integer, Value> fixed = fixedInCluster(slice, values);
            var key = new HashMap<Integer, String>();
            fixed.forEach((column, value) -> key.put(column, value.key()));
            return answers.computeIfAbsent(key, unseen -> solve(fixed));
        }

        private SolverAnswer solve(Map<Integer, Value> fixed) {
            ParameterValuation given =
                    column -> requireNonNull(fixed.get(column)).sample();
            if (fixed.values().stream().anyMatch(Value::isAbsent)) {
                return new SolverAnswer.Impossible();
            }
            for (int i = 0; i < rules.size(); i++) {
                if (Arrays.stream(reads.get(i)).allMatch(fixed::containsKey)
                        && !rules.get(i).term().holds(given)) {
                    return new SolverAnswer.Impossible();
                }
            }
            var narrowed = new HashMap<Integer, Domain>();
            fixed.forEach((column, value) -> narrowed.put(column, DomainSolver.among(List.of(value))));
            return solver.solve(nesting.withPresent(fixed.keySet(), term), narrowed, Map.of());
        }

        /**
         * Values for the cluster's columns that fit the given values, listed ones if possible. Empty if none are found.
         */
        Map<Integer, Value> witness(ModelSlice slice, Map<Integer, Value> values, ValueLists listed) {
            var witness = new TreeMap<Integer, Value>();
            solve(slice, values).solution().ifPresent(any -> {
                Map<Integer, Value> fixed = fixedInCluster(slice, values);
                List<Value> row = CanonicalSolution.of(
                                solver, nesting.withPresent(fixed.keySet(), term), fixed, listed.presentValues())
                        .solution()
                        .orElse(any);
                columns.stream().forEach(column -> witness.put(column, fixed.getOrDefault(column, row.get(column))));
            });
            return witness;
        }

        /** The given values and the slice's invalid value, as far as the cluster reads their columns. */
        private Map<Integer, Value> fixedInCluster(ModelSlice slice, Map<Integer, Value> values) {
            var fixedInCluster = new TreeMap<>(values);
            if (slice.invalidColumn >= 0) {
                fixedInCluster.put(
                        slice.invalidColumn, slice.cell(slice.invalidColumn, 0).value());
            }
            fixedInCluster.keySet().removeIf(column -> !columns.get(column));
            return fixedInCluster;
        }
    }
}
