package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.technique.state.event.DataMenu;
import org.coverwright.internal.technique.state.event.DeclaredData;
import org.coverwright.internal.technique.state.event.StepMark;
import org.coverwright.internal.technique.state.symbolic.BackwardSearch;
import org.coverwright.internal.technique.state.symbolic.GuardEdges;
import org.coverwright.internal.technique.state.symbolic.SearchGoal;
import org.coverwright.internal.technique.state.symbolic.SymbolicModel;
import org.coverwright.internal.util.ListEdits;
import org.coverwright.internal.util.WorkBudget;
import org.jspecify.annotations.Nullable;

/**
 * Goes through all that the walks are to cover and that a sampled {@link SituationGraph} lacks. For a diagram, a {@link
 * BackwardSearch} adds each to the graph or proves it impossible. Once all is settled, the sample serves as well as the
 * whole graph would. A machine's guards are closed to the search, so what its sample lacks stays open.
 */
final class GoalSettlement {
    private static final int TRANSITIONS_PER_BUDGET = 50;
    private static final int MOST_SEQUENCES = 200_000;
    /** A step that can end in more situations than these is taken to have too many to list. */
    private static final int MOST_ENDS = 64;

    private final DataModel data;
    private final StateModel model;
    private final WalkGoals goals;
    private final BitSet ruledOut = new BitSet();
    private final Set<Object> impossible = new HashSet<>();
    private final Set<StepMark.MarkSubject> openSubjects = new LinkedHashSet<>();
    private final @Nullable GoalSearches searches;
    private final SituationGraph graph;
    private int mostDemands;
    private int sequences;
    private boolean open;
    private boolean allSituations;

    /** @param stepped for edges, which need each decimal to have a neighbour */
    private record GoalSearches(
            SymbolicModel model, BackwardSearch exact, BackwardSearch stepped, List<GuardEdges.EdgeSite> sites) {}

    GoalSettlement(SituationGraph graph, WalkGoals goals) {
        this.graph = graph;
        this.data = graph.data();
        this.model = data.model();
        this.goals = goals;
        SymbolicModel terms = data.symbolic();
        if (terms == null) {
            this.searches = null;
        } else {
            var exact = new BackwardSearch(terms, false, ruledOut);
            this.searches = new GoalSearches(
                    terms,
                    exact,
                    terms.hasContinuousData() ? new BackwardSearch(terms, true, ruledOut) : exact,
                    goals.longestSequence() > 0 ? ((GuardEdges) data.edges()).sites() : List.of());
        }
    }

    void findBounds() {
        if (searches != null) {
            List<SymbolicModel.KnownSituation> seen = IntStream.range(
                            0, model.states().size())
                    .mapToObj(this::knownIn)
                    .flatMap(List::stream)
                    .toList();
            Stream.of(searches.exact(), searches.stepped()).distinct().forEach(search -> search.findBounds(seen));
        }
    }

    /**
     * Adds each situation that data outside the sample leads to, and says whether it is then proved that the graph has them
     * all. If so, the searches only ask what can be done in those.
     *
     * @param exploreAll explores from the added situations, and says whether that was within its limits
     */
    boolean completeSituations(long work, BooleanSupplier exploreAll) {
        GoalSearches known = requireNonNull(searches);
        known.exact().allow(new WorkBudget(work));
        var checked = new int[model.states().size()];
        for (boolean grown = true; grown; ) {
            grown = false;
            for (int state = 0; state < checked.length; state++) {
                for (; checked[state] < graph.nodesIn(state).size(); grown = true) {
                    SituationGraph.SituationNode node = graph.nodesIn(state).get(checked[state]++);
                    if (!model.leaving(state).stream().allMatch(each -> completeSteps(node, each, known, exploreAll))) {
                        return false;
                    }
                }
            }
        }
        allSituations = true;
        return true;
    }

    private boolean completeSteps(
            SituationGraph.SituationNode node, int transition, GoalSearches known, BooleanSupplier exploreAll) {
        var from = List.of(new SymbolicModel.KnownSituation(node.state, (List<?>) node.variables));
        for (int before = -1; ; ) {
            List<List<?>> ends = after(Set.of(node), transition).stream()
                    .<List<?>>map(end -> (List<?>) end.variables)
                    .toList();
            if (ends.size() == before || ends.size() > MOST_ENDS) {
                return false;
            }
            before = ends.size();
            BackwardSearch.GoalOutcome outcome = known.exact()
                    .findDirectly(SearchGoal.toLeadElsewhere(known.model(), transition, ends), state -> from);
            if (!(outcome instanceof BackwardSearch.GoalOutcome.WayFound way)) {
                return outcome instanceof BackwardSearch.GoalOutcome.NoWay;
            }
            graph.follow(way);
            if (!exploreAll.getAsBoolean()) {
                return false;
            }
        }
    }

