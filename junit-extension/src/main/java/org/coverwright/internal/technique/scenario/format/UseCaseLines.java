package org.coverwright.internal.technique.scenario.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.text.MarkdownPage;
import org.coverwright.internal.util.DisplayText;

/** A use case's numbered lines, each with its section, and joined with the lines that it wraps onto. */
final class UseCaseLines {
    private static final int MOST_ENTRIES = 500;
    private static final int LONGEST_ENTRY = 5_000;
    private static final Pattern NUMBERED = Pattern.compile(
            "(?i)(?:step )?((?:\\*(?=\\.?[a-z]\\b|[a-z]\\d)|\\d{1,4}(?:[-\u2013]\\d{1,4})?)(?:\\.?[a-z](?![a-z])(?:\\.?\\d{1,4})?)*+)"
                    + "(?:([.):])(?!\\d)\\s*+|\\s++|$)(.*)");
    private static final Pattern NAMED_FLOW = Pattern.compile("\\p{Lu}{1,3}-?\\d{1,3}(?:[.:)]| [-\u2013]) .*");
    private static final Pattern REMARK = Pattern.compile("(?i)notes?: *+\\S.*");
    private static final Pattern BULLET = Pattern.compile("[-+*\u2022] ++");
    private static final Pattern FIELD = Pattern.compile(
            "(?i)(?:use case|title|goal|scope|level|(?:\\w++ )?actors?|stakeholders|(?:pre|post)-?conditions?|trigger|frequency"
                    + "|priority|open issues|(?:\\w++ )?(?:guarantees?|requirements)|notes?)\\b[^:]{0,30}:.*");

    private final List<NumberedLine> entries = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> unread = new ArrayList<>();
    private final boolean hasMainHeading;
    private TextSection section;
    private boolean wrapping;
    private boolean inField;
    private int onesInARow;

    enum TextSection {
        MAIN("(?:(?:main|basic|normal|primary)(?: success)? (?:flow|scenario|path|course)(?: of events)?|steps)"),
        EXTENSIONS(
                "(?:extensions?|exceptions?|alternatives|(?:alternat(?:iv)?e|exception|error) (?:flow|path|course|scenario)s?)"),
        VARIATIONS("(?:sub-?|technology (?:and|&) data )?variations?(?: list)?"),
        OTHER("(?!)");

        private final String heading;

        TextSection(String words) {
            this.heading = "(?i)(?:#++ *+)?" + words + " *+(?:\\([^()]*+\\))? *+:?";
        }

        static Optional<TextSection> headedBy(String line) {
            return Arrays.stream(values())
                    .filter(each -> line.matches(each.heading))
                    .findFirst();
        }
    }

    /** @param id in lower case and without dots: {@code 2}, {@code 2a}, {@code 2a1}, {@code 2-4a}, {@code *a} */
    record NumberedLine(TextSection section, String id, String text, ModelLocation place) {}

    UseCaseLines(ModelSource source) {
        List<String> lines = new MarkdownPage(source.text())
                .shownLines().stream()
                        .map(line -> line.replaceAll("[\\h\\v]", " ")
                                .replace("\\*", "*")
                                .replaceAll("\\*\\*(?!\\*)|__|`", "")
                                .strip())
                        .toList();
        this.hasMainHeading =
                lines.stream().anyMatch(line -> TextSection.headedBy(line).equals(Optional.of(TextSection.MAIN)));
        this.section = hasMainHeading ? TextSection.OTHER : TextSection.MAIN;
        for (int i = 0; i < lines.size(); i++) {
            read(lines.get(i), source.place().line(i + 1));
        }
    }

