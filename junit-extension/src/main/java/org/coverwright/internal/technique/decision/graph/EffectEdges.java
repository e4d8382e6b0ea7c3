package org.coverwright.internal.technique.decision.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.edge.ComparisonEdges;
import org.coverwright.internal.model.edge.DecidingValues;
import org.coverwright.internal.model.edge.EdgePoint;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.technique.decision.table.UnusedValueCases;

/** The {@linkplain ComparisonEdges edges} of a graph's effects, and the listed values that decide them, as items. */
public final class EffectEdges extends ListedCriterion<String> {

    private final InputModel model;
    private final List<Term> inputsOfItem = new ArrayList<>();
    private final List<SolverAnswer> witnesses = new ArrayList<>();

    private EffectEdges(CauseEffectGraph graph) {
        super("effect-edges");
        this.model = graph.inputs();
        var circuit = new SignalConditions(graph.nodes());
        for (CauseEffectGraph.ObservedEffect effect : graph.effects()) {
            Term on = circuit.decides(SignalConditions.CircuitSignal.of(effect.node()), true, effect.node());
            List<ModelParameter> parameters = ComparisonEdges.stepped(List.of(on), model.parameters());
            var solver = new DomainSolver(parameters);
            for (EdgePoint point : ComparisonEdges.of(List.of(on), parameters)) {
                SolverAnswer witness = solver.closest(Term.and(point.region(), model.valid()), point.line(), Map.of());
                String position = point.position() + " " + effect.name();
                String text = witness.solution()
                        .map(row -> describe(row, point.quantity()))
                        .map(values ->
                                point.fixesItsParameter() ? values + ", " + position : position + ", like " + values)
                        .orElse(position);
                Term inputs = witness.solution().map(point::reachedAsBy).orElse(Term.and(point.line(), point.region()));
                add(text, inputs, witness);
            }
            for (DecidingValues.DecidingValue flip : DecidingValues.of(on, parameters)) {
                String text = flip.text() + " turns " + effect.name() + (flip.inside() ? " on" : " off");
                add(text, flip.region(), solver.solve(Term.and(flip.region(), model.valid()), Map.of()));
            }
        }
    }

    /** Adds this criterion to a graph's design, with a case for each item that the design does not reach yet. */
    public static Design addedTo(Design design, CauseEffectGraph graph) {
        var edges = new EffectEdges(graph);
        var cases = new ArrayList<>(design.cases());
        var reached = new BitSet();
        cases.forEach(each -> edges.planned(each, reached::set));
        for (int item = reached.nextClearBit(0); item < edges.size(); item = reached.nextClearBit(item + 1)) {
            String title = edges.describe(item);
            edges.witnesses
                    .get(item)
                    .solution()
                    .map(graph.inputs()::caseOf)
                    .flatMap(design.oracle()::complete)
                    .ifPresent(made -> {
                        cases.add(made.titled(title));
                        edges.planned(made, reached::set);
                    });
        }
        Design fuller = design.withCases(cases);
        return UnusedValueCases.addedTo(edges.size() == 0 ? fuller : fuller.withCriterion(edges), graph.inputs());
    }

    private String describe(List<Value> row, Term quantity) {
        return quantity.variables().stream()
                .mapToObj(index ->
                        new ParameterValue(model.parameters().get(index).name(), row.get(index)).toString())
                .collect(Collectors.joining(", "));
    }

    /** Adds an item, unless the constraints rule it out: the criterion {@code causes} already reports their effect. */
    private void add(String text, Term inputs, SolverAnswer witness) {
        if (witness instanceof SolverAnswer.Impossible) {
            return;
        }
        String unique = text;
        for (int way = 2; numberOf(unique) != null; way++) {
            unique = text + ", way " + way;
        }
        enter(unique);
        inputsOfItem.add(inputs);
        witnesses.add(witness);
        leaveUndecided(witness instanceof SolverAnswer.Undecided ? 1 : 0);
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        for (int item = 0; item < size() && testCase.valid(); item++) {
            if (inputsOfItem.get(item).holds(valuation(testCase, item))) {
                items.accept(item);
            }
        }
    }

    /**
     * An item about a holder that lacks a part says what the part would have been. No case can show that, so a case that
     * lacks the part too is taken to agree.
     */
    private ParameterValuation valuation(Case testCase, int item) {
        List<Value> witness = witnesses.get(item).solution().orElse(null);
        if (witness == null || model.nesting().isFlat()) {
            return ParameterValuation.of(testCase);
        }
        List<Value> masked = model.nesting().masked(witness);
        List<Value> own = testCase.values();
        return index -> (own.get(index).isAbsent() && masked.get(index).isAbsent() ? witness : own)
                .get(index)
                .sample();
    }
}
