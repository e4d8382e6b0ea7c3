package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.Interval;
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
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * The edges of a machine's guards, which are Java code and can only be probed. A step is at an edge if one step up or down
 * in a component of its event, or in a number or a size among the variables, would turn a guard. Edges are told apart by
 * which of those steps turn it, and by the number in the machine's code that they lie at.
 */
final class MachineEdges implements StepMark.MarkFinder {
    private static final int LARGEST_SIZE = 30_000;
    private static final int MOST_HELD_NUMBERS = 8;
    private static final int MOST_HALVINGS = 80;

    private final StateModel model;
    private final Map<String, DataMenu> menus;
    private final NavigableSet<Rational> nearNumbers = new TreeSet<>();
    private final Map<String, Set<Rational>> landmarks = new TreeMap<>();
    private final Map<String, List<Object>> surveyed = new TreeMap<>();
    private final MachineGuesses guesses;
    private final Rational decimalStep;
    private volatile ProbedVariables lastAsked = new ProbedVariables(this, List.of(), Set.of());

    /**
     * One step from an event or from the variables.
     *
     * @param from the position that it is a step from; null if that is no number of the code's but one that is held
     * @param ways the events or the variables that the step gives, all of which must turn a guard
     */
    private record EdgeNeighbour(
            String name, boolean above, @Nullable Rational from, List<Object> ways) {}

    private record ProbedVariables(Object variables, List<EdgeNeighbour> neighbours, Set<Object> held) {}

    private record ProbedEdge(String transition, boolean holds, String turnedBy) implements StepMark.MarkSubject {
        @Override
        public String kind() {
            return GuardEdges.KIND;
        }

        @Override
        public String describe(int outcome) {
            return transition
                    + (holds ? " just holds: it fails for " : " just fails: it holds for ")
                    + turnedBy
                    + (outcome == StepMark.REFUSED ? ", refused" : "");
        }
    }

