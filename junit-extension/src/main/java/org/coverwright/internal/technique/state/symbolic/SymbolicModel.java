package org.coverwright.internal.technique.state.symbolic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.NumberScale;
import org.coverwright.internal.model.domain.ValueType;
import org.coverwright.internal.model.edge.QuantityCheck;
import org.coverwright.internal.model.edge.TermSubstitution;
import org.coverwright.internal.model.expression.ArithmeticOperator;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.technique.state.event.EventType;
import org.jspecify.annotations.Nullable;

/**
 * A diagram with data as terms. A term's first parameters are the variables, and those after them are the components of
 * one event.
 */
public final class SymbolicModel {
    private final List<ModelParameter> variables;
    private final List<Term> constraints;
    private final List<SymbolicStep> steps;
    private final List<KnownSituation> starts;
    private final Map<Integer, List<Integer>> arriving = new HashMap<>();
    private final Map<Integer, List<Integer>> leaving = new HashMap<>();
    private final Map<EventType, List<ModelParameter>> stepped = new LinkedHashMap<>();
    private final Map<Integer, Term> taken = new HashMap<>();

    /** A flat state with values of the variables, which some walk reaches. */
    public record KnownSituation(int state, List<?> variables) {}

    /** @param steps one for each flat transition, in their order */
    public SymbolicModel(
            List<ModelParameter> variables,
            List<Term> constraints,
            List<SymbolicStep> steps,
            List<KnownSituation> starts) {
        this.variables = variables;
        this.constraints = constraints;
        this.steps = steps;
        this.starts = starts;
        var guards = new LinkedHashMap<EventType, Set<Term>>();
        for (int i = 0; i < steps.size(); i++) {
            SymbolicStep step = steps.get(i);
            arriving.computeIfAbsent(step.to(), state -> new ArrayList<>()).add(i);
            leaving.computeIfAbsent(step.from(), state -> new ArrayList<>()).add(i);
            guards.computeIfAbsent(step.event(), event -> new LinkedHashSet<>()).add(step.guard());
        }
        guards.forEach((event, terms) -> stepped.put(
                event,
                DecimalSteps.of(
                        variables,
                        starts.get(0).variables(),
                        event,
                        List.copyOf(terms),
                        steps.stream()
                                .filter(step -> step.event().equals(event))
                                .flatMap(step -> step.assigned().values().stream())
                                .toList())));
    }

    /** Whether some data is a decimal without a step, so that {@link #stepped} leaves values out. */
    public boolean hasContinuousData() {
        return stepped.entrySet().stream()
                .anyMatch(each -> !each.getValue().equals(each.getKey().components()));
    }

    /** The event's components, with the {@link DecimalSteps}. */
    public List<ModelParameter> stepped(EventType event) {
        return stepped.getOrDefault(event, event.components());
    }

    /** The components of the event that a guard or an assignment reads. */
    public BitSet readOf(EventType event) {
        var read = new BitSet();
        for (SymbolicStep step : steps) {
            if (step.event().equals(event)) {
                step.checks().forEach(check -> read.or(check.condition().variables()));
                step.assigned().values().forEach(value -> read.or(value.variables()));
            }
        }
        return read.get(variables.size(), variables.size() + event.components().size());
    }

    /**
     * The components that no assignment reads, and that guards only compare linearly, each without another of them. Such
     * a component has the same effect all the way from one edge to the next, however wide its range is.
     */
    public BitSet onlyCompared(EventType event) {
        int first = variables.size();
        var compared = new BitSet();
        compared.set(first, first + event.components().size());
        var tests = new LinkedHashSet<Term>();
        for (SymbolicStep step : steps) {
            if (step.event().equals(event)) {
                step.assigned().values().forEach(value -> compared.andNot(value.variables()));
                step.checks().forEach(check -> tests.addAll(TermSubstitution.testsOf(check.condition())));
            }
        }
        for (Term test : tests) {
            BitSet read = test.variables();
            read.and(compared);
            Optional<QuantityCheck> check = QuantityCheck.of(test);
            if (read.cardinality() > 1
                    || check.isEmpty()
                    || !isLinear(check.get().quantity(), read)) {
                compared.andNot(read);
            }
        }
        return compared.get(first, first + event.components().size());
    }

