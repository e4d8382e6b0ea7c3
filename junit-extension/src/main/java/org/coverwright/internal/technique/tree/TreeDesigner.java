package org.coverwright.internal.technique.tree;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.SuiteRules;
import org.coverwright.internal.util.DisplayText;

/** Designs the cases of a classification tree. */
public final class TreeDesigner {

    private final TreeModel tree;
    private final DependencySolver dependencies;
    private final Map<TreeNode, Integer> uses = new HashMap<>();

    private TreeDesigner(TreeModel tree, List<DependencyRule> rules, ValueConstraints constraints) {
        this.tree = tree;
        this.dependencies = new DependencySolver(tree, rules, constraints);
    }

    /** Designs the cases. Each classification must have a valid class, and no invalid class may have nodes under it. */
    public static Design design(
            TreeModel tree,
            CombinationRule rule,
            List<DependencyRule> dependencies,
            TreeInputs inputs,
            DesignOptions options) {
        return new TreeDesigner(tree, dependencies, inputs.constraints()).design(rule, inputs, options);
    }

    private Design design(CombinationRule rule, TreeInputs inputs, DesignOptions options) {
        UnaryOperator<Design> judged = dependencies.checkRules();
        var combiner = new SelectionCombiner(tree, dependencies, options);
        SelectionCombiner.SelectionSuite suite = combiner.suite(rule);
        combiner.requireCases(BigInteger.valueOf(suite.rows().size()));
        List<ClassSelection> rows = Stream.concat(
                        suite.rows().stream(), combiner.invalid().stream().filter(dependencies::allows))
                .toList();
        if (rows.isEmpty()) {
            throw tree.place()
                    .error(
                            "no case can have what the combination rule asks for",
                            "Classes of one classification exclude each other, so join them with + and not with *; and check the dependency rules and constraints.");
        }
        rows.forEach(row -> row.chosen(tree).forEach(node -> uses.merge(node, 1, Integer::sum)));
        List<Case> cases = rows.stream()
                .map(this::completed)
                .distinct()
                .sorted()
                .map(row -> Case.of(dependencies.constrained(row, inputs.of(row))))
                .sorted(Comparator.comparing(each -> !each.valid()))
                .toList();
        var criteria = new ArrayList<Criterion>();
        if (!suite.items().all().isEmpty()) {
            String kind = combines(rule) ? "class-combinations" : "classes";
            criteria.add(TreeClassCriterion.of(kind, true, suite.items().all(), tree, inputs, dependencies));
        }
        if (!combiner.invalid().isEmpty()) {
            criteria.add(
                    TreeClassCriterion.of("invalid-classes", false, combiner.invalid(), tree, inputs, dependencies));
        }
        return judged.apply(Design.of(cases, criteria))
                .withSketch(new TreeSketch(tree, inputs, cases, criteria))
                .withNotes(notesOnUnusedClasses())
                .withSuiteRules(new SuiteRules(List.of(), 0, row -> admitted(row, inputs)))
                .withOracle(other -> Optional.of(other)
                        .filter(each -> dependencies.allowsWithInvalidClasses(inputs.classesOf(each))));
    }

    /** A locked row must have a class in just the classifications that it reaches. An invalid class makes it invalid. */
    private Optional<Case> admitted(Case row, TreeInputs inputs) {
        ClassSelection classes = inputs.classesOf(row);
        if (tree.classifications().stream()
                .anyMatch(each -> classes.reaches(each) && classes.classOf(each).isEmpty())) {
            return Optional.empty();
        }
        List<String> reached = Case.of(inputs.of(classes)).names();
        boolean strays = row.inputs().stream()
                .anyMatch(input -> input.value().sample() != null
                        && inputs.isOptional(input.parameter())
                        && !reached.contains(input.parameter()));
        return strays
                ? Optional.empty()
                : Optional.of(classes.chosen(tree).stream().allMatch(TreeNode::isValid) ? row : row.invalid());
    }

    private static boolean combines(CombinationRule rule) {
        boolean combines = false;
        if (rule instanceof CombinationRule.OperandTuples tuples) {
            for (CombinationRule operand : tuples.operands()) {
                combines |= tuples.strength() > 1 || combines(operand);
            }
        }
        return combines;
    }

    /** Gives each classification that the rule left open the allowed class that is least used so far. */
    private ClassSelection completed(ClassSelection row) {
        ClassSelection filled = row;
        for (TreeNode classification : tree.classifications()) {
            if (filled.reaches(classification) && filled.classOf(classification).isEmpty()) {
                ClassSelection before = filled;
                TreeNode chosen = classification.children().stream()
                        .filter(TreeNode::isValid)
                        .sorted(Comparator.comparingInt(node -> uses.getOrDefault(node, 0)))
                        .filter(node -> dependencies.allows(before.with(node)))
                        .findFirst()
                        .orElseThrow();
                uses.merge(chosen, 1, Integer::sum);
                filled = before.with(chosen);
            }
        }
        return filled;
    }

    private List<String> notesOnUnusedClasses() {
        List<String> unused = tree.classifications().stream()
                .flatMap(node -> node.children().stream())
                .filter(node -> !uses.containsKey(node))
                .map(TreeNode::toString)
                .toList();
        return unused.isEmpty() ? List.of() : List.of("No case has " + DisplayText.list(unused) + ".");
    }
}
