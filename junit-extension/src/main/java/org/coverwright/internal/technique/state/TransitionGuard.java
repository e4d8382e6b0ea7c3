package org.coverwright.internal.technique.state;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What must hold for a transition to fire.
 *
 * @param text as the user wrote it, or empty
 * @param computed whether part of the guard is computed from the variables
 * @param labelled whether part of the guard is only words, which the test must make true
 * @param refusable the words that must hold for the event to be taken at all, or empty. A choice's guards are not among
 *     them, since they only select a branch.
 */
public record TransitionGuard(String text, boolean computed, boolean labelled, String refusable) {
    public static final TransitionGuard NONE = new TransitionGuard("", false, false, "");

    private static final Pattern LOOSER_THAN_AND = Pattern.compile("(?i)\\b(?:or|implies)\\b|\\|");
    private static final Pattern NEGATION = Pattern.compile("not \\([^()]*\\)");

    /** The text of several guards that must all hold, with parentheses where "and" would bind to only a part of one. */
    public static String allOf(List<String> guards) {
        return guards.stream()
                .map(guard -> guards.size() > 1
                                && LOOSER_THAN_AND.matcher(guard).find()
                                && !NEGATION.matcher(guard).matches()
                        ? "(" + guard + ")"
                        : guard)
                .collect(Collectors.joining(" and "));
    }

    /** The words that tell a test to make a guard false. */
    public static String negated(String words) {
        return words.contains(" ") || words.contains("|") || words.contains("&")
                ? "not (" + words + ")"
                : "not " + words;
    }

    /** Whether the event is taken whatever the variables are and whatever the test does. */
    boolean neverRefuses() {
        return !computed && refusable.isEmpty();
    }
}
