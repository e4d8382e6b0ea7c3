package org.coverwright.internal.technique.scenario.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.scenario.UseCase;
import org.coverwright.internal.technique.scenario.format.UseCaseLines.NumberedLine;
import org.coverwright.internal.technique.scenario.format.UseCaseLines.TextSection;
import org.coverwright.internal.util.DisplayText;

/** Reads a use case: a numbered main flow, extensions that resume, succeed or fail, and variations. */
public final class UseCaseParser {
    private static final Pattern GUARD = Pattern.compile(" *+\\[(.*)](?!\\()");
    private static final Pattern REPETITION =
            Pattern.compile("(?i)\\brepeats? steps \\d|\\bsteps \\d[^.]{0,30} repeat");
    private static final Pattern BARE_END = Pattern.compile("(?i)\\b(?:use case|scenario|flow) (?:ends|terminates)\\b");

    private final UseCaseLines numberedLines;
    private final List<UseCase.FlowStep> main = new ArrayList<>();
    private final Map<String, List<NumberedLine>> extensionLines = new LinkedHashMap<>();
    private final Map<String, List<UseCase.FlowStep>> stepsOf = new HashMap<>();
    private final Set<String> stepIds = new LinkedHashSet<>();
    private final List<String> warnings;

    private UseCaseParser(UseCaseLines numberedLines) {
        this.numberedLines = numberedLines;
        this.warnings = new ArrayList<>(numberedLines.warnings());
    }

    public static UseCase read(ModelSource source) {
        var parser = new UseCaseParser(new UseCaseLines(source));
        parser.readMain(source.place());
        parser.groupExtensions();
        parser.extensionLines.forEach(parser::readSteps);
        return new UseCase(
                source.place(),
                parser.main,
                parser.extensionLines.values().stream().map(parser::extension).toList(),
                parser.variations(),
                parser.warnings,
                parser.numberedLines.unread());
    }

    private void readMain(ModelLocation place) {
        List<NumberedLine> lines = numberedLines.in(TextSection.MAIN);
        if (lines.isEmpty()) {
            throw place.error("the use case has no main flow", "Write its steps as 1. and 2. and so on.");
        }
        for (NumberedLine line : lines) {
            requireNumber(line, line.id(), String.valueOf(main.size() + 1));
            boolean last = main.size() == lines.size() - 1;
            List<ExtensionEndingWords> exits = ExtensionEndingWords.in(line.text(), false).stream()
                    .filter(words -> !(last && words.ending().kind() == UseCase.FlowEnding.EndingKind.SUCCESS))
                    .toList();
            if (exits.stream().anyMatch(ExtensionEndingWords::endsLine)) {
                throw line.place()
                        .error(
                                "step " + line.id() + " leaves the main flow: " + DisplayText.quote(line.text()),
                                "Move that into an extension, such as " + line.id() + "a.");
            }
            warnOfDetour(line, exits);
            main.add(new UseCase.FlowStep(line.id(), ExtensionEndingWords.tidied(line.text())));
            stepIds.add(line.id());
        }
    }

    private void warnOfDetour(NumberedLine line, List<ExtensionEndingWords> exits) {
        if (!exits.isEmpty() || REPETITION.matcher(line.text()).find()) {
            warnings.add(line.place() + ": " + line.id()
                    + " speaks of repeating steps or leaving its flow, and no scenario does so."
                    + " To cover that, make it an extension.");
        }
    }

    private static void requireNumber(NumberedLine line, String id, String expected) {
        if (!id.equals(expected)) {
            throw line.place()
                    .error(
                            "step " + id + " stands where step " + expected + " should",
                            "Number the steps in order, and keep one use case in a text.");
        }
    }

    private void groupExtensions() {
        String open = "";
        for (NumberedLine line : numberedLines.in(TextSection.EXTENSIONS)) {
            if (Character.isLetter(line.id().charAt(line.id().length() - 1))) {
                open = line.id();
                if (extensionLines.put(open, new ArrayList<>(List.of(line))) != null) {
                    throw line.place().error("there are two extensions " + open, "Give this one the next letter.");
                }
                continue;
            }
            // An extension's steps may be numbered from 1 again, without the extension's id in front.
            String id = line.id().matches("\\d++") ? open + line.id() : line.id();
            String owner = id.replaceFirst("\\d++$", "");
            List<NumberedLine> lines = extensionLines.get(owner);
            if (lines == null) {
                throw line.place()
                        .error(
                                "step " + id + " is in no extension",
                                "Begin one above it, with a line such as: 2a. Wrong PIN:");
            }
            requireNumber(line, id, owner + lines.size());
            lines.add(new NumberedLine(line.section(), id, line.text(), line.place()));
        }
    }

    private void readSteps(String extension, List<NumberedLine> lines) {
        var steps = new ArrayList<UseCase.FlowStep>();
        for (int i = 0; i < lines.size(); i++) {
            NumberedLine line = lines.get(i);
            boolean last = i == lines.size() - 1;
            List<ExtensionEndingWords> exits = last ? List.of() : ExtensionEndingWords.in(line.text(), i == 0);
            if (exits.stream().anyMatch(ExtensionEndingWords::endsLine)) {
                throw line.place()
                        .error(
                                DisplayText.quote(line.text()) + " ends extension " + extension
                                        + ", and more steps follow",
                                "End it in its last step, or make this an extension of its own.");
            }
            warnOfDetour(line, exits);
            String text = last ? endingOf(lines).rest() : line.text();
            if (i > 0 && (!last || !text.isEmpty())) {
                steps.add(new UseCase.FlowStep(line.id(), ExtensionEndingWords.tidied(text)));
                stepIds.add(line.id());
            }
        }
        stepsOf.put(extension, steps);
    }

