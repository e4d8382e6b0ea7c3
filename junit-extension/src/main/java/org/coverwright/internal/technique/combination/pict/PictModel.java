package org.coverwright.internal.technique.combination.pict;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.text.TextCursor;
import org.coverwright.internal.technique.combination.ArrayRequest;
import org.coverwright.internal.technique.combination.ParameterGroup;
import org.coverwright.internal.technique.combination.PinnedCase;
import org.coverwright.internal.technique.combination.ResultParameters;
import org.coverwright.internal.util.DisplayText;
import org.coverwright.internal.util.ListEdits;

/** A PICT file as a model for the combinatorial techniques. */
public final class PictModel {
    private final PictFile file;
    private final List<ParameterGroup> groups;
    private final List<PictColumn> columns = new ArrayList<>();
    private final List<ModelCondition> constraints;
    private final List<SeedRowCriterion.SeedRow> seeds = new ArrayList<>();

    /** Says which Java parameter takes the values of a parameter in the file. */
    @FunctionalInterface
    public interface ParameterBinder {
        /** Only the type and the path of the result are used. If it is empty, the values are strings. */
        Optional<ModelParameter> of(String name, ModelLocation place);
    }

    public PictModel(ModelSource source, int strength, ParameterBinder receivers) {
        this(source, PictDialect.DEFAULT, strength, receivers);
    }

    PictModel(ModelSource source, PictDialect dialect, int strength, ParameterBinder receivers) {
        this.file = new PictFile(source, dialect, strength);
        this.groups = PictOrders.groups(file, strength);
        for (PictParameter declared : file.parameters) {
            columns.add(column(declared, receivers));
        }
        this.constraints = PictConstraintParser.read(file, columns);
    }

    /** Binds a PICT parameter by name. A result loses its {@code $} if the method names it without one. */
    private PictColumn column(PictParameter declared, ParameterBinder receivers) {
        String name = declared.name();
        Optional<ModelParameter> receiver = receivers.of(name, declared.place());
        if (receiver.isEmpty() && declared.isResult() && file.find(name.substring(1)) < 0) {
            receiver = receivers.of(name.substring(1), declared.place());
            name = receiver.isPresent() ? name.substring(1) : name;
        }
        var text = new ModelParameter(name, ValueTypes.of(String.class), new Domain.Unrestricted());
        return new PictColumn(columns.size(), name, declared, receiver.orElse(text));
    }

    public List<ModelParameter> parameters() {
        return columns.stream().map(column -> column.parameter).toList();
    }

    public boolean hasSubModels() {
        return !file.subModels.isEmpty();
    }

    /** @param beside a model over {@link #parameters} with the rules that stand outside the file */
    public ArrayRequest request(InputModel beside) {
        List<ModelCondition> all = ListEdits.joined(constraints, beside.constraints());
        var model = new InputModel(file.place, beside.parameters(), all, beside.validWhen());
        var weights = new TreeMap<Integer, List<Integer>>();
        for (PictColumn column : columns) {
            List<Integer> own = column.declared.values().stream()
                    .filter(PictValue::valid)
                    .map(PictValue::weight)
                    .toList();
            if (Collections.max(own) > 1) {
                weights.put(column.index, own);
            }
        }
        return new ArrayRequest(model, groups, file.subModels, List.of(), weights);
    }

    /** Reads seed rows under a line of parameter names. As in PICT, unknown cells are left out. */
    public List<PinnedCase> seedRows(ModelSource source) {

        var pins = new ArrayList<PinnedCase>();
        var header = new ArrayList<Integer>();
        for (SeedLine line : SeedLine.allIn(source)) {
            ModelLocation place = line.place();
            String[] cells = line.cells().toArray(String[]::new);
            if (header.isEmpty()) {
                header.addAll(header(cells, place));
            } else {
                var pin = new PinnedCase(seedRow(cells, header, place), String.join(", ", cells), place, false);
                long given = IntStream.range(0, Math.min(cells.length, header.size()))
                        .filter(cell -> header.get(cell) >= 0
                                && !TextCursor.trim(cells[cell]).isEmpty())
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

    private List<Integer> header(String[] cells, ModelLocation place) {
        List<Integer> indexes =
                Arrays.stream(cells).map(TextCursor::trim).map(file::find).toList();
        if (Collections.max(indexes) < 0) {
            throw place.error(
                    DisplayText.quote(String.join("\t", cells)) + " names no parameter of " + file.place,
                    "Start the file with the parameters' names, with tabs between them, or commas in a .csv file.");
        }
        for (int i = 0; i < cells.length; i++) {
            if (indexes.get(i) >= 0 && indexes.indexOf(indexes.get(i)) < i) {
                throw place.error("there are two columns " + DisplayText.quote(cells[i]), "Remove one.");
            }
            if (indexes.get(i) < 0 && !cells[i].isBlank()) {
                file.warn(place, DisplayText.quote(cells[i]) + " is no parameter, so its column is left out");
            }
        }
        return indexes;
    }

    private SortedMap<Integer, Value> seedRow(String[] cells, List<Integer> header, ModelLocation place) {
        var values = new TreeMap<Integer, Value>();
        for (int i = 0; i < cells.length; i++) {
            String cell = TextCursor.trim(cells[i]);
            if (i >= header.size() && !cell.isEmpty()) {
                file.warn(place, DisplayText.quote(cell) + " stands under no name, and is left out");
            } else if (i < header.size() && header.get(i) >= 0) {
                PictColumn column = columns.get(header.get(i));
                Optional<Value> value = column.named(cell, file.dialect);
                value.ifPresent(found -> values.put(column.index, found));
                if (value.isEmpty() && !cell.isEmpty()) {
                    file.warn(
                            place,
                            DisplayText.quote(cell) + " is not a value of " + DisplayText.quote(column.declared.name())
                                    + ", and is left out");
                }
            }
        }
        return values;
    }

    /**
     * Completes a design with the file's warnings and seed rows, and with each value's aliases taken in turn.
     *
     * @param request the request that the design was made for, from {@link #request}
     */
    public Design finish(Design design, ArrayRequest request) {
        openResults(design, request).findFirst().ifPresent(open -> {
            throw file.place.error(open.problem(), "Add a constraint, or an ELSE, that says which.");
        });
        return withAliasesAndSeeds(design, request);
    }

    Stream<ResultParameters.OpenResult> openResults(Design design, ArrayRequest request) {
        List<Integer> results = columns.stream()
                .filter(column -> column.declared.isResult())
                .map(column -> column.index)
                .toList();
        return results.isEmpty()
                ? Stream.of()
                : ResultParameters.open(request.model(), results, design.cases()).stream();
    }

    Design withAliasesAndSeeds(Design design, ArrayRequest request) {
        var aliases = new PictAliases(columns, request);
        var cases = new ArrayList<Case>();
        for (Case each : design.cases()) {
            cases.add(aliases.next(each));
        }
        var criteria = new ArrayList<>(design.criteria());
        if (!seeds.isEmpty()) {
            criteria.add(new SeedRowCriterion(seeds, request.model(), design.cases()));
        }
        return aliases.withUnused(design.withCases(cases).withCriteria(criteria).withWarnings(file.warnings));
    }

    /** An oracle that drops the cases of another technique on the same method if they break the file's constraints. */
    public Oracle oracle() {
        return other -> {
            ParameterValuation values = index -> columns.get(index)
                    .aliasesOf(other.inputs().get(index).value())
                    .get(0)
                    .sample();
            return Optional.of(other)
                    .filter(each ->
                            constraints.stream().allMatch(rule -> rule.term().holds(values)));
        };
    }
}
