package org.coverwright.internal.technique.decision.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;

/**
 * A coverage item of a graph: a signal is on or off, and decides an effect.
 *
 * @param kind the criterion that the item belongs to
 * @param present for a cause, that the case has the parts which the cause reads
 */
record GraphItem(
        String kind, String text, SignalConditions.CircuitSignal signal, boolean on, int effect, Term present) {

    static final String EFFECTS = "effects";
    static final String CAUSES = "causes";
    static final String LINKS = "links";

    /** All items, effect by effect: those of its causes, of the links into its gates, and of the effect itself. */
    static List<GraphItem> all(CauseEffectGraph graph, SignalConditions circuit) {
        var items = new ArrayList<GraphItem>();
        for (CauseEffectGraph.ObservedEffect effect : graph.effects()) {
            String decides = " decides " + effect.name();
            for (int at : circuit.nodesFeeding(effect.node()).stream().toArray()) {
                CauseEffectGraph.CircuitNode node = graph.nodes().get(at);
                if (!(node instanceof CauseEffectGraph.GateNode gate)) {
                    addBoth(
                            CAUSES,
                            node.name(),
                            decides,
                            SignalConditions.CircuitSignal.of(at),
                            effect,
                            presence(graph, at),
                            items);
                } else if (gate.inputs().size() > 1) {
                    for (int i = 0; i < gate.inputs().size(); i++) {
                        var link =
                                new SignalConditions.CircuitSignal(gate.inputs().get(i), at, i);
                        String name = graph.nodes().get(link.node()).name();
                        addBoth(
                                LINKS,
                                name,
                                " in " + gate.name() + decides,
                                link,
                                effect,
                                presence(graph, link.node()),
                                items);
                    }
                }
            }
            items.addAll(ofEffect(effect));
        }
        return items;
    }

    private static Term presence(CauseEffectGraph graph, int node) {
        return graph.nodes().get(node) instanceof CauseEffectGraph.CauseNode cause
                ? graph.inputs()
                        .nesting()
                        .withPresent(
                                cause.condition().variables().stream().boxed().toList(), Term.Constant.TRUE)
                : Term.Constant.TRUE;
    }

    /** The two items that the effect is on and that it is off. */
    static List<GraphItem> ofEffect(CauseEffectGraph.ObservedEffect effect) {
        var both = new ArrayList<GraphItem>();
        addBoth(
                EFFECTS,
                effect.name(),
                "",
                SignalConditions.CircuitSignal.of(effect.node()),
                effect,
                Term.Constant.TRUE,
                both);
        return both;
    }

    private static void addBoth(
            String kind,
            String name,
            String rest,
            SignalConditions.CircuitSignal signal,
            CauseEffectGraph.ObservedEffect effect,
            Term present,
            List<GraphItem> items) {
        items.add(new GraphItem(kind, name + " on" + rest, signal, true, effect.node(), present));
        items.add(new GraphItem(kind, name + " off" + rest, signal, false, effect.node(), present));
    }

    Term condition(SignalConditions circuit) {
        Term decides = circuit.decides(signal, on, effect);
        return present.equals(Term.Constant.TRUE) ? decides : Term.and(present, decides);
    }

    boolean isMetBy(List<Value> values, BitSet states, SignalConditions circuit) {
        return states.get(signal.node()) == on
                && present.holds(ParameterValuation.of(values))
                && circuit.decides(signal, states, effect);
    }
}
