package org.coverwright.internal.technique.state.format;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.model.text.ListSplitter;
import org.coverwright.internal.technique.state.format.DoubtfulReadings.ReadingDoubt;
import org.coverwright.internal.util.DisplayText;

/** UML's {@code event [guard] / action}. Each part may be empty, and the first may list several events. */
record TransitionLabel(String triggers, String guard, String action) {
    /** A call or an assignment, which prose does not look like. */
    static final Pattern CODE =
            Pattern.compile("[\\p{L}\\p{N}_]\\((?!s\\))|=|\\+\\+|(?<=[\\p{L}\\p{N}])--(?![\\p{L}>])|^--\\p{L}");

    private static final Pattern SPACES = Pattern.compile(" {2,}+");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]++\"");
    private static final Pattern GUARD_END = Pattern.compile("]\\s*+(?:/|$)");
    private static final Pattern LATE_GUARD = Pattern.compile("[^=\\s] ++\\[[^\\[\\]]++]$");
    private static final Pattern BRACKETED = Pattern.compile("\\[([^\\[\\]]*+)]");
    private static final Pattern INDEX = Pattern.compile("\\[(?:\\d*+|([ijkn]))]");
    private static final Pattern PATH = Pattern.compile("/[\\w{}:./-]*+(?:\\?\\S*+)?(?= |$)");
    private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d),(?=\\d{3}(?!\\d))");
    // Stands for a comma that separates no events. No label holds it, because a label is one line.
    private static final String KEPT_COMMA = "\n";

    static TransitionLabel parse(String text, ModelLocation place, DoubtfulReadings doubts) {
        return parse(text, place, doubts, false);
    }

    /** For a text that is known to be a transition of UML's form, so that its first slash begins the action. */
    static TransitionLabel parseInternal(String text, ModelLocation place, DoubtfulReadings doubts) {
        return parse(text, place, doubts, true);
    }

    private static TransitionLabel parse(String text, ModelLocation place, DoubtfulReadings doubts, boolean anySlash) {
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '"' && (i == 0 || text.charAt(i - 1) == ' ' || text.charAt(i - 1) == ',')) {
                i = Math.max(i, text.indexOf('"', i + 1));
            } else if (next == '(' || next == ')') {
                depth = Math.max(0, depth + (next == '(' ? 1 : -1));
            } else if (depth == 0 && next == '/') {
                if (anySlash || beginsAction(text, i)) {
                    return withAction(text, i, place);
                }
                doubts.add(ReadingDoubt.SLASH, text, place);
            } else if (depth == 0 && next == '[') {
                Matcher index = INDEX.matcher(text).region(i, text.length());
                Matcher bracketed = BRACKETED.matcher(text).region(i, text.length());
                if (i > 0 && text.charAt(i - 1) != ' ' && index.lookingAt()) {
                    if (index.group(1) != null) {
                        doubts.add(ReadingDoubt.BRACKETS, text, place);
                    }
                } else if (!bracketed.lookingAt()
                        || GUARD_END
                                .matcher(text)
                                .region(bracketed.end() - 1, text.length())
                                .lookingAt()) {
                    return withGuard(text, i, place);
                } else if (i == 0 && !text.substring(bracketed.end()).contains("[")) {
                    doubts.add(ReadingDoubt.LEADING_GUARD, text, place);
                    TransitionLabel rest = parse(text.substring(bracketed.end()).strip(), place, doubts, anySlash);
                    return new TransitionLabel(rest.triggers, bracketed.group(1).strip(), rest.action);
                } else if (text.substring(bracketed.end()).matches(" *+(?:&&|\\|\\||\\[|,|and \\[|or \\[).*")) {
                    return withGuard(text, i, place);
                } else {
                    doubts.add(ReadingDoubt.BRACKETS, text, place);
                    i = bracketed.end() - 1;
                }
            }
        }
        return new TransitionLabel(spaced(text), "", "");
    }

    /** A slash with no space after it is part of a name, as in ACK/NACK or POST /pay, unless code stands beside it. */
    private static boolean beginsAction(String text, int slash) {
        if (slash == 0
                || slash + 1 == text.length()
                || text.charAt(slash + 1) == ' '
                || text.charAt(slash - 1) == ')') {
            return true;
        }
        Matcher path = PATH.matcher(text).region(slash, text.length());
        if (path.lookingAt() && path.group().contains("?")) {
            return false;
        }
        // Only as far as a guard or a later slash, which may be the one that begins the action.
        return CODE.matcher(text.substring(slash + 1).split("/| \\[", 2)[0]).find();
    }

    private static TransitionLabel withAction(String text, int slash, ModelLocation place) {
        String event = spaced(text.substring(0, slash));
        String action = text.substring(slash + 1).strip();
        Matcher onlyGuard = BRACKETED.matcher(action);
        if (onlyGuard.matches()) {
            return new TransitionLabel(event, onlyGuard.group(1).strip(), "");
        } else if (LATE_GUARD.matcher(action).find()) {
            throw place.error(
                    "the guard in " + DisplayText.quote(text) + " comes after the action",
                    "Write event [guard] / action. If it is no guard, put it in parentheses.");
        }
        return new TransitionLabel(event, "", action);
    }

    private static TransitionLabel withGuard(String text, int bracket, ModelLocation place) {
        Matcher end = GUARD_END.matcher(text);
        if (!end.find(bracket)) {
            throw place.error(
                    "the guard in " + DisplayText.quote(text) + " does not end before the action or the line's end",
                    "Write event [guard] / action.");
        }
        return new TransitionLabel(
                spaced(text.substring(0, bracket)),
                text.substring(bracket + 1, end.start()).strip(),
                text.substring(end.end()).strip());
    }

    private static String spaced(String text) {
        return text.contains("  ") ? SPACES.matcher(text.strip()).replaceAll(" ") : text.strip();
    }

    private static String unquoted(String event) {
        return event.startsWith("\"") && QUOTED.matcher(event).matches()
                ? event.substring(1, event.length() - 1)
                : event;
    }

    /** The events, or one empty event if the arrow has none. A comma may be the event itself, or part of a number. */
    List<String> events() {
        if (!triggers.contains(",")) {
            return List.of(unquoted(triggers));
        }
        List<String> listed = ListSplitter.split(THOUSANDS.matcher(triggers).replaceAll(KEPT_COMMA), ",");
        return (listed.size() < 2 || triggers.contains("','") ? List.of(triggers) : listed)
                .stream().map(event -> unquoted(event.replace(KEPT_COMMA, ","))).toList();
    }

    /** This label on a choice's branch, which has no event. Bare words are the guard, as people often omit brackets. */
    TransitionLabel asBranch() {
        String words = unquoted(triggers).replaceFirst("^if ", "");
        return new TransitionLabel("", guard.isEmpty() ? words : guard, action);
    }
}
