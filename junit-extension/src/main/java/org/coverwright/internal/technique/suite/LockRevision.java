package org.coverwright.internal.technique.suite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.technique.suite.LockColumn.NoSuchValue;
import org.coverwright.internal.technique.suite.LockHeadings.PlacedColumn;
import org.coverwright.internal.technique.suite.LockTable.LockLine;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/**
 * Brings a lock up to its model. Each row is kept as it is, filled in, or dropped with a reason, and a {@link SuiteTopUp}
 * gives the rows to add. A line that does not change keeps its text to the letter.
 */
public final class LockRevision {
    private static final LockLine NEW_LINE = new LockLine(0, List.of(), "");

    private final ModelSource source;
    private final RowSpace space;
    private final List<OutcomeColumn> outcomes;
    private final List<LockColumn> columns;
    private final LockTable table;
    private final LockRowReader reader;

    /** The case of each line that holds, and why each other row is dropped, by the line's number. */
    private final SortedMap<Integer, Case> kept = new TreeMap<>();

    private final SortedMap<Integer, String> dropped = new TreeMap<>();
    private final Map<String, Integer> linesById = new HashMap<>();

    /**
     * A lock as it should be.
     *
     * @param notes by the id of their case, and then by their heading
     * @param changes a line for each way in which the file differs from the text; none if it is up to date
     * @param droppedRows a line for each row that no longer holds, with all that was typed in it
     */
    public record RevisedLock(
            List<Case> cases,
            Map<String, Map<String, String>> notes,
            List<String> noteHeadings,
            List<String> changes,
            List<String> droppedRows,
            String text) {

        public boolean isStale() {
            return !changes.isEmpty() || !droppedRows.isEmpty();
        }
    }

    /** @param source empty if there is no lock yet */
    public LockRevision(ModelSource source, RowSpace space, List<OutcomeColumn> outcomes) {
        this.source = source;
        this.space = space;
        this.outcomes = outcomes;
        this.columns = IntStream.range(0, space.names().size())
                .mapToObj(input -> new LockColumn(space.nested(), input, space.chosenFor(input)))
                .toList();
        this.table = LockTable.read(
                source,
                ListEdits.union(
                        space.names(),
                        space.nested().model().parameters().stream()
                                .map(ModelParameter::path)
                                .toList()));
        this.reader = new LockRowReader(table, source.place(), space, columns, outcomes);
    }

    /** @param order puts the rows that are added into their order */
    public RevisedLock revise(SuiteTopUp suite, UnaryOperator<List<Case>> order) {
        table.preamble().forEach(reader::requireNoRow);
        List<LockLine> rows = table.rows().stream().filter(reader::isRow).toList();
        var open = new LinkedHashMap<LockLine, SortedMap<Integer, Value>>();
        for (LockLine line : rows) {
            try {
                SortedMap<Integer, Value> given = reader.inputsOf(line);
                Optional<Case> whole = space.wholeCase(given);
                if (whole.isPresent()) {
                    admit(line, given, whole.get()).ifPresent(suite::keep);
                } else if (space.leavesRoom(given)) {
                    open.put(line, given);
                    suite.expect(given);
                } else {
                    dropped.put(line.number(), space.whyRuledOut(given));
                }
            } catch (NoSuchValue e) {
                dropped.put(line.number(), String.valueOf(e.getMessage()));
            }
        }
        open.forEach((line, given) -> suite.filled(given)
                .ifPresentOrElse(
                        filled -> admit(line, given, filled).ifPresent(suite::keep),
                        () -> dropped.put(line.number(), space.whyRuledOut(given))));
        return revised(rows, order.apply(rows.isEmpty() ? suite.wholeDesign() : suite.added()));
    }

    /** Takes the case as that of the line, unless there is a reason to drop the line. */
    private Optional<Case> admit(LockLine line, SortedMap<Integer, Value> given, Case testCase) {
        List<Value> row = space.rowOf(testCase);
        Optional<String> reason = given.keySet().stream()
                .filter(input ->
                        row.get(input).isAbsent() && !reader.cellOf(line, input).isEmpty())
                .findFirst()
                .map(input ->
                        "its other values leave no place for '" + space.names().get(input) + "'");
        if (reason.isEmpty()
                && !testCase.valid()
                && given.keySet().stream().noneMatch(input -> reader.isMarkedInvalid(line, input))) {
            reason = space.whyUnexpected(testCase);
        }
        reason = reason.or(() -> Optional.ofNullable(linesById.putIfAbsent(testCase.id(), line.number()))
                .map(first -> "it has the inputs of line " + first));
        reason.ifPresentOrElse(why -> dropped.put(line.number(), why), () -> kept.put(line.number(), testCase));
        return reason.isPresent() ? Optional.empty() : Optional.of(testCase);
    }

