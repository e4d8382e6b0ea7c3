package org.coverwright.internal.technique.decision.format;

import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.jspecify.annotations.Nullable;

/**
 * Rows of cells, as a file or a text block has them. No row is blank, and no cell has space around it.
 *
 * @param sheet what only a workbook's sheet has; null for text
 */
public record CellGrid(
        ModelLocation place,
        List<GridRow> rows,
        boolean decimalCommas,
        @Nullable SheetCells sheet) {

    static final Set<String> SECTIONS = Set.of("condition", "conditions", "action", "actions");

    private static final int HEADER_SEARCH = 30;

    record GridRow(int line, List<String> cells) {
        GridRow {
            cells = cells.stream().map(TextCursor::trim).toList();
        }

        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        long filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count();
        }
    }

    public CellGrid {
        rows = rows.stream().filter(row -> row.filled() > 0).toList();
    }

    CellGrid(ModelLocation place, List<GridRow> rows, boolean decimalCommas) {
        this(place, rows, decimalCommas, null);
    }

    /** Where a row stands, as its author would look for it. */
    String position(GridRow row) {
        return (sheet == null ? "line " : "row ") + row.line();
    }

    /** The place of a cell in a sheet, or of its line in a text. */
    ModelLocation placeOf(GridRow row, int column) {
        return sheet == null ? place.line(row.line()) : place.then("cell " + SheetCells.address(row.line(), column));
    }

    /**
     * @param within says which cell of a line is meant, where cells have no address
     * @param asText whether the cell's heading is a text parameter
     */
    DraftCell cell(GridRow row, int column, String within, BooleanSupplier asText) {
        if (sheet == null) {
            return new DraftCell(row.cell(column), placeOf(row, column).then(within));
        }
        sheet.requireReadable(SheetCells.address(row.line(), column), asText, placeOf(row, column));
        return new DraftCell(row.cell(column), placeOf(row, column));
    }

    /** The index of the row, among the first few, that looks most like the headings. */
    int likeliestHeader(HeadingVocabulary vocabulary) {
        int best = 0;
        long most = 0;
        for (int i = 0; i < Math.min(rows.size(), HEADER_SEARCH); i++) {
            long count = vocabulary.fit(rows.get(i).cells().stream());
            if (count > most && rows.get(i).filled() > 1) {
                most = count;
                best = i;
            }
        }
        return best;
    }

    long headerRowFit(HeadingVocabulary vocabulary) {
        return rows.isEmpty() ? 0 : vocabulary.fit(rows.get(likeliestHeader(vocabulary)).cells().stream());
    }

    long headingColumnFit(int column, HeadingVocabulary vocabulary) {
        return vocabulary.fit(rows.stream()
                .limit(HEADER_SEARCH)
                .filter(row -> row.filled() > 1)
                .map(row -> row.cell(column)));
    }

    /** The column that has the headings if rules are columns: the first with more than titles and section names. */
    int headingColumn() {
        return rows.stream()
                .limit(HEADER_SEARCH)
                .filter(row -> row.filled() > 1)
                .flatMapToInt(row -> IntStream.range(0, row.cells().size())
                        .filter(column ->
                                !row.cell(column).isEmpty() && !SECTIONS.contains(NameMatcher.fold(row.cell(column)))))
                .min()
                .orElse(0);
    }

    /** A score for how much the grid looks like the method's table, with its rules as rows or as columns. */
    long fit(HeadingVocabulary vocabulary) {
        return Math.max(headerRowFit(vocabulary), headingColumnFit(headingColumn(), vocabulary));
    }
}
