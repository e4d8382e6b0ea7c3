package org.coverwright.internal.util;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** Writes users' text as CSV or TSV in which no cell becomes a formula when a spreadsheet opens it. */
public final class SpreadsheetText {

    /**
     * The place before a formula's first character, or its full-width form. A spreadsheet that expects another separator
     * also starts a cell after a semicolon, a tab or a line break, quoted or not. A signed number is no formula.
     */
    private static final Pattern FORMULA_START = Pattern.compile(
            "(?:^|(?<=[;\\t\\r\\n]))(?=[\\h\\v\"]{0,1000}+"
                    + "(?![-+](?:\\d++(?:\\.\\d*+)?+|\\.\\d++)(?:[eE][-+]?\\d++)?+\\z)[-+=@\\uFF0D\\uFF0B\\uFF1D\\uFF20])|^(?=[\\t\\r])");

    /** Most cells: those that need neither an apostrophe nor quotes, and so no writer. */
    private static final Pattern PLAIN = Pattern.compile("-?\\d++|\\w[\\w .:/+-]*+(?<! )");

    private static final Pattern GUARD = Pattern.compile("(?:^|(?<=[;\\t\\r\\n]))'");

    /** Quotes what a spreadsheet in another locale would split or trim. */
    private static final QuoteStrategy QUOTES = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.contains(";") || value.contains("\t") || !value.equals(value.strip());
        }
    };

    private SpreadsheetText() {}

    /** The text of one cell, with an apostrophe before whatever a spreadsheet would run. Other text is unchanged. */
    public static String cell(String text) {
        return FORMULA_START.matcher(text).replaceAll("'");
    }

    /** One {@link #cell} as it stands between the commas of a {@link #table}. */
    public static String csvCell(String text) {
        if (PLAIN.matcher(text).matches()) {
            return text;
        }
        String line = table(List.of(List.of(text)), ',');
        return line.substring(0, line.length() - 1);
    }

    /** The text of a {@link #cell} without the apostrophes that made it safe. */
    public static String unguarded(String cell) {
        if (cell.indexOf('\'') < 0) {
            return cell;
        }
        String bare = GUARD.matcher(cell).replaceAll("");
        return cell(bare).equals(cell) ? bare : cell;
    }

    /** The rows as RFC 4180 quotes them, each ending in a line feed, with every {@link #cell} made safe. */
    public static String table(List<List<String>> rows, char separator) {
        var text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(QUOTES)
                .build(text)) {
            rows.forEach(row ->
                    csv.writeRecord(row.stream().map(SpreadsheetText::cell).toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
