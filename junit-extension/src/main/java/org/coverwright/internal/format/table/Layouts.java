package org.coverwright.internal.format.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.format.table.Sheet.Row;

/** Tells a sheet's headings from its rules. The rules are rows, unless more headings run down a column than across. */
public final class Layouts {

    private static final Set<String> NAMES = Set.of("rule", "rules", "#");
    private static final Set<String> REMARKS =
            Set.of("note", "notes", "comment", "comments", "remark", "remarks", "description");

    private final Sheet sheet;
    private final Vocabulary vocabulary;

    private Layouts(Sheet sheet, Vocabulary vocabulary) {
        this.sheet = sheet;
        this.vocabulary = vocabulary;
    }

    public static Draft read(Sheet sheet, Vocabulary vocabulary) {
        if (sheet.rows().isEmpty()) {
            throw sheet.place().error("there is no table", "Write a row of headings, and a row for each rule.");
        }
        var layouts = new Layouts(sheet, vocabulary);
        int stub = sheet.stub();
        Draft draft = sheet.fitDown(stub, vocabulary) > sheet.fitAcross(vocabulary)
                ? layouts.byColumns(stub)
                : layouts.byRows();
        if (draft.rules().isEmpty()) {
            throw sheet.place().error("the table has no rules", "Write one for each case that the code tells apart.");
        }
        return draft;
    }

    private boolean is(Set<String> words, String text) {
        return words.contains(Names.fold(text)) && !vocabulary.isHeading(text);
    }

    private boolean isLabel(String text) {
        return is(NAMES, text) || is(REMARKS, text);
    }

    private Draft byRows() {
        int start = sheet.likeliestHeader(vocabulary);
        Row header = sheet.rows().get(start);
        List<Integer> columns = IntStream.range(0, header.cells().size())
                .filter(column -> !header.cell(column).isEmpty() && !isLabel(header.cell(column)))
                .boxed()
                .toList();
        List<Integer> naming = IntStream.range(0, header.cells().size())
                .filter(column -> is(NAMES, header.cell(column)))
                .boxed()
                .toList();
        int needed = columns.isEmpty() ? 0 : columns.get(columns.size() - 1) + 1;
        var rules = new ArrayList<Draft.Entry>();
        for (Row row : sheet.rows().subList(start + 1, sheet.rows().size())) {
            Place place = sheet.place().line(row.line());
            requireWidth(row, needed, header);
            for (int column = 0; column < row.cells().size(); column++) {
                if (header.cell(column).isEmpty() && !row.cell(column).isEmpty()) {
                    throw place.error(
                            "the cell " + Text.quote(row.cell(column)) + " has no heading above it",
                            "Remove it, head its column 'notes', or quote a cell that holds the separator.");
                }
            }
            List<Draft.Cell> cells = columns.stream()
                    .map(column ->
                            new Draft.Cell(row.cell(column), place.then("column " + Text.quote(header.cell(column)))))
                    .toList();
            rules.add(new Draft.Entry(name(naming.stream().map(row::cell), rules.size()), "line " + row.line(), cells));
        }
        return draft(columns.stream().map(column -> heading(header, column)).toList(), rules, false, start);
    }

    private Draft byColumns(int stub) {
        int start = 0;
        while (sheet.rows().get(start).filled() == 1
                && !vocabulary.isHeading(sheet.rows().get(start).cell(stub))
                && !isHeader(sheet.rows().get(start), stub)) {
            start++;
        }
        Row first = sheet.rows().get(start);
        Row header = isHeader(first, stub) ? first : new Row(first.line(), List.of());
        List<Row> rows = sheet.rows().stream()
                .skip(isHeader(first, stub) ? start + 1 : start)
                .filter(row -> !isLabel(row.cell(stub)))
                .filter(row -> row.filled() > 1 || row.cells().stream().noneMatch(cell -> is(Sheet.SECTIONS, cell)))
                .toList();
        int width =
                sheet.rows().stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        var rules = new ArrayList<Draft.Entry>();
        for (int i = 0; i < width; i++) {
            int column = i;
            if (column == stub || isLabel(header.cell(column))) {
                continue;
            }
            boolean used = rows.stream()
                    .map(row -> row.cell(column))
                    .anyMatch(cell -> !cell.isEmpty() && !(column < stub && is(Sheet.SECTIONS, cell)));
            if (used || (column > stub && !header.cell(column).isEmpty())) {
                String position = "column " + (rules.size() + 1);
                rows.forEach(row -> requireWidth(row, column + 1, first));
                List<Draft.Cell> cells = rows.stream()
                        .map(row -> new Draft.Cell(
                                row.cell(column), sheet.place().line(row.line()).then(position)))
                        .toList();
                rules.add(new Draft.Entry(name(Stream.of(header.cell(column)), rules.size()), position, cells));
            }
        }
        return draft(rows.stream().map(row -> heading(row, stub)).toList(), rules, true, start);
    }

    /** Whether the row names the rules of a table that has them as columns. */
    private boolean isHeader(Row row, int stub) {
        String corner = row.cell(stub);
        return corner.isEmpty() || (row.filled() > 1 && (is(NAMES, corner) || is(Sheet.SECTIONS, corner)));
    }

    private void requireWidth(Row row, int needed, Row header) {
        if (row.cells().size() < needed) {
            throw sheet.place()
                    .line(row.line())
                    .error(
                            "the row has " + Text.count(row.cells().size(), "cell") + ", and line " + header.line()
                                    + " has " + header.cells().size(),
                            "Give it a cell under each heading; - stands for any value.");
        }
    }

    private Draft.Heading heading(Row row, int column) {
        return new Draft.Heading(List.of(row.cell(column)), sheet.place().line(row.line()), Draft.Role.EITHER, "");
    }

    private static String name(Stream<String> labels, int index) {
        String label = labels.filter(text -> !text.isEmpty()).collect(Collectors.joining(" "));
        return label.isEmpty()
                ? "rule " + (index + 1)
                : label.chars().allMatch(Character::isDigit) ? "rule " + label : label;
    }

    private Draft draft(List<Draft.Heading> headings, List<Draft.Entry> rules, boolean byColumns, int titleRows) {
        List<String> notes = sheet.rows().stream()
                .limit(titleRows)
                .map(row -> sheet.place().line(row.line()) + " is read as a title: "
                        + Text.quote(String.join(" ", row.cells()).strip()) + ".")
                .toList();
        return new Draft(sheet.place(), headings, rules, null, Map.of(), sheet.decimalCommas(), byColumns, notes);
    }
}
