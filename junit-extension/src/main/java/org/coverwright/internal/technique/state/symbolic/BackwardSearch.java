package org.coverwright.internal.technique.state.symbolic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.solver.DomainSolver;
import org.coverwright.internal.model.solver.SearchAllowance;
import org.coverwright.internal.model.solver.SolverAnswer;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.EventType;
import org.coverwright.internal.util.ListEdits;
import org.coverwright.internal.util.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Finds the steps to a {@link SearchGoal}, or proves that there are none, by backward symbolic execution.
 *
 * <ol>
 *   <li>A demand is a state and what must hold there, of the variables and of all data that is sent from there on. The
 *       goal is the first demand, and each transition into a demand's state gives an earlier one.
 *   <li>A demand is dropped if it contradicts its state's {@link StateBounds}, or asks for all that an earlier-found one
 *       in that state does. That ends the loops which do not touch the goal.
 *   <li>If a situation that walks are known to reach meets a demand, the solver gives the data of all steps at once.
 *   <li>If every demand is dropped or has been followed, and none is met at a start, the goal is impossible.
 * </ol>
 */
public final class BackwardSearch {
    /** The transition of a goal's last event, which may be refused. */
    public static final int ANY = -1;

    private static final int MOST_SITUATIONS = 16;
    private static final int MOST_COMPARED = 2_000;
    private static final long STEPS_PER_QUESTION = 20_000;
    /** What setting a question up costs, in the solver's steps. */
    private static final long STEPS_TO_ASK = 100;
    /** What it costs to ask such a question again, of one situation. */
    private static final long STEPS_TO_NARROW = 10;
    /** The nearest solution takes many questions, which are too dear where the data of many steps is open. */
    private static final int MOST_DATA_FOR_NEAREST = 4;

    private final SymbolicModel model;
    private final Function<EventType, List<ModelParameter>> components;
    private final List<ModelParameter> variables;
    private final boolean faithful;
    private WorkBudget budget = new WorkBudget(0);
    private SearchAllowance allowance = SearchAllowance.chargedTo(budget, STEPS_PER_QUESTION);
    private final BitSet ruledOut;
    private final Map<EventType, DomainSolver> solvers = new HashMap<>();
    private final Set<List<Object>> contradictions = new HashSet<>();
    private @Nullable StateBounds bounds;

    /** How a search ended. Only {@code NoWay} may be reported as infeasible. */
    public sealed interface GoalOutcome {
        record WayFound(SymbolicModel.KnownSituation from, List<SolvedStep> steps) implements GoalOutcome {}

        record NoWay() implements GoalOutcome {}

        record WayUnknown() implements GoalOutcome {}
    }

    public record SolvedStep(int transition, EventData data) {}

    /** @param next the demand after the step whose data has the last of the parameters; null for the goal's own */
    private record StateDemand(
            int state,
            Term condition,
            Term.@Nullable Comparison line,
            List<ModelParameter> parameters,
            int transition,
            @Nullable EventType event,
            @Nullable StateDemand next) {}

    /**
     * @param stepped whether decimals keep to {@link SymbolicModel#stepped}, so that each edge has a nearest value
     *
     * @param ruledOut the transitions that are known never to fire, as that becomes known
     */
    public BackwardSearch(SymbolicModel model, boolean stepped, BitSet ruledOut) {
        this.model = model;
        this.components = stepped ? model::stepped : EventType::components;
        this.variables = VariableGrids.of(model, components);
        this.faithful = model.isFaithful();
        this.ruledOut = ruledOut;
    }

    /** Sets what all searches from now on may spend together, in the solver's steps. */
    public void allow(WorkBudget work) {
        budget = work;
        allowance = SearchAllowance.chargedTo(work, STEPS_PER_QUESTION);
        solvers.clear();
    }

    /** Works out the bounds of each state, which later searches use. That costs too much to do unasked. */
    public void findBounds(List<SymbolicModel.KnownSituation> seen) {
        bounds = new StateBounds(model, seen, this::solverFor, ruledOut::get);
    }

    private DomainSolver solverFor(EventType event) {
        return solvers.computeIfAbsent(
                event, key -> new DomainSolver(ListEdits.joined(variables, components.apply(event)), allowance));
    }

