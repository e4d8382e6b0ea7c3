package org.coverwright.internal.technique.state.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.util.DisplayText;

/** A diagram's lines without its comments, notes, styling and layout. */
final class DiagramStatements {
    private static final Pattern FRAME = Pattern.compile("stateDiagram(?:-v2)?\\b;?|@startuml\\b.*");
    private static final Pattern PASSED_OVER = Pattern.compile(
            "(?i)@enduml|(?:left to right|top to bottom) direction|acc(?:Title|Descr)\\s*+:.*|!(?:pragma|theme|define|undef|\\$).*"
                    + "|(?:direction|classDef|class|style|click|hide|show|scale|skinparam|skin|title|caption|header|footer"
                    + "|mainframe|note|url|set)\\s++(?![-:<]).*|(?:left|right|center) (?:header|footer) .*");
    // Only these skipped lines may hold an arrow. "Set Up --> Ready" is a mistyped arrow, and not a setting.
    private static final Pattern MAY_HOLD_ARROW =
            Pattern.compile("(?:acc|title|caption|header|footer|mainframe|note|click|!).*");
    private static final Pattern FLOATING_NOTE = Pattern.compile("(?i)note (?:\".*\" ++)?as (\\S++).*");
    private static final Pattern SPACE = Pattern.compile("[\\h\\v]");
    private static final int LONGEST_LINE = 10_000;
    private static final Pattern OTHER_DIAGRAM =
            Pattern.compile("(?:flowchart|graph)(?: \\w\\w)?;?|(?:sequence|class|er)Diagram|@start\\w++.*");

    /** How each construct of several lines begins, and how it ends. */
    private static final List<SkippedBlock> SPANS = List.of(
            new SkippedBlock("/'(?!.*'/).*", ".*'/"),
            new SkippedBlock("%%\\{(?!.*}%%).*", ".*}%%"),
            new SkippedBlock("accDescr\\s*+\\{[^}]*+", ".*}"),
            new SkippedBlock("skinparam\\b[^{]*+\\{[^}]*+", "}"),
            new SkippedBlock("<style>(?!.*</style>).*", ".*</style>"),
            new SkippedBlock("note\\s++(?:(?:left|right|top|bottom|on|as)\\b)(?:[^:]|:::)*+", "end ?note"),
            new SkippedBlock("legend(?:\\s++(?:left|right|top|bottom|center))*+", "end ?legend"),
            new SkippedBlock("title", "end ?title"),
            new SkippedBlock("(?:(?:left|right|center) )?header", "end ?header"),
            new SkippedBlock("(?:(?:left|right|center) )?footer", "end ?footer"));

    private final ModelSource source;
    private final List<String> lines;
    private final List<StatementLine> statements = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Set<String> floatingNotes = new HashSet<>();
    private boolean framed;

    record StatementLine(String text, ModelLocation place) {}

    private record SkippedBlock(Pattern opening, Pattern closing) {
        SkippedBlock(String opening, String closing) {
            this(Pattern.compile("(?i)" + opening), Pattern.compile("(?i)" + closing));
        }
    }

    DiagramStatements(ModelSource source) {
        this.source = source;
        this.lines = source.text()
                .lines()
                .map(line -> SPACE.matcher(line).replaceAll(" ").strip())
                .toList();
        for (int i = afterFrontMatter(); i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.length() > LONGEST_LINE) {
                throw source.place()
                        .line(i + 1)
                        .error(
                                "the line is longer than " + DisplayText.count(LONGEST_LINE) + " characters",
                                "Write one statement on each line.");
            }
            Matcher note = FLOATING_NOTE.matcher(line);
            if (note.matches()) {
                floatingNotes.add(note.group(1));
            }
            Optional<SkippedBlock> span = SPANS.stream()
                    .filter(each -> each.opening().matcher(line).matches())
                    .findFirst();
            if (span.isPresent()) {
                i = endOf(i, span.get().closing());
            } else {
                read(withoutComment(line), source.place().line(i + 1));
            }
        }
    }

    private int afterFrontMatter() {
        int first = (int) lines.stream().takeWhile(String::isEmpty).count();
        return first < lines.size() && lines.get(first).equals("---") ? endOf(first, Pattern.compile("---")) + 1 : 0;
    }

    private int endOf(int opening, Pattern closing) {
        return IntStream.range(opening + 1, lines.size())
                .filter(i -> closing.matcher(lines.get(i)).matches())
                .findFirst()
                .orElseThrow(() -> source.place()
                        .line(opening + 1)
                        .error(
                                DisplayText.quote(lines.get(opening)) + " opens a block that never ends",
                                "Close it, so that it does not hide the lines below."));
    }

    private static String withoutComment(String line) {
        if (line.startsWith("'")
                || line.startsWith("#")
                || line.startsWith("<style>")
                || (line.startsWith("accDescr") && line.contains("{"))) {
            return "";
        }
        String text = line.contains("%%") ? line.substring(0, line.indexOf("%%")) : line;
        int opening = text.indexOf("/'");
        int closing = text.lastIndexOf("'/");
        return (opening >= 0 && closing > opening ? text.substring(0, opening) + text.substring(closing + 2) : text)
                .strip();
    }

    private void read(String line, ModelLocation place) {
        if (FRAME.matcher(line).matches()) {
            if (framed) {
                throw place.error("a second diagram begins", "Keep one diagram in a file or a block.");
            }
            framed = true;
        } else if (OTHER_DIAGRAM.matcher(line).matches()) {
            throw place.error(
                    DisplayText.quote(line) + " begins another kind of diagram", "Use stateDiagram-v2 or @startuml.");
        } else if (line.startsWith("!include")) {
            boolean styling = line.toLowerCase(Locale.ROOT).matches(".*(?:style|theme|skin).*");
            (styling ? notes : warnings)
                    .add(place + ": " + DisplayText.quote(line) + " is not followed, so nothing in it is covered.");
        } else if (!line.isEmpty() && !isPassedOver(line)) {
            statements.add(new StatementLine(line, place));
        }
    }

    private boolean isPassedOver(String line) {
        if (PASSED_OVER.matcher(line).matches()) {
            return !line.contains("->") || MAY_HOLD_ARROW.matcher(line).matches();
        }
        String[] words = line.split(" ", -1);
        return words.length == 3 && (floatingNotes.contains(words[0]) || floatingNotes.contains(words[2]));
    }

    List<StatementLine> all() {
        return statements;
    }

    List<String> notes() {
        return notes;
    }

    List<String> warnings() {
        return warnings;
    }
}
