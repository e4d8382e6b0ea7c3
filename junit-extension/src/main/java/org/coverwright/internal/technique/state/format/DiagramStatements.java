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
    private static final Pattern PASSED_OVER = Pattern.compile(
            "(?i)(?:left to right|top to bottom) direction|acc(?:Title|Descr)\\s*+:.*|!(?:pragma|theme|option).*|allow_?mixing"
                    + "|(?:direction|classDef|class|style|click|hide|show|scale|skinparam|skin|title|caption|header|footer"
                    + "|mainframe|note|url|set|legend|sprite|json)\\s++(?![-:<]).*|(?:left|right|center) (?:header|footer) .*"
                    + "|(?:title|caption|header|footer)\\s++<(?![-<]).*");
    // Only these skipped lines may hold an arrow. "Set Up --> Ready" is a mistyped arrow, and not a setting.
    private static final Pattern MAY_HOLD_ARROW =
            Pattern.compile("(?:acc|title|caption|header|footer|mainframe|note|legend|click|!).*");
    private static final Pattern FLOATING_NOTE = Pattern.compile("(?i)note (?:\".*\" ++)?as (\\S++).*");
    private static final Pattern ATTACHED_NOTE = Pattern.compile("(?i)note ++(?:left|right) of ++([^\\s:]++).*");
    private static final String CONTROL_SPACES = "\t\u000b\f\u0085\u180e";
    /** How most lines begin. No keyword does, so such a line is spared the search for each. */
    private static final Pattern PLAIN_ARROW = Pattern.compile("\\w++ *+--?>");

    private static final int LONGEST_LINE = 10_000;
    private static final Pattern OTHER_DIAGRAM =
            Pattern.compile("(?:flowchart|graph)(?: \\w\\w)?;?|(?:sequence|class|er)Diagram|@start\\w++.*");

    /** How each construct of several lines begins, and how it ends. */
    private static final List<SkippedBlock> SPANS = List.of(
            new SkippedBlock("/'(?!.*'/).*", ".*'/"),
            new SkippedBlock("%%\\{(?!.*}%%).*", ".*}%%"),
            new SkippedBlock("accDescr\\s*+\\{[^}]*+", ".*}"),
            new SkippedBlock("<style>(?!.*</style>).*", ".*</style>"),
            new SkippedBlock("note\\s++(?:left|right|top|bottom)\\b[^:]*\\{", "}"),
            new SkippedBlock("note\\s++(?:(?:left|right|top|bottom|on|as)\\b)(?:[^:]|:::)*+", "end ?note"),
            new SkippedBlock("legend(?:\\s++(?:left|right|top|bottom|center))*+", "end ?legend"),
            new SkippedBlock("title", "end ?title"),
            new SkippedBlock("caption", "end ?caption"),
            new SkippedBlock("(?:(?:left|right|center) )?header", "end ?header"),
            new SkippedBlock("(?:(?:left|right|center) )?footer", "end ?footer"));

    private static final Pattern BRACED_BLOCK =
            Pattern.compile("(?i)(?:skinparam\\b|(?:json|map|sprite) )[^{]*+\\{[^}]*+");

    private final ModelSource source;
    private final List<String> lines;
    private final DiagramDialect dialect;
    private final PlantUmlMacros macros = new PlantUmlMacros();
    private final List<StatementLine> statements = new ArrayList<>();
    private final List<String> unread = new ArrayList<>();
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
        this.lines = withPlainSpaces(source.text()).lines().map(String::strip).toList();
        this.dialect = DiagramDialect.of(lines);
        int i = dialect == DiagramDialect.PLANTUML ? nextHeader(0) : afterFrontMatter();
        for (; i < lines.size() && !lines.get(i).startsWith("@enduml"); i++) {
            i = readFrom(i);
        }
        if (nextHeader(i) < lines.size()) {
            throw secondDiagram(placeOf(nextHeader(i)));
        }
    }

    private static String withPlainSpaces(String text) {
        char[] plain = text.toCharArray();
        for (int i = 0; i < plain.length; i++) {
            if ((plain[i] < ' ' || plain[i] > '~')
                    && (Character.isSpaceChar(plain[i]) || CONTROL_SPACES.indexOf(plain[i]) >= 0)) {
                plain[i] = ' ';
            }
        }
        return new String(plain);
    }

    private ModelLocation placeOf(int index) {
        return source.place().line(index + 1);
    }

    private int nextHeader(int from) {
        return IntStream.range(from, lines.size())
                .filter(i -> DiagramDialect.openedBy(lines.get(i)) != DiagramDialect.EITHER)
                .findFirst()
                .orElse(lines.size());
    }

    private static RuntimeException secondDiagram(ModelLocation place) {
        return place.error("a second diagram begins", "Keep one diagram in a file or a block.");
    }

    /** Reads what begins on a line, and gives the index of its last line. */
    private int readFrom(int first) {
        ModelLocation place = placeOf(first);
        var joined = new StringBuilder(lines.get(first));
        int last = first;
        while (dialect != DiagramDialect.MERMAID && isContinued(lines.get(last)) && last + 1 < lines.size()) {
            joined.setLength(joined.length() - 1);
            requireShort(joined.append(lines.get(++last)), place);
        }
        requireShort(joined, place);
        String line = joined.toString();
        if (PLAIN_ARROW.matcher(line).lookingAt()) {
            add(withoutComment(line), place);
            return last;
        }
        Matcher floating = FLOATING_NOTE.matcher(line);
        Matcher attached = ATTACHED_NOTE.matcher(line);
        if (floating.matches()) {
            floatingNotes.add(floating.group(1));
        } else if (dialect == DiagramDialect.MERMAID && attached.matches()) {
            // To Mermaid, a note names its state as any other line does.
            statements.add(new StatementLine(attached.group(1), place));
        }
        if (BRACED_BLOCK.matcher(line).matches()) {
            return endOfBraces(last);
        }
        Optional<SkippedBlock> span = SPANS.stream()
                .filter(each -> each.opening().matcher(line).matches())
                .findFirst();
        if (span.isPresent()) {
            Optional<Integer> end = endOf(last, span.get().closing());
            // A word such as Header is a state's name unless it opens a block.
            if (end.isPresent() || dialect == DiagramDialect.PLANTUML || !line.matches("\\w++")) {
                return end.orElseThrow(() -> neverEnds(first));
            }
        }
        read(withoutComment(line), place);
        return last;
    }

    /** Without a header, a lone backslash at the end may well be a lexer's event. */
    private boolean isContinued(String line) {
        return line.endsWith("\\")
                && !line.endsWith("\\\\")
                && (dialect == DiagramDialect.PLANTUML || !line.matches(".*: *+\\\\"));
    }

    static void requireShort(CharSequence line, ModelLocation place) {
        if (line.length() > LONGEST_LINE) {
            throw place.error(
                    "the line is longer than " + DisplayText.count(LONGEST_LINE) + " characters",
                    "Write one statement on each line.");
        }
    }

    private int afterFrontMatter() {
        int first = (int) lines.stream().takeWhile(String::isEmpty).count();
        return first < lines.size() && lines.get(first).equals("---")
                ? endOf(first, Pattern.compile("---")).orElseThrow(() -> neverEnds(first)) + 1
                : 0;
    }

    private Optional<Integer> endOf(int opening, Pattern closing) {
        return IntStream.range(opening + 1, lines.size())
                .filter(i -> closing.matcher(lines.get(i)).matches())
                .boxed()
                .findFirst();
    }

    private int endOfBraces(int opening) {
        int depth = 0;
        for (int i = opening; i < lines.size(); i++) {
            depth += lines.get(i)
                    .chars()
                    .map(each -> each == '{' ? 1 : each == '}' ? -1 : 0)
                    .sum();
            if (depth <= 0) {
                return i;
            }
        }
        throw neverEnds(opening);
    }

    private RuntimeException neverEnds(int opening) {
        return placeOf(opening)
                .error(
                        DisplayText.quote(lines.get(opening)) + " opens a block that never ends",
                        "Close it, so that it does not hide the lines below.");
    }

    private String withoutComment(String line) {
        if (line.startsWith("'")
                || line.startsWith("#")
                || line.startsWith("<style>")
                || (line.startsWith("accDescr") && line.contains("{"))) {
            return "";
        }
        String text = line.contains("%%") ? line.substring(0, line.indexOf("%%")) : line;
        int opening = text.indexOf("/'");
        int closing = text.indexOf("'/", opening + 2);
        return opening >= 0 && closing >= 0
                ? (text.substring(0, opening) + text.substring(closing + 2))
                        .replaceAll("/'.*?'/", "")
                        .strip()
                : text.strip();
    }

    private void read(String line, ModelLocation place) {
        if (DiagramDialect.openedBy(line) != DiagramDialect.EITHER) {
            if (framed) {
                throw secondDiagram(place);
            }
            framed = true;
        } else if (OTHER_DIAGRAM.matcher(line).matches()) {
            throw place.error(
                    DisplayText.quote(line) + " begins another kind of diagram", "Use stateDiagram-v2 or @startuml.");
        } else if (line.startsWith("!include")) {
            boolean styling = line.toLowerCase(Locale.ROOT).matches(".*(?:style|theme|skin).*");
            (styling ? notes : unread)
                    .add(place + ": " + DisplayText.quote(line) + " is not followed, so nothing in it is covered.");
        } else if (!macros.define(line, place) && !isPassedOver(line)) {
            add(line, place);
        }
    }

    private void add(String line, ModelLocation place) {
        String expanded = macros.expand(line, place).strip();
        if (expanded.equals(line) ? !linksNote(line) : !isPassedOver(expanded)) {
            for (String text : OneLineComposites.statementsOf(expanded)) {
                statements.add(new StatementLine(text, place));
            }
        }
    }

    private boolean isPassedOver(String line) {
        if (PASSED_OVER.matcher(line).matches()) {
            return !line.contains("->") || MAY_HOLD_ARROW.matcher(line).matches();
        }
        return line.isEmpty() || linksNote(line);
    }

    private boolean linksNote(String line) {
        if (floatingNotes.isEmpty()) {
            return false;
        }
        String[] words = line.split(" ", -1);
        return words.length == 3 && (floatingNotes.contains(words[0]) || floatingNotes.contains(words[2]));
    }

    DiagramDialect dialect() {
        return dialect;
    }

    List<StatementLine> all() {
        return statements;
    }

    List<String> notes() {
        return notes;
    }

    /** Warnings of the lines that may hold more of the model, and are not followed. */
    List<String> unread() {
        return unread;
    }
}