    private void read(String line, ModelLocation place) {
        Optional<TextSection> headed = TextSection.headedBy(line);
        Matcher bullet = BULLET.matcher(line);
        boolean listed = bullet.lookingAt();
        String text = listed ? line.substring(bullet.end()) : line.replaceFirst("^#++ *+", "");
        requireShort(text, place);
        Matcher numbered = NUMBERED.matcher(text);
        if (headed.isPresent()) {
            section = headed.get();
            onesInARow = 0;
            wrapping = false;
        } else if (line.matches("[-=_*]*+") || REMARK.matcher(text).matches()) {
            wrapping = false;
        } else if (numbered.matches()
                && (numbered.group(2) != null || !numbered.group(1).matches("[\\d-]++"))) {
            add(
                    numbered.group(1).toLowerCase(Locale.ROOT).replace(".", "").replace('\u2013', '-'),
                    numbered.group(3),
                    place);
        } else if (section == TextSection.EXTENSIONS && NAMED_FLOW.matcher(text).matches()) {
            throw place.error(
                    DisplayText.quote(DisplayText.cap(text, 60)) + " is not numbered by the step that it extends",
                    "Number it as 2a. if it comes at step 2, or as *a. if it can come at any.");
        } else if (line.startsWith("#") || FIELD.matcher(text).matches() || line.matches("\\p{Lu}[\\p{L} ]{0,40}:")) {
            section = entries.isEmpty() && !hasMainHeading ? TextSection.MAIN : TextSection.OTHER;
            inField = FIELD.matcher(text + ":").matches();
            wrapping = false;
        } else if (section != TextSection.OTHER && !entries.isEmpty()) {
            unnumbered(text, listed, place);
        }
    }

    private void add(String id, String text, ModelLocation place) {
        // A lettered number, such as 2a, marks an extension under whatever heading it stands.
        boolean lettered = !id.matches("\\d++");
        wrapping = section != TextSection.OTHER || (lettered && !entries.isEmpty());
        if (wrapping) {
            section = lettered && section != TextSection.VARIATIONS ? TextSection.EXTENSIONS : section;
            // Markdown numbers a list by itself when all its items are written as 1.
            onesInARow = id.equals("1") && section != TextSection.VARIATIONS ? onesInARow + 1 : 0;
            entries.add(
                    new NumberedLine(section, onesInARow > 1 ? String.valueOf(onesInARow) : id, text.strip(), place));
        } else if (!entries.isEmpty()) {
            passOver(id + ". " + text, place);
            if (!inField) {
                unread.add(place + ": " + DisplayText.cap(id + ". " + text, 60));
            }
        }
        if (entries.size() > MOST_ENTRIES) {
            throw place.error("there are more than " + MOST_ENTRIES + " numbered lines", "Split the use case.");
        }
    }

    private void unnumbered(String text, boolean listed, ModelLocation place) {
        NumberedLine last = entries.get(entries.size() - 1);
        boolean option = listed && section == TextSection.VARIATIONS && last.section() == section;
        if (!option && (listed || (wrapping && text.matches("\\d.*")))) {
            throw place.error(
                    DisplayText.quote(text) + " looks like a step, and has no number",
                    "Begin it with one such as 3. or 3a. or 3a1., or join it to the line above.");
        } else if (option || wrapping || ends(last, text)) {
            String before = option && !last.text().contains("|") && last.text().endsWith(":") ? "" : last.text();
            String joined = before + (option ? " | " : " ") + text;
            requireShort(joined, place);
            entries.set(entries.size() - 1, new NumberedLine(last.section(), last.id(), joined.strip(), last.place()));
        } else {
            passOver(text, place);
        }
    }

    /** Whether a separate paragraph says how the extension above it ends. */
    private boolean ends(NumberedLine last, String text) {
        return section == TextSection.EXTENSIONS
                && last.section() == section
                && !ExtensionEndingWords.in(text, false).isEmpty();
    }

    private static void requireShort(String text, ModelLocation place) {
        if (text.length() > LONGEST_ENTRY) {
            throw place.error(
                    "the text is longer than " + DisplayText.count(LONGEST_ENTRY) + " characters", "Split it.");
        }
    }

    private void passOver(String text, ModelLocation place) {
        warnings.add(
                place + ": " + DisplayText.quote(DisplayText.cap(text, 60)) + " is in no flow, and is not covered.");
    }

    List<NumberedLine> in(TextSection wanted) {
        return entries.stream().filter(entry -> entry.section() == wanted).toList();
    }

    List<String> warnings() {
        return warnings;
    }

    List<String> unread() {
        return unread;
    }
}
