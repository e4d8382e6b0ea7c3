package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.technique.state.event.DataMenu;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.technique.state.event.NearestMarks;
import org.coverwright.internal.technique.state.event.StepMark;
import org.coverwright.internal.technique.state.event.TriedStep;
import org.coverwright.internal.technique.state.symbolic.GuardEdges;
import org.jspecify.annotations.Nullable;

/**
 * The edges of a machine's guards, which are Java code and can only be probed. A step is at an edge if one step up or down
 * in a component of its event, or in a number or a size among the variables, would turn a guard. Edges are told apart by
 * which of those steps turn it, and by the number in the machine's code that they lie at.
 */
final class MachineEdges implements StepMark.MarkFinder {
    /** Stands in for the far side of an edge that probing cannot find, such as one deep inside the variables. */
    private static final String JUST_REFUSES = " fails";

    private final StateModel model;
    private final Map<String, DataMenu> menus;
    private final MachineEdgeSearch search;
    private final MachineGuesses guesses;
    private final Rational decimalStep;
    private final Map<String, Map<String, ProbedEdge>> edges = new ConcurrentHashMap<>();
    private volatile ProbedVariables lastAsked = new ProbedVariables(this, List.of(), Set.of());

    /**
     * One step from an event or from the variables.
     *
     * @param from the position that it is a step from; null if that is no number of the code's but one that is held
     * @param ways the events or the variables that the step gives, all of which must turn a guard
     * @param data gives the other event's data; null for a step in the variables
     */
    private record EdgeNeighbour(
            String name,
            boolean above,
            @Nullable Rational from,
            List<Object> ways,
            @Nullable Supplier<Optional<EventData>> data) {}

    private record ProbedVariables(Object variables, List<EdgeNeighbour> neighbours, Set<Object> held) {}

    /** Each is made once, since marks are looked up by their subjects at every step. */
    private static final class ProbedEdge implements StepMark.MarkSubject {
        private final String transition;
        private final String text;

        /** @param text what happens to the transition at the edge */
        ProbedEdge(String transition, String text) {
            this.transition = transition;
            this.text = text;
        }

        @Override
        public String kind() {
            return GuardEdges.KIND;
        }

        @Override
        public String describe(int outcome) {
            return transition + text + (outcome == StepMark.REFUSED ? ", refused" : "");
        }
    }

    MachineEdges(StateModel model, Map<String, DataMenu> menus) {
        this.model = model;
        this.menus = menus;
        this.guesses = new MachineGuesses(model.eventSet().texts());
        this.decimalStep = finestStep(menus.values());
        this.search = new MachineEdgeSearch(model, menus, guesses);
    }

    /** The step of the variables that are decimals: that of the finest decimal among the data, which flows into them. */
    private static Rational finestStep(Collection<DataMenu> menus) {
        Rational finest = Rational.ONE;
        for (DataMenu menu : menus) {
            for (int i = 0; i < menu.type().components().size(); i++) {
                if (menu.type().components().get(i).type().javaType() == BigDecimal.class
                        && menu.range(i).map(range -> range.scale().grid()).orElse(null)
                                instanceof ValueGrid.Steps grid) {
                    finest = finest.gcd(grid.step());
                }
            }
        }
        return finest;
    }

    private Rational stepOf(Object variables, String name) {
        return VariableEdits.partOf(variables, name) instanceof BigDecimal ? decimalStep : Rational.ONE;
    }

    private static @Nullable Object sampleOf(EventData data) {
        return data.canBeMade() ? data.sample() : null;
    }

