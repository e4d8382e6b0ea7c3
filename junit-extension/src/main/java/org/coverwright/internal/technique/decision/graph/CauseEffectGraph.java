package org.coverwright.internal.technique.decision.graph;

import java.util.List;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.Term;

/**
 * A cause-effect graph as a circuit.
 *
 * @param inputs with the graph's own constraints among theirs
 * @param nodes each after those that feed it
 */
public record CauseEffectGraph(ModelLocation place, InputModel inputs, List<Node> nodes, List<Effect> effects) {

    public sealed interface Node {
        /** As the graph names it, or as it is written. */
        String name();
    }

    /** @param text its condition as written; the name, for a boolean parameter */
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
