package org.coverwright.internal.format.pict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.coverwright.internal.combination.Group;
import org.coverwright.internal.combination.Outcomes;
import org.coverwright.internal.combination.Pin;
import org.coverwright.internal.combination.Request;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Source;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Cursor;
import org.coverwright.internal.domain.Domain;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.ValueTypes;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.Valuation;

/** A PICT file as a model for the combinatorial techniques. */
public final class PictModel {
    private final PictFile file;
    private final List<Group> groups;
    private final List<Column> columns = new ArrayList<>();
    private final List<Condition> constraints;
    private final List<SeedRowCriterion.SeedRow> seeds = new ArrayList<>();

    /** Says which Java parameter takes the values of a parameter in the file. */
    @FunctionalInterface
    public interface Receivers {
        /** Only the type and the path of the result matter. The values are strings if there is none. */
        Optional<Parameter> of(String name, Place place);
    }

    public PictModel(Source source, int strength, Receivers receivers) {
        this.file = new PictFile(source, strength);
        this.groups = Orders.groups(file, strength);
        for (PictParameter declared : file.parameters) {
            columns.add(column(declared, receivers));
        }
        this.constraints = ConstraintReader.read(file, columns);
    }

    /** Cases bind by name, so a result loses its {@code $} where the method takes it without. */
    private Column column(PictParameter declared, Receivers receivers) {
        String name = declared.name();
        Optional<Parameter> receiver = receivers.of(name, declared.place());
        if (receiver.isEmpty() && declared.isResult() && file.find(name.substring(1)) < 0) {
            receiver = receivers.of(name.substring(1), declared.place());
            name = receiver.isPresent() ? name.substring(1) : name;
        }
        var text = new Parameter(name, ValueTypes.of(String.class), new Domain.Unrestricted());
        return new Column(columns.size(), name, declared, receiver.orElse(text));
    }

    public List<Parameter> parameters() {
        return columns.stream().map(column -> column.parameter).toList();
    }

    public boolean hasSubModels() {
        return !file.subModels.isEmpty();
    }

    /** @param beside a model over {@link #parameters} with the rules that stand outside the file */
    public Request request(InputModel beside) {
        var all = new ArrayList<>(constraints);
        all.addAll(beside.constraints());
        var model = new InputModel(file.place, beside.parameters(), all, beside.validWhen());
        var weights = new TreeMap<Integer, List<Integer>>();
        for (Column column : columns) {
            List<Integer> own = column.declared.values().stream()
                    .filter(PictValue::valid)
                    .map(PictValue::weight)
                    .toList();
            if (Collections.max(own) > 1) {
                weights.put(column.index, own);
            }
        }
        return new Request(model, groups, file.subModels, List.of(), weights);
    }

    /** Reads a table with tabs between its cells and the parameters' names above. PICT leaves out what does not fit. */
    public List<Pin> seedRows(Source source) {
        List<String> lines = source.text().lines().toList();
        var pins = new ArrayList<Pin>();
        var header = new ArrayList<Integer>();
        for (int i = 0; i < lines.size(); i++) {
            Place place = source.place().line(i + 1);
            if (Cursor.trim(lines.get(i)).isEmpty()) {
                continue;
            }
            String[] cells = lines.get(i).split("\t", -1);
            if (header.isEmpty()) {
                header.addAll(header(cells, place));
            } else {
                var pin = new Pin(seedRow(cells, header, place), String.join(", ", cells), place, false);
                long given = IntStream.range(0, Math.min(cells.length, header.size()))
                        .filter(cell -> header.get(cell) >= 0
                                && !Cursor.trim(cells[cell]).isEmpty())
                        .count();
                if (!pin.values().isEmpty()) {
                    pins.add(pin);
                }
                if (given > 0) {
                    seeds.add(new SeedRowCriterion.SeedRow(
                            pin, given == pin.values().size()));
                }
            }
        }
        if (pins.isEmpty()) {
            file.warn(source.place(), "there is no seed row");
        }
        return pins;
    }

    private List<Integer> header(String[] cells, Place place) {
        List<Integer> indexes =
                Arrays.stream(cells).map(Cursor::trim).map(file::find).toList();
        if (Collections.max(indexes) < 0) {
            throw place.error(
                    Text.quote(String.join("\t", cells)) + " names no parameter of " + file.place,
                    "Start the file with the parameters' names, with tabs between them.");
        }
        for (int i = 0; i < cells.length; i++) {
            if (indexes.get(i) >= 0 && indexes.indexOf(indexes.get(i)) < i) {
                throw place.error("there are two columns " + Text.quote(cells[i]), "Remove one.");
            }
            if (indexes.get(i) < 0 && !cells[i].isBlank()) {
                file.warn(place, Text.quote(cells[i]) + " is no parameter, so its column is left out");
            }
        }
        return indexes;
    }

    private SortedMap<Integer, Value> seedRow(String[] cells, List<Integer> header, Place place) {
        var values = new TreeMap<Integer, Value>();
        for (int i = 0; i < cells.length; i++) {
            String cell = Cursor.trim(cells[i]);
            if (i >= header.size() && !cell.isEmpty()) {
                file.warn(place, Text.quote(cell) + " stands under no name, and is left out");
            } else if (i < header.size() && header.get(i) >= 0) {
                Column column = columns.get(header.get(i));
                Optional<Value> value = column.named(cell.startsWith("~") ? Cursor.trim(cell.substring(1)) : cell);
                value.ifPresent(found -> values.put(column.index, found));
                if (value.isEmpty() && !cell.isEmpty()) {
                    file.warn(
                            place,
                            Text.quote(cell) + " is not a value of " + Text.quote(column.declared.name())
                                    + ", and is left out");
                }
            }
        }
        return values;
    }

    /**
     * The design with the slips in the file as warnings, and with each value's aliases taken in turn.
     *
     * @param request what it was designed for, made by {@link #request}
     */
    public Design finish(Design design, Request request) {
        List<Integer> results = columns.stream()
                .filter(column -> column.declared.isResult())
                .map(column -> column.index)
                .toList();
        if (!results.isEmpty()) {
            Outcomes.requireSettled(request.model(), results, design.cases());
        }
        var aliases = new Aliases(columns, request);
        var cases = new ArrayList<Case>();
        design.cases().forEach(each -> cases.add(aliases.next(each)));
        var criteria = new ArrayList<>(design.criteria());
        if (!seeds.isEmpty()) {
            criteria.add(new SeedRowCriterion(seeds, request.model(), design.cases()));
        }
        return design.withCases(cases)
                .withCriteria(criteria)
                .withWarnings(file.warnings)
                .withWarnings(aliases.warnings());
    }

    /** Keeps the file's constraints over the cases of another technique on the same method. */
    public Oracle oracle() {
        return other -> {
            Valuation values = index -> columns.get(index)
                    .aliasesOf(other.inputs().get(index).value())
                    .get(0)
                    .sample();
            return Optional.of(other)
                    .filter(each ->
                            constraints.stream().allMatch(rule -> rule.term().holds(values)));
        };
    }
}
