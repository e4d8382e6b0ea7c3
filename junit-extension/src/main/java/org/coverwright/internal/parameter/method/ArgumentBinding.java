package org.coverwright.internal.parameter.method;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.Violation;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.parameter.CollectionEnd;
import org.coverwright.internal.parameter.MethodSignature;
import org.coverwright.internal.parameter.RefusedValue;
import org.coverwright.internal.parameter.RuleAnnotations;
import org.coverwright.internal.parameter.ValueAssembler;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.reflection.KotlinValueClasses;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.jspecify.annotations.Nullable;

/** Turns the values of a case into the arguments of its test method. A case may lack an input that other cases have. */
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
        design.inputNames().forEach(names::addAll);
        design.cases().forEach(each -> each.expected().forEach(outcome -> names.add(outcome.parameter())));
        var byPath = new HashMap<String, ValueSlot>();
        signature.parts().forEach(part -> byPath.put(part.path(), part));
        // Exact names are bound last, so that they win over names that match only loosely.
        for (String name : names) {
            signature
                    .match(name, method.place())
                    .or(() -> Optional.ofNullable(byPath.get(name)))
                    .filter(slot -> !names.contains(slot.name()))
                    .ifPresent(slot -> sourceBySlot.putIfAbsent(slot.name(), name));
        }
        signature.parts().stream()
                .map(ValueSlot::name)
                .filter(names::contains)
                .forEach(name -> sourceBySlot.put(name, name));
        signature.outputs().forEach(output -> sourceBySlot.put(output.name(), output.name()));
        for (int i = 0; i < parameters.size(); i++) {
            ValueSlot parameter = parameters.get(i);
            boolean bound = parameter.parts().anyMatch(this::isBound);
            parameter.leaves().filter(leaf -> !isBound(leaf)).forEach(ArgumentBinding::requireOptional);
            supplied.set(i, bound);
        }
    }

    private boolean isBound(ValueSlot leaf) {
        return sourceBySlot.containsKey(leaf.name());
    }

    private static void requireOptional(ValueSlot unbound) {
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
        if (value instanceof RefusedValue || !(slot.written() instanceof java.lang.reflect.Parameter parameter)) {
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
        if (slot.components().isEmpty() && slot.contents().isEmpty()) {
            return instanceOf(slot, instances);
        }
        try {
            return new ValueAssembler(part -> instanceOf(part, instances), method::ordinaryFor).assemble(slot);
        } catch (ValueAssembler.AssemblyRefused first) {
            return RefusedValue.among(refusals(first)
                            .map(each -> RefusedValue.of(
                                    each.object().type(), each, mayRefuse(each.object(), testCase.get())))
                            .toList())
                    .orElseThrow();
        }
    }

    private static Stream<ValueAssembler.AssemblyRefused> refusals(ValueAssembler.AssemblyRefused first) {
        return Stream.concat(
                Stream.of(first),
                Stream.of(first.getSuppressed()).flatMap(later -> refusals((ValueAssembler.AssemblyRefused) later)));
    }

    private @Nullable Object instanceOf(ValueSlot part, Map<String, @Nullable Object> instances) {
        String source = sourceBySlot.get(part.name());
        return source == null
                ? Value.ABSENT
                : instances.containsKey(source) ? instances.get(source) : ObjectRecipe.zeroOf(part.type());
    }

    /** What {@code TestCase.values()} shows: each input that the case has, with the parts of a nested one put into it. */
    public Map<String, @Nullable Object> values(Case testCase, Map<String, @Nullable Object> instances) {
        var values = new LinkedHashMap<String, @Nullable Object>();
        testCase.inputs().stream()
                .filter(input -> !input.value().isAbsent())
                .forEach(input -> values.put(input.parameter(), instances.get(input.parameter())));
        for (ValueSlot slot : method.signature().parts()) {
            if (values.containsKey(slot.name()) && slot.deepTree().skip(1).anyMatch(this::isBound)) {
                try {
                    Object whole = fill(slot, instances, () -> testCase);
                    values.put(slot.name(), whole instanceof RefusedValue ? null : whole);
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException("Cannot make " + slot.name(), e);
                }
            }
        }
        return Collections.unmodifiableMap(values);
    }

    /** What {@code TestCase.violation()} gives. */
    public Optional<Violation> violation(Case testCase, Supplier<Map<String, @Nullable Object>> instances) {
        var values = new HashMap<String, Value>();
        testCase.inputs().forEach(input -> values.put(input.parameter(), input.value()));
        return new ViolationFinder(
                        method,
                        part -> values.getOrDefault(sourceBySlot.get(part.name()), Value.ABSENT),
                        part -> instanceOf(part, instances.get()))
                .find(testCase, () -> brokenRules(testCase).toList());
    }

    /** Whether what makes the case invalid lies within the object: one of its values, or a rule over its values alone. */
    private boolean mayRefuse(ValueSlot object, Case testCase) {
        if (testCase.valid()) {
            return testCase.thrown() != null; // A table may predict an exception for valid values.
        }
        List<ParameterValue> inputs = testCase.inputs();
        List<String> own =
                object.parts().map(leaf -> sourceBySlot.get(leaf.name())).toList();
        // A rule of a nested object also reads the object's holders, to learn whether it is there.
        List<String> holders = method.signature().parts().stream()
                .filter(part -> part.deepTree().anyMatch(inner -> inner.path().equals(object.path()))
                        || part.type() == CollectionEnd.class)
                .map(part -> sourceBySlot.get(part.name()))
                .toList();
        IntPredicate holdsIt = index -> holders.contains(inputs.get(index).parameter());
        IntPredicate isOwn = index -> own.contains(inputs.get(index).parameter());
        return IntStream.range(0, inputs.size()).allMatch(isOwn)
                || IntStream.range(0, inputs.size())
                        .filter(isOwn)
                        .anyMatch(index -> !inputs.get(index).value().valid())
                || brokenRules(testCase)
                        .anyMatch(rule -> rule.term().variables().stream().allMatch(isOwn.or(holdsIt)));
    }

    /** The rules of validity that the case breaks, as terms over its inputs. */
    private Stream<ModelCondition> brokenRules(Case testCase) {
        List<String> names = testCase.names();
        return validWhenByInputs.computeIfAbsent(names, this::validWhenOver).stream()
                .filter(rule -> !rule.term().holds(ParameterValuation.of(testCase)));
    }

    private List<ModelCondition> validWhenOver(List<String> inputs) {
        var parts = new HashMap<String, ModelParameter>();
        InputModelReader.read(
                        method, slot -> isBound(slot) && !slot.isParameter() ? method.domainOf(slot) : Optional.empty())
                .forEach(part -> parts.put(part.path(), part));
        var declared = new ArrayList<ModelParameter>();
        for (String input : inputs) {
            Optional<ValueSlot> slot = method.signature().parts().stream()
                    .filter(leaf -> input.equals(sourceBySlot.get(leaf.name())))
                    .findFirst();
            if (slot.isEmpty()) {
                return List.of(); // A tree's class may be no parameter, and a tree has no such rules.
            }
            declared.add(
                    Optional.ofNullable(parts.get(slot.get().path())).orElseGet(() -> method.parameter(slot.get())));
        }
        return RuleAnnotations.validWhen(method, declared);
    }
}