    MachineEdges(StateModel model, Map<String, DataMenu> menus) {
        this.model = model;
        this.menus = menus;
        this.guesses = new MachineGuesses(model.eventSet().texts());
        this.decimalStep = finestStep(menus.values());
        for (Rational number : ListEdits.joined(model.eventSet().numbers(), List.of(Rational.ZERO))) {
            nearNumbers.addAll(List.of(number.minus(Rational.ONE), number, number.plus(Rational.ONE)));
        }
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

    /** Notes the values of each variable, next to numbers in the code, at which a guard of this state turns from here. */
    @Override
    public void survey(int state, Object variables) {
        var probes = new ArrayList<Function<Object, @Nullable Boolean>>();
        for (int index : model.leaving(state)) {
            var effect = (MachineEffect) model.transition(index).effect();
            if (!effect.guards().isEmpty()) {
                for (Object event :
                        surveyed.computeIfAbsent(model.transition(index).event(), this::someEvents)) {
                    probes.add(other -> effect.probe(other, event));
                }
            }
        }
        for (String name : VariableNumbers.of(model.variableStore(), variables).keySet()) {
            Rational step = stepOf(variables, name);
            List<@Nullable Boolean> before = List.of();
            Rational previous = null;
            for (Rational at : nearNumbers) {
                var truths = new ArrayList<@Nullable Boolean>(probes.size());
                VariableEdits.withNumber(variables, name, at)
                        .ifPresent(other -> probes.forEach(probe -> truths.add(probe.apply(other))));
                if (previous != null && at.minus(previous).equals(Rational.ONE) && !truths.equals(before)) {
                    landmarks
                            .computeIfAbsent(name, key -> new TreeSet<>())
                            .addAll(List.of(previous, previous.plus(step), at.minus(step), at));
                }
                before = truths;
                previous = at;
            }
        }
    }

    /** Varied events, since a guard's test of a variable shows only where its tests of the data hold. */
    private List<Object> someEvents(String event) {
        DataMenu menu = requireNonNull(menus.get(event));
        return Stream.concat(
                        menu.around(Map.of()).stream(),
                        guesses.withTexts(menu.type().ordinary()).stream())
                .filter(EventData::canBeMade)
                .map(EventData::sample)
                .toList();
    }

    /** By variable, values that are worth coming to. */
    Map<String, Set<Rational>> landmarks() {
        return landmarks;
    }

    private List<@Nullable Boolean> probe(List<Integer> transitions, Object variables, @Nullable Object event) {
        var truths = new ArrayList<@Nullable Boolean>(transitions.size());
        for (int index : transitions) {
            truths.add(((MachineEffect) model.transition(index).effect()).probe(variables, event));
        }
        return truths;
    }

    private static @Nullable Object sampleOf(EventData data) {
        return data.canBeMade() ? data.sample() : null;
    }

    @Override
    public void find(TriedStep step, NearestMarks known, Consumer<StepMark> marks) {
        EventData data = step.data();
        Object event = data.valid() ? sampleOf(data) : null;
        List<EdgeNeighbour> otherEvents = null;
        for (int index : model.leaving(step.state(), data.type().name())) {
            var effect = (MachineEffect) model.transition(index).effect();
            Boolean holds = effect.guards().isEmpty() ? null : effect.probe(step.variables(), event);
            if (holds == null) {
                continue;
            }
            ProbedVariables variables = probed(step.variables());
            var turning = new ArrayList<EdgeNeighbour>();
            if (effect.readsEvent()) {
                otherEvents = otherEvents == null ? neighboursOf(data, variables.held()) : otherEvents;
                addTurning(otherEvents, other -> effect.probe(step.variables(), other), holds, turning);
            }
            addTurning(variables.neighbours(), other -> effect.probe(other, event), holds, turning);
            if (!turning.isEmpty()) {
                var edge = new ProbedEdge(model.describe(index), holds, textOf(turning));
                marks.accept(new StepMark(edge, Rational.ZERO, step.refused() ? StepMark.REFUSED : 0));
            }
        }
    }

    private static void addTurning(
            List<EdgeNeighbour> neighbours,
            Function<Object, @Nullable Boolean> guard,
            boolean holds,
            List<EdgeNeighbour> turning) {
        for (EdgeNeighbour next : neighbours) {
            boolean turns = !next.ways().isEmpty();
            for (Object way : next.ways()) {
                turns = turns && Boolean.valueOf(!holds).equals(guard.apply(way));
            }
            if (turns) {
                turning.add(next);
            }
        }
    }

    private String textOf(List<EdgeNeighbour> turning) {
        Rational from = turning.get(0).from();
        boolean fixed = from != null
                && turning.stream().map(EdgeNeighbour::name).distinct().count() == 1
                && nearNumbers.contains(from);
        return turning.stream()
                        .map(next -> (next.above() ? "a higher " : "a lower ") + next.name())
                        .collect(Collectors.joining(" or "))
                + (fixed ? " than " + from : "");
    }

    /** @param held what the variables hold. A guard that turns at such a value looks it up, and has no edge of its own there. */
    private List<EdgeNeighbour> neighboursOf(EventData data, Set<Object> held) {
        var neighbours = new ArrayList<EdgeNeighbour>();
        DataMenu menu = requireNonNull(menus.get(data.type().name()));
        for (int i = 0; i < data.values().size(); i++) {
            RangedDomain range = menu.range(i).orElse(null);
            Object own = data.values().get(i).sample();
            Rational at = range == null ? null : range.positionOf(own);
            for (int side = 0; range != null && at != null && side < 2; side++) {
                Rational next = range.neighbour(at, side == 1);
                Object other = next == null ? null : data.sampleAt(i, range, next);
                if (other == null) {
                    continue;
                }
                boolean lookedUp = !held.isEmpty()
                        && (held.contains(own)
                                || held.contains(range.scale().instance().apply(requireNonNull(next))));
                String name = data.type().components().get(i).name();
                if (range.scale().dimension() != ScaleDimension.SIZE) {
                    neighbours.add(new EdgeNeighbour(name, side == 1, lookedUp ? null : at, List.of(other)));
                } else if (!lookedUp && !model.eventSet().texts().contains(own)) {
                    neighbours.add(new EdgeNeighbour("size of " + name, side == 1, at, List.of(other)));
                }
            }
        }
        return neighbours;
    }

    @SuppressWarnings("ReferenceEquality") // All the steps from one situation are tried in a row.
    private ProbedVariables probed(Object variables) {
        ProbedVariables last = lastAsked;
        if (last.variables() != variables) {
            var neighbours = new ArrayList<EdgeNeighbour>();
            VariableNumbers.of(model.variableStore(), variables).forEach((name, at) -> {
                neighbours.add(neighbourOf(variables, name, at, false));
                neighbours.add(neighbourOf(variables, name, at, true));
            });
            // A number that is a variable by itself shows its part in an edge through its own neighbours.
            List<Object> others = model.variableStore().byName(variables).values().stream()
                    .filter(part -> part != null && VariableNumbers.numberOf(part) == null)
                    .map(Objects::requireNonNull)
                    .toList();
            last = new ProbedVariables(variables, neighbours, MachineGuesses.heldIn(others));
            lastAsked = last;
        }
        return last;
    }

    private EdgeNeighbour neighbourOf(Object variables, String name, Rational at, boolean above) {
        if (VariableNumbers.numberOf(VariableEdits.partOf(variables, name)) == null) {
            return new EdgeNeighbour("size of " + name, above, at, VariableEdits.resized(variables, name, above));
        }
        Rational step = stepOf(variables, name);
        Optional<Object> other = VariableEdits.withNumber(variables, name, above ? at.plus(step) : at.minus(step));
        return new EdgeNeighbour(name, above, at, other.stream().toList());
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
                        .map(nearby -> probe(leaving, nearby, sampleOf(data)))
                        .toList());
    }