    /**
     * @param demands how far one search may go
     * @param approaches how often the search may come nearer to one edge
     * @param work the solver's steps for all searches, in a model of ordinary size
     * @param toTheEnd false to leave the edges and values once one is open, since a stronger search will follow
     * @return whether nothing is left open
     */
    boolean settle(int demands, int approaches, long work, boolean toTheEnd) {
        if (searches != null) {
            var budget =
                    new WorkBudget(work + work * model.outline().transitions().size() / TRANSITIONS_PER_BUDGET);
            searches.exact().allow(budget);
            searches.stepped().allow(budget);
        }
        mostDemands = demands;
        sequences = 0;
        open = false;
        openSubjects.clear();
        settleTransitions();
        for (int state = 0; state < model.states().size(); state++) {
            if (goals.longestSequence() > 1) {
                settleSequences(
                        List.of(), state, new LinkedHashSet<>(graph.nodesIn(state)), goals.longestSequence(), false);
            }
            if (goals.invalidEvents() && !graph.nodesIn(state).isEmpty()) {
                settleRefusals(state);
            }
        }
        for (StateModel.ModelStart start : model.starts()) {
            SituationGraph.SituationNode node = requireNonNull(graph.nodeAt(start.state(), start.variables()));
            settleSequences(List.of(), start.state(), Set.of(node), goals.routesUpTo(), true);
        }
        if (searches != null && goals.longestSequence() > 0) {
            for (GuardEdges.EdgeSite site : searches.sites()) {
                if (toTheEnd || openSubjects.isEmpty()) {
                    settleEdge(site, searches.stepped(), approaches);
                }
            }
            for (DataMenu menu : data.menus()) {
                menu.declared().forEach(declared -> settleValue(declared, toTheEnd));
            }
        }
        return !open && openSubjects.isEmpty();
    }

    /** Whether every state, transition, sequence and invalid event that the graph lacks is impossible. */
    boolean isComplete() {
        return !open;
    }

    /** The edges and values for which a walk may come nearer than any in the graph. */
    Set<StepMark.MarkSubject> openSubjects() {
        return openSubjects;
    }

    private List<SymbolicModel.KnownSituation> knownIn(int state) {
        return graph.nodesIn(state).stream()
                .map(node -> new SymbolicModel.KnownSituation(state, (List<?>) node.variables))
                .toList();
    }

    /** Searches, and adds what is found to the graph. True if the goal is proved impossible. */
    private boolean isImpossible(Object key, Function<SymbolicModel, SearchGoal> goal) {
        if (searches != null
                && !impossible.contains(key)
                && isImpossible(searches.exact(), goal.apply(searches.model()))) {
            impossible.add(key);
        }
        return impossible.contains(key);
    }

    private boolean isImpossible(BackwardSearch search, SearchGoal goal) {
        BackwardSearch.GoalOutcome result = allSituations && !goal.fromStart()
                ? search.findDirectly(goal, this::knownIn)
                : search.find(goal, this::knownIn, mostDemands);
        if (result instanceof BackwardSearch.GoalOutcome.WayFound way) {
            graph.follow(way);
        }
        return result instanceof BackwardSearch.GoalOutcome.NoWay;
    }

    /** Works outward from the states that are reached, since each transition that is found may lead to more. */
    private void settleTransitions() {
        var asked = new BitSet();
        for (int before = -1; before < asked.cardinality(); ) {
            before = asked.cardinality();
            for (int index = 0; index < model.transitions().size(); index++) {
                List<Integer> alone = List.of(index);
                if (!graph.hasFired(index)
                        && !asked.get(index)
                        && !graph.nodesIn(model.transition(index).from()).isEmpty()) {
                    asked.set(index);
                    ruledOut.set(index, isImpossible(alone, terms -> SearchGoal.toTake(terms, alone, false)));
                }
            }
        }
        open = asked.stream().anyMatch(index -> !graph.hasFired(index) && !ruledOut.get(index));
        if (!open) {
            // Nothing leads out of the reached states, so the other transitions are never come to.
            IntStream.range(0, model.transitions().size())
                    .filter(index -> !graph.hasFired(index))
                    .forEach(ruledOut::set);
        }
    }

