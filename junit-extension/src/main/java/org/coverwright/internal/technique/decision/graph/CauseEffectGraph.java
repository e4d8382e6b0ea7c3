package org.coverwright.internal.technique.decision.graph;

import java.util.List;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.Term;

/**
 * A cause-effect graph as a circuit.
 *
 * @param inputs the parameters, with the method's constraints and the graph's own
 * @param nodes in an order in which each node comes after those that feed it
 */
public record CauseEffectGraph(
        ModelLocation place,
        InputModel inputs,
        List<CircuitNode> nodes,
        List<ObservedEffect> effects,
        List<NodeConstraint> constraints) {

    public sealed interface CircuitNode {
        /** The name that the graph gives the node, or else one made from its expression. */
        String name();
    }

    /** @param text the condition as written, or the name if the cause is a boolean parameter */
    public record CauseNode(String name, String text, Term condition) implements CircuitNode {}

    /** @param inputs indexes of nodes; {@link GateLogic#NOT} has one */
    public record GateNode(String name, GateLogic logic, List<Integer> inputs) implements CircuitNode {}

    public enum GateLogic {
        AND,
        OR,
        NOT
    }

    /** One of the graph's own constraints, with the indexes of the nodes that it names. */
    public record NodeConstraint(String text, List<Integer> nodes) {}

    public record ObservedEffect(String name, int node) {}
}
