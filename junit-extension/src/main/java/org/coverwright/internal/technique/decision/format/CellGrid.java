package org.coverwright.internal.technique.decision.format;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.text.TextCursor;

/** Rows of cells, as a file or a text block has them. No row is blank, and no cell has space around it. */
public record CellGrid(ModelLocation place, List<GridRow> rows, boolean decimalCommas) {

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