    private Term boundsIn(int state) {
        return bounds == null ? TermRewriter.all(model.constraints()) : bounds.in(state);
    }

    /** The value of the line's left side that is nearest to its right, as far as the state's bounds can tell. */
    Optional<Rational> nearestConceivable(SearchGoal goal, Term.Comparison line) {
        EventType event = requireNonNull(goal.last());
        if (budget.isSpent()) {
            return Optional.empty();
        }
        return solverFor(event)
                .closest(Term.and(goal.condition(), model.isValid(event), boundsIn(goal.state())), line, Map.of())
                .solution()
                .map(values -> line.left().evaluate(ParameterValuation.of(values)))
                .filter(Rational.class::isInstance)
                .map(Rational.class::cast);
    }

    /** Whether the goal is impossible on its face, within the bounds of its state. */
    public boolean isContradictory(SearchGoal goal) {
        StateDemand demand = firstDemand(goal);
        return faithful && conceive(demand, solverOf(demand)) instanceof SolverAnswer.Impossible;
    }

    private DomainSolver solverOf(StateDemand demand) {
        return hasOneEvent(demand)
                ? solverFor(requireNonNull(demand.event()))
                : new DomainSolver(demand.parameters(), allowance);
    }

    private static boolean hasOneEvent(StateDemand demand) {
        StateDemand next = demand.next();
        return demand.event() != null && (next == null || next.event() == null);
    }

    /** @param known gives the situations of a state that walks are known to reach, the starts first */
    public GoalOutcome find(SearchGoal goal, IntFunction<List<SymbolicModel.KnownSituation>> known, int mostDemands) {
        var open = new ArrayDeque<>(List.of(firstDemand(goal)));
        var followed = new HashMap<Integer, List<StateDemand>>();
        boolean proving = faithful;
        for (int tried = 0; !open.isEmpty(); ) {
            StateDemand demand = open.remove();
            List<StateDemand> earlier = followed.computeIfAbsent(demand.state(), state -> new ArrayList<>());
            if (demand.condition().equals(Term.Constant.FALSE) || asksNoLess(demand, earlier)) {
                continue;
            } else if (tried++ == mostDemands || budget.isSpent()) {
                return new GoalOutcome.WayUnknown();
            }
            DomainSolver solver = solverOf(demand);
            SolverAnswer conceivable = conceive(demand, solver);
            if (conceivable instanceof SolverAnswer.Impossible) {
                continue;
            }
            List<SymbolicModel.KnownSituation> situations = promising(
                    demand,
                    candidates(demand, goal.fromStart() ? List.of() : known.apply(demand.state()), conceivable),
                    solver);
            SolverAnswer met = meet(demand, situations, solver);
            if (met instanceof SolverAnswer.Found found) {
                return wayOf(demand, situations, found.values());
            }
            proving &= met instanceof SolverAnswer.Impossible;
            earlier.add(demand);
            for (int transition : goal.fromStart() ? List.<Integer>of() : model.arriving(demand.state())) {
                if (!ruledOut.get(transition)) {
                    open.add(before(demand, transition));
                }
            }
        }
        return proving ? new GoalOutcome.NoWay() : new GoalOutcome.WayUnknown();
    }

    /**
     * As {@link #find}, but with no steps before the goal's own. {@code NoWay} then only says that the goal cannot begin in
     * any of these situations.
     *
     * @param known gives the situations of a state
     */
    public GoalOutcome findDirectly(SearchGoal goal, IntFunction<List<SymbolicModel.KnownSituation>> known) {
        StateDemand demand = firstDemand(goal);
        int[] read = readBy(demand);
        var seen = new HashSet<List<?>>();
        boolean proving = faithful;
        for (SymbolicModel.KnownSituation each : known.apply(demand.state())) {
            if (!seen.add(Arrays.stream(read).mapToObj(each.variables()::get).toList())) {
                continue;
            } else if (budget.isSpent()) {
                return new GoalOutcome.WayUnknown();
            }
            budget.spend(1);
            SolverAnswer answer = solveOnce(demand, leftToData(demand, each), () -> solverOf(demand));
            if (answer instanceof SolverAnswer.Found
                    && meet(demand, List.of(each), solverOf(demand)) instanceof SolverAnswer.Found found) {
                return wayOf(demand, List.of(each), found.values());
            }
            proving &= answer instanceof SolverAnswer.Impossible;
        }
        return proving ? new GoalOutcome.NoWay() : new GoalOutcome.WayUnknown();
    }

