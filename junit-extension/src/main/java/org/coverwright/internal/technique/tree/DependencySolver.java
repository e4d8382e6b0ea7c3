package org.coverwright.internal.technique.tree;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.MinimalConflict;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/**
 * Checks a tree's dependency rules, and says which selections they and the method's constraints allow. The solver's
 * variables are the method's parameters, followed by one number for each classification: the index of its chosen class.
 */
final class DependencySolver {

    private static final ValueType NUMBER = ValueTypes.of(int.class);

    private final TreeModel tree;
    private final ValueConstraints constraints;
    private final int firstNumber;
    private final List<ModelCondition> dependencies;
    private final List<ModelCondition> rules;
    private final DomainSolver solver;
    private final DomainSolver solverOverAllTexts;
    private final BitSet mentioned = new BitSet();
    private final Map<ClassSelection, Boolean> allowed = new HashMap<>();
    private final Map<ClassSelection, String> causes = new HashMap<>();

    DependencySolver(TreeModel tree, List<DependencyRule> dependencies, ValueConstraints constraints) {
        this.tree = tree;
        this.constraints = constraints;
        this.firstNumber = constraints.parameters().size();
        this.dependencies = dependencies.stream()
                .map(rule -> new ModelCondition(rule.text(), rule.place(), translated(rule.term(), rule)))
                .toList();
        this.rules = ListEdits.joined(
                this.dependencies,
                constraints.conditions().stream()
                        .map(rule -> new ModelCondition(rule.text(), rule.place(), translated(rule, Set.of())))
                        .toList());
        List<ModelParameter> variables = ListEdits.joined(
                constraints.parameters(),
                tree.classifications().stream()
                        .map(node -> numbers(node.name(), node.children().size()))
                        .toList());
        this.solver = new DomainSolver(variables);
        var declared = new ArrayList<>(variables);
        constraints
                .patterns()
                .forEach((index, domain) ->
                        declared.set(index, declared.get(index).with(domain)));
        this.solverOverAllTexts = new DomainSolver(declared);
        ModelCondition.all(rules).variables().stream()
                .filter(index -> index >= firstNumber)
                .forEach(index -> mentioned.set(index - firstNumber));
    }

    /** A parameter whose values are the numbers from 0 to {@code count - 1}. */
    static ModelParameter numbers(String name, int count) {
        return new ModelParameter(
                name,
                NUMBER,
                new Domain.Listed(IntStream.range(0, count)
                        .mapToObj(ValueLabels::constant)
                        .toList()));
    }

    static Term is(int parameter, int number) {
        return new Term.In(new Term.Variable(parameter, NUMBER), NUMBER.only(Rational.of(number)));
    }

    private Term chosen(TreeNode node) {
        var steps = new ArrayList<Term>();
        for (TreeNode at = node.isClassification() ? node.parent() : node; at != null; at = at.classAbove()) {
            steps.add(is(firstNumber + at.owner().index(), at.index()));
        }
        return new Term.And(steps);
    }

    /**
     * The constraint as a term over values from the chosen classes. It holds in a case that lacks one of its
     * parameters.
     *
     * @param unclassed the parameters that may also take values outside their classes
     */
    private Term translated(ModelCondition constraint, Set<Integer> unclassed) {
        var withinClasses = new ArrayList<Term>();
        var ways = new ArrayList<>(List.of(constraint.term()));
        constraint.term().variables().stream().forEach(parameter -> {
            var present = new ArrayList<Term>();
            for (ValueConstraints.ClassChoice choice : constraints.choices().get(parameter)) {
                present.add(chosen(choice.node()));
                if (!unclassed.contains(parameter)) {
                    withinClasses.add(Term.or(new Term.Not(chosen(choice.node())), choice.holds()));
                }
            }
            ways.add(new Term.Not(new Term.Or(present)));
        });
        return Term.and(new Term.And(withinClasses), new Term.Or(ways));
    }

    private Term translated(Term term, DependencyRule rule) {
        var inner = new ArrayList<Term>();
        for (Term child : term.children()) {
            inner.add(translated(child, rule));
        }
        if (term instanceof Term.Variable variable) {
            return chosen(rule.classes().get(variable.index()));
        } else if (term instanceof Term.Not) {
            return new Term.Not(inner.get(0));
        } else if (term instanceof Term.And) {
            return new Term.And(inner);
        } else if (term instanceof Term.Or) {
            return new Term.Or(inner);
        } else if (term instanceof Term.Comparison comparison
                && !comparison.relation().needsOrder()
                && term.children().stream().allMatch(side -> !side.variables().isEmpty())) {
            return namedClass(comparison, rule)
                    .map(this::chosen)
                    .map(is -> comparison.relation() == ComparisonOperator.EQUAL ? is : new Term.Not(is))
                    .orElseGet(() -> new Term.Comparison(comparison.relation(), inner.get(0), inner.get(1)));
        }
        throw rule.place()
                .error(
                        DisplayText.quote(rule.text()) + " is not propositional",
                        "Join names of classes with and, or, not, implies, == and !=.");
    }

    /** The class that a comparison such as {@code colour == red} names; empty if it compares two truth values. */
    private static Optional<TreeNode> namedClass(Term.Comparison comparison, DependencyRule rule) {
        List<TreeNode> named = comparison.children().stream()
                .filter(Term.Variable.class::isInstance)
                .map(side -> rule.classes().get(((Term.Variable) side).index()))
                .toList();
        if (named.stream().noneMatch(TreeNode::isClassification)) {
            return Optional.empty();
        }
        return Optional.of(named.stream()
                .filter(node -> !node.isClassification() && named.contains(node.owner()))
                .findFirst()
                .orElseThrow(() -> rule.place()
                        .error(
                                DisplayText.quote(rule.text())
                                        + " compares a classification with something that is not its class",
                                "Name classes, or compare the parameters' values in a @Constraint.")));
    }

