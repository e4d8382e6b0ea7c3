package org.coverwright.internal.technique.suite.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.technique.suite.LockRevision.RevisedLock;
import org.coverwright.internal.technique.suite.OutcomeColumn;
import org.coverwright.internal.util.DisplayText;

/**
 * A lock's file beside what it should hold, and what the user is told about the difference.
 *
 * @param revisedWith revises a text of this lock, and adds rows for further cases
 */
public record LockState(
        LockFile file,
        RevisedLock revised,
        List<OutcomeColumn> outcomes,
        BiFunction<ModelSource, List<Case>, RevisedLock> revisedWith) {
    private static final int SHOWN = 20;

    /** Why the test fails when the lock is not being updated. Empty if the lock is up to date and filled in. */
    Optional<String> fault(String updateCommand) {
        var lines = new ArrayList<String>();
        if (file.isMissing()) {
            lines.add("The lock " + name() + " is missing or empty. Its "
                    + DisplayText.count(revised.cases().size(), "row") + " belong in " + file.path() + ".");
        } else if (revised.isStale()) {
            lines.add("The lock " + name() + " is stale:");
            lines.addAll(indented(revised.droppedRows(), SHOWN));
            lines.addAll(indented(revised.changes(), SHOWN));
        } else {
            lines.addAll(untyped());
        }
        if (revised.isStale()) {
            lines.add("Update it: " + updateCommand);
        }
        return lines.isEmpty() ? Optional.empty() : Optional.of(DisplayText.inert(String.join("\n", lines)));
    }

    /** Writes the lock if it is stale, and first prints each row that it loses. */
    void update() {
        if (revised.isStale()) {
            var lines = new ArrayList<>(List.of("Coverwright: updating " + file.path()));
            lines.addAll(indented(revised.droppedRows(), Integer.MAX_VALUE));
            lines.addAll(file.isMissing() ? List.of() : indented(revised.changes(), SHOWN));
            lines.addAll(untyped());
            file.replaceWith(revised.text(), () -> System.out.println(DisplayText.inert(String.join("\n", lines))));
        }
    }

    /** Adds rows to the file that {@link #update} has left. */
    void append(List<Case> found) {
        var updated = new LockFile(
                file.path(), new ModelSource(revised.text(), file.source().place()));
        new LockState(updated, revisedWith.apply(updated.source(), found), outcomes, revisedWith).update();
    }

    private List<String> untyped() {
        List<String> rows = revised.cases().stream()
                .filter(OutcomeColumn::isUntypedIn)
                .map(Case::describe)
                .toList();
        var lines = new ArrayList<String>();
        if (!rows.isEmpty()) {
            lines.add("The lock " + name() + " lacks an expected value in " + DisplayText.count(rows.size(), "row")
                    + ", which cannot run until you type it into " + file.path() + ":");
            lines.addAll(indented(rows, SHOWN));
        }
        return lines;
    }

    /** For the report, which is the same whether or not the run has updated the lock. */
    List<String> warnings() {
        return revised.isStale()
                ? List.of("The lock " + name() + " was " + (file.isMissing() ? "missing" : "stale")
                        + " when this run began.")
                : List.of();
    }

    List<String> notes() {
        var notes = new ArrayList<String>();
        revised.droppedRows().forEach(row -> notes.add(name() + ", " + row));
        if (!revised.noteHeadings().isEmpty()) {
            notes.add("These columns of " + name() + " name no parameter, and are kept as notes: "
                    + DisplayText.list(revised.noteHeadings()) + ".");
        }
        return notes;
    }

    private String name() {
        return file.source().place().toString();
    }

    private static List<String> indented(List<String> lines, int most) {
        var shown = new ArrayList<>(lines.stream().limit(most).map("  "::concat).toList());
        if (lines.size() > most) {
            shown.add("  and " + DisplayText.count(lines.size() - most) + " more");
        }
        return shown;
    }
}
