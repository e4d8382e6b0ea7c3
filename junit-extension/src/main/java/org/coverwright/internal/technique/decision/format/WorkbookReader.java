package org.coverwright.internal.technique.decision.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.decision.format.CellGrid.GridRow;
import org.coverwright.internal.util.DisplayText;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads a sheet of an xlsx workbook as a grid. A cell is its value, whatever number format shows it. */
public final class WorkbookReader {
    private static final int MOST_CELLS = 5_000_000;
    private static final MathContext SPREADSHEET_DIGITS = new MathContext(15);
    private static final Pattern FORMAT_DECORATION =
            Pattern.compile("\"[^\"]*+\"|[\\\\_*].|\\[(?![hms]++])[^\\]]*+]|general");

    /** The built-in date formats of East Asian locales, whose codes a file does not hold. */
    private static final Pattern LOCAL_DATE_FORMATS = Pattern.compile("2[7-9]|3[0146]|5[0-8]");

    private static final Pattern PLAIN_FORMAT = Pattern.compile("(?i)|general|[0@]|yyyy\\\\?-mm\\\\?-dd");
    private static final Pattern SHOWN_COMPARISON =
            Pattern.compile("(?i)[<>\u2264\u2265]|\\b(?:from|up to|over|under|above|below|or more|or less)\\b");
    /** How a file holds a character that XML cannot, such as the carriage return in a pasted text. */
    private static final Pattern ESCAPED_CHARACTER = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final WorkbookArchive archive;
    private final boolean uncalculated;
    private final ModelLocation file;

    private WorkbookReader(WorkbookArchive archive, ModelLocation file) throws IOException {
        this.archive = archive;
        this.uncalculated = archive.awaitsCalculation();
        this.file = file;
    }