    private RevisedLock revised(List<LockLine> rows, List<Case> added) {
        var cases = new ArrayList<Case>();
        var notes = new HashMap<String, Map<String, String>>();
        var droppedRows = new ArrayList<String>();
        var edits = new HashMap<Integer, Map<String, String>>();
        for (LockLine line : rows) {
            Case testCase = kept.get(line.number());
            if (testCase == null) {
                droppedRows.add(DisplayText.visible("line " + line.number() + " no longer holds, as "
                        + dropped.get(line.number()) + ": " + line.text()));
                continue;
            }
            cases.add(reader.withOutcomes(testCase, line));
            notes.put(testCase.id(), reader.notesOf(line));
            Map<String, String> cells = newCells(line, testCase);
            if (!cells.isEmpty()) {
                edits.put(line.number(), cells);
            }
        }
        added.forEach(each -> cases.add(reader.withOutcomes(each, NEW_LINE)));
        List<Map<String, String>> newRows =
                added.stream().map(this::cellsThatReadBack).toList();
        Set<String> newColumns = newColumns(ListEdits.joined(edits.values(), newRows));
        List<String> changes = changes(newColumns, edits, added);
        return new RevisedLock(
                cases,
                notes,
                List.copyOf(reader.headings().notes().keySet()),
                changes,
                droppedRows,
                changes.isEmpty() && dropped.isEmpty() ? source.text() : text(newColumns, edits, newRows));
    }

    /** By input, the cells that the line lacks, and those that are marked invalid though the case no longer is. */
    private Map<String, String> newCells(LockLine line, Case testCase) {
        var cells = new LinkedHashMap<String, String>();
        List<Value> row = space.rowOf(testCase);
        for (int input = 0; input < row.size(); input++) {
            if (reader.cellOf(line, input).isEmpty() || (testCase.valid() && reader.isMarkedInvalid(line, input))) {
                cells.put(space.names().get(input), columns.get(input).write(row.get(input)));
            }
        }
        cells.values().removeIf(String::isEmpty);
        if (table.hasDecimalCommas()) {
            cells.replaceAll((name, cell) -> LockCells.withoutDecimalPoint(cell));
        }
        return cells;
    }

    private Map<String, String> cellsThatReadBack(Case testCase) {
        List<Value> row = space.rowOf(testCase);
        IntStream.range(0, row.size()).forEach(input -> columns.get(input).requireReadable(row.get(input)));
        return newCells(NEW_LINE, testCase);
    }

    private Set<String> newColumns(List<Map<String, String>> cells) {
        var names = new LinkedHashSet<>(space.names());
        names.removeIf(name -> cells.stream().noneMatch(row -> row.containsKey(name)));
        outcomes.stream().filter(each -> !each.predicted()).forEach(each -> names.add(each.name()));
        names.removeIf(name -> reader.headings().columnOf(name) != LockHeadings.NONE);
        return names;
    }

    private List<String> changes(Set<String> newColumns, Map<Integer, Map<String, String>> edits, List<Case> added) {
        var changes = new ArrayList<String>();
        Set<String> notes = reader.headings().notes().keySet();
        for (String name : table.heading().cells().isEmpty() ? Set.<String>of() : newColumns) {
            changes.add("a column is added for " + DisplayText.quote(name)
                    + (notes.isEmpty()
                            ? ""
                            : " (if it was " + DisplayText.list(notes) + " before, change that heading instead)"));
        }
        new TreeMap<>(edits).forEach((line, cells) -> {
            if (!newColumns.containsAll(cells.keySet())) {
                changes.add("line " + line + " gets "
                        + DisplayText.list(cells.entrySet().stream()
                                .map(cell -> cell.getKey() + "=" + cell.getValue())
                                .toList()));
            }
        });
        added.forEach(each -> changes.add("a row is added: " + each.describe()));
        return changes;
    }

    private String text(
            Set<String> newColumns, Map<Integer, Map<String, String>> edits, List<Map<String, String>> newRows) {
        List<PlacedColumn> placed = reader.headings().with(newColumns);
        var lines = new ArrayList<String>();
        table.preamble().forEach(line -> lines.add(line.text()));
        lines.add(
                newColumns.isEmpty()
                        ? table.heading().text()
                        : table.text(placed.stream().map(PlacedColumn::heading).toList()));
        for (LockLine line : table.rows()) {
            boolean moves = !newColumns.isEmpty() && (kept.containsKey(line.number()) || isNote(line));
            if (moves || edits.containsKey(line.number())) {
                lines.add(lineText(placed, line, edits.getOrDefault(line.number(), Map.of())));
            } else if (!dropped.containsKey(line.number())) {
                lines.add(line.text());
            }
        }
        newRows.forEach(cells -> lines.add(lineText(placed, NEW_LINE, cells)));
        return String.join(table.lineEnd(), lines) + table.lineEnd();
    }

    private boolean isNote(LockLine line) {
        return !reader.isRow(line) && !line.isComment() && !line.isBlankFrom(0);
    }

    private String lineText(List<PlacedColumn> placed, LockLine line, Map<String, String> cells) {
        var bySource = new HashMap<Integer, String>();
        cells.forEach((name, cell) -> bySource.put(reader.headings().columnOf(name), cell));
        return table.text(placed.stream()
                .map(column -> column.source() == LockHeadings.NONE
                        ? cells.getOrDefault(column.heading(), "")
                        : bySource.getOrDefault(column.source(), line.raw(column.source())))
                .toList());
    }
}