    @Override
    public void find(TriedStep step, NearestMarks known, Consumer<StepMark> marks) {
        EventData data = step.data();
        Object event = data.valid() ? sampleOf(data) : null;
        for (int index : model.leaving(step.state(), data.type().name())) {
            var effect = (MachineEffect) model.transition(index).effect();
            Boolean holds = effect.guards().isEmpty() ? null : effect.probe(step.variables(), event);
            if (holds == null) {
                continue;
            }
            ProbedVariables variables = probed(step.variables());
            List<EdgeNeighbour> turning = turning(effect, variables, data, holds);
            if (!turning.isEmpty()) {
                marks.accept(new StepMark(
                        edge(
                                model.describe(index),
                                (holds ? " just holds: it fails for " : " just fails: it holds for ")
                                        + textOf(turning)),
                        Rational.of(holds ? 0 : otherEdgesAcross(effect, variables, data, turning)),
                        step.refused() ? StepMark.REFUSED : 0));
            } else if (step.refused()) {
                marks.accept(new StepMark(edge(model.describe(index), JUST_REFUSES), Rational.ZERO, StepMark.REFUSED));
            }
        }
    }

    private ProbedEdge edge(String transition, String text) {
        Map<String, ProbedEdge> own = edges.computeIfAbsent(transition, key -> new ConcurrentHashMap<>());
        ProbedEdge known = own.get(text);
        return known != null ? known : own.computeIfAbsent(text, key -> new ProbedEdge(transition, text));
    }

    @Override
    public List<StepMark> worthTrying(List<StepMark> marks) {
        var atAnEdge = new HashSet<StepMark.MarkSubject>();
        for (StepMark mark : marks) {
            if (mark.subject() instanceof ProbedEdge edge
                    && mark.outcome() == StepMark.REFUSED
                    && !edge.text.equals(JUST_REFUSES)) {
                atAnEdge.add(edge(edge.transition, JUST_REFUSES));
            }
        }
        return marks.stream().filter(mark -> !atAnEdge.contains(mark.subject())).toList();
    }

    /**
     * How many more steps turn the guard just across the edge than here. Where there are any, the guard may fail here for a
     * second reason, which would hide code that is off by one in the first.
     */
    private int otherEdgesAcross(
            MachineEffect effect, ProbedVariables variables, EventData data, List<EdgeNeighbour> turning) {
        EdgeNeighbour across = turning.get(0);
        Supplier<Optional<EventData>> moved = across.data();
        List<EdgeNeighbour> there = moved == null
                ? turning(effect, neighboursOfVariables(across.ways().get(0)), data, true)
                : moved.get()
                        .filter(EventData::canBeMade)
                        .map(other -> turning(effect, variables, other, true))
                        .orElse(List.of());
        return Math.max(0, there.size() - turning.size());
    }

    private List<EdgeNeighbour> turning(
            MachineEffect effect, ProbedVariables variables, EventData data, boolean holds) {
        var turning = new ArrayList<EdgeNeighbour>();
        if (effect.readsEvent()) {
            addTurningData(
                    data, variables.held(), other -> turns(effect.probe(variables.variables(), other), holds), turning);
        }
        for (EdgeNeighbour next : variables.neighbours()) {
            boolean turns = !next.ways().isEmpty();
            for (int i = 0; turns && i < next.ways().size(); i++) {
                turns = turns(effect.probe(next.ways().get(i), data.sample()), holds);
            }
            if (turns) {
                turning.add(next);
            }
        }
        return turning;
    }

    private static boolean turns(@Nullable Boolean there, boolean here) {
        return there != null && there != here;
    }

    private String textOf(List<EdgeNeighbour> turning) {
        EdgeNeighbour first = turning.get(0);
        Rational from = first.from();
        boolean fixed = from != null && search.isNearWrittenNumber(from);
        var steps = new StringJoiner(" or ");
        for (EdgeNeighbour next : turning) {
            steps.add((next.above() ? "a higher " : "a lower ") + next.name());
            fixed &= next.name().equals(first.name());
        }
        return steps + (fixed ? " than " + from : "");
    }