    /** @param at the situations that the graph has after the transitions so far */
    private void settleSequences(
            List<Integer> taken, int state, Set<SituationGraph.SituationNode> at, int longest, boolean fromStart) {
        for (int transition : taken.size() < longest && !at.isEmpty() ? model.leaving(state) : List.<Integer>of()) {
            if (!graph.hasFired(transition)) {
                continue;
            } else if (sequences++ > MOST_SEQUENCES) {
                open = true;
                return;
            }
            List<Integer> longer = ListEdits.joined(taken, List.of(transition));
            Set<SituationGraph.SituationNode> next = after(at, transition);
            if (next.isEmpty()
                    && !isImpossible(
                            List.of(longer, fromStart), terms -> SearchGoal.toTake(terms, longer, fromStart))) {
                next = after(longer, fromStart);
                open |= next.isEmpty();
            }
            settleSequences(longer, model.transition(transition).to(), next, longest, fromStart);
        }
    }

    private Set<SituationGraph.SituationNode> after(List<Integer> transitions, boolean fromStart) {
        int first = model.transition(transitions.get(0)).from();
        Set<SituationGraph.SituationNode> at = new LinkedHashSet<>(graph.nodesIn(first));
        at.removeIf(node -> fromStart && !model.starts().contains(new StateModel.ModelStart(first, node.variables)));
        for (int transition : transitions) {
            at = after(at, transition);
        }
        return at;
    }

    private static Set<SituationGraph.SituationNode> after(Set<SituationGraph.SituationNode> at, int transition) {
        var next = new LinkedHashSet<SituationGraph.SituationNode>();
        for (SituationGraph.SituationNode node : at) {
            for (SituationGraph.DataStep step : node.steps) {
                if (step.transition() == transition) {
                    next.add(step.to());
                }
            }
        }
        return next;
    }

    private void settleRefusals(int state) {
        for (String event : model.events()) {
            List<TransitionGuard> guards = model.leaving(state, event).stream()
                    .map(transition -> model.transition(transition).guard())
                    .toList();
            if (!guards.isEmpty() && InvalidEventTarget.mayLeaveGap(guards) && !isRefused(state, event)) {
                open |= !isImpossible(
                                List.of(state, event),
                                terms -> SearchGoal.toBeRefused(terms, state, model.typeOf(event)))
                        && !isRefused(state, event);
            }
        }
    }

    private boolean isRefused(int state, String event) {
        return graph.nodesIn(state).stream().anyMatch(node -> node.refusals.containsKey(event));
    }

    private void settleEdge(GuardEdges.EdgeSite site, BackwardSearch search, int approaches) {
        if (!open && graph.nodesIn(site.state()).isEmpty()) {
            return;
        }
        for (int round = 0; round < approaches; round++) {
            if (site.isSettled(graph.nearest())) {
                return;
            }
            List<StepMark> before = List.copyOf(graph.nearest().of(site.subject()));
            List<Object> key = List.of(site, before);
            SearchGoal better = site.better(graph.nearest());
            if (impossible.contains(key) || search.isContradictory(better)) {
                impossible.add(key);
                return;
            }
            // Aiming at the very edge saves creeping up to it.
            if (round < 2) {
                site.best(better, search).ifPresent(best -> isImpossible(search, best));
            }
            if (before.equals(graph.nearest().of(site.subject())) && isImpossible(search, better)) {
                impossible.add(key);
                return;
            } else if (before.equals(graph.nearest().of(site.subject()))) {
                break;
            }
        }
        openSubjects.add(site.subject());
    }

    private void settleValue(DeclaredData declared, boolean toTheEnd) {
        if (!declared.example().valid() || !(toTheEnd || openSubjects.isEmpty())) {
            return;
        }
        boolean settled = true;
        for (int i = 0; i < model.states().size() && (settled || toTheEnd); i++) {
            int state = i;
            if (graph.nearest().isTooFar(declared, Rational.ONE)) {
                return;
            } else if (!model.leaving(state, declared.example().type().name()).isEmpty()
                    && (open || !graph.nodesIn(state).isEmpty())) {
                settled &= isImpossible(List.of(state, declared), terms -> SearchGoal.toAccept(terms, state, declared));
            }
        }
        if (!settled && !graph.nearest().isTooFar(declared, Rational.ONE)) {
            openSubjects.add(declared);
        }
    }
}
