package org.coverwright.internal.technique.state.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.technique.state.chart.StateChart.ChartAction;
import org.coverwright.internal.technique.state.format.DoubtfulReadings.ReadingDoubt;
import org.coverwright.internal.util.DisplayText;

/** Sorts the lines of text inside a state's box into actions, internal transitions and mere descriptions. */
final class StateDescriptions {
    private static final Pattern STATE_ACTION = Pattern.compile(
            "(?i)(?:(?:on[ _-]?)?(entry|enter|exit|leave|do|during|output|internal)(?: actions?)?(?:\\(\\))?\\s*+[/:]|/)(.*)");
    /** An event, perhaps a guard, a slash and an action. */
    private static final Pattern LIKE_A_LABEL = Pattern.compile("((?:[^/\\[(]|\\([^()]*+\\))++)(\\[.*]\\s*+)?/(.+)");

    private static final Pattern CAPITALISED = Pattern.compile("\\p{Lu}\\p{Ll}++");

    private final ChartDraft draft;
    private final DoubtfulReadings doubts;
    private final List<Runnable> undecided = new ArrayList<>();
    private Set<String> arrowEvents = Set.of();

    StateDescriptions(ChartDraft draft, DoubtfulReadings doubts) {
        this.draft = draft;
        this.doubts = doubts;
    }

    void read(int node, String description, ModelLocation place) {
        for (String line : LabelMarkup.linesOf(description)) {
            Matcher action = STATE_ACTION.matcher(line);
            Matcher label = LIKE_A_LABEL.matcher(line);
            if (action.matches()) {
                action(
                        node,
                        Objects.requireNonNullElse(action.group(1), "do"),
                        action.group(2).strip(),
                        place);
            } else if (label.matches() && !line.startsWith("\"") && !line.contains("://")) {
                int position = draft.reserveLink();
                undecided.add(() -> {
                    if (isTransition(label, place)) {
                        internal(position, node, line, place);
                    }
                });
            }
        }
    }

    /** Decides on the lines that look like transitions, now that the events of all arrows are known. */
    void finish() {
        if (!undecided.isEmpty()) {
            arrowEvents = draft.foldedEvents();
            undecided.forEach(Runnable::run);
        }
    }

    private void action(int node, String keyword, String text, ModelLocation place) {
        var action = new ChartAction(text, place);
        switch (keyword.toLowerCase(Locale.ROOT)) {
            case "internal" -> internal(draft.reserveLink(), node, text, place);
            case "entry", "enter" -> draft.node(node).entry.add(action);
            case "exit", "leave" -> draft.node(node).exit.add(action);
            default -> draft.node(node).during.add(action);
        }
    }

    private boolean isTransition(Matcher label, ModelLocation place) {
        String event = label.group(1).strip();
        String action = label.group(3).strip();
        boolean spaced = label.group(3).startsWith(" ");
        boolean oneWord = !event.replaceFirst("\\(.*\\)", "").contains(" ");
        if (label.group(2) != null
                || action.equals("defer")
                || ((spaced || oneWord) && TransitionLabel.CODE.matcher(action).find())
                || (spaced && (event.endsWith(")") ? oneWord : arrowEvents.contains(NameMatcher.fold(event))))) {
            return true;
        }
        // Prose begins with a capital, as in "Read / write access".
        boolean capitalised = CAPITALISED.matcher(event).matches();
        boolean wordy = action.contains(" ");
        boolean transition = spaced
                && oneWord
                && !(capitalised && (wordy || CAPITALISED.matcher(action).matches()));
        if (!transition || capitalised || wordy) {
            doubts.add(transition ? ReadingDoubt.INTERNAL : ReadingDoubt.DESCRIPTION, label.group(), place);
        }
        return transition;
    }

    private void internal(int position, int node, String text, ModelLocation place) {
        TransitionLabel label = TransitionLabel.parseInternal(text, place, doubts);
        if (label.action().equals("defer")) {
            throw place.error(
                    "deferred events are not supported: " + DisplayText.quote(text), "Keep the event in a variable.");
        }
        draft.link(position, new ChartDraft.ArrowDraft(node, node, text, label, true, place));
    }
}
