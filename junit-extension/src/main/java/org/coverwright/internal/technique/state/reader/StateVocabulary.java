package org.coverwright.internal.technique.state.reader;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.state.chart.StateChart;
import org.coverwright.internal.technique.state.event.EventType;
import org.coverwright.internal.util.DisplayText;

/** How a test spells a model's states, or its events: as the constants of an enum, as records, or as they are written. */
final class StateVocabulary {
    private static final List<String> NAMES_OF_THE_END = List.of("FINAL", "END");

    private final Class<?> type;
    private final boolean inSets;
    // Constants, and the classes of records.
    private final List<Object> members;
    private final NameMatcher<Object> constants;
    private final Map<String, Object> constantOf = new HashMap<>();
    private final Map<Object, String> firstSpelling = new HashMap<>();

    /** @param type an enum, a sealed type, a record or String */
    StateVocabulary(Class<?> type) {
        this(type, false);
    }

    /** @param inSets whether the test takes the set of all active states */
    StateVocabulary(Class<?> type, boolean inSets) {
        this.inSets = inSets;
        this.type = type;
        var place = new ModelLocation(type.getSimpleName());
        this.members = type == String.class ? List.of() : EventRecords.of(type, place);
        this.constants = new NameMatcher<>(members, EventRecords::nameOf);
        if (members.stream().map(EventRecords::nameOf).distinct().count() < members.size()) {
            throw place.error("two of its events have one name", "Rename one.");
        }
    }

    List<Object> members() {
        return members;
    }

    /** Whether these are events, some of which may be records. */
    boolean carriesData() {
        return type != String.class && !type.isEnum();
    }

    /** What a member is called in messages. */
    String noun() {
        return carriesData() ? "subtype" : "constant";
    }

    /** Each event's type by its first spelling, once all are bound. Empty if the events are only names. */
    Map<String, EventType> eventTypes(TestMethod method) {
        var types = new LinkedHashMap<String, EventType>();
        for (Object member : carriesData() ? members : List.of()) {
            String name = requireNonNull(firstSpelling.get(member));
            types.put(name, EventRecords.typeOf(name, member, method));
        }
        return types;
    }

    /** Checks a name against the members, and returns the first spelling that meant the same one. */
    String bind(String name, ModelLocation place) {
        if (type == String.class) {
            return name;
        }
        Object constant = constantOf.computeIfAbsent(name, key -> find(name, place));
        String spelling = carriesData() ? withoutComponents(name, place) : name;
        return firstSpelling.computeIfAbsent(constant, key -> spelling);
    }

    /** The data is shown after the name in every step, so {@code pay(amount)} is just {@code pay}. */
    private static String withoutComponents(String name, ModelLocation place) {
        int open = name.endsWith(")") ? name.lastIndexOf('(') : -1;
        if (open >= 0 && !name.substring(open).matches("\\((?:\\s*+\\p{L}[\\p{L}\\p{N}_:\\s]*+,?)*+\\s*+\\)")) {
            throw place.error(
                    "the event " + DisplayText.quote(name) + " has more than names in its parentheses",
                    "Put a guard in brackets: event(name) [guard].");
        }
        return open < 0 ? name : name.substring(0, open).strip();
    }

    private Object find(String name, ModelLocation place) {
        if (name.isEmpty()) {
            throw place.error(
                    "the arrow has no event, so no " + noun() + " of " + type.getSimpleName() + " stands for it",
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
                .orElseGet(() -> constants.require(name, noun() + " of " + type.getSimpleName(), place));
    }

    boolean has(String name) {
        return constants.all().stream().map(NameMatcher::fold).anyMatch(NameMatcher.fold(name)::equals);
    }

    /** The constants that no name has been bound to. */
    List<String> unused() {
        return members.stream()
                .filter(constant -> !firstSpelling.containsKey(constant))
                .map(EventRecords::nameOf)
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
