package org.coverwright.internal.technique.suite;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.KeptRows;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;
import org.coverwright.internal.util.SpreadsheetText;

/**
 * A lock's lines as cells, before any is read as a value.
 *
 * @param preamble the lines above the headings, such as a title
 * @param heading has no cells in an empty file
 */
public record LockTable(
        List<LockLine> preamble, LockLine heading, List<LockLine> rows, char separator, String lineEnd) {

    /** One record of the file, which starts on the line with this number. Its text is as it stands in the file. */
    record LockLine(int number, List<String> cells, String text) {

        /** A cell as it was typed, which is empty beyond the line's end. */
        String raw(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        /** A cell with its accents composed, and without the spaces around it or the apostrophe that guards a formula. */
        String cell(int column) {
            return LockCells.composed(TextCursor.trim(SpreadsheetText.unguarded(raw(column))));
        }

        boolean isBlankFrom(int column) {
            return IntStream.range(column, cells.size()).allMatch(i -> cell(i).isEmpty());
        }

        boolean isComment() {
            return cell(0).startsWith("# ");
        }
    }

    /** The rows of a lock for a search to start from. A fault in the file is left for {@link #read} to report. */
    public static KeptRows keptRows(ModelSource source) {
        return new KeptRows(
                names -> {
                    try {
                        return read(source, names).texts(names);
                    } catch (ModelException reportedLater) {
                        return List.of();
                    }
                },
                LockCells::textOf,
                false);
    }

    private List<Map<String, String>> texts(List<String> names) {
        var matcher = new NameMatcher<>(names, name -> name);
        List<Optional<String>> named = IntStream.range(0, heading.cells.size())
                .mapToObj(column -> matcher.find(heading.cell(column), new ModelLocation("")))
                .toList();
        var texts = new ArrayList<Map<String, String>>();
        for (LockLine row : rows.stream().filter(line -> !line.isComment()).toList()) {
            var own = new HashMap<String, String>();
            for (int column = 0; column < named.size(); column++) {
                String cell = SpreadsheetForms.truthOf(row.cell(column)).orElse(row.cell(column));
                named.get(column)
                        .filter(name -> !cell.isEmpty())
                        .ifPresent(name -> own.put(name, LockCells.content(LockCells.unmarked(cell))));
            }
            texts.add(own);
        }
        return texts;
    }

    /** Reads a lock with the separator under which a line names the most of these inputs. That line is the heading. */
    static LockTable read(ModelSource source, List<String> names) {
        String lineEnd = lineEndOf(source);
        var best = new LockTable(List.of(), new LockLine(1, List.of(), ""), List.of(), ',', lineEnd);
        var folded = names.stream().map(NameMatcher::fold).collect(Collectors.toSet());
        long most = 0;
        ModelException fault = null;
        for (char separator : new char[] {',', ';', '\t'}) {
            var lines = new ArrayList<LockLine>();
            Optional<ModelException> unread = readLines(source, separator, lines);
            for (int i = 0; i < lines.size(); i++) {
                LockLine line = lines.get(i);
                long named = IntStream.range(0, line.cells.size())
                        .filter(column -> folded.contains(NameMatcher.fold(line.cell(column))))
                        .count();
                // A comment that lists the inputs is the heading only if no other line names as many.
                if (named > most || (named == most && best.heading.isComment() && !line.isComment())) {
                    most = named;
                    best = new LockTable(
                            lines.subList(0, i), line, lines.subList(i + 1, lines.size()), separator, lineEnd);
                    fault = unread.orElse(null);
                }
                if (named > 0 && !line.isComment()) {
                    break;
                }
            }
        }
        if (fault != null) {
            throw fault;
        } else if (most == 0 && !source.text().isBlank()) {
            throw source.place()
                    .error(
                            "no heading names a parameter, so the file may be no lock of this test",
                            "Head its columns " + DisplayText.list(names) + ", or name another file.");
        }
        best.requireWholeRows(source);
        return best;
    }

    private static String lineEndOf(ModelSource source) {
        return source.text().startsWith("\r\n", source.text().indexOf('\n') - 1) ? "\r\n" : "\n";
    }

    private static Optional<ModelException> readLines(ModelSource source, char separator, List<LockLine> lines) {
        List<String> texts = source.text().lines().toList();
        try {
            for (CsvRecord line : CsvReader.builder()
                    .fieldSeparator(separator)
                    .skipEmptyLines(false)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .ofCsvRecord(source.text())) {
                int first = (int) line.getStartingLineNumber();
                int breaks = line.getFields().stream()
                        .mapToInt(cell -> (int) (cell + ".").lines().count() - 1)
                        .sum();
                String text = String.join(lineEndOf(source), texts.subList(first - 1, first + breaks));
                lines.add(new LockLine(first, line.getFields(), text));
            }
        } catch (CsvParseException e) {
            return Optional.of(source.place()
                    .line(lines.isEmpty() ? 1 : lines.get(lines.size() - 1).number + 1)
                    .error(
                            "the row cannot be read as CSV",
                            "Put quotes around a whole cell only, close them, and double each quote inside.",
                            e));
        }
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isBlankFrom(0)) {
            lines.remove(lines.size() - 1);
        }
        return Optional.empty();
    }

    private void requireWholeRows(ModelSource source) {
        for (LockLine line : ListEdits.joined(preamble, rows)) {
            if (line.raw(0).matches("([<>])\\1{6}( .*)?")) {
                throw source.place().line(line.number).error("a merge conflict is unresolved", "Resolve it.");
            } else if (line.number > heading.number && !line.isBlankFrom(heading.cells.size()) && !line.isComment()) {
                throw source.place()
                        .line(line.number)
                        .error(
                                "the row has more cells than there are headings",
                                "Put quotes around a cell that holds a separator, or add a heading.");
            }
        }
    }

    /** Whether a comma within a number marks its decimals, as it does where a spreadsheet separates by semicolons. */
    boolean hasDecimalCommas() {
        return separator == ';';
    }

    /** One line as this file writes it, without its end. */
    String text(List<String> cells) {
        String line = SpreadsheetText.table(List.of(cells), separator);
        return line.substring(0, line.length() - 1);
    }
}
