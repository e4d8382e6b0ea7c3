package org.coverwright.internal.model.edge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the unordered values that decide a condition: enum constants, texts, booleans and null. Each is tried where
 * changing it alone would change the result. {@link ComparisonEdges} does the same for numbers.
 */
public final class DecidingValues {

    /** In a list of at most this many values each is tried, even if the condition does not name it. */
    private static final int FEW = 8;

    /**
     * @param text the value, such as {@code tier=GOLD}
     * @param inside whether the condition holds in the region
     * @param region the inputs that have the value, and for which one particular other value would turn the condition
     */
    public record DecidingValue(String text, boolean inside, Term region) {}

    /** @param remainder what is left of the condition where the alternative is taken */
    private record ValueAlternative(String text, Term taken, Term remainder) {}

    private DecidingValues() {}

    public static List<DecidingValue> of(Term condition, List<ModelParameter> parameters) {
        var testsByParameter = new TreeMap<Integer, Set<Term>>();
        var groups = new ArrayList<List<ValueAlternative>>();
        for (Term test : TermSubstitution.testsOf(condition)) {
            int index = test.variables().nextSetBit(0);
            if (test.variables().cardinality() == 1 && namesValues(test)) {
                testsByParameter
                        .computeIfAbsent(index, key -> new LinkedHashSet<>())
                        .add(test);
            } else if (QuantityCheck.of(test).isEmpty()) {
                String name = "test " + (groups.size() + 1);
                groups.add(List.of(
                        new ValueAlternative(name + " true", test, given(condition, test, true)),
                        new ValueAlternative(name + " false", new Term.Not(test), given(condition, test, false))));
            }
        }
        testsByParameter.forEach((index, tests) -> groups.add(alternatives(condition, index, parameters, tests)));
        return groups.stream().flatMap(group -> flips(group).stream()).toList();
    }

    private static Term given(Term condition, Term test, boolean truth) {
        return TermSubstitution.replace(condition, each -> each.equals(test) ? new Term.Constant(truth) : each);
    }

    /** Whether the test compares a parameter with unordered values. */
    private static boolean namesValues(Term test) {
        return test instanceof Term.Variable
                || (test.children().stream().anyMatch(Term.Variable.class::isInstance)
                        && !namedIn(test).isEmpty());
    }

    private static Set<@Nullable Object> namedIn(Term test) {
        var named = new LinkedHashSet<@Nullable Object>();
        if (test instanceof Term.In in) {
            named.addAll(in.set().offLine().named());
        }
        for (Term side : test.children()) {
            if (side instanceof Term.Constant constant && !(constant.datum() instanceof Rational)) {
                named.add(constant.datum());
            }
        }
        return named;
    }

    /** An alternative for each value that is named or is in a short list, and one for all other values together. */
    private static List<ValueAlternative> alternatives(
            Term condition, int index, List<ModelParameter> parameters, Set<Term> tests) {
        ModelParameter parameter = parameters.get(index);
        var variable = new Term.Variable(index, parameter.type());
        Map<@Nullable Object, String> labels = new LinkedHashMap<>();
        if (parameter.domain() instanceof Domain.Listed listed
                && listed.values().size() <= FEW
                && parameter.type().scale() == null) {
            listed.values().stream().filter(Value::valid).forEach(value -> labels.put(value.sample(), value.label()));
        }
        tests.forEach(test -> namedIn(test)
                .forEach(datum ->
                        labels.putIfAbsent(datum, ValueLabels.of(datum).orElseGet(() -> String.valueOf(datum)))));
        var alternatives = new ArrayList<ValueAlternative>();
        var sliced = new SlicedCondition(condition);
        labels.forEach((datum, label) -> alternatives.add(new ValueAlternative(
                parameter.name() + "=" + label,
                new Term.In(variable, parameter.type().only(datum)),
                TermSubstitution.replace(
                        sliced.within(variable, parameter.type().only(datum)).term(),
                        test -> test.variables().equals(variable.variables()) && !(test instanceof Term.Opaque)
                                ? new Term.Constant(test.holds(any -> datum))
                                : test))));
        Term rest = new Term.Not(
                new Term.Or(alternatives.stream().map(ValueAlternative::taken).toList()));
        if (!(new DomainSolver(parameters).solve(rest, Map.of()) instanceof SolverAnswer.Impossible)) {
            // These tests cannot tell apart the values that they do not name, so one stands for all.
            Object unnamed = parameter.type().scale() == null ? new Object() : Rational.ZERO;
            Term remainder = TermSubstitution.replace(
                    condition,
                    test -> tests.contains(test) && QuantityCheck.of(test).isEmpty()
                            ? new Term.Constant(test.holds(any -> unnamed))
                            : test);
            alternatives.add(new ValueAlternative("any other " + parameter.name(), rest, remainder));
        }
        return alternatives;
    }

    private static List<DecidingValue> flips(List<ValueAlternative> alternatives) {
        List<Term> remainders = alternatives.stream()
                .map(ValueAlternative::remainder)
                .distinct()
                .toList();
        var flips = new ArrayList<DecidingValue>();
        for (ValueAlternative own : alternatives) {
            for (Term other : remainders) {
                for (boolean inside : new boolean[] {true, false}) {
                    Term turns = TermSubstitution.differing(own.remainder(), inside, other);
                    if (!turns.equals(Term.Constant.FALSE)) {
                        flips.add(new DecidingValue(own.text(), inside, Term.and(own.taken(), turns)));
                    }
                }
            }
        }
        return flips;
    }
}
