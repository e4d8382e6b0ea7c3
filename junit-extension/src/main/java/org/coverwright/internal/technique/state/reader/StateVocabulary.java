package org.coverwright.internal.technique.state.reader;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.technique.state.chart.StateChart;
import org.coverwright.internal.util.DisplayText;

/** How a test spells a model's states, or its events: as the constants of an enum, or as they are written. */
final class StateVocabulary {
    private static final List<String> NAMES_OF_THE_END = List.of("FINAL", "END");

    private final Class<?> type;
    private final boolean inSets;
    private final NameMatcher<Enum<?>> constants;
    private final Map<String, Enum<?>> constantOf = new HashMap<>();
    private final Map<Enum<?>, String> firstSpelling = new HashMap<>();

    /** @param type an enum or String */
    StateVocabulary(Class<?> type) {
        this(type, false);
    }

    /** @param inSets whether the test takes the set of all active states */
    StateVocabulary(Class<?> type, boolean inSets) {
        this.inSets = inSets;
        this.type = type;
        this.constants = new NameMatcher<>(constants(), Enum::name);
    }

    private List<Enum<?>> constants() {
        return type.isEnum() ? List.of((Enum<?>[]) type.getEnumConstants()) : List.of();
    }

    /** Checks a name against the enum, and returns the first spelling that meant the same constant. */
    String bind(String name, ModelLocation place) {
        if (!type.isEnum()) {
            return name;
        }
        Enum<?> constant = constantOf.computeIfAbsent(name, key -> find(name, place));
        return firstSpelling.computeIfAbsent(constant, key -> name);
    }

    private Enum<?> find(String name, ModelLocation place) {
        if (name.isEmpty()) {
            throw place.error(
                    "the arrow has no event, so no constant of " + type.getSimpleName() + " stands for it",
                    "Label it, or take the events as String.");
        }
        if (name.endsWith(StateChart.END)) {
            List<String> wanted = NAMES_OF_THE_END.stream()
                    .map(end -> name.replace(StateChart.END, end).replace(' ', '_'))
                    .toList();
            return wanted.stream()
                    .flatMap(each -> constants.find(each, place).stream())
                    .findFirst()
                    .orElseThrow(() -> place.error(
                            "an event leads to [*], and no constant of " + type.getSimpleName()
                                    + " stands for that end",
                            "Lead the arrow to a named state, or add the constant " + String.join(" or ", wanted)
                                    + "."));
        }
        // Events are often drawn as calls: close() is CLOSE.
        return constants
                .find(name.replaceFirst("\\([^()]*+\\)$", ""), place)
                .orElseGet(() -> constants.require(name, "constant of " + type.getSimpleName(), place));
    }

    boolean has(String name) {
        return constants.all().stream().map(NameMatcher::fold).anyMatch(NameMatcher.fold(name)::equals);
    }

    /** The constants that no name has been bound to. */
    List<String> unused() {
        return constants().stream()
                .filter(constant -> !firstSpelling.containsKey(constant))
                .map(Enum::name)
                .toList();
    }

    Class<?> type() {
        return type;
    }

    /** What the test gets for the states that are active at once. */
    Object valueOf(List<String> active, ModelLocation place) {
        if (inSets) {
            return Collections.unmodifiableSet(
                    new LinkedHashSet<>(active.stream().map(this::valueOf).toList()));
        } else if (active.size() > 1 && type.isEnum()) {
            throw place.error(
                    DisplayText.list(active) + " are active at once, and the walk's state is one "
                            + type.getSimpleName(),
                    "Take the states as Set<" + type.getSimpleName() + ">.");
        }
        return valueOf(String.join(", ", active));
    }

    /** What the test gets for a name that was bound. */
    Object valueOf(String name) {
        return type.isEnum() ? requireNonNull(constantOf.get(name)) : name;
    }
}