    /** What the demand still asks, of the data alone, in this situation. */
    private Term leftToData(StateDemand demand, SymbolicModel.KnownSituation situation) {
        return TermRewriter.move(
                demand.condition(),
                variables.size(),
                0,
                variable -> new Term.Constant(
                        datum(variable.index(), situation.variables().get(variable.index()))));
    }

    private SolverAnswer conceive(StateDemand demand, DomainSolver solver) {
        return solveOnce(demand, TermRewriter.all(List.of(demand.condition(), boundsIn(demand.state()))), () -> solver);
    }

    /** Concurrent regions repeat one guard in many flat states, and many situations leave the same to be asked of the data. */
    private SolverAnswer solveOnce(StateDemand demand, Term condition, Supplier<DomainSolver> solver) {
        List<Object> question = hasOneEvent(demand) ? List.of(requireNonNull(demand.event()), condition) : null;
        if (condition.equals(Term.Constant.FALSE) || (question != null && contradictions.contains(question))) {
            return new SolverAnswer.Impossible();
        }
        budget.spend(STEPS_TO_ASK);
        SolverAnswer answer = solver.get().solve(condition, Map.of());
        if (question != null && answer instanceof SolverAnswer.Impossible) {
            contradictions.add(question);
        }
        return answer;
    }

    private StateDemand firstDemand(SearchGoal goal) {
        EventType last = goal.last();
        StateDemand demand = last == null
                ? new StateDemand(goal.state(), goal.condition(), null, variables, ANY, null, null)
                : new StateDemand(
                        goal.state(),
                        TermRewriter.all(List.of(goal.condition(), model.isValid(last))),
                        goal.line(),
                        ListEdits.joined(variables, components.apply(last)),
                        ANY,
                        last,
                        null);
        for (int i = goal.transitions().size() - 1; i >= 0; i--) {
            demand = before(demand, goal.transitions().get(i));
        }
        return demand;
    }

    /** The weakest precondition of the demand under a transition, whose data gets new parameters. */
    private StateDemand before(StateDemand demand, int transition) {
        SymbolicStep step = model.steps().get(transition);
        int count = variables.size();
        int shift = demand.parameters().size() - count;
        UnaryOperator<Term> ofStep = term -> TermRewriter.move(term, count, shift, variable -> variable);
        UnaryOperator<Term> earlier = term -> TermRewriter.move(
                term, count, 0, variable -> ofStep.apply(step.assigned().getOrDefault(variable.index(), variable)));
        Term.Comparison line = demand.line();
        return new StateDemand(
                step.from(),
                TermRewriter.all(List.of(earlier.apply(demand.condition()), ofStep.apply(model.taken(transition)))),
                line == null ? null : new Term.Comparison(line.relation(), earlier.apply(line.left()), line.right()),
                ListEdits.joined(demand.parameters(), components.apply(step.event())),
                transition,
                step.event(),
                demand);
    }

    /** Whether the demand has every condition of an earlier one, over the same data. */
    private boolean asksNoLess(StateDemand demand, List<StateDemand> earlier) {
        if (earlier.isEmpty()) {
            return false;
        }
        var own = new HashSet<>(demand.condition().conjuncts());
        own.add(Term.Constant.TRUE);
        for (StateDemand other : earlier) {
            if (own.containsAll(other.condition().conjuncts()) && sharesParameters(demand, other)) {
                return true;
            }
        }
        return false;
    }

    private static boolean sharesParameters(StateDemand demand, StateDemand other) {
        return other.condition().variables().stream()
                .allMatch(index ->
                        demand.parameters().get(index).equals(other.parameters().get(index)));
    }

