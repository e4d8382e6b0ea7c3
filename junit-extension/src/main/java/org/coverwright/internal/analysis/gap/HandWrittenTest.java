package org.coverwright.internal.analysis.gap;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.InputCoverage;
import org.coverwright.InvalidThrows;
import org.coverwright.MeasuredAgainst;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.reflection.KotlinValueClasses;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.coverwright.internal.technique.partition.BoundaryDepth;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/** A {@code @ParameterizedTest} whose rows are measured: reads its arguments as cases, and writes cases as its rows. */
public final class HandWrittenTest {

    private final TestMethod method;
    private final List<String> inputs;
    private final InputCoverageModel coverageModel;

    public HandWrittenTest(TestMethod method, InputCoverage annotation, DesignOptions options) {
        method.refuseBeside("@InputCoverage", List.of(InvalidThrows.class, MeasuredAgainst.class));
        InputModel model = method.model();
        this.method = method;
        this.inputs = model.parameters().stream().map(ModelParameter::name).toList();
        this.coverageModel = new InputCoverageModel(
                model, new BoundaryDepth(annotation.points(), annotation.invalid(), annotation.innerEdges()), options);
    }

    /** The case that one invocation's arguments amount to. There is an argument for each of the method's parameters. */
    public Case caseOf(List<Object> arguments) {
        var byName = new HashMap<String, @Nullable Object>();
        var hidden = new HashSet<String>();
        List<ValueSlot> parameters = method.signature().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            collectInputs(parameters.get(i), arguments.get(i), byName, hidden);
        }
        var instances = new ArrayList<@Nullable Object>();
        inputs.forEach(name -> instances.add(byName.get(name)));
        Case row = coverageModel.caseOf(instances);
        List<ParameterValue> shown = row.inputs().stream()
                .map(input -> hidden.contains(input.parameter())
                        ? new ParameterValue(input.parameter(), input.value().withLabel("<hidden>"))
                        : input)
                .toList();
        return new Case(shown, row.valid(), row.expected(), row.thrown(), row.title());
    }

    /**
     * Collects an argument's inputs by name, taking an object apart into its components.
     *
     * @param hidden receives the names of the inputs that the object's own {@code toString} does not show
     */
    private static void collectInputs(
            ValueSlot slot, @Nullable Object instance, Map<String, @Nullable Object> byName, Set<String> hidden) {
        if (slot.components().isEmpty()) {
            byName.put(slot.name(), widened(KotlinValueClasses.toModel(instance, slot.type()), slot.type()));
        } else if (instance != null) {
            Optional<String> text = ValueLabels.hasOwnText(instance)
                    ? Optional.of(ValueLabels.of(instance).orElse(""))
                    : Optional.empty();
            for (ValueSlot component : slot.components()) {
                String name = component.path().substring(component.path().lastIndexOf('.') + 1);
                Field field = ObjectRecipe.fields(slot.type()).stream()
                        .filter(each -> each.getName().equals(name))
                        .findFirst()
                        .orElseThrow();
                Object part =
                        ReflectionSupport.tryToReadFieldValue(field, instance).getOrThrow(IllegalStateException::new);
                collectInputs(component, part, byName, hidden);
                component
                        .leaves()
                        .filter(leaf -> text.isPresent() && !shows(text.get(), byName.get(leaf.name())))
                        .forEach(leaf -> hidden.add(leaf.name()));
            }
        }
    }

    private static boolean shows(String text, @Nullable Object part) {
        return part == null
                || text.contains(
                        part instanceof String own ? own : ValueLabels.of(part).orElse(""));
    }

    /**
     * Widens a primitive to the parameter's type, such as an int to a long, which JUnit leaves to the call. Storing it
     * in an array of that type does the same.
     */
    private static @Nullable Object widened(@Nullable Object instance, Class<?> type) {
        if (instance == null || !type.isPrimitive()) {
            return instance;
        }
        Object cell = Array.newInstance(type, 1);
        Array.set(cell, 0, instance);
        return Array.get(cell, 0);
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
