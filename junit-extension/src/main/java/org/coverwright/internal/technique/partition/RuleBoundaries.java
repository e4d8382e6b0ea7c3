package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.coverwright.Points;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.edge.ComparisonEdges;
import org.coverwright.internal.model.edge.EdgePoint;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.DisplayText;

/**
 * Domain testing: the {@linkplain ComparisonEdges edges} of the comparisons in a model's rules, as boundary items. A
 * case counts for an edge only if that edge alone decides whether the case is valid.
 */
final class RuleBoundaries {

    private static final String PAIRS = "line-pairs";

    private final CaseCompletion completion;
    private final List<ParameterChoices> pairedChoices;
    private final List<RuleItem> ruleItems = new ArrayList<>();

    /**
     * A point at an edge, which the constraints may have moved.
     *
     * @param inputs the condition under which a case lies at the point
     * @param witness values that satisfy the condition
     */
    private record EdgePointTarget(EdgePoint point, Term inputs, SolverAnswer witness) {}

    private RuleBoundaries(CaseCompletion completion, List<ParameterChoices> pairedChoices) {
        this.completion = completion;
        this.pairedChoices = pairedChoices;
    }

    /**
     * The items at the edges of the model's rules.
     *
     * @param pairedChoices every parameter's choices, if edge points are to be paired with them; otherwise empty
     */
    static List<RuleItem> ruleItems(
            CaseCompletion completion, BoundaryDepth depth, List<ParameterChoices> pairedChoices) {
        var boundaries = new RuleBoundaries(completion, pairedChoices);
        List<EdgePointTarget> targets = boundaries.targets(depth);
        List<String> names = targets.stream().map(boundaries::describe).toList();
        var numbers = new HashMap<String, Integer>();
        for (int i = 0; i < targets.size(); i++) {
            String name = names.get(i);
            int number = numbers.merge(name, 1, Integer::sum);
            boundaries.add(
                    number > 1 || names.lastIndexOf(name) > i ? name + ", edge " + number : name, targets.get(i));
        }
        return boundaries.ruleItems;
    }

    /** The parameters that expressions compare. A rule in Java has only the comparisons that say where its parts exist. */
    private static BitSet comparedIn(List<Term> rules) {
        var compared = new BitSet();
        rules.stream().filter(rule -> !isInJava(rule)).forEach(rule -> compared.or(rule.variables()));
        return compared;
    }

    static boolean isInJava(Term term) {
        return term instanceof Term.Opaque || term.children().stream().anyMatch(RuleBoundaries::isInJava);
    }

    private List<EdgePointTarget> targets(BoundaryDepth depth) {
        InputModel model = completion.model();
        List<Term> rules = model.rules().stream().map(ModelCondition::term).toList();
        List<ModelParameter> parameters = ComparisonEdges.stepped(rules, model.parameters());
        var solver = new DomainSolver(parameters);
        var nominal = new HashMap<Integer, Value>();
        completion.base().forEach(value -> nominal.put(nominal.size(), value));
        BitSet compared = comparedIn(rules);
        if (compared.isEmpty()) {
            return List.of();
        }
        var targets = new ArrayList<EdgePointTarget>();
        for (EdgePoint point : ComparisonEdges.of(rules, parameters)) {
            boolean wanted = point.quantity().variables().intersects(compared)
                    && (point.inside() || depth.invalid())
                    && (point.kind() != EdgePoint.EdgePointKind.NEXT || depth.points() == Points.THREE_VALUE)
                    && point.quantity().variables().stream()
                            .anyMatch(i -> parameters.get(i).domain() instanceof RangedDomain);
            if (!wanted) {
                continue;
            }
            SolverAnswer witness = solver.closest(Term.and(point.region(), model.allowed()), point.line(), nominal);
            Term inputs = witness.solution().map(point::reachedAsBy).orElse(Term.and(point.line(), point.region()));
            // The far side of a constraint's edge is impossible, and is no boundary value.
            if (!(witness instanceof SolverAnswer.Impossible)) {
                targets.add(new EdgePointTarget(point, inputs, witness));
            }
        }
        return targets;
    }

    /** Describes a point, as in {@code age=17, just outside 'age >= 18'}. */
    private String describe(EdgePointTarget target) {
        InputModel model = completion.model();
        EdgePoint point = target.point();
        BitSet reads = point.quantity().variables();
        String value = "";
        if (point.fixesItsParameter() && target.witness() instanceof SolverAnswer.Found found) {
            int index = reads.nextSetBit(0);
            value = new ParameterValue(
                            model.parameters().get(index).name(), found.values().get(index)) + ", ";
        }
        return value + point.position() + " "
                + DisplayText.quote(model.rules().get(point.rule()).text());
    }

    private void add(String description, EdgePointTarget target) {
        ruleItems.add(new RuleItem(
                ChoiceKinds.BOUNDARIES,
                description,
                target.witness(),
                completion.checklist().testOf(target.inputs()),
                "no valid values lie there while the other rules hold"));
        if (target.point().inside() && target.witness() instanceof SolverAnswer.Found) {
            addPairs(description, target.inputs(), target.point().quantity().variables());
        }
    }

    /** Pairs a valid edge point with each valid choice of the parameters that its comparison does not read. */
    private void addPairs(String point, Term atPoint, BitSet reads) {
        var free = new TreeMap<Integer, List<ValueChoice>>();
        IntStream.range(0, pairedChoices.size())
                .filter(i -> !reads.get(i))
                .forEach(i -> free.put(
                        i,
                        pairedChoices.get(i).choices().stream()
                                .filter(choice -> choice.value().valid())
                                .toList()));
        Predicate<RuleChecklist.CheckedValues> isAtPoint =
                completion.checklist().testOf(atPoint);
        int rows = free.values().stream().mapToInt(List::size).max().orElse(0);
        for (int row = 0; row < rows; row++) {
            // One case serves a choice of each of those parameters at once, if the rules allow it.
            var together = new TreeMap<Integer, ValueChoice>();
            for (Map.Entry<Integer, List<ValueChoice>> each : free.entrySet()) {
                if (row < each.getValue().size()) {
                    together.put(each.getKey(), each.getValue().get(row));
                }
            }
            SolverAnswer shared = completion.complete(together, atPoint);
            together.forEach((i, choice) -> ruleItems.add(new RuleItem(
                    PAIRS,
                    point + " with " + choice.description(),
                    shared instanceof SolverAnswer.Found ? shared : completion.complete(Map.of(i, choice), atPoint),
                    values -> Objects.deepEquals(values.get(i), choice.value().sample()) && isAtPoint.test(values),
                    "the rules keep them apart")));
        }
    }
}