    /** @param sheetName empty for the visible sheet whose headings fit the method best */
    public static CellGrid read(
            InputStream content, ModelLocation file, String sheetName, HeadingVocabulary vocabulary) {
        try {
            byte[] bytes = content.readAllBytes();
            requireZip(bytes, file);
            try (var archive = new WorkbookArchive(bytes, file);
                    var workbook =
                            new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, true))) {
                var reader = new WorkbookReader(archive, file);
                List<Sheet> sheets = workbook.getSheets().toList();
                return sheetName.isEmpty()
                        ? reader.bestOf(sheets, vocabulary)
                        : reader.grid(new NameMatcher<Sheet>(sheets, Sheet::getName).require(sheetName, "sheet", file));
            }
        } catch (ModelException e) {
            throw e;
        } catch (IOException | XMLStreamException | RuntimeException e) {
            // The library reports a damaged file through many kinds of unchecked exception.
            throw file.error(
                    "the file cannot be read as an xlsx workbook: " + DisplayText.quote(String.valueOf(e.getMessage())),
                    "Save it again as an Excel workbook (.xlsx). In a Maven build, keep resource filtering away from it.",
                    e);
        }
    }

    private static void requireZip(byte[] bytes, ModelLocation file) {
        byte[] start = Arrays.copyOf(bytes, Long.BYTES);
        if (ReadableWorkbook.isOLE2Header(start)) {
            throw file.error(
                    "this is a workbook in the older xls format, or one with a password",
                    "Save it as an Excel workbook (.xlsx) without a password.");
        }
        if (!ReadableWorkbook.isOOXMLZipHeader(start)) {
            throw file.error("this is no xlsx workbook", "Save it as one, or give it the extension of its format.");
        }
    }

    private CellGrid bestOf(List<Sheet> sheets, HeadingVocabulary vocabulary) throws IOException, XMLStreamException {
        var fitting = new LinkedHashMap<String, CellGrid>();
        long best = -1;
        for (Sheet sheet : sheets) {
            CellGrid grid = sheet.getVisibility() == SheetVisibility.VISIBLE ? grid(sheet) : null;
            long fit = grid == null || grid.rows().isEmpty() ? -1 : grid.fit(vocabulary);
            if (fit > best) {
                fitting.clear();
                best = fit;
            }
            if (grid != null && fit == best && fit >= 0) {
                fitting.put(sheet.getName(), grid);
            }
        }
        if (fitting.size() > 1) {
            throw file.error(
                    best > 0
                            ? "several sheets fit the method equally well"
                            : "no sheet has the method's parameters as headings",
                    "Put # and one of these after the file's name: " + DisplayText.list(fitting.keySet()) + ".");
        }
        return fitting.values().stream().findFirst().orElseGet(() -> new CellGrid(file, List.of(), false));
    }

    private CellGrid grid(Sheet sheet) throws IOException, XMLStreamException {
        ModelLocation place = file.then("sheet " + DisplayText.quote(sheet.getName()));
        var texts = new TreeMap<Integer, NavigableMap<Integer, String>>();
        var doubts = new SheetCells();
        var columns = new TreeSet<Integer>();
        try (Stream<Row> rows = sheet.openStream()) {
            rows.flatMap(Row::stream).filter(Objects::nonNull).forEach(cell -> {
                String text = TextCursor.trim(textOf(cell, doubts));
                if (!text.isEmpty()) {
                    texts.computeIfAbsent(cell.getAddress().getRow(), row -> new TreeMap<>())
                            .put(cell.getColumnIndex(), text);
                    columns.add(cell.getColumnIndex());
                }
            });
        }
        int width = columns.isEmpty() ? 0 : columns.last() + 1;
        if ((long) width * texts.size() > MOST_CELLS) {
            throw place.error(
                    "the sheet spans more than " + DisplayText.count(MOST_CELLS, "cell"),
                    "Give the table a sheet of its own.");
        }
        WorkbookMarkup.SheetMarkup markup = archive.markupOf(sheet);
        markup.markedCells()
                .forEach(address -> doubts.noteFault(
                        address,
                        "the cell has text that is struck out or raised, which may or may not count",
                        "Delete what no longer holds and any footnote's mark, or else clear the formatting."));
        // A row or a column that holds nothing of its own is only there for the layout, so no merged cell fills it.
        for (var merged : markup.mergedRanges()) {
            String text = texts.getOrDefault(merged.getFirstRow(), Collections.emptyNavigableMap())
                    .get(merged.getFirstColumn());
            if (text != null) {
                texts.subMap(merged.getFirstRow(), true, merged.getLastRow(), true)
                        .values()
                        .forEach(row -> columns.subSet(merged.getFirstColumn(), true, merged.getLastColumn(), true)
                                .forEach(column -> row.put(column, text)));
            }
        }
        var rows = new ArrayList<GridRow>();
        texts.forEach((row, cells) -> rows.add(new GridRow(
                row + 1,
                IntStream.range(0, width)
                        .mapToObj(column -> cells.getOrDefault(column, ""))
                        .toList())));
        return new CellGrid(place, rows, false, doubts);
    }

    private String textOf(Cell cell, SheetCells cells) {
        String address = cell.getAddress().toString();
        Object value = cell.getValue();
        boolean formula = cell.getType() == CellType.FORMULA;
        // A program that cannot calculate saves no result, or a zero.
        if (formula && (value == null || (uncalculated && value instanceof BigDecimal saved && saved.signum() == 0))) {
            cells.noteFault(
                    address,
                    "the file holds no result of the formula " + DisplayText.quote("=" + cell.getFormula()),
                    "Open the workbook in a spreadsheet program, let it calculate a value, and save it.");
            return "=" + cell.getFormula();
        }
        if (value instanceof BigDecimal number) {
            noteFormat(cell, cells);
            return numberText(cell, number);
        }
        // The library gives a formula's error as if it were the formula's text result.
        if (cell.getType() == CellType.ERROR || (formula && cell.getText().matches("#N/A|#[A-Z/0]++[!?]"))) {
            cells.noteFault(
                    address,
                    "the cell shows the error " + DisplayText.quote(String.valueOf(cell.getRawValue())),
                    "Correct the formula. One over the test's inputs is typed as text, without the =.");
        }
        return ESCAPED_CHARACTER
                .matcher(cell.getText())
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    private static void noteFormat(Cell cell, SheetCells cells) {
        String code = Objects.requireNonNullElse(cell.getDataFormatString(), "");
        if (SHOWN_COMPARISON.matcher(code.replaceAll("\\[[^]]*+]", "")).find()) {
            cells.noteFault(
                    cell.getAddress().toString(),
                    "the number format " + DisplayText.quote(code) + " shows a comparison that the cell does not hold",
                    "Type the comparison into the cell, as in < 100.");
        } else if (!PLAIN_FORMAT.matcher(code).matches()) {
            cells.noteFormat(cell.getAddress().toString(), code);
        }
    }

    /** A workbook stores a date or a time as a number of days, which only the cell's format tells from other numbers. */
    private static String numberText(Cell cell, BigDecimal number) {
        String code = Objects.requireNonNullElse(cell.getDataFormatString(), "").toLowerCase(Locale.ROOT);
        String format = FORMAT_DECORATION.matcher(code).replaceAll("");
        if (format.contains("[")) {
            return Duration.ofMillis(
                            Math.round(number.doubleValue() * Duration.ofDays(1).toMillis()))
                    .toString();
        }
        boolean dated = format.matches(".*[ymdhs].*")
                || (code.isEmpty()
                        && LOCAL_DATE_FORMATS
                                .matcher(String.valueOf(cell.getDataFormatId()))
                                .matches());
        if (!dated || number.signum() < 0) {
            return number.round(SPREADSHEET_DIGITS).stripTrailingZeros().toPlainString();
        }
        LocalDateTime moment = cell.asDate();
        if (number.compareTo(BigDecimal.ONE) < 0) {
            return moment.toLocalTime().toString();
        }
        return moment.toLocalTime().equals(LocalTime.MIDNIGHT)
                ? moment.toLocalDate().toString()
                : moment.toString();
    }
}
