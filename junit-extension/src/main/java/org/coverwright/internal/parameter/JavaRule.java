package org.coverwright.internal.parameter;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.parameter.reflection.ComponentReads;
import org.coverwright.internal.parameter.reflection.KotlinValueClasses;
import org.coverwright.internal.parameter.reflection.ParameterNames;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** A constraint written as a Java method: a record's own, or a static one whose parameters bind by name. */
final class JavaRule {
    private static final int FILLINGS = 64;

    private final Method method;
    private final List<ModelParameter> parameters;
    private final TestDeclaration test;
    private final ModelLocation place;
    private final Map<String, Integer> byPath = new HashMap<>();
    private final BitSet reads = new BitSet();
    private final List<Function<ParameterValuation, @Nullable Object>> arguments = new ArrayList<>();
    private Function<ParameterValuation, @Nullable Object> receiver = values -> null;

    private JavaRule(Method method, List<ModelParameter> parameters, TestDeclaration test) {
        this.method = method;
        this.parameters = parameters;
        this.test = test;
        this.place =
                new ModelLocation("@Constraint " + method.getDeclaringClass().getSimpleName() + "." + method.getName());
        for (int index = 0; index < parameters.size(); index++) {
            byPath.put(parameters.get(index).path(), index);
        }
        if (method.getReturnType() != boolean.class) {
            throw place.error("the method does not return boolean", "Return true for the cases that are allowed.");
        }
        method.setAccessible(true);
    }

    /** The rule that an instance method of the slot's record states. */
    static ModelCondition of(Method method, ValueSlot record, List<ModelParameter> parameters, TestDeclaration test) {
        var rule = new JavaRule(method, parameters, test);
        if (method.getParameterCount() > 0) {
            throw rule.place.error("the method takes arguments", "Read the record's components, or make it static.");
        }
        rule.receiver = rule.assembled(record);
        return rule.condition();
    }

    /**
     * A static method.
     *
     * @param scope has the model's parameters at their indexes, named as the method sees them
     * @param records those that it may take whole
     */
    static ModelCondition of(
            Method method,
            ExpressionScope scope,
            List<ValueSlot> records,
            List<ModelParameter> parameters,
            TestDeclaration test) {
        var rule = new JavaRule(method, parameters, test);
        Object owner = StaticMethods.receiverOf(method);
        rule.receiver = values -> owner;
        List<String> names = ParameterNames.of(method)
                .orElseThrow(() -> rule.place.error(
                        "the method binds by name, and its class file keeps no parameter names",
                        "Compile the tests with debug information (-g) or with -parameters."));
        for (int i = 0; i < names.size(); i++) {
            rule.arguments.add(rule.argument(names.get(i), method.getParameters()[i], scope, records));
        }
        return rule.condition();
    }

    private Function<ParameterValuation, @Nullable Object> argument(
            String name, java.lang.reflect.Parameter declared, ExpressionScope scope, List<ValueSlot> records) {
        Class<?> type = declared.getType();
        List<ValueSlot> ofType =
                records.stream().filter(slot -> slot.type() == type).toList();
        if (!ofType.isEmpty()) {
            return assembled(
                    ofType.size() == 1
                            ? ofType.get(0)
                            : new NameMatcher<ValueSlot>(ofType, ValueSlot::name).require(name, "parameter", place));
        }
        int index = scope.require(name, place);
        Class<?> boxed = ValueTypes.of(type).javaType();
        ModelParameter parameter = parameters.get(index);
        if (!boxed.isAssignableFrom(parameter.type().javaType())
                && !KotlinValueClasses.takes(declared, parameter.type().javaType())) {
            throw place.error(
                    DisplayText.quote(name) + " is declared as " + type.getSimpleName()
                            + ", and its values are of type " + parameter.type().name(),
                    "Give it the type that the test gives it. A value that the test does not take is a String.");
        }
        if (type.isPrimitive()
                && parameter.domain().representatives().stream().anyMatch(value -> value.sample() == null)) {
            throw place.error(
                    "null is among the values of " + DisplayText.quote(name) + ", and the type " + type
                            + " cannot hold it",
                    "Declare it as " + boxed.getSimpleName() + ".");
        }
        Optional<ValueSlot> opened = test.signature().parts().stream()
                .filter(slot ->
                        slot.path().equals(parameter.path()) && !slot.contents().isEmpty())
                .findFirst();
        reads.set(index);
        return opened.map(this::assembled).orElse(values -> values.get(index));
    }

