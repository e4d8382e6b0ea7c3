package org.coverwright.internal.technique.decision.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.technique.decision.format.CellGrid.GridRow;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftCell;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftHeading;
import org.coverwright.internal.technique.decision.format.TableDraft.DraftRule;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/** Tells a grid's headings from its rules. The rules are rows, unless more headings run down a column than across. */
public final class TableLayouts {

    private static final Set<String> NAMES = Set.of("rule", "rules", "#");
    private static final Set<String> REMARKS =
            Set.of("note", "notes", "comment", "comments", "remark", "remarks", "description");

    private final CellGrid grid;
    private final HeadingVocabulary vocabulary;
    private final Set<String> remarks;
    private final SheetMargins margins;

    private TableLayouts(CellGrid grid, HeadingVocabulary vocabulary, List<String> remarks) {
        this.remarks = remarks.stream().map(NameMatcher::fold).collect(Collectors.toSet());
        this.margins = new SheetMargins(grid);
        this.grid = grid;
        this.vocabulary = vocabulary;
    }

    /** @param remarks further headings whose cells are only remarks */
    public static TableDraft read(CellGrid grid, HeadingVocabulary vocabulary, List<String> remarks) {
        if (grid.rows().isEmpty()) {
            throw grid.place().error("there is no table", "Write a row of headings, and a row for each rule.");
        }
        var layouts = new TableLayouts(grid, vocabulary, remarks);
        int stub = grid.headingColumn();
        TableDraft draft = grid.headingColumnFit(stub, vocabulary) > grid.headerRowFit(vocabulary)
                ? layouts.byColumns(stub)
                : layouts.byRows();
        if (draft.rules().isEmpty()) {
            throw grid.place().error("the table has no rules", "Write one for each case that the code tells apart.");
        }
        return draft;
    }

    private boolean isKeyword(Set<String> words, String text) {
        return words.contains(NameMatcher.fold(text)) && !vocabulary.isHeading(text);
    }

    private boolean isLabel(String text) {
        return isKeyword(NAMES, text)
                || isKeyword(REMARKS, text)
                || (!text.isEmpty() && remarks.contains(NameMatcher.fold(text)));
    }

    private TableDraft byRows() {
        int start = grid.likeliestHeader(vocabulary);
        List<GridRow> table = grid.sheet() == null
                ? grid.rows().subList(start, grid.rows().size())
                : margins.tableByRows(start, vocabulary);
        GridRow header = table.get(0);
        List<Integer> columns = IntStream.range(0, header.cells().size())
                .filter(column -> !header.cell(column).isEmpty() && !isLabel(header.cell(column)))
                .boxed()
                .toList();
        List<Integer> naming = IntStream.range(0, header.cells().size())
                .filter(column -> isKeyword(NAMES, header.cell(column)))
                .boxed()
                .toList();
        int needed = columns.isEmpty() ? 0 : columns.get(columns.size() - 1) + 1;
        var rules = new ArrayList<DraftRule>();
        for (GridRow row : table.subList(1, table.size())) {
            requireWidth(row, needed, header);
            for (int column = 0; column < row.cells().size(); column++) {
                if (header.cell(column).isEmpty() && !row.cell(column).isEmpty()) {
                    throw grid.placeOf(row, column)
                            .error(
                                    "the cell " + DisplayText.quote(row.cell(column)) + " has no heading above it",
                                    "Remove it, head its column 'notes', or quote a cell that holds the separator.");
                }
            }
            List<DraftCell> cells = columns.stream()
                    .map(column -> grid.cell(
                            row,
                            column,
                            "column " + DisplayText.quote(header.cell(column)),
                            () -> vocabulary.isText(header.cell(column))))
                    .toList();
            rules.add(new DraftRule(name(naming.stream().map(row::cell), rules.size()), grid.position(row), cells));
        }
        return draft(columns.stream().map(column -> heading(header, column)).toList(), rules, false, start);
    }

