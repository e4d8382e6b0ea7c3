package org.coverwright.internal.technique.decision.format;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.ArrayList;
import java.util.Objects;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.decision.format.CellGrid.GridRow;
import org.coverwright.internal.util.DisplayText;

/** Reads CSV and TSV. Of the usual separators, it takes the one under which the headings fit the method best. */
public final class CsvGridReader {

    private CsvGridReader() {}

    public static CellGrid read(ModelSource source, HeadingVocabulary vocabulary) {
        CellGrid best = null;
        ModelException failure = null;
        for (char separator : new char[] {',', ';', '\t', '|'}) {
            try {
                CellGrid grid = read(source, separator);
                long gain = best == null ? 1 : grid.fit(vocabulary) - best.fit(vocabulary);
                if (gain > 0 || (gain == 0 && best != null && !isSplit(best) && isSplit(grid))) {
                    best = grid;
                }
            } catch (ModelException e) {
                failure = failure == null ? e : failure;
            }
        }
        if (failure != null && (best == null || (best.fit(vocabulary) == 0 && !isSplit(best)))) {
            throw failure;
        }
        return requireNonNull(best);
    }

    /** Whether the separator occurs in most rows, as the file's real one does even if no heading is known. */
    private static boolean isSplit(CellGrid grid) {
        return 2 * grid.rows().stream().filter(row -> row.cells().size() > 1).count()
                > grid.rows().size();
    }

    private static CellGrid read(ModelSource source, char separator) {
        var rows = new ArrayList<GridRow>();
        try {
            for (CsvRecord record : CsvReader.builder()
                    .fieldSeparator(separator)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .trimWhitespacesAroundQuotes(false)
                    .ofCsvRecord(source.text())) {
                rows.add(new GridRow((int) record.getStartingLineNumber(), record.getFields()));
            }
        } catch (CsvParseException e) {
            int line = rows.isEmpty() ? 0 : rows.get(rows.size() - 1).line();
            throw source.place()
                    .line(line + 1)
                    .error(
                            "the row cannot be read as CSV: "
                                    + DisplayText.visible(String.valueOf(Objects.requireNonNullElse(e.getCause(), e)
                                            .getMessage())),
                            "Put quotes around a whole cell only, close them, and double each quote inside.",
                            e);
        }
        return new CellGrid(source.place(), rows, separator == ';');
    }
}
