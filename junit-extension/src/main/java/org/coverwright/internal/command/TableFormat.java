package org.coverwright.internal.command;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.coverwright.internal.report.MarkdownSummary;
import org.coverwright.internal.technique.combination.pict.PictTable;
import org.coverwright.internal.util.ListEdits;
import org.coverwright.internal.util.SpreadsheetText;

/** The forms in which the command {@code cases} prints its table. */
enum TableFormat {
    CSV,
    TSV,
    /** An array with an object for each case. */
    JSON,
    MARKDOWN,
    /** What PICT prints, for the programs that read it: tabs between cells that are neither quoted nor guarded. */
    PICT_TEXT,
    /** An array with an array for each case, of objects that have a key and a value. */
    PICT_JSON;

    String write(PictTable table) {
        List<List<String>> lines = linesOf(table);
        boolean hasTab = lines.stream().flatMap(List::stream).anyMatch(cell -> cell.contains("\t"));
        return switch (this) {
            case CSV -> SpreadsheetText.table(lines, ',');
            // Most readers of TSV know no quotes, so they are used only where nothing else can keep a cell whole.
            case TSV ->
                hasTab ? SpreadsheetText.table(lines, '\t') : joined(lines, SpreadsheetText::cell, "", "\t", "");
            case PICT_TEXT -> joined(lines, cell -> cell, "", "\t", "");
            case MARKDOWN ->
                joined(lines.subList(0, 1), MarkdownSummary::escaped, "| ", " | ", " |")
                        + "|---".repeat(table.headings().size()) + "|\n"
                        + joined(table.rows(), MarkdownSummary::escaped, "| ", " | ", " |");
            case JSON, PICT_JSON ->
                table.rows().stream()
                        .map(row -> "  " + json(table.headings(), row))
                        .collect(Collectors.joining(",\n", "[\n", "\n]\n"));
        };
    }

    /** Whether the format puts an apostrophe into some cell of the table. */
    boolean altersCellsOf(PictTable table) {
        return (this == CSV || this == TSV)
                && linesOf(table).stream()
                        .flatMap(List::stream)
                        .distinct()
                        .anyMatch(cell -> !SpreadsheetText.cell(cell).equals(cell));
    }

    private static List<List<String>> linesOf(PictTable table) {
        return ListEdits.joined(List.of(table.headings()), table.rows());
    }

    private static String joined(
            List<List<String>> lines, UnaryOperator<String> escape, String before, String between, String after) {
        return lines.stream()
                .map(line -> line.stream().map(escape).collect(Collectors.joining(between, before, after + "\n")))
                .collect(Collectors.joining());
    }

    private JsonElement json(List<String> headings, List<String> row) {
        var byName = new JsonObject();
        var entries = new JsonArray();
        for (int i = 0; i < row.size(); i++) {
            byName.addProperty(headings.get(i), row.get(i));
            var entry = new JsonObject();
            entry.addProperty("key", headings.get(i));
            entry.addProperty("value", row.get(i));
            entries.add(entry);
        }
        return this == JSON ? byName : entries;
    }
}