    private TableDraft byColumns(int stub) {
        int start = 0;
        while (start < grid.rows().size() - 1
                && isTitle(grid.rows().get(start))
                && !vocabulary.isHeading(grid.rows().get(start).cell(stub))
                && !isHeader(grid.rows().get(start), stub)) {
            start++;
        }
        List<GridRow> table = grid.sheet() == null
                ? grid.rows().subList(start, grid.rows().size())
                : margins.tableByColumns(start, stub, vocabulary);
        GridRow first = table.get(0);
        GridRow header = isHeader(first, stub) ? first : new GridRow(first.line(), List.of());
        List<GridRow> rows = table.stream()
                .skip(isHeader(first, stub) ? 1 : 0)
                .filter(row -> !isLabel(row.cell(stub)))
                .filter(row ->
                        !isTitle(row) || row.cells().stream().noneMatch(cell -> isKeyword(CellGrid.SECTIONS, cell)))
                .toList();
        int width =
                grid.rows().stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        var rules = new ArrayList<DraftRule>();
        for (int i = 0; i < width; i++) {
            int column = i;
            if (column == stub || isLabel(header.cell(column))) {
                continue;
            }
            boolean used = rows.stream()
                    .map(row -> row.cell(column))
                    .anyMatch(cell -> !cell.isEmpty() && !(column < stub && isKeyword(CellGrid.SECTIONS, cell)));
            if (used || (column > stub && !header.cell(column).isEmpty())) {
                String position = "column " + (rules.size() + 1);
                rows.forEach(row -> requireWidth(row, column + 1, first));
                List<DraftCell> cells = rows.stream()
                        .map(row -> grid.cell(row, column, position, () -> vocabulary.isText(row.cell(stub))))
                        .toList();
                rules.add(new DraftRule(name(Stream.of(header.cell(column)), rules.size()), position, cells));
            }
        }
        return draft(rows.stream().map(row -> heading(row, stub)).toList(), rules, true, start);
    }

    /** Whether the row has one cell, which in a sheet may be merged across several columns. */
    private boolean isTitle(GridRow row) {
        return row.filled() == 1
                || (grid.sheet() != null
                        && row.cells().stream()
                                        .filter(cell -> !cell.isEmpty())
                                        .distinct()
                                        .count()
                                == 1);
    }

    /** Whether the row names the rules of a table that has them as columns. */
    private boolean isHeader(GridRow row, int stub) {
        String corner = row.cell(stub);
        return corner.isEmpty()
                || (row.filled() > 1 && (isKeyword(NAMES, corner) || isKeyword(CellGrid.SECTIONS, corner)));
    }

    private void requireWidth(GridRow row, int needed, GridRow header) {
        if (row.cells().size() < needed) {
            throw grid.place()
                    .line(row.line())
                    .error(
                            "the row has " + DisplayText.count(row.cells().size(), "cell") + ", and line "
                                    + header.line() + " has " + header.cells().size(),
                            "Give it a cell under each heading; - stands for any value.");
        }
    }

    private DraftHeading heading(GridRow row, int column) {
        return new DraftHeading(
                List.of(row.cell(column)), grid.placeOf(row, column), TableDraft.HeadingRole.EITHER, "");
    }

    private static String name(Stream<String> labels, int index) {
        String label = labels.filter(text -> !text.isEmpty()).collect(Collectors.joining(" "));
        return label.isEmpty()
                ? "rule " + (index + 1)
                : label.chars().allMatch(Character::isDigit) ? "rule " + label : label;
    }

    private TableDraft draft(List<DraftHeading> headings, List<DraftRule> rules, boolean byColumns, int titleRows) {
        List<String> notes = grid.rows().stream()
                .limit(titleRows)
                .map(row -> grid.place().then(grid.position(row)) + " is read as a title: "
                        + DisplayText.quote(String.join(" ", row.cells()).strip()) + ".")
                .toList();
        return new TableDraft(
                grid.place(),
                headings,
                rules,
                null,
                Map.of(),
                grid.sheet() != null
                        ? TableDraft.CellStyle.SHEET
                        : grid.decimalCommas() ? TableDraft.CellStyle.DECIMAL_COMMAS : TableDraft.CellStyle.TEXT,
                byColumns,
                ListEdits.joined(notes, margins.notes()),
                List.of());
    }
}
