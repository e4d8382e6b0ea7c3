package org.coverwright.internal.technique.suite;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.util.DisplayText;

/** Which column of a lock belongs to which input or outcome. Every other column holds notes. */
final class LockHeadings {
    static final int NONE = -1;

    private final LockTable.LockLine heading;
    private final List<String> names;
    private final Map<String, Integer> columns = new LinkedHashMap<>();

    /** @param parameters the inputs, and then the outcomes */
    LockHeadings(LockTable.LockLine heading, List<ModelParameter> parameters, ModelLocation file) {
        this.heading = heading;
        this.names = parameters.stream().map(ModelParameter::name).toList();
        var byName = new NameMatcher<>(parameters, ModelParameter::name);
        var byPath = new NameMatcher<>(parameters, ModelParameter::path);
        ModelLocation place = file.line(heading.number());
        for (int column = 0; column < heading.cells().size(); column++) {
            String text = heading.cell(column);
            Optional<ModelParameter> named = byName.find(text, place).or(() -> byPath.find(text, place));
            if (named.isPresent() && columns.put(named.get().name(), column) != null) {
                throw place.error(
                        "two columns are headed "
                                + DisplayText.quote(named.get().name()),
                        "Remove or rename one.");
            }
        }
    }

    /** The column of an input or an outcome, or {@link #NONE}. */
    int columnOf(String name) {
        return columns.getOrDefault(name, NONE);
    }

    boolean holdsNotes(int column) {
        return !columns.containsValue(column);
    }

    /** The columns of notes, by their headings. */
    Map<String, Integer> notes() {
        var notes = new LinkedHashMap<String, Integer>();
        IntStream.range(0, heading.cells().size())
                .filter(column -> holdsNotes(column) && !heading.cell(column).isEmpty())
                .forEach(column -> notes.putIfAbsent(heading.cell(column), column));
        return notes;
    }

    /** A column of the updated lock: its heading, and where it was before, or {@link #NONE}. */
    record PlacedColumn(String heading, int source) {}

    /** The columns as they stand, with each new one after that of the parameter before it. */
    List<PlacedColumn> with(Collection<String> added) {
        var placed = new ArrayList<PlacedColumn>();
        heading.cells().forEach(cell -> placed.add(new PlacedColumn(cell, placed.size())));
        int next = columns.values().stream().min(Integer::compare).orElse(0);
        for (String name : names) {
            int column = columnOf(name);
            if (column != NONE) {
                next = placed.indexOf(new PlacedColumn(heading.raw(column), column)) + 1;
            } else if (added.contains(name)) {
                placed.add(next++, new PlacedColumn(name, NONE));
            }
        }
        return placed;
    }
}
