package org.coverwright.internal.technique.decision.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.decision.format.CauseEffectStatements.NodeDefinition;
import org.coverwright.internal.technique.decision.graph.CauseEffectGraph;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * Builds the nodes of a cause-effect graph from its definitions, each when it is first needed. A definition that is no
 * effect and reads no boolean becomes a cause, and any other becomes a gate.
 */
final class CircuitBuilder {
    private static final int MOST_NODES = 1_000;

    /** The most nodes under one node. The solver reads a node as a tree, so a shared node counts once for each path. */
    private static final int MOST_NODES_UNDER_ONE = 5_000;

    private final List<NodeDefinition> definitions;
    private final ExpressionScope scope;
    private final int firstDefined;
    private final Set<Integer> effectIndexes;
    private final Map<Integer, List<Integer>> maskedBy;
    private final UnaryOperator<Term> guard;
    private final List<CauseEffectGraph.CircuitNode> nodes = new ArrayList<>();
    private final List<Integer> sizes = new ArrayList<>();
    private final Map<Integer, Integer> nodeOfName = new HashMap<>();
    private final Set<Integer> underWay = new LinkedHashSet<>();
    private final Map<Term, Integer> nodeOfCondition = new HashMap<>();
    private final IdentityHashMap<Term, String> wording = new IdentityHashMap<>();
    private int depth;

    /**
     * @param scope names the inputs and then the definitions. Every index here is one of this scope.
     * @param maskedBy for each effect, the effects that mask it
     * @param guard gives a cause's condition its meaning where a part that it reads is absent
     */
    CircuitBuilder(
            List<NodeDefinition> definitions,
            ExpressionScope scope,
            Set<Integer> effectIndexes,
            Map<Integer, List<Integer>> maskedBy,
            UnaryOperator<Term> guard) {
        this.definitions = definitions;
        this.scope = scope;
        this.firstDefined = scope.parameters().size() - definitions.size();
        this.effectIndexes = effectIndexes;
        this.maskedBy = maskedBy;
        this.guard = guard;
    }

    /** The nodes that have been built, each after its inputs. */
    List<CauseEffectGraph.CircuitNode> nodes() {
        return nodes;
    }

    boolean hasBuilt(int index) {
        return nodeOfName.containsKey(index);
    }

    /** The node of a parameter or a definition. */
    int nodeNamed(int index, ModelLocation usedAt) {
        Integer known = nodeOfName.get(index);
        if (known != null) {
            return known;
        }
        ModelParameter parameter = scope.parameters().get(index);
        if (!isBoolean(index)) {
            throw usedAt.error(
                    "'" + parameter.name() + "' is no cause, because it is no boolean",
                    "Name a condition on it in a line of its own.");
        }
        if (!underWay.add(index)) {
            List<String> circle = underWay.stream()
                    .dropWhile(other -> other != index)
                    .map(other -> scope.parameters().get(other).name())
                    .toList();
            throw usedAt.error(
                    "the graph runs in a circle through " + DisplayText.list(circle),
                    "Let each node depend only on what comes before it.");
        }
        int node = index < firstDefined
                ? add(new CauseEffectGraph.CauseNode(parameter.name(), parameter.name(), scope.variable(index)), usedAt)
                : buildDefinition(index);
        underWay.remove(index);
        nodeOfName.put(index, node);
        return node;
    }

    private boolean isBoolean(int index) {
        return scope.parameters().get(index).type().javaType() == Boolean.class;
    }

    private int buildDefinition(int index) {
        NodeDefinition definition = definitions.get(index - firstDefined);
        ModelLocation place = definition.place();
        Term term =
                scope.condition(definition.expression(), place, wording::put).term();
        boolean cause = readsOnlyValues(term) && !effectIndexes.contains(index);
        List<Integer> masks = maskedBy.getOrDefault(index, List.of());
        int node = cause
                ? add(
                        new CauseEffectGraph.CauseNode(
                                definition.name(), definition.expression().strip(), term),
                        place)
                : buildTerm(term, masks.isEmpty() ? definition.name() : "", place);
        if (masks.isEmpty()) {
            return node;
        }
        var unmasked = new ArrayList<>(List.of(node));
        masks.forEach(mask -> unmasked.add(buildTerm(new Term.Not(scope.variable(mask)), "", place)));
        return addGate(definition.name(), CauseEffectGraph.GateLogic.AND, unmasked, place);
    }

