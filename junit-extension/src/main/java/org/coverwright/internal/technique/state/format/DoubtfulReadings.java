package org.coverwright.internal.technique.state.format;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;

/** The texts of a diagram that can be read in two ways. Each kind makes one warning: how it was read, and how to write the other. */
final class DoubtfulReadings {
    private final Map<ReadingDoubt, Map<String, ModelLocation>> found = new EnumMap<>(ReadingDoubt.class);

    enum ReadingDoubt {
        SLASH("one event", "For an event and an action, put spaces around the slash. Quotes confirm one event."),
        BRACKETS("one event", "For a guard, write event [guard], with a space. Quotes confirm one event."),
        LEADING_GUARD(
                "a guard and then an event", "Write event [guard] to confirm it, or quote the whole as one event."),
        DESCRIPTION(
                "a description",
                "For an internal transition, put 'internal:' before it. Quotes confirm a description."),
        INTERNAL(
                "an internal transition",
                "For a description, put it in quotes. 'internal:' before it confirms a transition."),
        FORK_LABEL(
                "no event, because a fork takes all its arrows at once",
                "If the arrows are alternatives, make the fork a <<choice>>."),
        PLACE(
                "a state outside the composite state that has an arrow from it, as PlantUML draws it",
                "To have it inside, as Mermaid draws it, declare it there.");

        private final String reading;
        private final String remedy;

        ReadingDoubt(String reading, String remedy) {
            this.reading = reading;
            this.remedy = remedy;
        }
    }

    void add(ReadingDoubt doubt, String text, ModelLocation place) {
        found.computeIfAbsent(doubt, key -> new LinkedHashMap<>()).putIfAbsent(DisplayText.quote(text), place);
    }

    List<String> warnings() {
        var warnings = new ArrayList<String>();
        found.forEach((doubt, texts) -> warnings.add(texts.values().iterator().next() + ": "
                + DisplayText.list(List.copyOf(texts.keySet())) + (texts.size() == 1 ? " is" : " are each")
                + " read as " + doubt.reading + ". " + doubt.remedy));
        return warnings;
    }
}
