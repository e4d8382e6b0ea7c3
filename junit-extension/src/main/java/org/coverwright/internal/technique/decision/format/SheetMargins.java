package org.coverwright.internal.technique.decision.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.coverwright.internal.technique.decision.format.CellGrid.GridRow;
import org.coverwright.internal.util.DisplayText;

/** Clears a sheet of the notes that stand beside its table or below it. An empty column or row sets a note apart. */
final class SheetMargins {
    private static final Pattern SEVERAL_WORDS = Pattern.compile("\\p{L}\\h+\\p{L}");

    private final CellGrid grid;
    private final List<String> notes = new ArrayList<>();

    SheetMargins(CellGrid grid) {
        this.grid = grid;
    }

    /** What was passed over, as sentences for the report. */
    List<String> notes() {
        return notes;
    }

    /** The rows from the headings down, for a table whose rules are rows. */
    List<GridRow> tableByRows(int headerIndex, HeadingVocabulary vocabulary) {
        GridRow header = grid.rows().get(headerIndex);
        List<GridRow> rows = grid.rows().subList(headerIndex, grid.rows().size());
        // A column whose heading is misspelt or missing must not pass for notes.
        boolean lacksInput = vocabulary.hasInputBeyond(header.cells());
        int[] known = IntStream.range(0, header.cells().size())
                .filter(column ->
                        vocabulary.isHeading(header.cell(column)) || (lacksInput && looksLikeConditions(rows, column)))
                .toArray();
        return known.length == 0
                ? rows
                : withoutFootnotes(
                        within(
                                rows,
                                known[0],
                                known[known.length - 1],
                                column -> !header.cell(column).isEmpty()),
                        1,
                        (column, text) -> vocabulary.couldBeCell(header.cell(column), text));
    }

    /** Whether the column has a cell without prose in each rule, of which there are several. */
    private static boolean looksLikeConditions(List<GridRow> rows, int column) {
        List<String> cells = rows.stream()
                .skip(1)
                .filter(row -> !isProse(row))
                .map(row -> row.cell(column))
                .toList();
        return cells.size() > 1
                && cells.stream()
                        .noneMatch(cell ->
                                cell.isEmpty() || SEVERAL_WORDS.matcher(cell).find());
    }

    /** The rows from the first one down, for a table whose rules are columns. */
    List<GridRow> tableByColumns(int firstIndex, int stub, HeadingVocabulary vocabulary) {
        List<GridRow> rows = grid.rows().subList(firstIndex, grid.rows().size());
        List<GridRow> inputs =
                rows.stream().filter(row -> vocabulary.isInput(row.cell(stub))).toList();
        int last = IntStream.range(stub, rows.get(0).cells().size())
                .filter(column ->
                        inputs.stream().noneMatch(row -> row.cell(column).isEmpty()))
                .filter(column ->
                        rows.stream().filter(row -> !row.cell(column).isEmpty()).count() > 1)
                .max()
                .orElse(stub);
        List<GridRow> table = within(
                rows,
                0,
                last,
                column -> inputs.stream().anyMatch(row -> !row.cell(column).isEmpty()));
        // A heading without cells belongs to the table: it is an action that no rule takes, or an unfinished row.
        int lastHeading = IntStream.range(0, table.size())
                .filter(index -> vocabulary.isHeading(table.get(index).cell(stub)))
                .max()
                .orElse(0);
        return withoutFootnotes(
                table,
                Math.max(1, lastHeading),
                (column, text) ->
                        column > stub && table.stream().anyMatch(row -> vocabulary.couldBeCell(row.cell(stub), text)));
    }

    /** @param adjoins whether a column next to the table belongs to it */
    private List<GridRow> within(List<GridRow> rows, int firstKnown, int lastKnown, IntPredicate adjoins) {
        int first = firstKnown;
        while (first > 0 && adjoins.test(first - 1)) {
            first--;
        }
        int last = lastKnown;
        while (adjoins.test(last + 1)) {
            last++;
        }
        var kept = new ArrayList<GridRow>();
        var noted = new BitSet();
        for (GridRow row : rows) {
            var cells = new ArrayList<>(row.cells());
            for (int column = 0; column < cells.size(); column++) {
                if ((column < first || column > last) && !cells.set(column, "").isEmpty() && !noted.get(column)) {
                    noted.set(column);
                    note(row, column, "and its column are read as notes beside the table");
                }
            }
            var inside = new GridRow(row.line(), cells);
            // Headings that are merged over two rows fill both.
            if (inside.filled() > 0 && (kept.size() != 1 || !kept.get(0).cells().equals(cells))) {
                kept.add(inside);
            }
        }
        return kept;
    }

    /**
     * @param lastSure the index of the last row that is known to be no footnote
     * @param couldBeCell whether a rule could have the text in the column with that index
     */
    private List<GridRow> withoutFootnotes(List<GridRow> rows, int lastSure, BiPredicate<Integer, String> couldBeCell) {
        int end = rows.size();
        for (int index = rows.size() - 1; index > lastSure && isProse(rows.get(index)); index--) {
            end = rows.get(index).line() > rows.get(index - 1).line() + 1 ? index : end;
        }
        for (GridRow row : rows.subList(end, rows.size())) {
            int first = IntStream.range(0, row.cells().size())
                    .filter(column -> !row.cell(column).isEmpty())
                    .min()
                    .orElseThrow();
            if (couldBeCell.test(first, row.cell(first))) {
                throw grid.placeOf(row, first)
                        .error(
                                DisplayText.quote(row.cell(first))
                                        + " stands alone below the table, and could be a note or part of a rule",
                                "Start a note with 'Note:'. For a rule, fill in its other cells and remove the empty row.");
            }
            note(row, first, "is read as a note below the table");
        }
        return rows.subList(0, end);
    }

    /** Whether the row has a single cell, or several words in one cell that is merged across the table. */
    private static boolean isProse(GridRow row) {
        List<String> texts =
                row.cells().stream().filter(cell -> !cell.isEmpty()).distinct().toList();
        return row.filled() == 1
                || (texts.size() == 1 && SEVERAL_WORDS.matcher(texts.get(0)).find());
    }

    private void note(GridRow row, int column, String reading) {
        notes.add(grid.placeOf(row, column) + " " + reading + ": " + DisplayText.quote(row.cell(column)) + ".");
    }
}
