package org.coverwright.internal.technique.scenario;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.EquivalenceClass;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.edge.ComparisonEdges;
import org.coverwright.internal.model.edge.EdgePoint;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;

/**
 * Values that some scenario should have. They count only in a flow that uses them: a flow that ends before it comes to
 * its data shows nothing about them.
 *
 * @param values by parameter index
 * @param usedIn whether a flow puts the values to use
 */
record DataGoal(String description, Map<Integer, Value> values, Predicate<PlannedFlow> usedIn) {

    boolean isValid() {
        return values.values().stream().allMatch(Value::valid);
    }

    /** Whether a case meets this goal. A case with an invalid value meets only that value's goal, as it masks others. */
    boolean isMetBy(PlannedFlow flow, List<Value> row) {
        return values.entrySet().stream()
                        .allMatch(entry -> row.get(entry.getKey())
                                .key()
                                .equals(entry.getValue().key()))
                && isValid() == row.stream().allMatch(Value::valid)
                && usedIn.test(flow);
    }

    /** The goals: both sides of each edge of a guard, and then each parameter's boundaries, partitions or values. */
    static List<DataGoal> all(FlowData data, List<PlannedFlow> flows) {
        var goals = new LinkedHashMap<String, DataGoal>();
        data.guards().forEach((id, guard) -> {
            List<Term> rule = List.of(guard.term());
            List<ModelParameter> parameters = ComparisonEdges.stepped(rule, data.parameters());
            for (EdgePoint point : ComparisonEdges.of(rule, parameters)) {
                boolean ranged = point.quantity().variables().stream()
                        .anyMatch(index -> parameters.get(index).domain() instanceof RangedDomain);
                if (ranged && point.kind() != EdgePoint.EdgePointKind.NEXT) {
                    Predicate<PlannedFlow> usedIn =
                            flow -> (point.inside() ? data.triggers(flow) : data.avoided(flow)).contains(guard);
                    String words = (point.inside() ? " just brings about " : " just avoids ") + id;
                    SolverAnswer answer =
                            at(point, parameters, flows.stream().filter(usedIn).map(data::conditionOf));
                    if (answer instanceof SolverAnswer.Found found) {
                        // The guard's other parameters are kept too, since the edge decides only beside their values.
                        var values = new TreeMap<Integer, Value>();
                        point.region().variables().stream()
                                .forEach(index ->
                                        values.put(index, found.values().get(index)));
                        String description = describe(values, parameters) + words;
                        goals.putIfAbsent(description, new DataGoal(description, values, usedIn));
                    } else if (answer instanceof SolverAnswer.Undecided) {
                        String description = "a case that" + words;
                        goals.put(description, new DataGoal(description, Map.of(), flow -> false));
                    }
                }
            }
        });
        for (int i = 0; i < data.parameters().size(); i++) {
            int index = i;
            Predicate<PlannedFlow> triggered = flow -> data.triggers(flow).stream()
                    .anyMatch(guard -> guard.term().variables().get(index));
            for (Value value : valuesOf(data.parameters().get(index).domain())) {
                String description =
                        new ParameterValue(data.parameters().get(index).name(), value).toString();
                goals.put(
                        description + value.key(),
                        new DataGoal(
                                description,
                                Map.of(index, value),
                                value.valid() ? triggered.or(PlannedFlow::doesEveryMainStep) : triggered));
            }
        }
        return List.copyOf(goals.values());
    }

    /** A domain's representatives, and the values on both sides of each end of its valid partitions. */
    static List<Value> valuesOf(Domain domain) {
        var values = new LinkedHashMap<String, Value>();
        domain.representatives().forEach(value -> values.put(value.key(), value));
        if (domain instanceof RangedDomain ranged) {
            RangedDomain stepped = ranged.stepped();
            for (EquivalenceClass partition : ranged.partitions()) {
                if (partition.valid()) {
                    for (Interval stretch : stepped.over(partition.members()).stretches()) {
                        Stream.of(stretch.lower(), stretch.upper())
                                .filter(Objects::nonNull)
                                .flatMap(end -> Stream.of(end, stepped.neighbour(end, end.equals(stretch.upper()))))
                                .filter(Objects::nonNull)
                                .map(ranged::valueAt)
                                .forEach(value -> values.putIfAbsent(value.key(), value));
                    }
                }
            }
        }
        return List.copyOf(values.values());
    }

    /**
     * Values that put some flow exactly at the edge point. Failing that, the values nearest to the point for the first
     * flow that can get to the point's side of the edge.
     *
     * @param flows the conditions of the flows that may be taken
     */
    private static SolverAnswer at(EdgePoint point, List<ModelParameter> parameters, Stream<Term> flows) {
        var solver = new DomainSolver(parameters);
        List<Term> regions =
                flows.distinct().map(flow -> Term.and(point.region(), flow)).toList();
        for (Term region : regions) {
            if (solver.solve(Term.and(point.line(), region), Map.of()) instanceof SolverAnswer.Found exact) {
                return exact;
            }
        }
        SolverAnswer answer = new SolverAnswer.Impossible();
        for (Term region : regions) {
            SolverAnswer nearest = solver.closest(region, point.line(), Map.of());
            if (nearest instanceof SolverAnswer.Found) {
                return nearest;
            }
            answer = nearest instanceof SolverAnswer.Undecided ? nearest : answer;
        }
        return answer;
    }

    private static String describe(Map<Integer, Value> values, List<ModelParameter> parameters) {
        return values.entrySet().stream()
                .map(entry -> new ParameterValue(parameters.get(entry.getKey()).name(), entry.getValue()).toString())
                .collect(Collectors.joining(", "));
    }
}