    private static ExtensionEndingWords endingOf(List<NumberedLine> lines) {
        String extension = "extension " + lines.get(0).id();
        NumberedLine last = lines.get(lines.size() - 1);
        List<ExtensionEndingWords> endings = ExtensionEndingWords.in(last.text(), lines.size() == 1);
        if (endings.isEmpty() && BARE_END.matcher(last.text()).find()) {
            throw last.place()
                    .error(
                            extension + " ends the use case, and does not say whether its goal is met",
                            "Write 'the use case ends in success' or 'the use case ends in failure'.");
        } else if (endings.isEmpty()) {
            throw last.place()
                    .error(
                            extension + " does not say how it ends",
                            "In its last line, name one step of this use case, as in 'resume at step 2', or write"
                                    + " 'continue with the next step', 'ends in success' or 'ends in failure'.");
        } else if (endings.stream()
                .anyMatch(each -> !each.ending().equals(endings.get(0).ending()))) {
            throw last.place()
                    .error(
                            extension + " ends in more than one way: " + DisplayText.quote(last.text()),
                            "Give each ending an extension of its own.");
        }
        return endings.get(endings.size() - 1);
    }

    private UseCase.FlowExtension extension(List<NumberedLine> lines) {
        NumberedLine head = lines.get(0);
        NumberedLine last = lines.get(lines.size() - 1);
        ExtensionEndingWords words = endingOf(lines);
        String resumed = words.ending().step();
        String flow = resumed.replaceFirst("\\d++$", "");
        boolean around = flow.isEmpty() || head.id().matches(Pattern.quote(flow) + "\\d.*");
        if (!resumed.isEmpty() && !(stepIds.contains(resumed) && around)) {
            throw last.place()
                    .error(
                            "extension " + head.id() + " resumes at step " + resumed
                                    + ", which is in no flow around it",
                            "Resume at a step from 1 to " + main.size()
                                    + ", or at one of the extension that this one extends.");
        }
        String text = lines.size() == 1 ? words.rest() : head.text();
        Matcher guard = GUARD.matcher(text);
        return new UseCase.FlowExtension(
                head.id(),
                ExtensionEndingWords.tidied(guard.replaceFirst("")).strip(),
                guard.reset().find() ? guard.group(1).strip() : "",
                anchors(head),
                stepsOf.getOrDefault(head.id(), List.of()),
                words.ending(),
                head.place());
    }

    private List<String> anchors(NumberedLine head) {
        String at = head.id().substring(0, head.id().length() - 1);
        if (at.equals("*")) {
            return main.stream().map(UseCase.FlowStep::id).toList();
        } else if (!at.matches("\\d++-\\d++")) {
            return List.of(requireStep(at, head));
        }
        int first = Integer.parseInt(requireStep(at.substring(0, at.indexOf('-')), head));
        int last = Integer.parseInt(requireStep(at.substring(at.indexOf('-') + 1), head));
        if (first > last) {
            throw head.place().error("the steps " + at + " run backward", "Write the earlier step first.");
        }
        return main.subList(first - 1, last).stream().map(UseCase.FlowStep::id).toList();
    }

    private String requireStep(String id, NumberedLine line) {
        if (!stepIds.contains(id)) {
            throw line.place()
                    .error(
                            line.id() + " belongs to step " + id + ", and there is none",
                            "Use one of: " + DisplayText.list(stepIds) + ".");
        }
        return id;
    }

    private Map<String, List<String>> variations() {
        var variations = new LinkedHashMap<String, List<String>>();
        var places = new HashMap<String, ModelLocation>();
        for (NumberedLine line : numberedLines.in(TextSection.VARIATIONS)) {
            String step = requireStep(line.id().replaceFirst("[a-z]$", ""), line);
            List<String> options = variations.computeIfAbsent(step, key -> new ArrayList<>());
            places.put(step, line.place());
            for (String option :
                    step.equals(line.id()) ? split(line.text()) : List.of(ExtensionEndingWords.tidied(line.text()))) {
                if (option.isEmpty() || options.contains(option)) {
                    throw line.place()
                            .error(
                                    "the variation " + DisplayText.quote(option) + " is empty or given twice",
                                    "Remove or reword it.");
                }
                options.add(option);
            }
        }
        variations.forEach((step, options) -> {
            if (options.size() < 2) {
                throw requireNonNull(places.get(step))
                        .error(
                                "step " + step + " has fewer than two variations",
                                "Name every way of doing it, the usual one too: " + step + ". by card | in cash");
            }
        });
        return variations;
    }

    private static List<String> split(String text) {
        String separator = text.contains("|") ? "\\|" : text.contains(";") ? ";" : ",? or |, ";
        return Pattern.compile(separator)
                .splitAsStream(text)
                .map(option -> ExtensionEndingWords.tidied(option).strip())
                .filter(option -> !option.isEmpty())
                .toList();
    }
}
