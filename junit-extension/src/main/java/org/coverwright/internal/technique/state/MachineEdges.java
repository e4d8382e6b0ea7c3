package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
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
 * in a component of its event, or in a whole number among the variables, would turn a guard. Edges are told apart by
 * which of those steps turn it, and by the number in the machine's code that they lie at.
 */
final class MachineEdges implements StepMark.MarkFinder {
    private static final int MOST_REMEMBERED = 30_000;
    private static final int MOST_HELD_NUMBERS = 8;
    private static final int MOST_HALVINGS = 80;

    private final StateModel model;
    private final Map<String, DataMenu> menus;
    private final NavigableSet<Rational> nearNumbers = new TreeSet<>();
    private final Map<String, Set<Rational>> landmarks = new TreeMap<>();
    private final Map<List<Object>, Optional<EventData>> moved = new ConcurrentHashMap<>();
    private volatile VariableNeighbours lastAsked = new VariableNeighbours(this, List.of());

    private record EdgeNeighbour<T>(String name, boolean above, Rational from, T value) {}

    private record VariableNeighbours(Object variables, List<EdgeNeighbour<Object>> neighbours) {}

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
        for (Rational number : ListEdits.joined(model.eventSet().numbers(), List.of(Rational.ZERO))) {
            nearNumbers.addAll(List.of(number.minus(Rational.ONE), number, number.plus(Rational.ONE)));
        }
        Object first = model.starts().get(0).variables();
        VariableNumbers.of(model.variableStore(), first).keySet().forEach(name -> findLandmarks(first, name));
    }

    /** Notes the values of a variable, next to numbers in the code, at which some guard turns. */
    private void findLandmarks(Object first, String name) {
        List<Integer> all =
                IntStream.range(0, model.transitions().size()).boxed().toList();
        List<@Nullable Boolean> before = List.of();
        Rational previous = null;
        for (Rational at : nearNumbers) {
            List<@Nullable Boolean> truths = JavaValues.with(first, name, at)
                    .map(variables -> probe(
                            all, variables, each -> model.typeOf(each.event()).ordinary()))
                    .orElse(List.of());
            if (previous != null && at.minus(previous).equals(Rational.ONE) && !truths.equals(before)) {
                landmarks.computeIfAbsent(name, key -> new TreeSet<>()).addAll(List.of(previous, at));
            }
            before = truths;
            previous = at;
        }
    }

    /** By variable, values that are worth coming to. */
    Map<String, Set<Rational>> landmarks() {
        return landmarks;
    }

    private List<@Nullable Boolean> probe(
            List<Integer> transitions, Object variables, Function<StateTransition, EventData> data) {
        var truths = new ArrayList<@Nullable Boolean>(transitions.size());
        for (int index : transitions) {
            StateTransition transition = model.transition(index);
            truths.add(((MachineEffect) transition.effect()).probe(variables, data.apply(transition)));
        }
        return truths;
    }

    @Override
    public void find(TriedStep step, NearestMarks known, Consumer<StepMark> marks) {
        EventData data = step.data();
        for (int index : model.leaving(step.state(), data.type().name())) {
            var effect = (MachineEffect) model.transition(index).effect();
            Boolean holds = (effect.guards().isEmpty() || !data.valid()) ? null : effect.probe(step.variables(), data);
            if (holds == null) {
                continue;
            }
            Boolean turned = !holds;
            var turning = new ArrayList<EdgeNeighbour<?>>();
            for (EdgeNeighbour<EventData> next :
                    effect.readsEvent() ? neighboursOf(data) : List.<EdgeNeighbour<EventData>>of()) {
                if (turned.equals(effect.probe(step.variables(), next.value()))) {
                    turning.add(next);
                }
            }
            for (EdgeNeighbour<Object> next : neighboursOfVariables(step.variables())) {
                if (turned.equals(effect.probe(next.value(), data))) {
                    turning.add(next);
                }
            }
            if (!turning.isEmpty()) {
                var edge = new ProbedEdge(model.describe(index), holds, textOf(turning));
                marks.accept(new StepMark(edge, Rational.ZERO, step.refused() ? StepMark.REFUSED : 0));
            }
        }
    }

    private String textOf(List<EdgeNeighbour<?>> turning) {
        Rational from = turning.get(0).from();
        boolean fixed = turning.stream().map(EdgeNeighbour::name).distinct().count() == 1 && nearNumbers.contains(from);
        return turning.stream()
                        .map(next -> (next.above() ? "a higher " : "a lower ") + next.name())
                        .collect(Collectors.joining(" or "))
                + (fixed ? " than " + from : "");
    }

    private List<EdgeNeighbour<EventData>> neighboursOf(EventData data) {
        var neighbours = new ArrayList<EdgeNeighbour<EventData>>();
        DataMenu menu = requireNonNull(menus.get(data.type().name()));
        for (int i = 0; i < data.values().size(); i++) {
            RangedDomain range = menu.range(i).orElse(null);
            Rational at =
                    range == null ? null : range.positionOf(data.values().get(i).sample());
            for (int side = 0; range != null && at != null && side < 2; side++) {
                Rational next = range.neighbour(at, side == 1);
                EventData other =
                        next == null ? null : moved(data, i, range, next).orElse(null);
                if (other != null) {
                    neighbours.add(
                            new EdgeNeighbour<>(data.type().components().get(i).name(), side == 1, at, other));
                }
            }
        }
        return neighbours;
    }

    private Optional<EventData> moved(EventData data, int component, RangedDomain range, Rational to) {
        // Data with one component is the same wherever it was moved from.
        List<Object> key = List.of(data.values().size() == 1 ? data.type() : data, component, to);
        Optional<EventData> known = moved.get(key);
        if (known == null) {
            known = data.with(component, range.valueAt(to)).filter(EventData::canBeMade);
            if (moved.size() < MOST_REMEMBERED) {
                moved.put(key, known);
            }
        }
        return known;
    }

    @SuppressWarnings("ReferenceEquality") // All the steps from one situation are tried in a row.
    private List<EdgeNeighbour<Object>> neighboursOfVariables(Object variables) {
        VariableNeighbours last = lastAsked;
        if (last.variables() != variables) {
            var neighbours = new ArrayList<EdgeNeighbour<Object>>();
            VariableNumbers.of(model.variableStore(), variables).forEach((name, at) -> {
                for (boolean above : new boolean[] {false, true}) {
                    JavaValues.with(variables, name, above ? at.plus(Rational.ONE) : at.minus(Rational.ONE))
                            .ifPresent(other -> neighbours.add(new EdgeNeighbour<>(name, above, at, other)));
                }
            });
            last = new VariableNeighbours(variables, neighbours);
            lastAsked = last;
        }
        return last.neighbours();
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
            Function<Rational, Optional<EventData>> dataAt = at -> moved(base, component, range, at);
            if (leaving.stream().anyMatch(each -> model.transition(each).guard().computed())) {
                scan(range, held, at -> dataAt.apply(at).map(data -> probe(leaving, variables, each -> data)))
                        .forEach(turn -> positions.accept(component, turn));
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
                || (sized && at.compareTo(Rational.of(MOST_REMEMBERED)) > 0));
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