    @Override
    public void hint(int state, Object variables, EventData base, BiConsumer<Integer, Rational> positions) {
        List<Integer> leaving = model.leaving(state, base.type().name());
        DataMenu menu = requireNonNull(menus.get(base.type().name()));
        List<Rational> held = VariableNumbers.within(model.variableStore(), variables, MOST_HELD_NUMBERS);
        for (int i = 0; i < base.values().size(); i++) {
            int component = i;
            RangedDomain range = menu.range(i).orElse(null);
            if (range == null || !menu.isRead(i) || base.values().get(i).isAbsent()) {
                continue;
            }
            // A number that the variables hold may be a key that the event looks up.
            held.forEach(number -> positions.accept(component, number));
            Function<Rational, Optional<EventData>> dataAt =
                    at -> base.with(component, range.valueAt(at)).filter(EventData::canBeMade);
            Function<Rational, Object> answers = at -> probe(leaving, variables, base.sampleAt(component, range, at));
            if (leaving.stream().anyMatch(each -> model.transition(each).guard().computed())) {
                scan(range, held, answers).forEach(turn -> positions.accept(component, turn));
            }
            for (int transition : landmarks.isEmpty() ? List.<Integer>of() : leaving) {
                aim(model.transition(transition), variables, range, dataAt, at -> positions.accept(component, at));
            }
        }
    }

    /** Asks the guards at likely positions, and halves each stretch whose ends they answer differently. */
    private List<Rational> scan(RangedDomain range, List<Rational> held, Function<Rational, Object> answers) {
        var likely = new TreeSet<>(nearNumbers);
        for (Rational number : held) {
            likely.add(number);
            held.forEach(other -> likely.addAll(List.of(number.plus(other), number.minus(other))));
            model.eventSet().numbers().stream()
                    .limit(MOST_HELD_NUMBERS)
                    .forEach(each -> likely.add(each.minus(number)));
        }
        boolean sized = range.scale().dimension() == ScaleDimension.SIZE;
        for (Interval stretch : range.stretches()) {
            Stream.of(stretch.lower(), sized && range.isUnbounded(stretch, true) ? null : stretch.upper())
                    .filter(Objects::nonNull)
                    .forEach(likely::add);
        }
        likely.removeIf(at -> !range.valid().contains(at)
                || !range.scale().holds(at)
                || (sized && at.compareTo(Rational.of(LARGEST_SIZE)) > 0));
        var turns = new ArrayList<Rational>();
        Rational low = null;
        Object atLow = null;
        for (Rational high : likely) {
            Object atHigh = answers.apply(high);
            while (low != null && !atHigh.equals(atLow) && turns.size() < MOST_HALVINGS) {
                low = firstOther(range, low, high, answers);
                atLow = answers.apply(low);
                turns.add(low);
            }
            low = high;
            atLow = atHigh;
        }
        return turns;
    }

    private static Rational firstOther(
            RangedDomain range, Rational from, Rational to, Function<Rational, Object> answers) {
        Object first = answers.apply(from);
        Rational low = from;
        Rational high = to;
        for (int round = 0; round < MOST_HALVINGS; round++) {
            Rational middle = range.scale().grid().floor(low.midpoint(high), false);
            if (middle == null || middle.equals(low)) {
                break;
            } else if (answers.apply(middle).equals(first)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }

    /** Takes the update to be linear in the component, and gives the positions that bring a variable to a landmark. */
    private void aim(
            StateTransition transition,
            Object variables,
            RangedDomain range,
            Function<Rational, Optional<EventData>> dataAt,
            Consumer<Rational> positions) {
        var effect = (MachineEffect) transition.effect();
        for (Rational at :
                new Rational[] {range.nominal(), range.stretches().get(0).lower()}) {
            Rational next = at == null || effect.updates().isEmpty() ? null : range.neighbour(at, true);
            Object here = next == null ? null : updated(effect, variables, dataAt.apply(at));
            Object there = here == null ? null : updated(effect, variables, dataAt.apply(requireNonNull(next)));
            if (here != null && there != null) {
                Map<String, Rational> first = VariableNumbers.of(model.variableStore(), here);
                Map<String, Rational> second = VariableNumbers.of(model.variableStore(), there);
                Rational step = requireNonNull(next).minus(at);
                landmarks.forEach((name, values) -> {
                    Rational start = first.getOrDefault(name, Rational.ZERO);
                    Rational slope =
                            second.getOrDefault(name, start).minus(start).dividedBy(step);
                    for (Rational value : slope.signum() == 0 ? Set.<Rational>of() : values) {
                        positions.accept(at.plus(value.minus(start).dividedBy(slope)));
                    }
                });
                return;
            }
        }
    }

    private static @Nullable Object updated(MachineEffect effect, Object variables, Optional<EventData> data) {
        return data.filter(EventData::valid)
                .map(each -> effect.apply(variables, each))
                .orElse(null);
    }
}
