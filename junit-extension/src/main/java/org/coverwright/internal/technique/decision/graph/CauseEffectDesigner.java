package org.coverwright.internal.technique.decision.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.solver.SatGuidedSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.technique.decision.table.InvalidTableCases;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/**
 * Designs the cases of a cause-effect graph as test patterns are made for a circuit. It solves for one {@link
 * GraphItem}, adds as many other items as still leave a solution, and at the end drops each case whose items the others
 * all meet.
 */
public final class CauseEffectDesigner {

    private static final int REFUSALS_PER_CASE = 40;

    private final CauseEffectGraph graph;
    private final SignalConditions circuit;
    private final SatGuidedSolver solver;
    private final SatGuidedSolver.EncodedCondition allowed;
    private final List<GraphItem> graphItems;
    private final List<SatGuidedSolver.EncodedCondition> wishes;
    private final BitSet impossible = new BitSet();
    private final BitSet met = new BitSet();

    private record TestPattern(List<Value> values, BitSet meets) {}

    private CauseEffectDesigner(CauseEffectGraph graph) {
        this.graph = graph;
        this.circuit = new SignalConditions(graph.nodes());
        this.solver = new SatGuidedSolver(graph.inputs().parameters());
        this.allowed = solver.encode(graph.inputs().valid());
        this.graphItems = GraphItem.all(graph, circuit);
        this.wishes = graphItems.stream()
                .map(item -> solver.encode(item.condition(circuit)))
                .toList();
    }

    /** @param beyondRanges whether values just outside a declared range get invalid cases */
    public static Design design(CauseEffectGraph graph, boolean beyondRanges) {
        return new CauseEffectDesigner(graph).design(beyondRanges);
    }

    private Design design(boolean beyondRanges) {
        if (solver.find(List.of(allowed)) instanceof SolverAnswer.Impossible) {
            throw graph.place()
                    .error("the constraints leave no combination of causes", "Remove or loosen one of them.");
        }
        List<List<Value>> inputs = withoutRedundant(patterns());
        var cases = new ArrayList<Case>();
        inputs.forEach(
                values -> cases.add(expecting(graph.inputs().caseOf(values)).titled("rule " + (cases.size() + 1))));
        Design invalid = InvalidTableCases.of(graph.inputs(), inputs, beyondRanges);
        cases.addAll(invalid.cases());
        List<Criterion> criteria = Stream.of(GraphItem.EFFECTS, GraphItem.CAUSES, GraphItem.LINKS)
                .map(this::criterion)
                .filter(criterion -> criterion.size() + criterion.infeasible().size() > 0)
                .toList();
        return Design.of(cases, ListEdits.joined(criteria, invalid.criteria()))
                .withNotes(new DerivedTable(graph, circuit, allowed.term()).lines(inputs))
                .withSketch(new GraphSketch(graph, graphItems, criteria))
                .withWarnings(warnings())
                .withOracle(other -> Optional.of(other)
                        .filter(each -> graph.inputs().allows(each.values()))
                        .map(each -> each.valid() ? expecting(each) : each));
    }

    private List<TestPattern> patterns() {
        var patterns = new ArrayList<TestPattern>();
        for (int first = 0; first < graphItems.size(); first++) {
            if (met.get(first)) {
                continue;
            }
            SolverAnswer answer = solver.find(List.of(allowed, wishes.get(first)));
            impossible.set(first, answer instanceof SolverAnswer.Impossible);
            if (answer instanceof SolverAnswer.Found found) {
                TestPattern pattern = withMoreItems(first, found.values());
                patterns.add(pattern);
                met.or(pattern.meets());
            }
        }
        return patterns;
    }

    private TestPattern withMoreItems(int first, List<Value> start) {
        var wanted = new ArrayList<>(List.of(allowed, wishes.get(first)));
        List<Value> values = start;
        BitSet states = circuit.states(values);
        int refusals = 0;
        for (int next = met.nextClearBit(first + 1);
                next < graphItems.size() && refusals < REFUSALS_PER_CASE;
                next = met.nextClearBit(next + 1)) {
            wanted.add(wishes.get(next));
            if (graphItems.get(next).isMetBy(values, states, circuit)) {
                continue;
            }
            if (solver.find(wanted) instanceof SolverAnswer.Found found) {
                values = found.values();
                states = circuit.states(values);
            } else {
                wanted.remove(wanted.size() - 1);
                refusals++;
            }
        }
        var meets = new BitSet();
        for (int i = 0; i < graphItems.size(); i++) {
            meets.set(i, graphItems.get(i).isMetBy(values, states, circuit));
        }
        return new TestPattern(values, meets);
    }

    private List<List<Value>> withoutRedundant(List<TestPattern> patterns) {
        var times = new int[graphItems.size()];
        patterns.forEach(pattern -> pattern.meets().stream().forEach(item -> times[item]++));
        var kept = new ArrayList<List<Value>>();
        for (TestPattern pattern : patterns) {
            if (pattern.meets().stream().allMatch(item -> times[item] > 1)) {
                pattern.meets().stream().forEach(item -> times[item]--);
            } else {
                kept.add(pattern.values());
            }
        }
        return kept;
    }

    private Case expecting(Case inputs) {
        BitSet states = circuit.states(inputs.values());
        return inputs.expecting(graph.effects().stream()
                .map(effect -> new ParameterValue(effect.name(), ValueLabels.constant(states.get(effect.node()))))
                .toList());
    }

    private Criterion criterion(String kind) {
        var items = new ArrayList<GraphItem>();
        var infeasible = new ArrayList<InfeasibleItem>();
        int undecided = 0;
        for (int i = 0; i < graphItems.size(); i++) {
            GraphItem item = graphItems.get(i);
            if (item.kind().equals(kind) && impossible.get(i)) {
                boolean free = !(solver.find(List.of(wishes.get(i))) instanceof SolverAnswer.Found);
                String cause = free ? "no input does that" : "the constraints rule it out";
                infeasible.add(new InfeasibleItem(item.text(), cause, item));
            } else if (item.kind().equals(kind)) {
                items.add(item);
                undecided += met.get(i) ? 0 : 1;
            }
        }
        return new GraphItemCoverage(kind, circuit, items, infeasible, undecided);
    }

    private List<String> warnings() {
        var warnings = new ArrayList<String>();
        var deciding = new BitSet();
        for (int i = 0; i < graphItems.size(); i++) {
            GraphItem item = graphItems.get(i);
            if (item.kind().equals(GraphItem.EFFECTS) && impossible.get(i)) {
                warnings.add(graph.place() + ": no allowed input has " + item.text() + ".");
            } else if (item.kind().equals(GraphItem.CAUSES) && !impossible.get(i)) {
                deciding.set(item.signal().node());
            }
        }
        for (int at = deciding.nextClearBit(0); at < graph.nodes().size(); at = deciding.nextClearBit(at + 1)) {
            if (graph.nodes().get(at) instanceof CauseEffectGraph.CauseNode cause) {
                warnings.add(
                        graph.place() + ": the cause " + DisplayText.quote(cause.name()) + " never decides an effect.");
            }
        }
        return warnings;
    }
}
