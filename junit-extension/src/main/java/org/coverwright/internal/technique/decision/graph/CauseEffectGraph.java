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
public record CauseEffectGraph(ModelLocation place, InputModel inputs, List<Node> nodes, List<Effect> effects) {

    public sealed interface Node {
        /** The name that the graph gives the node, or else one made from its expression. */
        String name();
    }

    /** @param text the condition as written, or the name if the cause is a boolean parameter */
    public record Cause(String name, String text, Term condition) implements Node {}

    /** @param inputs indexes of nodes; {@link Logic#NOT} has one */
    public record Gate(String name, Logic logic, List<Integer> inputs) implements Node {}

    public enum Logic {
        AND,
        OR,
        NOT
    }

    public record Effect(String name, int node) {}
}
