package org.coverwright.internal.technique.state.symbolic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.edge.QuantityCheck;
import org.coverwright.internal.model.edge.TermSubstitution;
import org.coverwright.internal.model.expression.ArithmeticOperator;
import org.coverwright.internal.model.expression.ComparisonOperator;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.technique.state.event.EventType;
import org.jspecify.annotations.Nullable;

/**
 * Bounds that hold in each state on every walk, such as {@code balance >= 0} or {@code paid - refunded >= 0}. They are
 * found as in Houdini: the bounds seen so far are guessed, and each that some transition can break is loosened, until
 * no transition can break any.
 */
final class StateBounds {
    private static final int MOST_LOOSENINGS = 4;
    private static final int MOST_VARIABLES_PAIRED = 4;

    private final SymbolicModel model;
    private final Function<EventType, DomainSolver> solvers;
    // Each quantity is here with both signs, so that upper bounds are all that is needed.
    private final List<Term> quantities = new ArrayList<>();
    private final List<NavigableSet<Rational>> thresholds = new ArrayList<>();
    // A state that has no entry is not reached. A null bound is none.
    private final Map<Integer, @Nullable Rational[]> bounds = new TreeMap<>();
    private final Map<List<Integer>, Integer> loosenings = new HashMap<>();

    /** @param solvers each over the variables and the components of the event */
    StateBounds(
            SymbolicModel model,
            List<SymbolicModel.KnownSituation> seen,
            Function<EventType, DomainSolver> solvers,
            IntPredicate ruledOut) {
        this.model = model;
        this.solvers = solvers;
        chooseQuantities();
        for (SymbolicModel.KnownSituation situation : seen) {
            @Nullable Rational[] values = valuesAt(situation.variables()::get, Map.of());
            @Nullable Rational[] most = bounds.computeIfAbsent(situation.state(), state -> values);
            for (int i = 0; i < most.length; i++) {
                most[i] = isWithin(values[i], most[i]) ? most[i] : values[i];
            }
        }
        for (int i = 0; i < quantities.size(); i++) {
            int quantity = i;
            bounds.values().stream()
                    .map(most -> most[quantity])
                    .filter(Objects::nonNull)
                    .max(Comparator.naturalOrder())
                    .ifPresent(thresholds.get(i)::add);
        }
        var open = new TreeSet<>(bounds.keySet());
        while (!open.isEmpty()) {
            for (int transition : model.leaving(requireNonNull(open.pollFirst()))) {
                while (!ruledOut.test(transition) && loosenFor(transition)) {
                    open.add(model.steps().get(transition).to());
                }
            }
        }
    }

    private void chooseQuantities() {
        var cuts = new LinkedHashMap<Term, Set<Rational>>();
        var read = new BitSet();
        for (SymbolicStep step : model.steps()) {
            read.or(step.guard().variables());
            for (Term test : TermSubstitution.testsOf(step.guard())) {
                QuantityCheck.of(test)
                        .filter(check ->
                                test.variables().length() <= model.variables().size())
                        .ifPresent(check -> cuts.computeIfAbsent(check.quantity(), key -> new HashSet<>())
                                .addAll(check.accepted().ends()));
            }
        }
        List<Term> numbers = IntStream.range(0, model.variables().size())
                .filter(index -> model.variables().get(index).type().scale() != null)
                .<Term>mapToObj(index ->
                        new Term.Variable(index, model.variables().get(index).type()))
                .toList();
        numbers.forEach(number -> cuts.putIfAbsent(number, Set.of()));
        List<Term> compared = numbers.stream()
                .filter(each -> each.variables().intersects(read))
                .toList();
        for (int i = 0; i < compared.size() && compared.size() <= MOST_VARIABLES_PAIRED; i++) {
            for (Term other : compared.subList(0, i)) {
                cuts.putIfAbsent(new Term.Arithmetic(ArithmeticOperator.MINUS, other, compared.get(i)), Set.of());
            }
        }
        cuts.forEach((quantity, named) -> {
            var above = new TreeSet<>(List.of(Rational.ZERO));
            named.forEach(cut -> above.addAll(List.of(cut.minus(Rational.ONE), cut, cut.plus(Rational.ONE))));
            quantities.add(quantity);
            thresholds.add(above);
            quantities.add(new Term.Arithmetic(ArithmeticOperator.MINUS, new Term.Constant(Rational.ZERO), quantity));
            thresholds.add(new TreeSet<>(above.stream().map(Rational::negate).toList()));
        });
    }

    private @Nullable Rational[] valuesAt(ParameterValuation before, Map<Integer, Term> assigned) {
        @Nullable Rational[] values = new Rational[quantities.size()];
        for (int i = 0; i < values.length; i++) {
            if (SymbolicStep.given(assigned, quantities.get(i)).evaluate(before) instanceof Rational value) {
                values[i] = value;
            }
        }
        return values;
    }

    private static boolean isWithin(@Nullable Rational value, @Nullable Rational bound) {
        return bound == null || (value != null && value.compareTo(bound) <= 0);
    }

    /** Loosens the bounds of the transition's target if the transition can break some, and says whether it did. */
    private boolean loosenFor(int transition) {
        SymbolicStep step = model.steps().get(transition);
        @Nullable Rational[] before = requireNonNull(bounds.get(step.from()));
        @Nullable Rational[] after = bounds.get(step.to());
        var breaches = new TreeMap<Integer, Term>();
        for (int i = 0; after != null && i < after.length; i++) {
            Term quantity = SymbolicStep.given(step.assigned(), quantities.get(i));
            if (after[i] != null && !(quantity.equals(quantities.get(i)) && isWithin(before[i], after[i]))) {
                breaches.put(i, new Term.Comparison(ComparisonOperator.GREATER, quantity, new Term.Constant(after[i])));
            }
        }
        if (after != null && breaches.isEmpty()) {
            return false;
        }
        Term breaks = after == null ? Term.Constant.TRUE : TermRewriter.any(breaches.values());
        SolverAnswer answer =
                solvers.apply(step.event()).solve(Term.and(in(step.from()), model.taken(transition), breaks), Map.of());
        if (answer instanceof SolverAnswer.Impossible) {
            return false;
        }
        @Nullable
        Rational[] reached = answer.solution()
                .map(values -> valuesAt(ParameterValuation.of(values), step.assigned()))
                .orElseGet(() -> new Rational[quantities.size()]);
        if (after == null) {
            bounds.put(step.to(), reached);
            return true;
        }
        for (int i : breaches.keySet()) {
            if (!isWithin(reached[i], after[i])) {
                boolean again = loosenings.merge(List.of(step.to(), i), 1, Integer::sum) <= MOST_LOOSENINGS;
                after[i] = again && reached[i] != null ? thresholds.get(i).ceiling(reached[i]) : null;
            }
        }
        return true;
    }

    /** What holds of the variables whenever a walk is in the state. */
    Term in(int state) {
        @Nullable Rational[] most = bounds.get(state);
        if (most == null) {
            return Term.Constant.FALSE;
        }
        var conditions = new ArrayList<>(model.constraints());
        for (int i = 0; i < most.length; i++) {
            if (most[i] != null) {
                conditions.add(
                        new Term.Comparison(ComparisonOperator.AT_MOST, quantities.get(i), new Term.Constant(most[i])));
            }
        }
        return TermRewriter.all(conditions);
    }
}
