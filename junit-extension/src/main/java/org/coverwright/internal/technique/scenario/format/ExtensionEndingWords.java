package org.coverwright.internal.technique.scenario.format;

import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.technique.scenario.UseCase.FlowEnding;

/**
 * The words in a line that say where an extension leads.
 *
 * @param rest the line without these words; the whole line if they are part of a sentence or more words follow
 * @param endsLine whether no words follow them
 */
record ExtensionEndingWords(FlowEnding ending, String rest, boolean endsLine) {
    // An ending must start a clause, so that "Payment fails" and "It is tried, and fails" are read as conditions.
    private static final String SENTENCE = "(?:^|[.:;(]|->|[\u2013\u2014\u2192]| - ) *+(?:and |then ){0,2}+";
    private static final String CLAUSE = "(?:" + SENTENCE + "|(?:,| and | then ) *+(?:and |then ){0,2}+)";
    private static final String SUBJECT = "\\b(?:the |this )?(?:use case|scenario|flow) ";
    private static final String STOP = "(?=[.) ]*+$)";
    private static final String PAUSE = "(?=[.) ]*+$|\\)?[.;] | \\()";
    private static final String GO = "\\b(?:(?:resum|continu)e[sd]?|(?:rejoin|restart|repeat)s?|retry|retries|goto"
            // "Skip step 3" and "roll back step 2" lead to no step.
            + "|(?:return(?:s|ed)?|(?:jump|skip|proceed)s?|go(?:es)?|back)(?= (?:back|on|to|at|with) ))"
            + "(?: (?:back|on|to|at|with|from|in|the|main|basic|success|flow|scenario|use case)\\b){0,8}+";
    private static final String NUMBER = "(\\d{1,4}+(?:\\.?[a-z]\\.?\\d{1,4})*+)";
    private static final String ONE_STEP_HERE =
            "(?: (?:of|in) the (?:main|basic)(?: success)? (?:flow|scenario))?+(?!\\w|[-\u2013.]\\w|,? or\\b| of\\b"
                    + "|(?:,| and| to| through| -) (?:step )?\\d| in\\b[^.;,]{0,60}\\b(?:use case|UC))";
    private static final List<EndingForm> FORMS = List.of(
            new EndingForm(GO + " step " + NUMBER + ONE_STEP_HERE, FlowEnding.EndingKind.AT_STEP),
            new EndingForm(
                    CLAUSE + "(?:" + SUBJECT + "|it )?" + GO + "(?<!with) " + NUMBER + PAUSE,
                    FlowEnding.EndingKind.AT_STEP),
            new EndingForm(GO + " next step" + ONE_STEP_HERE, FlowEnding.EndingKind.NEXT_STEP),
            new EndingForm(GO + " (?:same|that|this) step" + ONE_STEP_HERE, FlowEnding.EndingKind.SAME_STEP),
            new EndingForm(CLAUSE + "(?:retry|try again)" + STOP, FlowEnding.EndingKind.SAME_STEP),
            outcome("fail", "failure", "unsuccessfully", FlowEnding.EndingKind.FAILURE),
            outcome("succeed", "success", "successfully", FlowEnding.EndingKind.SUCCESS));
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"|\u201C[^\u201C\u201D]*+\u201D|\\[[^\\[\\]]*+]");
    private static final Pattern CONDITION = Pattern.compile("[^.;:]*+:");
    private static final Pattern DENIAL =
            Pattern.compile("(?i)(?:\\bnot|cannot|n['\u2019]t|never|no longer|unable to|fails? to) (?:be )?$");
    private static final Pattern LOOSE_END = Pattern.compile(
            "(?i)(?:(?:^| )(?:and|then|the use case|use case|the flow)|[ .:;,(\u2013\u2014\u2192]|->|-)$");

    private record EndingForm(Pattern pattern, FlowEnding.EndingKind kind) {
        EndingForm(String regex, FlowEnding.EndingKind kind) {
            this(Pattern.compile(regex, Pattern.CASE_INSENSITIVE), kind);
        }
    }

    private static EndingForm outcome(String verb, String noun, String adverb, FlowEnding.EndingKind kind) {
        String ends = "(?:ends?|terminates?) (?:(?:in|with) (?:an? )?" + noun + "|" + adverb + ")\\b";
        return new EndingForm(
                String.join(
                        "|",
                        SUBJECT + "(?:" + ends + "|" + verb + "s\\b(?! to\\b))",
                        CLAUSE + "(?:(?:it )?" + ends + "|" + verb + "(?:" + PAUSE + "|(?=,| with )))",
                        SENTENCE + "(?:" + verb + "s" + PAUSE + "|" + noun + STOP + ")"),
                kind);
    }

    /**
     * The endings that a line states, in order.
     *
     * @param heading whether the line begins an extension, so that its words up to a colon are the condition
     */
    static List<ExtensionEndingWords> in(String line, boolean heading) {
        String plain = QUOTED.matcher(line).replaceAll(quoted -> "_".repeat(quoted.end() - quoted.start()));
        Matcher condition = CONDITION.matcher(plain);
        int first = heading && condition.lookingAt() ? condition.end() - 1 : 0;
        var found = new TreeMap<Integer, ExtensionEndingWords>();
        for (EndingForm form : FORMS) {
            for (Matcher words = form.pattern().matcher(plain).region(first, plain.length()); words.find(); ) {
                int start = words.start();
                if (!DENIAL.matcher(plain)
                        .region(Math.max(0, start - 16), start)
                        .find()) {
                    found.putIfAbsent(words.end(), of(line, words, form.kind()));
                }
            }
        }
        return List.copyOf(found.values());
    }

    private static ExtensionEndingWords of(String line, Matcher words, FlowEnding.EndingKind kind) {
        String step = words.groupCount() == 0
                ? ""
                : words.group(1).toLowerCase(Locale.ROOT).replace(".", "");
        String before = line.substring(0, words.start());
        String rest = tidied(before);
        boolean endsLine = line.substring(words.end()).matches("[.) ]*+");
        // "The customer returns to step 3" has no words of its own before the ending.
        boolean wholeSentence =
                !rest.isEmpty() && rest.equals(before.strip()) && Character.isLetter(line.charAt(words.start()));
        return new ExtensionEndingWords(new FlowEnding(kind, step), wholeSentence || !endsLine ? line : rest, endsLine);
    }

    static String tidied(String text) {
        String rest = text;
        for (Matcher end = LOOSE_END.matcher(rest);
                end.find(Math.max(0, rest.length() - 16));
                end = LOOSE_END.matcher(rest)) {
            rest = rest.substring(0, end.start());
        }
        return rest;
    }
}
