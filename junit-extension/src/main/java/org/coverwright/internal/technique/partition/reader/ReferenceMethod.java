package org.coverwright.internal.technique.partition.reader;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.coverwright.ModelException;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.StaticMethods;
import org.coverwright.internal.parameter.ValueAssembler;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.reflection.KotlinValueClasses;
import org.coverwright.internal.technique.partition.ReferenceFunction;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The static method that {@code reference} names. It takes the test's generated parameters, in their order. */
public final class ReferenceMethod implements ReferenceFunction {

    private static final ModelLocation PLACE = new ModelLocation("reference");

    private final TestMethod test;
    private final Method method;
    private final Class<?> resultType;
    private final List<String> names;
    private final List<ValueSlot> arguments;

    public ReferenceMethod(String name, InputModel model, TestMethod test) {
        this.test = test;
        this.method = StaticMethods.find(name, test.testClass(), test, PLACE);
        this.resultType = KotlinValueClasses.resultType(method);
        this.names = model.parameters().stream().map(ModelParameter::name).toList();
        this.arguments = test.signature().parameters().stream()
                .filter(slot -> slot.parts().anyMatch(leaf -> names.contains(leaf.name())))
                .toList();
        Class<?>[] types = method.getParameterTypes();
        boolean fits = types.length == arguments.size()
                && IntStream.range(0, types.length)
                        .allMatch(i -> holds(types[i], arguments.get(i).type())
                                || KotlinValueClasses.takes(
                                        method.getParameters()[i],
                                        arguments.get(i).type()));
        if (!fits) {
            throw PLACE.error(
                    "the method " + method.getName() + " does not take the test's generated parameters",
                    arguments.stream()
                            .map(slot -> slot.type().getSimpleName())
                            .collect(Collectors.joining(", ", "Declare it as " + method.getName() + "(", ").")));
        }
    }

    private static boolean holds(Class<?> target, Class<?> source) {
        return ValueTypes.of(target)
                .javaType()
                .isAssignableFrom(ValueTypes.of(source).javaType());
    }

    void requireResultFor(ModelParameter outcome) {
        if (!holds(outcome.type().javaType(), resultType)) {
            throw outcome.place()
                    .error(
                            "it cannot take the " + method.getReturnType().getSimpleName() + " that " + method.getName()
                                    + " returns",
                            "Give both the same type.");
        }
    }

    /** Gives each case the reference's result, if the test has an {@code @Expected} parameter to take it. */
    public Design predict(Design design) {
        if (test.signature().outcomes().isEmpty()) {
            return design;
        }
        ValueSlot outcome = test.signature().outcomes().get(0);
        requireResultFor(outcome.with(new Domain.Unrestricted()));
        Oracle oracle = asOracle(outcome.name(), test.rejection().isPresent());
        List<Case> cases = design.cases().stream()
                .flatMap(each -> oracle.complete(each).stream())
                .toList();
        return design.withCases(cases).withOracle(oracle);
    }

    @Override
    public ReferenceResult apply(List<Value> inputs) {
        var values = new ArrayList<@Nullable Object>();
        try {
            for (ValueSlot argument : arguments) {
                values.add(new ValueAssembler(part -> input(part, inputs), test::ordinaryFor).assemble(argument));
            }
            @Nullable Object[] given = KotlinValueClasses.toJvm(method, values.toArray());
            requireNoNullForPrimitive(given);
            Object result = method.invoke(StaticMethods.receiverOf(method), given);
            return new ReferenceResult(KotlinValueClasses.toModel(result, resultType), null);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Exception thrown) {
                return new ReferenceResult(null, thrown.getClass(), values.size() == arguments.size());
            }
            throw failure(inputs, requireNonNull(e.getCause()));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot call " + method + ", which was found to fit", e);
        }
    }

    private void requireNoNullForPrimitive(@Nullable Object[] given) {
        for (int i = 0; i < given.length; i++) {
            if (given[i] == null && method.getParameterTypes()[i].isPrimitive()) {
                throw PLACE.error(
                        "the method " + method.getName() + " cannot take the null of '"
                                + arguments.get(i).name() + "'",
                        "Declare its parameter as " + arguments.get(i).type().getSimpleName() + ".");
            }
        }
    }

    private @Nullable Object input(ValueSlot leaf, List<Value> inputs) {
        int index = names.indexOf(leaf.name());
        if (index < 0 && leaf.isParameter() && leaf.components().isEmpty()) {
            throw leaf.place().error("it has no values", "Put " + ValueDeclarations.SOURCES + " on it.");
        }
        return index < 0 ? Value.ABSENT : inputs.get(index).fresh().create();
    }

    private ModelException failure(List<Value> inputs, Throwable cause) {
        return PLACE.error(
                "the method " + method.getName() + " failed with " + cause + " for "
                        + DisplayText.quote(DisplayText.list(
                                inputs.stream().map(Value::label).toList())),
                "Mend it. To reject an input, it throws an exception.",
                cause);
    }
}
