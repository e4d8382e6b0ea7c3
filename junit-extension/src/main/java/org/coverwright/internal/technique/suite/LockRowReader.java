package org.coverwright.internal.technique.suite;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.technique.suite.LockColumn.NoSuchValue;
import org.coverwright.internal.technique.suite.LockTable.LockLine;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/** Reads the cells of a lock's lines as inputs, outcomes and notes. */
final class LockRowReader {
    private final RowSpace space;
    private final List<LockColumn> inputs;
    private final List<OutcomeColumn> outcomes;
    private final LockHeadings headings;
    private final Map<String, Integer> noteColumns;
    private final boolean decimalCommas;
    private final ModelLocation file;

    LockRowReader(
            LockTable table,
            ModelLocation file,
            RowSpace space,
            List<LockColumn> inputs,
            List<OutcomeColumn> outcomes) {
        this.space = space;
        this.inputs = inputs;
        this.outcomes = outcomes;
        this.file = file;
        this.decimalCommas = table.hasDecimalCommas();
        this.headings = new LockHeadings(
                table.heading(),
                ListEdits.joined(
                        space.nested().model().parameters(),
                        outcomes.stream().map(OutcomeColumn::parameter).toList()),
                file);
        this.noteColumns = headings.notes();
    }

    LockHeadings headings() {
        return headings;
    }

    /** False for a blank line, a comment, and a line of notes alone. */
    boolean isRow(LockLine line) {
        return !(line.isComment() && !headings.holdsNotes(0))
                && IntStream.range(0, line.cells().size())
                        .anyMatch(column -> !line.cell(column).isEmpty() && !headings.holdsNotes(column));
    }

    /** Refuses a row above the headings, which would pass for a title and never run. */
    void requireNoRow(LockLine line) {
        SortedMap<Integer, Value> given;
        try {
            given = isRow(line) ? inputsOf(line) : new TreeMap<>();
        } catch (NoSuchValue | ModelException title) {
            return;
        }
        // Any title is a value of an input of free text.
        boolean telling = given.entrySet().stream()
                .anyMatch(cell -> !(cell.getValue().sample() instanceof String)
                        || inputs.get(cell.getKey()).offers(cell.getValue()));
        if (telling && (given.size() > 1 || !space.isOpen(space.rowWith(given)))) {
            throw file.line(line.number())
                    .error(
                            "this row stands above the headings, as after sorting them in with the rows",
                            "Move the headings above it. If it is a title, start it with '# '.");
        }
    }

    String cellOf(LockLine line, int input) {
        return line.cell(headings.columnOf(space.names().get(input)));
    }

    boolean isMarkedInvalid(LockLine line, int input) {
        String cell = cellOf(line, input);
        return !LockCells.unmarked(cell).equals(cell);
    }

    /** The values that the line gives, by their inputs' indexes. A list that is spelt out gives its ends too. */
    SortedMap<Integer, Value> inputsOf(LockLine line) throws NoSuchValue {
        var given = new TreeMap<Integer, Value>();
        for (int input = 0; input < inputs.size(); input++) {
            String cell = cellOf(line, input);
            if (cell.isEmpty()) {
                continue;
            }
            String name = space.names().get(input);
            Value value = inputs.get(input).read(LockCells.unmarked(cell), decimalCommas, placeOf(line, name));
            if (given.containsKey(input) && !given.get(input).key().equals(value.key())) {
                throw new NoSuchValue("its list has another value for '" + name + "'");
            } else if (!value.valid()
                    && !isMarkedInvalid(line, input)
                    && !(inputs.get(input).offers(value) && space.hasInvalidCases())) {
                throw new NoSuchValue(
                        DisplayText.quote(cell) + " is invalid for '" + name + "' (put ~ before it if that is meant)");
            } else if (!given.containsKey(input)) {
                space.nested().put(input, value, given::put);
            }
        }
        return given;
    }

    /** The case with the outcomes that the line gives. One that neither the line nor the model gives is untyped. */
    Case withOutcomes(Case testCase, LockLine line) {
        var expected = new ArrayList<>(testCase.expected());
        for (OutcomeColumn outcome : outcomes) {
            String cell = line.cell(headings.columnOf(outcome.name()));
            if (!cell.isEmpty()) {
                Value typed = outcome.read(cell, decimalCommas, placeOf(line, outcome.name()));
                expected.removeIf(predicted -> predicted.parameter().equals(outcome.name()));
                expected.add(new ParameterValue(outcome.name(), typed));
            } else if (outcome.mustBeTypedFor(testCase)) {
                expected.add(new ParameterValue(outcome.name(), outcome.untyped()));
            }
        }
        return outcomes.isEmpty() ? testCase : testCase.expecting(expected);
    }

    /** The line's notes that are not blank, by their headings. */
    Map<String, String> notesOf(LockLine line) {
        var notes = new LinkedHashMap<String, String>();
        noteColumns.forEach((heading, column) -> notes.put(heading, line.cell(column)));
        notes.values().removeIf(String::isEmpty);
        return notes;
    }

    private ModelLocation placeOf(LockLine line, String name) {
        return file.line(line.number()).then("column " + DisplayText.quote(name));
    }
}
