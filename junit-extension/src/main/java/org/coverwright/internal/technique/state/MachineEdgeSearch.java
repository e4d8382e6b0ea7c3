package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.model.domain.Interval;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.Rational;
import org.coverwright.internal.model.domain.ScaleDimension;
import org.coverwright.internal.technique.state.event.DataMenu;
import org.coverwright.internal.technique.state.event.EventData;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/** Looks for the data, and the values of the variables, at which a machine's guards turn, so that steps can be sent there. */
final class MachineEdgeSearch {
    private static final int LARGEST_SIZE = 30_000;
    private static final int MOST_HELD_NUMBERS = 8;
    private static final int MOST_HALVINGS = 80;

    private final StateModel model;
    private final Map<String, DataMenu> menus;
    private final MachineGuesses guesses;
    private final NavigableSet<Rational> nearNumbers = new TreeSet<>();
    private final Map<String, Set<Rational>> landmarks = new TreeMap<>();
    private final Map<RangedDomain, SortedSet<Rational>> fixedPositions =
            Collections.synchronizedMap(new IdentityHashMap<>());
    private final Map<String, List<Object>> surveyed = new TreeMap<>();

    MachineEdgeSearch(StateModel model, Map<String, DataMenu> menus, MachineGuesses guesses) {
        this.model = model;
        this.menus = menus;
        this.guesses = guesses;
        for (Rational number : ListEdits.joined(model.eventSet().numbers(), List.of(Rational.ZERO))) {
            nearNumbers.addAll(List.of(number.minus(Rational.ONE), number, number.plus(Rational.ONE)));
        }
    }

    /** Whether the number is in the machine's code, or next to one that is. */
    boolean isNearWrittenNumber(Rational number) {
        return nearNumbers.contains(number);
    }

    /** Notes the values of each variable, next to numbers in the code, at which a guard of this state turns from here. */
    void survey(int state, Object variables, Function<String, Rational> steps) {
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
            Rational step = steps.apply(name);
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

    List<@Nullable Boolean> probe(List<Integer> transitions, Object variables, @Nullable Object event) {
        var truths = new ArrayList<@Nullable Boolean>(transitions.size());
        for (int index : transitions) {
            truths.add(((MachineEffect) model.transition(index).effect()).probe(variables, event));
        }
        return truths;
    }

    void hint(int state, Object variables, EventData base, BiConsumer<Integer, Rational> positions) {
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
        var likely = new TreeSet<>(fixedPositions.computeIfAbsent(range, this::fixedPositionsOf));
        var moving = new ArrayList<>(held);
        List<Rational> written = model.eventSet().numbers();
        for (Rational number : held) {
            for (Rational other : held) {
                moving.add(number.plus(other));
                moving.add(number.minus(other));
            }
            for (Rational each : written.subList(0, Math.min(written.size(), MOST_HELD_NUMBERS))) {
                moving.add(each.minus(number));
            }
        }
        addWithin(range, moving, likely);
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

    /** The likely positions that are the same in every situation: those near written numbers, and the range's ends. */
    private SortedSet<Rational> fixedPositionsOf(RangedDomain range) {
        var positions = new ArrayList<>(nearNumbers);
        boolean sized = range.scale().dimension() == ScaleDimension.SIZE;
        for (Interval stretch : range.stretches()) {
            Stream.of(stretch.lower(), sized && range.isUnbounded(stretch, true) ? null : stretch.upper())
                    .filter(Objects::nonNull)
                    .forEach(positions::add);
        }
        var within = new TreeSet<Rational>();
        addWithin(range, positions, within);
        return within;
    }

    private static void addWithin(RangedDomain range, List<Rational> positions, Set<Rational> into) {
        boolean sized = range.scale().dimension() == ScaleDimension.SIZE;
        for (Rational at : positions) {
            if (range.valid().contains(at)
                    && range.scale().holds(at)
                    && !(sized && at.compareTo(Rational.of(LARGEST_SIZE)) > 0)) {
                into.add(at);
            }
        }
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
        if (effect.updates().isEmpty()) {
            return;
        }
        for (Rational at :
                new Rational[] {range.nominal(), range.stretches().get(0).lower()}) {
            Rational next = at == null ? null : range.neighbour(at, true);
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
