package org.coverwright.internal.parameter.method;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.parameter.KotlinValueClasses;
import org.coverwright.internal.parameter.MethodSignature;
import org.coverwright.internal.parameter.RefusedValue;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.jspecify.annotations.Nullable;

/** How a design's assignments reach a method's parameters. A case may lack an input that others have. */
public final class ArgumentBinding {
    private final TestMethod method;
    private final List<ValueSlot> parameters;
    private final Map<String, String> sourceBySlot = new HashMap<>();
    private final BitSet supplied = new BitSet();
    private final Map<List<String>, List<ModelCondition>> validWhenByInputs = new ConcurrentHashMap<>();

    public ArgumentBinding(TestMethod method, Design design) {
        MethodSignature signature = method.signature();
        this.method = method;
        this.parameters = signature.parameters();
        var names = new LinkedHashSet<String>();
        design.cases().forEach(each -> each.inputs().forEach(input -> names.add(input.parameter())));
        design.cases().forEach(each -> each.expected().forEach(outcome -> names.add(outcome.parameter())));
        // Exact names last, so that they win over loose ones.
        for (String name : names) {
            signature.match(name, method.place()).ifPresent(slot -> sourceBySlot.putIfAbsent(slot.name(), name));
        }
        signature.leaves().stream()
                .map(ValueSlot::name)
                .filter(names::contains)
                .forEach(name -> sourceBySlot.put(name, name));
        signature.outputs().forEach(output -> sourceBySlot.put(output.name(), output.name()));
        for (int i = 0; i < parameters.size(); i++) {
            ValueSlot parameter = parameters.get(i);
            boolean bound = parameter.leaves().anyMatch(this::isBound);
            parameter.leaves().filter(leaf -> !isBound(leaf)).forEach(leaf -> requireOptional(leaf, bound));
            supplied.set(i, bound);
        }
    }

    private boolean isBound(ValueSlot leaf) {
        return sourceBySlot.containsKey(leaf.name());
    }

    private static void requireOptional(ValueSlot unbound, boolean inSuppliedRecord) {
        if (unbound.isExpected()) {
            throw unbound.place()
                    .error(
                            "it is @Expected, and the model predicts no value for it",
                            "Give it a column in a @DecisionTable, name a reference method in @Boundaries or @RandomCases, or remove it.");
        }
        if (ValueDeclarations.isDeclared(unbound.element())) {
            throw unbound.place()
                    .error("it declares values, and the model never uses them", "Name it in the model, or remove it.");
        }
        if (inSuppliedRecord) {
            throw unbound.place()
                    .error(
                            "this component of " + unbound.owner().getSimpleName() + " has no values",
                            "Put " + ValueDeclarations.SOURCES + " on it.");
        }
    }

    /** Whether the model fills the method's parameter at this position. */
    public boolean supplies(int position) {
        return supplied.get(position);
    }

    /**
     * The argument at a position that the model {@linkplain #supplies supplies}. An input that a case lacks, or an
     * outcome that it does not predict because it throws, is null or zero. An object that cannot be put together from
     * its components, because its own code throws, is a {@link RefusedValue}.
     *
     * @param instances one case's values by the model's names
     * @param testCase that case, which is asked for only where an object refuses or may be null
     */
    public @Nullable Object argument(int position, Map<String, @Nullable Object> instances, Supplier<Case> testCase)
            throws ReflectiveOperationException {
        ValueSlot slot = parameters.get(position);
        Object value = fill(slot, instances, testCase);
        if (value instanceof RefusedValue || !(slot.element() instanceof java.lang.reflect.Parameter parameter)) {
            return value;
        }
        try {
            return KotlinValueClasses.toJvm(parameter, value);
        } catch (InvocationTargetException e) {
            return RefusedValue.of(parameter.getType(), e, mayRefuse(slot, testCase.get()));
        }
    }

    private @Nullable Object fill(ValueSlot slot, Map<String, @Nullable Object> instances, Supplier<Case> testCase)
            throws ReflectiveOperationException {
        if (slot.components().isEmpty()) {
            String source = sourceBySlot.get(slot.name());
            return instances.containsKey(source)
                    ? instances.get(source)
                    : Array.get(Array.newInstance(slot.type(), 1), 0);
        }
        if (slot.leaves().allMatch(leaf -> instances.get(sourceBySlot.get(leaf.name())) == null)
                && NestedValues.lacks(testCase.get(), slot)) {
            return null;
        }
        var parts = new ArrayList<@Nullable Object>();
        for (ValueSlot component : slot.components()) {
            parts.add(fill(component, instances, testCase));
        }
        Optional<RefusedValue> ofPart = RefusedValue.among(parts);
        try {
            return ofPart.isPresent() ? ofPart.get() : slot.assemble(parts);
        } catch (InvocationTargetException e) {
            return RefusedValue.of(slot.type(), e, mayRefuse(slot, testCase.get()));
        }
    }

    /** Whether what makes the case invalid lies within the object: one of its values, or a rule over its values alone. */
    private boolean mayRefuse(ValueSlot object, Case testCase) {
        if (testCase.valid()) {
            return testCase.thrown() != null; // A table may predict an exception for valid values.
        }
        if (object.tree().anyMatch(inner -> NestedValues.lacks(testCase, inner))) {
            return true;
        }
        List<ParameterValue> inputs = testCase.inputs();
        List<String> own =
                object.leaves().map(leaf -> sourceBySlot.get(leaf.name())).toList();
        IntPredicate isOwn = index -> own.contains(inputs.get(index).parameter());
        return IntStream.range(0, inputs.size()).allMatch(isOwn)
                || IntStream.range(0, inputs.size())
                        .filter(isOwn)
                        .anyMatch(index -> !inputs.get(index).value().valid())
                || brokenRules(testCase)
                        .anyMatch(rule -> rule.variables().stream().allMatch(isOwn));
    }

    /** The rules of validity that the case breaks, as terms over its inputs. */
    private Stream<Term> brokenRules(Case testCase) {
        List<String> names =
                testCase.inputs().stream().map(ParameterValue::parameter).toList();
        return validWhenByInputs.computeIfAbsent(names, this::validWhenOver).stream()
                .map(ModelCondition::term)
                .filter(rule -> !rule.holds(ParameterValuation.of(testCase)));
    }

    private List<ModelCondition> validWhenOver(List<String> inputs) {
        var declared = new ArrayList<ModelParameter>();
        for (String input : inputs) {
            Optional<ValueSlot> slot = method.signature().leaves().stream()
                    .filter(leaf -> input.equals(sourceBySlot.get(leaf.name())))
                    .findFirst();
            if (slot.isEmpty()) {
                return List.of(); // A tree's class may be no parameter, and a tree has no such rules.
            }
            declared.add(method.parameter(slot.get()));
        }
        return RuleAnnotations.validWhen(method, declared);
    }
}
