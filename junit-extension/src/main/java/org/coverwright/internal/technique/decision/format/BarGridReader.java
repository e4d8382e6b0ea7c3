package org.coverwright.internal.technique.decision.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.text.InlineMarkup;
import org.coverwright.internal.model.text.MarkdownPage;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.decision.format.CellGrid.GridRow;

/** Reads a grid whose cells are separated by {@code |}. A bar inside double quotes, or written {@code \|}, is data. */
public final class BarGridReader {

    private static final Pattern RULER = Pattern.compile("[-=+:|\\h]*+");
    private static final Pattern RULER_MARK = Pattern.compile("--|==|:-|-:");

    private BarGridReader() {}

    /** Reads a text that holds nothing but the table. */
    public static CellGrid plain(ModelSource source) {
        return plain(source.text(), 0, source.place());
    }

    private static CellGrid plain(String text, int linesBefore, ModelLocation place) {
        var rows = new ArrayList<GridRow>();
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (!isRuler(lines.get(i))) {
                rows.add(new GridRow(linesBefore + i + 1, cells(lines.get(i))));
            }
        }
        return new CellGrid(place, rows, false);
    }

    /**
     * Reads the table in a Markdown page whose headings fit the method best. Prose and other tables may be around it. A
     * table in a fenced block may be only an example, so it is taken, as typed, only if it fits better than all others.
     */
    public static CellGrid markdown(ModelSource source, HeadingVocabulary vocabulary) {
        var page = new MarkdownPage(source.text());
        List<CellGrid> drawn = drawnTables(page, source.place());
        List<CellGrid> fenced = page.codeBlocks().stream()
                .filter(block -> block.text().contains("|"))
                .map(block -> plain(block.text(), block.linesBefore(), source.place()))
                .toList();
        List<CellGrid> tables = bestFit(fenced, vocabulary) > bestFit(drawn, vocabulary) ? fenced : drawn;
        long best = bestFit(tables, vocabulary);
        List<CellGrid> fitting =
                tables.stream().filter(table -> table.fit(vocabulary) == best).toList();
        if (fitting.size() > 1 && best > 0) {
            throw source.place()
                    .line(fitting.get(1).rows().get(0).line())
                    .error(
                            "this table fits the method as well as the one in line "
                                    + fitting.get(0).rows().get(0).line(),
                            "Join them, or give each a file of its own.");
        }
        return fitting.isEmpty() ? new CellGrid(source.place(), List.of(), false) : fitting.get(0);
    }

    private static long bestFit(List<CellGrid> tables, HeadingVocabulary vocabulary) {
        return tables.stream().mapToLong(table -> table.fit(vocabulary)).max().orElse(0);
    }

    /**
     * The Markdown tables. Each starts at the line above a ruler, and later lines with bars are its rows, even after
     * prose.
     */
    private static List<CellGrid> drawnTables(MarkdownPage page, ModelLocation place) {
        var tables = new ArrayList<List<GridRow>>();
        List<String> shown = page.shownLines();
        List<String> lines = IntStream.range(0, shown.size())
                .mapToObj(i -> page.isCode(i) ? "" : shown.get(i))
                .toList();
        boolean ruled = IntStream.range(0, lines.size()).anyMatch(i -> isDelimiterRow(lines, i));
        boolean inTable = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            boolean barred = line.contains("|");
            if (isDelimiterRow(lines, i) || isRuler(line)) {
                continue;
            }
            if (barred && (isDelimiterRow(lines, i + 1) ? !inTable : !ruled && tables.isEmpty())) {
                tables.add(new ArrayList<>());
            }
            inTable = !tables.isEmpty() && (barred || (inTable && !line.isBlank() && !line.startsWith("#")));
            if (inTable) {
                String framed = line.strip().startsWith("|") ? line : "|" + line;
                tables.get(tables.size() - 1)
                        .add(new GridRow(
                                i + 1,
                                cells(framed).stream()
                                        .map(InlineMarkup::shownText)
                                        .toList()));
            }
        }
        return tables.stream().map(rows -> new CellGrid(place, rows, false)).toList();
    }

    /**
     * Whether a line is the ruler under a table's first line. One dash a cell is enough there; lower down, that is a
     * rule.
     */
    private static boolean isDelimiterRow(List<String> lines, int index) {
        if (index == 0 || index >= lines.size()) {
            return false;
        }
        String line = lines.get(index);
        boolean second = lines.get(index - 1).contains("|")
                && (index == 1 || !lines.get(index - 2).contains("|"));
        return second
                && line.contains("|")
                && line.contains("-")
                && RULER.matcher(line).matches();
    }

    private static boolean isRuler(String line) {
        return RULER.matcher(line).matches() && RULER_MARK.matcher(line).find();
    }

    private static List<String> cells(String line) {
        var cells = new ArrayList<String>();
        var cell = new StringBuilder();
        boolean quoted = false;
        char previous = ',';
        for (int i = 0; i < line.length(); i++) {
            char next = line.charAt(i);
            if (next == '\\' && i + 1 < line.length() && (quoted || line.charAt(i + 1) == '|')) {
                next = line.charAt(++i);
                cell.append(next == '|' ? "" : "\\").append(next);
            } else if (next == '|' && !quoted) {
                cells.add(cell.toString());
                cell.setLength(0);
            } else {
                // A quote that follows a word or a number, as in 12", opens nothing.
                quoted = next == '"' ? !quoted && "|,(=".indexOf(previous) >= 0 : quoted;
                cell.append(next);
            }
            previous = TextCursor.isSpace(next) ? previous : next;
        }
        cells.add(cell.toString());
        return cells;
    }
}