    private Function<ParameterValuation, @Nullable Object> assembled(ValueSlot record) {
        IntStream read =
                RecordTypes.isRecord(record.type()) && !record.components().isEmpty()
                        ? ComponentReads.of(method, record.type()).stream()
                        : IntStream.range(0, record.components().size());
        if (record.components().isEmpty()) {
            indexesIn(record).forEach(reads::set);
        }
        read.mapToObj(record.components()::get).flatMapToInt(this::indexesIn).forEach(reads::set);
        var fillers = new HashMap<Integer, List<Value>>();
        indexesIn(record)
                .forEach(index -> fillers.put(
                        index,
                        parameters.get(index).domain().representatives().stream()
                                .filter(Value::valid)
                                .toList()));
        return values -> assemble(record, values, fillers);
    }

    /** The components that the rule does not read take any values that the constructor accepts. */
    private @Nullable Object assemble(ValueSlot record, ParameterValuation values, Map<Integer, List<Value>> fillers) {
        Throwable refusal = null;
        for (int filling = 0; filling < FILLINGS; filling++) {
            var random = new Random(filling);
            try {
                return fill(record, index -> {
                    List<Value> any = fillers.getOrDefault(index, List.of());
                    if (reads.get(index)) {
                        return values.get(index);
                    }
                    return any.isEmpty()
                            ? null
                            : any.get(random.nextInt(any.size())).sample();
                });
            } catch (InvocationTargetException e) {
                refusal = e.getCause();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("Cannot make a " + record.type().getName(), e);
            }
        }
        throw place.error(
                "the rule cannot be asked about " + shown(values) + ", because the constructor of "
                        + record.type().getSimpleName() + " throws " + refusal,
                "Make the rule a static method that takes the components, or an expression.",
                refusal);
    }

    /**
     * Assembles the rule's argument. The object itself is never null, since a rule is not asked where its object is
     * missing.
     */
    private @Nullable Object fill(ValueSlot whole, ParameterValuation values) throws ReflectiveOperationException {
        Function<ValueSlot, @Nullable Object> valueOf = part -> {
            Integer index = byPath.get(part.path());
            boolean open = index == null
                    || (part.path().equals(whole.path()) && !whole.components().isEmpty());
            Object value = open ? Value.ABSENT : values.get(requireNonNull(index));
            return value == null && !part.holdsNull() ? Value.ABSENT : value;
        };
        return new ValueAssembler(valueOf, test::ordinaryFor).assemble(whole);
    }

    /** The indexes of the model's parameters that are parts of the slot. */
    private IntStream indexesIn(ValueSlot slot) {
        return slot.parts()
                .filter(part -> byPath.containsKey(part.path()))
                .mapToInt(part -> byPath.getOrDefault(part.path(), 0));
    }

    private ModelCondition condition() {
        return new ModelCondition(
                method.getName() + "()",
                place,
                new Term.Opaque(reads.stream().boxed().toList(), this::holds));
    }

    private boolean holds(ParameterValuation values) {
        Object[] given =
                arguments.stream().map(argument -> argument.apply(values)).toArray();
        try {
            return (boolean) method.invoke(receiver.apply(values), KotlinValueClasses.toJvm(method, given));
        } catch (InvocationTargetException e) {
            throw place.error(
                    "the method throws " + e.getCause() + " for " + shown(values),
                    "Make it answer for every combination of the values, invalid ones and null included.",
                    e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot call " + method, e);
        }
    }

    private String shown(ParameterValuation values) {
        return DisplayText.list(reads.stream()
                .mapToObj(index -> parameters.get(index).name() + "="
                        + DisplayText.cap(ValueLabels.of(values.get(index)).orElse("?"), 100))
                .toList());
    }
}
