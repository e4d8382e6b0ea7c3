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
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.domain.ValueLabels;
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

    /** An arrow that has no target yet. Its {@code guards} are the names of its guards, which may be blank. */
    public record PartialArrow(
            int number,
            List<Enum<?>> sources,
            @Nullable Enum<?> trigger,
            List<String> guards,
            Predicate<Object> guard,
            List<UnaryOperator<Object>> updates,
            List<String> outputs) {

        String event() {
            return requireNonNull(trigger).name();
        }

        public PartialArrow on(Enum<?> event) {
            return new PartialArrow(number, sources, requireNonNull(event, "event"), guards, guard, updates, outputs);
        }

        public PartialArrow when(String name, Predicate<Object> test) {
            return new PartialArrow(
                    number,
                    sources,
                    trigger,
                    ListEdits.joined(guards, List.of(name)),
                    guard.and(test),
                    updates,
                    outputs);
        }

        public PartialArrow update(UnaryOperator<Object> update) {
            return new PartialArrow(
                    number, sources, trigger, guards, guard, ListEdits.joined(updates, List.of(update)), outputs);
        }

        public PartialArrow output(String output) {
            return new PartialArrow(
                    number, sources, trigger, guards, guard, updates, ListEdits.joined(outputs, List.of(output)));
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
        return new PartialArrow(begun++, sources, null, List.of(), values -> true, List.of(), List.of());
    }

    public void draw(PartialArrow arrow, @Nullable Enum<?> to) {
        unfinished.remove(arrow.number());
        arrow.sources().forEach(from -> drawn.add(new DrawnArrow(from, arrow, to)));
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

    /** The enum of the states, and that of the events if there is an arrow. */
    public List<Class<?>> enums() {
        return Stream.concat(
                        Stream.of(start),
                        drawn.stream()
                                .limit(1)
                                .map(each -> requireNonNull(each.arrow().trigger())))
                .<Class<?>>map(Enum::getDeclaringClass)
                .toList();
    }

    /** Makes the model. Every enum constant is in it, so that a forgotten one shows as unreachable or as invalid. */
    @SuppressWarnings("EnumOrdinal")
    public StateModel model(ModelLocation place) {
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
            int number = guardsSoFar.merge(List.of(each.from(), each.arrow().event()), 1, Integer::sum);
            StateTransition transition = transition(each, number, place);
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
                enums().stream()
                        .skip(1)
                        .flatMap(type -> Arrays.stream(type.getEnumConstants()))
                        .map(event -> ((Enum<?>) event).name())
                        .toList(),
                store);
    }

    @SuppressWarnings("EnumOrdinal")
    private StateTransition transition(DrawnArrow each, int number, ModelLocation place) {
        PartialArrow arrow = each.arrow();
        ModelLocation where = place.then(arrow.event() + " in " + each.from().name());
        if (variables == null && !(arrow.guards().isEmpty() && arrow.updates().isEmpty())) {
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
                arrow.event(),
                new TransitionGuard(guard, !guard.isEmpty(), false, ""),
                Objects.requireNonNullElse(each.to(), each.from()).ordinal(),
                output,
                output,
                arrow.outputs(),
                each.to() == null ? List.of() : List.of(each.from().name()),
                0,
                values -> fire(arrow, values, where));
    }

    private static @Nullable Object fire(PartialArrow arrow, Object before, ModelLocation place) {
        int hash = before.hashCode();
        Object after = before;
        try {
            if (!arrow.guard().test(before)) {
                return null;
            }
            for (UnaryOperator<Object> update : arrow.updates()) {
                after = requireNonNull(update.apply(after), "The update returned null");
            }
        } catch (RuntimeException e) {
            throw place.error(
                    "the guard or the update threw " + e + " for "
                            + DisplayText.quote(ValueLabels.of(before).orElse("?")),
                    "Make it work for every value that can reach it.",
                    e);
        }
        if (before.hashCode() != hash) {
            throw place.error("the update changed the value that it was given", "Return a new value instead.");
        }
        return after;
    }
}