    /** Refuses rules that leave no case. Returns a step that adds a note or a warning on each rule to a design. */
    UnaryOperator<Design> checkRules() {
        var notes = new ArrayList<String>();
        var warnings = new ArrayList<String>();
        for (ModelCondition rule : dependencies) {
            String subject = "dependency rule " + DisplayText.quote(rule.text());
            if (!holdsSomewhere(rule.term())) {
                throw rule.place()
                        .error(
                                "the " + subject + " is absurd: no case can satisfy it",
                                "A case has one class of each classification; check for 'and' in place of 'or'.");
            }
            if (holdsSomewhere(new Term.Not(rule.term()))) {
                notes.add("The " + subject + " is consistent.");
            } else {
                warnings.add("The " + subject + " is a tautology: it rules nothing out.");
            }
        }
        ClassSelection none = ClassSelection.empty(tree);
        if (!allows(none)) {
            throw tree.place().error("no valid case is left: " + causeAgainst(none), "Remove or loosen a rule.");
        }
        return design -> design.withNotes(notes).withWarnings(warnings);
    }

    /** Whether some allowed case has the selected classes, and no invalid class other than those. */
    boolean allows(ClassSelection selection) {
        return rules.isEmpty() || allowed.computeIfAbsent(selection.only(mentioned), part -> allows(part, rules));
    }

    /** Whether a selection that is not {@linkplain #allows allowed} might be, with any text of the patterns. */
    boolean mayAllowWithOtherTexts(ClassSelection selection) {
        return !constraints.patterns().isEmpty() && mayAllowWithOtherTexts(selection, rules);
    }

    private boolean mayAllowWithOtherTexts(ClassSelection selection, List<ModelCondition> applied) {
        List<TreeNode> selected = selection.chosen(tree);
        var unclassed = new HashSet<Integer>();
        var invalidTexts = new HashMap<Integer, Domain>();
        for (int index : constraints.patterns().keySet()) {
            Optional<TreeNode> own = constraints.choices().get(index).stream()
                    .map(ValueConstraints.ClassChoice::node)
                    .filter(selected::contains)
                    .findFirst();
            if (own.isEmpty()) {
                unclassed.add(index);
            } else if (!own.get().isValid()) {
                invalidTexts.put(index, constraints.parameters().get(index).domain());
            }
        }
        List<Term> terms = termsWithoutOtherInvalid(selection, List.of());
        for (ModelCondition rule : applied) {
            int number = rules.indexOf(rule) - dependencies.size();
            terms.add(
                    number < 0
                            ? rule.term()
                            : translated(constraints.conditions().get(number), unclassed));
        }
        return !(solverOverAllTexts.solve(new Term.And(terms), invalidTexts, Map.of())
                instanceof SolverAnswer.Impossible);
    }

    /** The inputs of an allowed selection, each moved within its class as far as the constraints require. */
    List<ParameterValue> constrained(ClassSelection selection, List<ParameterValue> nominal) {
        if (constraints.conditions().isEmpty()) {
            return nominal;
        }
        return constraints.moved(
                nominal,
                preferred -> solver.solve(new Term.And(terms(selection, rules)), Map.of(), preferred)
                        .solution()
                        .orElseThrow(this::undecided));
    }

    /** Whether a case of another technique, which may have invalid classes anywhere, can obey the rules. */
    boolean allowsWithInvalidClasses(ClassSelection selection) {
        return rules.isEmpty() || holdsSomewhere(new Term.And(terms(selection, rules)));
    }

    private boolean allows(ClassSelection selection, List<ModelCondition> applied) {
        return holdsSomewhere(new Term.And(termsWithoutOtherInvalid(selection, applied)));
    }

    private List<Term> termsWithoutOtherInvalid(ClassSelection selection, List<ModelCondition> applied) {
        List<Term> terms = terms(selection, applied);
        mentioned.stream()
                .filter(classification -> selection.get(classification) == ClassSelection.OPEN)
                .mapToObj(tree.classifications()::get)
                .flatMap(classification -> classification.children().stream())
                .filter(node -> !node.isValid())
                .forEach(node -> terms.add(new Term.Not(chosen(node))));
        return terms;
    }

    private List<Term> terms(ClassSelection selection, List<ModelCondition> applied) {
        var terms = new ArrayList<Term>();
        selection
                .chosen(tree)
                .forEach(node -> terms.add(is(firstNumber + node.owner().index(), node.index())));
        applied.forEach(rule -> terms.add(rule.term()));
        return terms;
    }

    /** A message that names a minimal set of rules that together forbid a selection. */
    String causeAgainst(ClassSelection selection) {
        return causes.computeIfAbsent(
                selection.only(mentioned),
                part -> MinimalConflict.oneByOne(
                                rules,
                                some -> !allows(part, some)
                                        && (constraints.patterns().isEmpty() || !mayAllowWithOtherTexts(part, some)))
                        .stream()
                        .map(rule -> DisplayText.quote(rule.text()))
                        .collect(Collectors.joining(" and ", "ruled out by ", "")));
    }

    private boolean holdsSomewhere(Term term) {
        SolverAnswer answer = solver.solve(term, Map.of(), Map.of());
        if (answer instanceof SolverAnswer.Undecided) {
            throw undecided();
        }
        return answer instanceof SolverAnswer.Found;
    }

    private ModelException undecided() {
        return tree.place()
                .error(
                        "the rules are too intricate to decide",
                        "Split the tree, move a dependency into its shape, or narrow the classes that a @Constraint reads.");
    }
}
