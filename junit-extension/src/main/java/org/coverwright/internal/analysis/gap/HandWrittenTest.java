package org.coverwright.internal.analysis.gap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.coverwright.InputCoverage;
import org.coverwright.InvalidThrows;
import org.coverwright.MeasuredAgainst;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.parameter.CollectionEnd;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.partition.BoundaryDepth;
import org.jspecify.annotations.Nullable;

/** A {@code @ParameterizedTest} whose rows are measured: reads its arguments as cases, and writes cases as its rows. */
public final class HandWrittenTest {

    private final TestMethod method;
    private final List<ModelParameter> inputs;
    private final Map<String, ValueSlot> slots = new HashMap<>();
    private final InputCoverageModel coverageModel;

    public HandWrittenTest(TestMethod method, InputCoverage annotation, DesignOptions options) {
        method.refuseBeside("@InputCoverage", List.of(InvalidThrows.class, MeasuredAgainst.class));
        this.method = method;
        InputModel model = withoutOrderOfSets(method.model());
        this.inputs = model.parameters();
        method.signature().parts().forEach(slot -> slots.put(slot.name(), slot));
        this.coverageModel = new InputCoverageModel(
                model, new BoundaryDepth(annotation.points(), annotation.invalid(), annotation.innerEdges()), options);
    }

    /** The model in which a set or a map has only a first element, since a hand-written one has no order to rely on. */
    private InputModel withoutOrderOfSets(InputModel model) {
        var kept = new ArrayList<ModelParameter>();
        for (int i = 0; i < model.parameters().size(); i++) {
            ModelParameter parameter = model.parameters().get(i);
            int holder = model.nesting().holderOf(i);
            if (holder != PartNesting.NONE
                    && isPosition(model.parameters().get(holder))
                    && !model.nesting().conditionOf(i).holds(any -> CollectionEnd.FIRST)) {
                i = model.nesting().endOfParts(i) - 1;
            } else {
                kept.add(
                        isPosition(parameter)
                                ? parameter.with(new Domain.Listed(
                                        List.of(parameter.domain().nominalValue())))
                                : parameter);
            }
        }
        return kept.equals(model.parameters()) ? model : method.modelOver(kept);
    }

    private static boolean isPosition(ModelParameter parameter) {
        return parameter.type().javaType() == CollectionEnd.class;
    }

    /** The case that one invocation's arguments amount to. There is an argument for each of the method's parameters. */
    public Case caseOf(List<Object> arguments) {
        var parts = new ArgumentParts(method.signature().parameters(), arguments);
        Case main = reading(parts, Map.of());
        var readings = new ArrayList<>(List.of(main));
        boolean invalidMiddle = false;
        for (ArgumentParts.OtherElement other : parts.others()) {
            Case reading = reading(parts, other.instances());
            if (other.counts()) {
                readings.add(reading);
            } else {
                invalidMiddle |=
                        !reading.valid() && (main.valid() || !faultsOf(main).containsAll(faultsOf(reading)));
            }
        }
        List<Case> invalid = readings.stream().filter(each -> !each.valid()).toList();
        if (invalidMiddle
                || invalid.stream().map(HandWrittenTest::faultsOf).distinct().count() > 1) {
            return coverageModel.row(main.invalid(), List.of());
        }
        return invalid.isEmpty() ? coverageModel.row(main, readings) : coverageModel.row(invalid.get(0), invalid);
    }

    private static List<String> faultsOf(Case reading) {
        return reading.inputs().stream()
                .filter(input -> !input.value().valid())
                .map(input -> input.parameter() + "=" + input.value().key())
                .toList();
    }

    private Case reading(ArgumentParts parts, Map<String, @Nullable Object> replaced) {
        var instances = new ArrayList<@Nullable Object>();
        for (ModelParameter input : inputs) {
            Object instance =
                    replaced.getOrDefault(input.name(), parts.instances().getOrDefault(input.name(), Value.ABSENT));
            instances.add(instance == null ? null : standIn(input, instance));
        }
        Case row = coverageModel.caseOf(instances);
        List<ParameterValue> shown = row.inputs().stream()
                .map(input -> parts.isHidden(input.parameter())
                        ? new ParameterValue(input.parameter(), input.value().withLabel("<hidden>"))
                        : input)
                .toList();
        return new Case(shown, row.valid(), row.expected(), row.thrown(), row.title());
    }

    /** The model's own sample for an object, a present {@code Optional} or a subtype, whose parts are read apart. */
    private @Nullable Object standIn(ModelParameter input, Object instance) {
        ValueSlot slot = Objects.requireNonNull(slots.get(input.name()));
        if (instance instanceof Value
                || !(input.domain() instanceof Domain.Listed listed)
                || (slot.components().isEmpty() && slot.contents().isEmpty())) {
            return instance;
        }
        Predicate<Object> alike = sample -> !slot.components().isEmpty()
                || (instance instanceof Optional<?> held
                        ? sample instanceof Optional<?> other && held.isPresent() == other.isPresent()
                        : ValueDeclarations.isSealed(slot.type())
                                && !(instance instanceof Enum)
                                && sample.getClass() == instance.getClass());
        return listed.values().stream()
                .map(Value::sample)
                .filter(Objects::nonNull)
                .filter(alike)
                .findFirst()
                .orElse(instance);
    }

    public Design measuring(List<Case> rows) {
        return coverageModel.measuring(rows);
    }

    /** The rows to add so that the given rows leave no item uncovered. */
    public ClosingRows closing(List<Case> rows) {
        return coverageModel.closing(rows);
    }

    /** The rows as source text for the test's own argument source. */
    public List<String> written(List<Case> rows) {
        var text = new RowText(method);
        return rows.stream().map(text::of).toList();
    }
}