    private static boolean isLinear(Term term, BitSet in) {
        if (term instanceof Term.Variable || !term.variables().intersects(in)) {
            return true;
        }
        return term instanceof Term.Arithmetic sum
                && isLinear(sum.left(), in)
                && isLinear(sum.right(), in)
                && (sum.operator() == ArithmeticOperator.PLUS
                        || sum.operator() == ArithmeticOperator.MINUS
                        || (sum.operator() == ArithmeticOperator.TIMES
                                && !(sum.left().variables().intersects(in)
                                        && sum.right().variables().intersects(in))));
    }

    /** The variables that a guard reads and that no data ever flows into, such as counters and flags. */
    public BitSet counters() {
        var fed = new BitSet();
        var read = new BitSet();
        for (int before = -1; before < fed.cardinality(); ) {
            before = fed.cardinality();
            for (SymbolicStep step : steps) {
                read.or(step.guard().variables());
                step.assigned().forEach((variable, value) -> {
                    if (value.variables().length() > variables.size()
                            || value.variables().intersects(fed)) {
                        fed.set(variable);
                    }
                });
            }
        }
        read.andNot(fed);
        return read.get(0, variables.size());
    }

    /** Whether the solver sees all that the model can do. It does not know that a part which is absent reads as null. */
    boolean isFaithful() {
        return stepped.keySet().stream()
                .allMatch(event -> readOf(event).stream()
                        .allMatch(component -> event.model().nesting().holderOf(component) == PartNesting.NONE));
    }

    List<ModelParameter> variables() {
        return variables;
    }

    List<Term> constraints() {
        return constraints;
    }

    List<SymbolicStep> steps() {
        return steps;
    }

    List<KnownSituation> starts() {
        return starts;
    }

    List<Integer> arriving(int state) {
        return arriving.getOrDefault(state, List.of());
    }

    List<Integer> leaving(int state) {
        return leaving.getOrDefault(state, List.of());
    }

    List<Integer> leaving(int state, EventType event) {
        return leaving(state).stream()
                .filter(each -> steps.get(each).event().equals(event))
                .toList();
    }

    Term hasValue(int variable, @Nullable Object value) {
        ValueType type = variables.get(variable).type();
        return new Term.In(new Term.Variable(variable, type), type.only(type.datum(value)));
    }

    /** Holds where no inner arrow takes the transition's event first. */
    Term notOutranked(SymbolicStep step) {
        return TermRewriter.all(leaving(step.from(), step.event()).stream()
                .map(steps::get)
                .filter(other -> other.priority() > step.priority() && !other.refusable())
                .map(other -> TermRewriter.not(other.guard()))
                .toList());
    }

    /** Holds where the event's data keeps its record's rules. */
    Term isValid(EventType event) {
        return TermRewriter.move(event.model().valid(), 0, variables.size(), variable -> variable);
    }

    /** Holds where a walk can take the transition: it fires, and the variables stay within their types and constraints. */
    Term taken(int transition) {
        return taken.computeIfAbsent(transition, key -> {
            SymbolicStep step = steps.get(transition);
            var conditions = new ArrayList<>(List.of(step.guard(), notOutranked(step), isValid(step.event())));
            constraints.forEach(each -> conditions.add(SymbolicStep.given(step.assigned(), each)));
            step.assigned().forEach((variable, value) -> {
                NumberScale scale = variables.get(variable).type().scale();
                if (scale != null && scale.limits().upper() != null && value instanceof Term.Arithmetic) {
                    conditions.add(Term.between(value, scale.limits()));
                }
            });
            return TermRewriter.all(conditions);
        });
    }

    /** Holds where a walk can go on from the state with the event. */
    Term accepted(int state, EventType event) {
        return TermRewriter.any(leaving(state, event).stream().map(this::taken).toList());
    }

    /** @param byWords whether it also counts that the test makes a guard in words false */
    Term refused(int state, EventType event, boolean byWords) {
        return TermRewriter.all(leaving(state, event).stream()
                .map(steps::get)
                .filter(step -> !(byWords && step.refusable()))
                .map(step -> TermRewriter.not(step.guard()))
                .toList());
    }
}