    /** The starts, which a proof needs, and the known situations that are nearest to a solution of the demand. */
    private List<SymbolicModel.KnownSituation> candidates(
            StateDemand demand, List<SymbolicModel.KnownSituation> known, SolverAnswer conceivable) {
        int[] read = readBy(demand);
        var distances = new LinkedHashMap<SymbolicModel.KnownSituation, Rational>();
        var seen = new HashSet<List<?>>();
        for (SymbolicModel.KnownSituation each : known.subList(0, Math.min(known.size(), MOST_COMPARED))) {
            if (seen.add(Arrays.stream(read).mapToObj(each.variables()::get).toList())) {
                distances.put(
                        each,
                        conceivable
                                .solution()
                                .map(to -> distance(each, to, read))
                                .orElse(Rational.ZERO));
            }
        }
        return Stream.concat(
                        model.starts().stream().filter(start -> start.state() == demand.state()),
                        distances.entrySet().stream()
                                .sorted(Map.Entry.comparingByValue())
                                .limit(MOST_SITUATIONS)
                                .map(Map.Entry::getKey))
                .distinct()
                .toList();
    }

    /**
     * Leaves out the situations in which no data meets the demand. Asking about each is far cheaper than asking about all at
     * once. Unless the nearest to a line is wanted, the first in which some data does is enough.
     */
    private List<SymbolicModel.KnownSituation> promising(
            StateDemand demand, List<SymbolicModel.KnownSituation> situations, DomainSolver solver) {
        var left = new ArrayList<SymbolicModel.KnownSituation>();
        for (SymbolicModel.KnownSituation each : situations) {
            budget.spend(STEPS_TO_NARROW);
            Term ofData = leftToData(demand, each);
            SolverAnswer answer =
                    ofData.equals(Term.Constant.FALSE) ? new SolverAnswer.Impossible() : solver.solve(ofData, Map.of());
            if (answer instanceof SolverAnswer.Found && demand.line() == null) {
                return List.of(each);
            } else if (!(answer instanceof SolverAnswer.Impossible)) {
                left.add(each);
            }
        }
        return left;
    }

    private int[] readBy(StateDemand demand) {
        return demand.condition().variables().get(0, variables.size()).stream().toArray();
    }

    private Rational distance(SymbolicModel.KnownSituation from, List<Value> to, int[] read) {
        Rational sum = Rational.ZERO;
        for (int index : read) {
            Object first = datum(index, from.variables().get(index));
            Object second = datum(index, to.get(index).sample());
            sum = sum.plus(
                    first instanceof Rational here && second instanceof Rational there
                            ? here.minus(there).abs()
                            : Rational.of(Objects.equals(first, second) ? 0 : Integer.MAX_VALUE));
        }
        return sum;
    }

    private @Nullable Object datum(int variable, @Nullable Object value) {
        return variables.get(variable).type().datum(value);
    }

    private Term isAt(SymbolicModel.KnownSituation situation, int[] read) {
        var conditions = new ArrayList<Term>();
        for (int index : read) {
            conditions.add(model.hasValue(index, situation.variables().get(index)));
        }
        return TermRewriter.all(conditions);
    }

    private SolverAnswer meet(StateDemand demand, List<SymbolicModel.KnownSituation> situations, DomainSolver solver) {
        if (situations.isEmpty()) {
            return new SolverAnswer.Impossible();
        }
        int[] read = readBy(demand);
        Term condition = Term.and(
                TermRewriter.any(
                        situations.stream().map(each -> isAt(each, read)).toList()),
                demand.condition());
        Term.Comparison line = demand.line();
        return line == null
                        || line.variables().isEmpty()
                        || demand.parameters().size() > variables.size() + MOST_DATA_FOR_NEAREST
                ? solver.solve(condition, Map.of())
                : solver.closest(condition, line, Map.of());
    }

    private GoalOutcome wayOf(StateDemand demand, List<SymbolicModel.KnownSituation> situations, List<Value> values) {
        var steps = new ArrayList<SolvedStep>();
        for (StateDemand at = demand; at != null && at.event() != null; at = at.next()) {
            int end = at.parameters().size();
            Optional<EventData> data = at.event()
                    .dataOf(values.subList(end - at.event().components().size(), end));
            if (data.filter(EventData::valid).isEmpty()) {
                return new GoalOutcome.WayUnknown();
            }
            steps.add(new SolvedStep(at.transition(), data.get()));
        }
        int[] read = readBy(demand);
        return situations.stream()
                .filter(each -> isAt(each, read).holds(ParameterValuation.of(values)))
                .findFirst()
                .<GoalOutcome>map(from -> new GoalOutcome.WayFound(from, steps))
                .orElseGet(GoalOutcome.WayUnknown::new);
    }
}
