package org.coverwright.internal.technique.decision.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;

/** A graph as a circuit: when each node is on, and when inverting one signal inverts an effect. */
public final class SignalConditions {

    /** A node's output wherever it goes (gate and input are -1), or only where it enters one input of one gate. */
    record CircuitSignal(int node, int gate, int input) {
        static CircuitSignal of(int node) {
            return new CircuitSignal(node, -1, -1);
        }
    }

    private final List<CauseEffectGraph.CircuitNode> nodes;
    private final List<Term> terms = new ArrayList<>();

    public SignalConditions(List<CauseEffectGraph.CircuitNode> nodes) {
        this.nodes = nodes;
        for (CauseEffectGraph.CircuitNode node : nodes) {
            terms.add(
                    node instanceof CauseEffectGraph.GateNode gate
                            ? term(gate, gate.inputs().stream().map(terms::get).toList())
                            : ((CauseEffectGraph.CauseNode) node).condition());
        }
    }

    private static Term term(CauseEffectGraph.GateNode gate, List<Term> inputs) {
        return switch (gate.logic()) {
            case AND -> new Term.And(inputs);
            case OR -> new Term.Or(inputs);
            case NOT -> new Term.Not(inputs.get(0));
        };
    }

    public Term is(int node, boolean on) {
        return on ? terms.get(node) : new Term.Not(terms.get(node));
    }

    /** The given node and all nodes that lead to it. */
    BitSet nodesFeeding(int node) {
        var cone = new BitSet();
        cone.set(node);
        for (int at = node; at >= 0; at = cone.previousSetBit(at - 1)) {
            if (nodes.get(at) instanceof CauseEffectGraph.GateNode gate) {
                gate.inputs().forEach(cone::set);
            }
        }
        return cone;
    }

    /**
     * The condition that the signal has the given state, and that inverting it inverts the effect. Along a single path,
     * the other inputs of each AND must be on, and those of each OR off. Where paths meet again, the gate's output is
     * compared with and without the inversion.
     */
    Term decides(CircuitSignal signal, boolean on, int effect) {
        var passes = new HashMap<Integer, Term>();
        var inverted = new HashMap<Integer, Term>();
        Term opposite = on ? Term.Constant.FALSE : Term.Constant.TRUE;
        if (signal.gate() < 0) {
            passes.put(signal.node(), Term.Constant.TRUE);
            inverted.put(signal.node(), opposite);
        }
        for (int at = signal.node() + 1; at <= effect; at++) {
            if (!(nodes.get(at) instanceof CauseEffectGraph.GateNode gate)) {
                continue;
            }
            var inputs = new ArrayList<Term>();
            var paths = new ArrayList<Term>();
            var sides = new ArrayList<Term>();
            for (int i = 0; i < gate.inputs().size(); i++) {
                int input = gate.inputs().get(i);
                boolean here = at == signal.gate() && i == signal.input();
                inputs.add(here ? opposite : inverted.getOrDefault(input, terms.get(input)));
                if (here || passes.containsKey(input)) {
                    paths.add(passes.getOrDefault(input, Term.Constant.TRUE));
                } else {
                    sides.add(is(input, gate.logic() == CauseEffectGraph.GateLogic.AND));
                }
            }
            if (!paths.isEmpty()) {
                Term other = term(gate, inputs);
                inverted.put(at, other);
                sides.add(
                        paths.size() == 1
                                ? paths.get(0)
                                : Term.or(Term.and(is(at, true), new Term.Not(other)), Term.and(is(at, false), other)));
                passes.put(at, new Term.And(sides));
            }
        }
        return Term.and(is(signal.node(), on), passes.getOrDefault(effect, Term.Constant.FALSE));
    }

    /** The nodes that are on for these inputs. */
    BitSet states(List<Value> values) {
        var states = new BitSet();
        ParameterValuation valuation = ParameterValuation.of(values);
        for (int at = 0; at < nodes.size(); at++) {
            states.set(
                    at,
                    nodes.get(at) instanceof CauseEffectGraph.GateNode gate
                            ? output(gate, states, -1)
                            : terms.get(at).holds(valuation));
        }
        return states;
    }

    /** Whether inverting the signal inverts the effect, when the nodes have these states. */
    boolean decides(CircuitSignal signal, BitSet states, int effect) {
        var changed = (BitSet) states.clone();
        if (signal.gate() < 0) {
            changed.flip(signal.node());
        }
        for (int at = signal.node() + 1; at <= effect; at++) {
            if (nodes.get(at) instanceof CauseEffectGraph.GateNode gate) {
                changed.set(at, output(gate, changed, at == signal.gate() ? signal.input() : -1));
            }
        }
        return changed.get(effect) != states.get(effect);
    }

    private static boolean output(CauseEffectGraph.GateNode gate, BitSet states, int invertedInput) {
        int on = 0;
        for (int i = 0; i < gate.inputs().size(); i++) {
            on += states.get(gate.inputs().get(i)) != (i == invertedInput) ? 1 : 0;
        }
        return switch (gate.logic()) {
            case AND -> on == gate.inputs().size();
            case OR -> on > 0;
            case NOT -> on == 0;
        };
    }
}
