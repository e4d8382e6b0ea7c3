package org.coverwright.internal.technique.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.technique.state.event.EventSet;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/** Collects the arrows of a {@code Machine} while its constructor draws them, and then makes a state model of them. */
public final class MachineDraft {
    private static final Object NO_VARIABLES = List.of();

    private final Enum<?> start;
    private final @Nullable Object variables;
    private final List<DrawnArrow> drawn = new ArrayList<>();
    private final Map<Integer, List<Enum<?>>> unfinished = new TreeMap<>();
    private final Set<Enum<?>> ends = new HashSet<>();
    private final Map<Enum<?>, String> outputs = new HashMap<>();
    private final List<Predicate<Object>> constraints = new ArrayList<>();
    private int begun;

    /**
     * An arrow that has no target yet.
     *
     * @param trigger a constant, or the class of a record
     * @param guards the names of its guards, which may be blank
     */
    public record PartialArrow(
            int number,
            List<Enum<?>> sources,
            @Nullable Object trigger,
            List<String> guards,
            MachineEffect effect,
            List<String> outputs) {

        public PartialArrow on(Object event) {
            return new PartialArrow(number, sources, requireNonNull(event, "event"), guards, effect, outputs);
        }

        /** @param readsEvent whether the code looks at the event, as well as at the variables */
        public PartialArrow when(String name, BiPredicate<Object, Object> test, boolean readsEvent) {
            return new PartialArrow(
                    number,
                    sources,
                    trigger,
                    ListEdits.joined(guards, List.of(name)),
                    effect.when(test, readsEvent),
                    outputs);
        }

        public PartialArrow update(BiFunction<Object, Object, Object> update, boolean readsEvent) {
            return new PartialArrow(number, sources, trigger, guards, effect.then(update, readsEvent), outputs);
        }

        public PartialArrow result(BiFunction<Object, Object, @Nullable Object> result) {
            return new PartialArrow(number, sources, trigger, guards, effect.giving(result), outputs);
        }

        public PartialArrow output(String output) {
            return new PartialArrow(
                    number, sources, trigger, guards, effect, ListEdits.joined(outputs, List.of(output)));
        }
    }

    /** @param to null for an internal transition */
    private record DrawnArrow(
            Enum<?> from, PartialArrow arrow, @Nullable Enum<?> to) {}

    public MachineDraft(Enum<?> start, @Nullable Object variables) {
        this.start = requireNonNull(start, "start");
        this.variables = variables;
    }

    public PartialArrow begin(List<Enum<?>> sources) {
        unfinished.put(begun, sources);
        return new PartialArrow(begun++, sources, null, List.of(), MachineEffect.EMPTY, List.of());
    }

    public void draw(PartialArrow arrow, @Nullable Enum<?> to) {
        unfinished.remove(arrow.number());
        arrow.sources().forEach(from -> drawn.add(new DrawnArrow(from, arrow, to)));
    }

    /** What the machine's own code is given for the model's variables: null if it has none. */
    public @Nullable Object shown(Object values) {
        return variables == null ? null : values;
    }

    public void constrain(Predicate<Object> condition) {
        constraints.add(condition);
    }

    public void end(Enum<?> state) {
        ends.add(state);
    }

    public void output(Enum<?> state, String output) {
        outputs.put(state, output);
    }

    public Class<?> stateType() {
        return start.getDeclaringClass();
    }

    /** What the arrows are drawn on: constants, and classes of records. */
    public List<Object> triggers() {
        return drawn.stream()
                .map(each -> requireNonNull(each.arrow().trigger()))
                .toList();
    }

    /**
     * Makes the model. Every state and event is in it, so that a forgotten one shows as unreachable or as invalid.
     *
     * @param events the name of every event, by its constant or its record's class
     */
    @SuppressWarnings("EnumOrdinal")
    public StateModel model(ModelLocation place, Map<Object, String> events, EventSet eventSet) {
        if (!unfinished.isEmpty()) {
            throw place.error(
                    "an arrow from "
                            + unfinished.values().iterator().next().get(0).name() + " leads nowhere",
                    "End it with to(...) or stay().");
        }
        VariableStore store = JavaValues.of(variables, constraints, place);
        var transitions = new LinkedHashMap<List<Object>, StateTransition>();
        var guardsSoFar = new HashMap<List<Object>, Integer>();
        for (DrawnArrow each : drawn) {
            String event = requireNonNull(events.get(each.arrow().trigger()));
            int number = guardsSoFar.merge(List.of(each.from(), event), 1, Integer::sum);
            StateTransition transition = transition(each, event, number, place);
            if (transitions.put(List.of(each.from(), transition.label(), transition.to()), transition) != null) {
                throw place.error(
                        "two arrows from " + each.from().name() + " are both " + DisplayText.quote(transition.label()),
                        "Remove one, or give their guards different names.");
            }
        }
        return new StateModel(
                place,
                Arrays.stream(start.getDeclaringClass().getEnumConstants())
                        .map(state -> new StateModel.FlatState(
                                state.name(), outputs.getOrDefault(state, ""), ends.contains(state), List.of()))
                        .toList(),
                List.of(new StateModel.ModelStart(
                        start.ordinal(), Objects.requireNonNullElse(variables, NO_VARIABLES))),
                List.copyOf(transitions.values()),
                List.copyOf(events.values()),
                eventSet,
                store,
                null,
                StateDrawing::of);
    }

    @SuppressWarnings("EnumOrdinal")
    private StateTransition transition(DrawnArrow each, String event, int number, ModelLocation place) {
        PartialArrow arrow = each.arrow();
        ModelLocation where = place.then(event + " in " + each.from().name());
        MachineEffect effect = arrow.effect();
        if (variables == null
                && !(effect.updates().isEmpty() && (effect.guards().isEmpty() || effect.readsEvent()))) {
            throw where.error(
                    "there is a guard or an update, and the machine has no variables",
                    "Pass their first value to super(...).");
        }
        String guard = arrow.guards().stream()
                .map(name -> name.isBlank() ? "guard " + number : name)
                .distinct()
                .collect(Collectors.joining(" and "));
        String output = String.join(", ", arrow.outputs());
        return new StateTransition(
                each.from().ordinal(),
                event,
                new TransitionGuard(guard, !guard.isEmpty(), false, ""),
                Objects.requireNonNullElse(each.to(), each.from()).ordinal(),
                output,
                output,
                arrow.outputs(),
                each.to() == null ? List.of() : List.of(each.from().name()),
                0,
                effect.at(where));
    }
}
