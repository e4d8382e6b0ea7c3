package org.coverwright.internal.technique.combination.pict;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.text.TextCursor;

/** A line of a file of seed rows that is not blank. */
record SeedLine(List<String> cells, ModelLocation place) {

    /** A file whose name ends in {@code .csv} is CSV. Any other is PICT's: tabs between the cells, and no quoting. */
    static List<SeedLine> allIn(ModelSource source) {
        boolean csv = source.place().description().toLowerCase(Locale.ROOT).endsWith(".csv");
        List<String> lines = source.text().lines().toList();
        Stream<SeedLine> all = csv
                ? ofCsv(source).stream()
                : IntStream.range(0, lines.size())
                        .mapToObj(i -> new SeedLine(
                                List.of(lines.get(i).split("\t", -1)),
                                source.place().line(i + 1)));
        return all.filter(line -> !TextCursor.trim(String.join("", line.cells)).isEmpty())
                .toList();
    }

    private static List<SeedLine> ofCsv(ModelSource source) {
        try {
            return CsvReader.builder()
                    .fieldSeparator(source.text().lines().limit(1).anyMatch(line -> line.contains("\t")) ? '\t' : ',')
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .ofCsvRecord(source.text())
                    .stream()
                    .map(row -> new SeedLine(row.getFields(), source.place().line((int) row.getStartingLineNumber())))
                    .toList();
        } catch (CsvParseException e) {
            throw source.place().error("the file cannot be read as CSV: " + e.getMessage(), "Check its quotes.", e);
        }
    }
}
