package org.coverwright.internal.analysis.gap;

import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.coverwright.InputCoverage;
import org.coverwright.InvalidThrows;
import org.coverwright.KnownFailure;
import org.coverwright.LockedCases;
import org.coverwright.MeasuredAgainst;
import org.coverwright.Points;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.DesignUnion;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.solver.SearchAllowance;
import org.coverwright.internal.parameter.CollectionEnd;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.partition.BoundaryDepth;
import org.coverwright.internal.technique.suite.reader.RowSpaceReader;
import org.jspecify.annotations.Nullable;

/** A {@code @ParameterizedTest} whose rows are measured: reads its arguments as cases, and writes cases as its rows. */
public final class HandWrittenTest {

    private final TestMethod method;
    private final List<ModelParameter> inputs;
    private final Map<String, ValueSlot> slots = new HashMap<>();

    /** The {@code @Expected} parameters that rules predict. */
    private final List<ValueSlot> outcomes;

    private final InputCoverageModel coverageModel;

    public HandWrittenTest(TestMethod method, InputCoverage annotation, DesignOptions options) {
        method.refuseBeside("@InputCoverage", List.of(InvalidThrows.class, LockedCases.class, KnownFailure.class));
        if (method.find(MeasuredAgainst.class).isPresent()) {
            throw method.place()
                    .error(
                            "@MeasuredAgainst has no meaning beside @InputCoverage",
                            "Remove it. To measure the rows by a table, put its @DecisionTable on this method.");
        }
        if (!method.signature().costly().isEmpty()) {
            throw method.place().error("@Costly has no meaning beside @InputCoverage", "Remove it.");
        }
        this.method = method;
        method.signature().parts().forEach(slot -> slots.put(slot.name(), slot));
        Map<Annotation, TechniqueReader<Annotation>> tables = TechniqueAnnotations.measuringReaders(method.method());
        this.outcomes = tables.isEmpty() ? List.of() : method.signature().outcomes();
        RowTargets targets = tables.isEmpty()
                ? new PartitionTargets(
                        withoutOrderOfSets(method.model()),
                        new BoundaryDepth(annotation.points(), annotation.invalid(), annotation.innerEdges()),
                        options)
                : rulesOf(tables, annotation, options);
        this.inputs = targets.model().parameters();
        this.coverageModel = new InputCoverageModel(targets);
    }

    private RowTargets rulesOf(
            Map<Annotation, TechniqueReader<Annotation>> tables, InputCoverage annotation, DesignOptions options) {
        if (annotation.points() != Points.THREE_VALUE || !annotation.innerEdges()) {
            throw method.place()
                    .error(
                            "'points' and 'innerEdges' have no meaning where rules measure the rows",
                            "Remove them. To count only the rules, set edges = false on the table.");
        }
        var designs = new LinkedHashMap<String, Design>();
        tables.forEach((table, reader) -> designs.put(
                TechniqueAnnotations.nameOf(table) + (designs.isEmpty() ? "" : " " + (designs.size() + 1)),
                SearchAllowance.sharedWithin(() -> reader.design(table, method, options))));
        if (designs.values().stream().anyMatch(design -> design.cases().isEmpty())) {
            throw method.place().error("no input reaches any rule", "Loosen the model's rules.");
        }
        Design design = DesignUnion.union(designs, method.place());
        return new RuleTargets(RowSpaceReader.modelOf(method, design), design, annotation.invalid());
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
        List<ParameterValue> written = outcomes.stream()
                .map(outcome -> new ParameterValue(outcome.name(), writtenOutcome(parts, outcome.name())))
                .toList();
        return new Case(shown, row.valid(), written, row.thrown(), row.title());
    }

    private static Value writtenOutcome(ArgumentParts parts, String name) {
        Object instance = parts.instances().get(name);
        String label = parts.isHidden(name)
                ? "<hidden>"
                : ValueLabels.of(instance).orElseGet(() -> ValueLabels.typeOf(instance));
        return Value.constant(label, label, instance);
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
