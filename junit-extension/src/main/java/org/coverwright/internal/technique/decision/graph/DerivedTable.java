package org.coverwright.internal.technique.decision.graph;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.DisplayText;

/** Writes a graph's cases as the text of a decision table, with a column for each case. */
record DerivedTable(CauseEffectGraph graph, SignalConditions circuit, Term allowed) {

    private static final int MOST_COUNTED_CAUSES = 10;

    List<String> lines(List<List<Value>> inputs) {
        List<BitSet> states = inputs.stream().map(circuit::states).toList();
        List<Integer> causes = IntStream.range(0, graph.nodes().size())
                .filter(at -> graph.nodes().get(at) instanceof CauseEffectGraph.CauseNode)
                .boxed()
                .toList();
        var rows = new ArrayList<Map.Entry<String, IntFunction<String>>>();
        rows.add(Map.entry("rule", column -> String.valueOf(column + 1)));
        causes.forEach(at -> rows.add(Map.entry(
                graph.nodes().get(at).name(), column -> states.get(column).get(at) ? "Y" : "N")));
        graph.effects()
                .forEach(effect -> rows.add(
                        Map.entry(effect.name(), column -> states.get(column).get(effect.node()) ? "X" : "-")));
        int stub = rows.stream().mapToInt(row -> row.getKey().length()).max().orElseThrow();
        int width = String.valueOf(inputs.size()).length();
        var lines = new ArrayList<>(List.of(summary(causes, inputs.size())));
        for (Map.Entry<String, IntFunction<String>> row : rows) {
            lines.add(IntStream.range(0, inputs.size())
                    .mapToObj(column -> padded(row.getValue().apply(column), width))
                    .collect(Collectors.joining(" | ", padded(row.getKey(), stub) + " | ", ""))
                    .strip());
        }
        return lines;
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(width - text.length());
    }

    private String summary(List<Integer> causes, int cases) {
        String all = DisplayText.count(BigInteger.TWO.pow(causes.size()));
        OptionalInt feasible = causes.size() > MOST_COUNTED_CAUSES ? OptionalInt.empty() : feasible(allowed, causes);
        String count = feasible.isPresent()
                ? DisplayText.count(feasible.getAsInt()) + " of the " + all + " combinations of causes are feasible"
                : "The causes have " + all + " combinations";
        return count + ". The derived decision table has " + DisplayText.count(cases, "rule") + ":";
    }

    /** How many combinations of the remaining causes can go with the chosen term; empty if the solver cannot tell. */
    private OptionalInt feasible(Term chosen, List<Integer> rest) {
        SolverAnswer answer = new DomainSolver(graph.inputs().parameters()).solve(chosen, Map.of(), Map.of());
        if (answer instanceof SolverAnswer.Undecided) {
            return OptionalInt.empty();
        }
        if (answer instanceof SolverAnswer.Impossible || rest.isEmpty()) {
            return OptionalInt.of(answer instanceof SolverAnswer.Found ? 1 : 0);
        }
        OptionalInt on = feasible(Term.and(chosen, circuit.is(rest.get(0), true)), rest.subList(1, rest.size()));
        OptionalInt off = on.isEmpty()
                ? on
                : feasible(Term.and(chosen, circuit.is(rest.get(0), false)), rest.subList(1, rest.size()));
        return off.isEmpty() ? off : OptionalInt.of(on.orElseThrow() + off.getAsInt());
    }
}
