package org.coverwright.internal.decision.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.coverwright.internal.logic.Term;

/**
 * A coverage item of a graph: a signal is on or off, and decides an effect.
 *
 * @param kind the criterion that it belongs to
 */
record Demand(String kind, String text, Circuit.Signal signal, boolean on, int effect) {

    static final String EFFECTS = "effects";
    static final String CAUSES = "causes";
    static final String LINKS = "links";

    /** Effect by effect: its causes, the links into its gates, and itself. */
    static List<Demand> all(Graph graph, Circuit circuit) {
        var demands = new ArrayList<Demand>();
        for (Graph.Effect effect : graph.effects()) {
            String decides = " decides " + effect.name();
            for (int at : circuit.cone(effect.node()).stream().toArray()) {
                Graph.Node node = graph.nodes().get(at);
                if (!(node instanceof Graph.Gate gate)) {
                    addBoth(CAUSES, node.name(), decides, Circuit.Signal.of(at), effect, demands);
                } else if (gate.inputs().size() > 1) {
                    for (int i = 0; i < gate.inputs().size(); i++) {
                        int from = gate.inputs().get(i);
                        addBoth(
                                LINKS,
                                graph.nodes().get(from).name(),
                                " in " + gate.name() + decides,
                                new Circuit.Signal(from, at, i),
                                effect,
                                demands);
                    }
                }
            }
            demands.addAll(ofEffect(effect));
        }
        return demands;
    }

    /** That the effect is on, and that it is off. */
    static List<Demand> ofEffect(Graph.Effect effect) {
        var both = new ArrayList<Demand>();
        addBoth(EFFECTS, effect.name(), "", Circuit.Signal.of(effect.node()), effect, both);
        return both;
    }

    private static void addBoth(
            String kind, String name, String rest, Circuit.Signal signal, Graph.Effect effect, List<Demand> demands) {
        demands.add(new Demand(kind, name + " on" + rest, signal, true, effect.node()));
        demands.add(new Demand(kind, name + " off" + rest, signal, false, effect.node()));
    }

    Term condition(Circuit circuit) {
        return circuit.decides(signal, on, effect);
    }

    boolean isMetBy(BitSet states, Circuit circuit) {
        return states.get(signal.node()) == on && circuit.decides(signal, states, effect);
    }
}
