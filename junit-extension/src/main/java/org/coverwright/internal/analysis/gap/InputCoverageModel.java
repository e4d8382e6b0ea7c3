package org.coverwright.internal.analysis.gap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Criterion;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ForwardingCriterion;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.TupleGrid;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Measures hand-written rows by their {@link RowTargets}, and says which of them cover nothing. */
public final class InputCoverageModel {

    private final InputModel model;
    private final RowTargets targets;

    /** The readings of each row that has not just one, by the identity of the row's inputs, which a new title keeps. */
    private final Map<List<ParameterValue>, List<Case>> readings = Collections.synchronizedMap(new IdentityHashMap<>());

    /** The rows that the targets object to, by the same identity. */
    private final Map<List<ParameterValue>, RowTargets.RowObjection> objections =
            Collections.synchronizedMap(new IdentityHashMap<>());

    public InputCoverageModel(RowTargets targets) {
        this.model = targets.model();
        this.targets = targets;
    }

    /**
     * The case of a row that has an instance for each parameter. An instance outside the parameter's domain is invalid.
     */
    public Case caseOf(List<@Nullable Object> instances) {
        var values = new ArrayList<Value>();
        for (ModelParameter parameter : model.parameters()) {
            values.add(targets.known(values.size(), valueOf(instances.get(values.size()), parameter)));
        }
        return model.caseOf(values);
    }

    /** The row, which covers what these cases do: one for each element of its sets, or none if its faults hide each other. */
    Case row(Case shown, List<Case> itsReadings) {
        if (itsReadings.size() != 1) {
            readings.put(shown.inputs(), itsReadings);
        }
        itsReadings.stream()
                .filter(this::allows)
                .flatMap(reading -> targets.objectionTo(reading).stream())
                .findFirst()
                .ifPresent(objection -> objections.put(shown.inputs(), objection));
        return shown;
    }

    /** The cases by which a row covers items. One that breaks a constraint has none. */
    private List<Case> readingsOf(Case row) {
        List<Case> all = readings.getOrDefault(row.inputs(), List.of(row));
        return all.stream().allMatch(this::allows) && !objections.containsKey(row.inputs()) ? all : List.of();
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
        boolean single = rows.stream().allMatch(row -> readingsOf(row).size() <= 1);
        Design design = Design.of(
                rows,
                targets.criteria().stream()
                        .map(each -> new RowReadingsCriterion(each, this::readingsOf, single))
                        .toList());
        var idle = new LinkedHashMap<String, List<String>>();
        for (Case row : rows) {
            objectionTo(row)
                    .ifPresent(objection -> idle.computeIfAbsent(objection.reason(), key -> new ArrayList<>())
                            .add(DisplayText.quote(row.describe()) + objection.detail()));
        }
        return targets.described(design)
                .withWarnings(idle.entrySet().stream()
                        .map(each -> "These rows " + each.getKey() + ", and cover nothing: "
                                + DisplayText.list(each.getValue()) + ".")
                        .toList());
    }

    private Optional<RowTargets.RowObjection> objectionTo(Case row) {
        String reason;
        if (!allows(row)) {
            reason = "break a constraint";
        } else if (row.values().stream().filter(value -> !value.valid()).count() > 1) {
            reason = "have several invalid values, which hide each other";
        } else if (readingsOf(row).isEmpty() && !objections.containsKey(row.inputs())) {
            reason = "have a further element that is invalid or breaks a constraint";
        } else {
            return Optional.ofNullable(objections.get(row.inputs()));
        }
        return Optional.of(new RowTargets.RowObjection(reason, ""));
    }

    /** The rows to add so that the given rows leave no item uncovered. */
    public ClosingRows closing(List<Case> rows) {
        return targets.closing(
                rows.stream().flatMap(row -> readingsOf(row).stream()).toList());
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
