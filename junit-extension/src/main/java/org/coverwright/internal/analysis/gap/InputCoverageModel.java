package org.coverwright.internal.analysis.gap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.coverwright.Combine;
import org.coverwright.internal.analysis.side.OtherTechniqueCriteria;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ForwardingCriterion;
import org.coverwright.internal.design.MappedCriterion;
import org.coverwright.internal.design.PairMatrixSketch;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.TupleGrid;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.design.figure.FigureSketch;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.technique.combination.TupleKinds;
import org.coverwright.internal.technique.partition.BoundaryAnalysis;
import org.coverwright.internal.technique.partition.BoundaryDepth;
import org.coverwright.internal.technique.partition.ChoiceKinds;
import org.coverwright.internal.technique.partition.EquivalencePartitioning;
import org.coverwright.internal.technique.partition.RangeSketch;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The criteria that hand-written rows are measured by: a model's partitions, their pairs, and its boundaries. */
public final class InputCoverageModel {

    private final InputModel model;
    private final List<Criterion> criteria = new ArrayList<>();
    private final List<Case> witnesses = new ArrayList<>();
    private final List<String> warnings;

    /** The readings of each row that has not just one, by the identity of the row's inputs, which a new title keeps. */
    private final Map<List<ParameterValue>, List<Case>> readings = Collections.synchronizedMap(new IdentityHashMap<>());

    /** @param depth which boundary values are items, and whether invalid classes are */
    public InputCoverageModel(InputModel model, BoundaryDepth depth, DesignOptions options) {
        this.model = model;
        Design classes = EquivalencePartitioning.design(model, depth.invalid(), Combine.PAIRWISE, options);
        this.warnings = classes.warnings();
        criteria.addAll(OtherTechniqueCriteria.ofKind(ChoiceKinds.PARTITIONS, classes));
        OtherTechniqueCriteria.ofKind(ChoiceKinds.PARTITION_PAIRS, classes)
                .forEach(pairs -> criteria.add(MappedCriterion.renamed(TupleKinds.PAIRS, pairs)));
        witnesses.addAll(classes.cases());
        if (model.parameters().stream().anyMatch(each -> each.domain() instanceof RangedDomain)) {
            Design edges = BoundaryAnalysis.oneAtATime(model, depth, options);
            criteria.addAll(OtherTechniqueCriteria.ofKind(ChoiceKinds.BOUNDARIES, edges));
            witnesses.addAll(edges.cases());
        }
    }

    /**
     * The case of a row that has an instance for each parameter. An instance outside the parameter's domain is invalid.
     */
    public Case caseOf(List<@Nullable Object> instances) {
        var values = new ArrayList<Value>();
        for (ModelParameter parameter : model.parameters()) {
            values.add(valueOf(instances.get(values.size()), parameter));
        }
        return model.caseOf(values);
    }

    /** The row, which covers what these cases do: one for each element of its sets, or none if its faults hide each other. */
    Case row(Case shown, List<Case> itsReadings) {
        if (itsReadings.size() != 1) {
            readings.put(shown.inputs(), itsReadings);
        }
        return shown;
    }

    /** The cases by which a row covers items. One that breaks a constraint has none. */
    private List<Case> readingsOf(Case row) {
        List<Case> all = readings.getOrDefault(row.inputs(), List.of(row));
        return all.stream().allMatch(this::allows) ? all : List.of();
    }

    private static Value valueOf(@Nullable Object instance, ModelParameter parameter) {
        if (instance instanceof Value absent) {
            return absent;
        }
        if (parameter.domain() instanceof RangedDomain range) {
            return range.valueOf(instance);
        }
        var listed = (Domain.Listed) parameter.domain();
        return listed.find(instance, parameter.type()).orElseGet(() -> {
            String label = ValueLabels.of(instance).orElseGet(() -> ValueLabels.typeOf(instance));
            // An object that merely prints like a listed one, as masked secrets do, must not get the listed one's key.
            String key =
                    (ValueLabels.isPlain(instance) ? "" : "unlisted ") + ValueLabels.typeOf(instance) + ":" + label;
            return Value.constant(key, label, instance)
                    .withValidity(
                            instance != null && listed.others().admits(instance).orElse(false));
        });
    }

    /** A design whose cases are the rows, which may repeat, with the criteria that measure them. */
    public Design measuring(List<Case> rows) {
        Design design = Design.of(
                        rows,
                        criteria.stream()
                                .map(each -> new RowReadingsCriterion(
                                        each,
                                        this::readingsOf,
                                        rows.stream()
                                                .allMatch(row -> readingsOf(row).size() <= 1)))
                                .toList())
                .withWarnings(warnings);
        return design.withSketches(sketches(design.criteria()))
                .withWarnings(coverNothing("break a constraint", rows.stream().filter(row -> !allows(row))))
                .withWarnings(coverNothing(
                        "have several invalid values, which hide each other",
                        rows.stream().filter(row -> allows(row) && hasSeveralInvalidValues(row))))
                .withWarnings(coverNothing(
                        "have a further element that is invalid or breaks a constraint",
                        rows.stream()
                                .filter(row -> allows(row)
                                        && !hasSeveralInvalidValues(row)
                                        && readingsOf(row).isEmpty())));
    }

    private static boolean hasSeveralInvalidValues(Case row) {
        return row.values().stream().filter(value -> !value.valid()).count() > 1;
    }

    private static List<String> coverNothing(String reason, Stream<Case> rows) {
        List<String> names = rows.map(row -> DisplayText.quote(row.describe())).toList();
        return names.isEmpty()
                ? List.of()
                : List.of("These rows " + reason + ", and cover nothing: " + DisplayText.list(names) + ".");
    }

    private List<FigureSketch> sketches(List<Criterion> measures) {
        IntFunction<List<Value>> points = index -> witnesses.stream()
                .map(each -> each.inputs().get(index).value())
                .filter(value -> !value.isAbsent())
                .toList();
        return Stream.concat(
                        Stream.of(new RangeSketch(model, points, measures)),
                        measures.stream()
                                .filter(each -> each.kind().equals(TupleKinds.PAIRS) && each.size() > 0)
                                .map(pairs -> new PairMatrixSketch(pairs, RangeSketch.BY_CLASS)))
                .toList();
    }

    /** The rows to add so that the given rows leave no item uncovered. */
    public ClosingRows closing(List<Case> rows) {
        return ClosingRows.find(
                model,
                new MissingItems(
                        criteria,
                        rows.stream().flatMap(row -> readingsOf(row).stream()).toList()),
                witnesses);
    }

    private boolean allows(Case row) {
        return model.allows(row.values());
    }

    /**
     * A criterion that measures a row by its readings.
     *
     * @param single whether no row has several, as a grid requires
     */
    private record RowReadingsCriterion(Criterion criterion, Function<Case, List<Case>> readings, boolean single)
            implements ForwardingCriterion {
        @Override
        public void planned(Case testCase, IntConsumer items) {
            readings.apply(testCase).forEach(reading -> criterion.planned(reading, items));
        }

        /** Only pairs have a grid, and an invalid row covers no pair. */
        @Override
        public Optional<TupleGrid> grid() {
            return criterion
                    .grid()
                    .filter(grid -> single)
                    .map(grid -> grid.through(row -> readings.apply(row).isEmpty() ? row.invalid() : row));
        }
    }
}