    /** @param held what the variables hold. A guard that turns at such a value looks it up, and has no edge of its own there. */
    private void addTurningData(
            EventData data, Set<Object> held, Predicate<Object> turns, List<EdgeNeighbour> neighbours) {
        DataMenu menu = requireNonNull(menus.get(data.type().name()));
        for (int i = 0; i < data.values().size(); i++) {
            RangedDomain range = menu.range(i).orElse(null);
            Object own = data.values().get(i).sample();
            Rational at = range == null ? null : range.positionOf(own);
            for (int side = 0; range != null && at != null && side < 2; side++) {
                Rational next = range.neighbour(at, side == 1);
                Object other = next == null ? null : data.sampleAt(i, range, next);
                if (other == null || !turns.test(other)) {
                    continue;
                }
                boolean lookedUp = !held.isEmpty()
                        && (held.contains(own)
                                || held.contains(range.scale().instance().apply(requireNonNull(next))));
                String name = data.type().components().get(i).name();
                int component = i;
                Supplier<Optional<EventData>> moved = () -> data.with(component, range.valueAt(requireNonNull(next)));
                if (range.scale().dimension() != ScaleDimension.SIZE) {
                    neighbours.add(new EdgeNeighbour(name, side == 1, lookedUp ? null : at, List.of(other), moved));
                } else if (!lookedUp && !model.eventSet().texts().contains(own)) {
                    neighbours.add(new EdgeNeighbour("size of " + name, side == 1, at, List.of(other), moved));
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // All the steps from one situation are tried in a row.
    private ProbedVariables probed(Object variables) {
        ProbedVariables last = lastAsked;
        if (last.variables() != variables) {
            last = neighboursOfVariables(variables);
            lastAsked = last;
        }
        return last;
    }

    private ProbedVariables neighboursOfVariables(Object variables) {
        var neighbours = new ArrayList<EdgeNeighbour>();
        VariableNumbers.of(model.variableStore(), variables).forEach((name, at) -> {
            neighbours.add(neighbourOf(variables, name, at, false));
            neighbours.add(neighbourOf(variables, name, at, true));
        });
        // A number that is a variable by itself shows its part in an edge through its own neighbours.
        var others = new ArrayList<>(model.variableStore().byName(variables).values());
        others.removeIf(part -> VariableNumbers.numberOf(part) != null);
        return new ProbedVariables(variables, neighbours, MachineGuesses.heldIn(others));
    }

    private EdgeNeighbour neighbourOf(Object variables, String name, Rational at, boolean above) {
        if (VariableNumbers.numberOf(VariableEdits.partOf(variables, name)) == null) {
            return new EdgeNeighbour("size of " + name, above, at, VariableEdits.resized(variables, name, above), null);
        }
        Rational step = stepOf(variables, name);
        Optional<Object> other = VariableEdits.withNumber(variables, name, above ? at.plus(step) : at.minus(step));
        return new EdgeNeighbour(name, above, at, other.stream().toList(), null);
    }

    @Override
    public void survey(int state, Object variables) {
        search.survey(state, variables, name -> stepOf(variables, name));
    }

    /** By variable, values that are worth coming to. */
    Map<String, Set<Rational>> landmarks() {
        return search.landmarks();
    }

    @Override
    public void hint(int state, Object variables, EventData base, BiConsumer<Integer, Rational> positions) {
        search.hint(state, variables, base, positions);
    }

    @Override
    public List<EventData> guesses(int state, Object variables, EventData base) {
        List<Integer> leaving = model.leaving(state, base.type().name());
        ProbedVariables here = probed(variables);
        // Data that makes a difference only one step from here is needed for the far side of that edge.
        return guesses.around(
                base,
                requireNonNull(menus.get(base.type().name())),
                here.held(),
                data -> Stream.concat(
                                Stream.of(variables), here.neighbours().stream().flatMap(next -> next.ways().stream()))
                        .map(nearby -> search.probe(leaving, nearby, sampleOf(data)))
                        .toList());
    }
}