    /** Builds the nodes of a term, and returns the topmost. The name is empty for a part of an expression. */
    private int buildTerm(Term term, String name, ModelLocation place) {
        // A name within an expression adds no depth, because the node that it names does.
        int levels = term instanceof Term.Variable && name.isEmpty() ? 0 : 1;
        depth += levels;
        if (depth > ModelLimits.NESTING) {
            throw place.error("the graph is deeper than " + ModelLimits.NESTING, "Split it.");
        }
        int node;
        if (isOneCause(term)) {
            node = cause(term, place);
        } else if (term instanceof Term.Variable variable) {
            node = nodeNamed(variable.index(), place);
        } else if (asksForTruthValue(term)) {
            node = truthValue(term, name, place);
        } else if (term instanceof Term.Comparison comparison) {
            int left = buildTerm(comparison.left(), "", place);
            int right = buildTerm(comparison.right(), "", place);
            int both = addGate("", CauseEffectGraph.GateLogic.AND, List.of(left, right), place);
            int either = addGate("", CauseEffectGraph.GateLogic.OR, List.of(left, right), place);
            int neither = addGate("", CauseEffectGraph.GateLogic.NOT, List.of(either), place);
            int same = addGate("", CauseEffectGraph.GateLogic.OR, List.of(both, neither), place);
            node = comparison.relation() == ComparisonOperator.EQUAL
                    ? same
                    : addGate(name, CauseEffectGraph.GateLogic.NOT, List.of(same), place);
        } else if (term instanceof Term.And || term instanceof Term.Or || term instanceof Term.Not) {
            var operands = new ArrayList<Integer>();
            for (Term operand : term.children()) {
                operands.add(buildTerm(operand, "", place));
            }
            CauseEffectGraph.GateLogic logic = term instanceof Term.And
                    ? CauseEffectGraph.GateLogic.AND
                    : term instanceof Term.Or ? CauseEffectGraph.GateLogic.OR : CauseEffectGraph.GateLogic.NOT;
            node = addGate(name, logic, operands, place);
        } else {
            throw place.error(
                    "a node has something other than names joined by and, or and not",
                    "Define it by causes and other nodes.");
        }
        depth -= levels;
        return node;
    }

    /** Whether the term compares a boolean with a constant, as in {@code (a or b) != true} or {@code a in (false)}. */
    private static boolean asksForTruthValue(Term term) {
        return !term.variables().isEmpty()
                && (term instanceof Term.In
                        || (term instanceof Term.Comparison
                                && term.children().stream().anyMatch(Term.Constant.class::isInstance)));
    }

    /**
     * The node of {@code a} or of {@code not a}, whichever the test means. A test that tells null from false is a
     * cause.
     */
    private int truthValue(Term test, String name, ModelLocation place) {
        Term operand = test.children().stream()
                .filter(side -> !(side instanceof Term.Constant))
                .findFirst()
                .orElseThrow();
        boolean ifTrue = holdsFor(test, operand, true);
        boolean ifFalse = holdsFor(test, operand, false);
        if (operand instanceof Term.Variable variable
                && variable.index() < firstDefined
                && scope.parameters().get(variable.index()).domain().representatives().stream()
                        .anyMatch(value -> value.valid() && value.sample() == null)
                && holdsFor(test, operand, null) != ifFalse) {
            return cause(test, place);
        }
        if (ifTrue == ifFalse) {
            throw place.error("a part of a node is always " + ifTrue, "Remove it.");
        }
        return buildTerm(ifTrue ? operand : new Term.Not(operand), name, place);
    }

    private static boolean holdsFor(Term test, Term operand, @Nullable Boolean value) {
        if (test instanceof Term.Comparison comparison) {
            Term constant = comparison.left().equals(operand) ? comparison.right() : comparison.left();
            return constant.equals(new Term.Constant(value)) == (comparison.relation() == ComparisonOperator.EQUAL);
        }
        return ((Term.In) test).set().contains(value);
    }

    private boolean readsOnlyValues(Term term) {
        return !term.variables().isEmpty() && term.variables().stream().noneMatch(this::isBoolean);
    }

    /** Whether the term is one cause: a comparison, or several comparisons that all read the same parameter. */
    private boolean isOneCause(Term term) {
        boolean joins = term instanceof Term.And || term instanceof Term.Or || term instanceof Term.Not;
        return readsOnlyValues(term) && (!joins || term.variables().cardinality() == 1);
    }

    /** The node of a cause that has no line of its own. It is named by its number and its parameters. */
    private int cause(Term condition, ModelLocation place) {
        String parameters = condition.variables().stream()
                .mapToObj(index -> scope.parameters().get(index).name())
                .collect(Collectors.joining(", "));
        String shown = "condition " + (nodeOfCondition.size() + 1) + " on " + parameters;
        return nodeOfCondition.computeIfAbsent(
                condition,
                key -> add(new CauseEffectGraph.CauseNode(shown, wording.getOrDefault(key, shown), key), place));
    }

    private int addGate(String name, CauseEffectGraph.GateLogic logic, List<Integer> operands, ModelLocation place) {
        Stream<String> parts = operands.stream()
                .map(operand -> DisplayText.cap(nodes.get(operand).name(), 60));
        String written = logic == CauseEffectGraph.GateLogic.NOT
                ? parts.collect(Collectors.joining("", "not ", ""))
                : parts.collect(
                        Collectors.joining(logic == CauseEffectGraph.GateLogic.AND ? " and " : " or ", "(", ")"));
        return add(new CauseEffectGraph.GateNode(name.isEmpty() ? written : name, logic, operands), place);
    }

    private int add(CauseEffectGraph.CircuitNode node, ModelLocation place) {
        int size = 1
                + (node instanceof CauseEffectGraph.GateNode gate
                        ? gate.inputs().stream().mapToInt(sizes::get).sum()
                        : 0);
        if (size > MOST_NODES_UNDER_ONE || nodes.size() == MOST_NODES) {
            String excess = size > MOST_NODES_UNDER_ONE
                    ? DisplayText.count(MOST_NODES_UNDER_ONE)
                            + " nodes under this one, counting each once for every path"
                    : DisplayText.count(MOST_NODES) + " nodes";
            throw place.error("the graph has more than " + excess, "Split it by its effects.");
        }
        nodes.add(
                node instanceof CauseEffectGraph.CauseNode cause
                        ? new CauseEffectGraph.CauseNode(cause.name(), cause.text(), guard.apply(cause.condition()))
                        : node);
        sizes.add(size);
        return nodes.size() - 1;
    }
}
