package org.coverwright.internal.reading;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.domain.Labels;
import org.coverwright.internal.domain.Parameter;
import org.coverwright.internal.domain.ValueTypes;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.Scope;
import org.coverwright.internal.logic.Term;
import org.coverwright.internal.logic.Valuation;
import org.jspecify.annotations.Nullable;

/** A constraint written as a Java method: a record's own, or a static one whose parameters bind by name. */
final class JavaRule {
    private static final int FILLINGS = 64;

    private final Method method;
    private final List<Parameter> parameters;
    private final Place place;
    private final Map<String, Integer> byPath = new HashMap<>();
    private final BitSet reads = new BitSet();
    private final List<Function<Valuation, @Nullable Object>> arguments = new ArrayList<>();
    private Function<Valuation, @Nullable Object> receiver = values -> null;

    private JavaRule(Method method, List<Parameter> parameters) {
        this.method = method;
        this.parameters = parameters;
        this.place = new Place("@Constraint " + method.getDeclaringClass().getSimpleName() + "." + method.getName());
        for (int index = 0; index < parameters.size(); index++) {
            byPath.put(parameters.get(index).path(), index);
        }
        if (method.getReturnType() != boolean.class) {
            throw place.error("the method does not return boolean", "Return true for the cases that are allowed.");
        }
        method.setAccessible(true);
    }

    /** An instance method of the record at the slot. */
    static Condition of(Method method, Slot record, List<Parameter> parameters) {
        var rule = new JavaRule(method, parameters);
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
    static Condition of(Method method, Scope scope, List<Slot> records, List<Parameter> parameters) {
        var rule = new JavaRule(method, parameters);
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

    private Function<Valuation, @Nullable Object> argument(
            String name, java.lang.reflect.Parameter declared, Scope scope, List<Slot> records) {
        Class<?> type = declared.getType();
        List<Slot> ofType = records.stream().filter(slot -> slot.type() == type).toList();
        if (!ofType.isEmpty()) {
            return assembled(
                    ofType.size() == 1
                            ? ofType.get(0)
                            : new Names<Slot>(ofType, Slot::name).require(name, "parameter", place));
        }
        int index = scope.require(name, place);
        Class<?> boxed = ValueTypes.of(type).javaType();
        Parameter parameter = parameters.get(index);
        if (!boxed.isAssignableFrom(parameter.type().javaType())
                && !KotlinValueClasses.takes(declared, parameter.type().javaType())) {
            throw place.error(
                    Text.quote(name) + " is declared as " + type.getSimpleName() + ", and its values are of type "
                            + parameter.type().name(),
                    "Give it the type that the test gives it. A value that the test does not take is a String.");
        }
        if (type.isPrimitive()
                && parameter.domain().representatives().stream().anyMatch(value -> value.sample() == null)) {
            throw place.error(
                    "null is among the values of " + Text.quote(name) + ", and the type " + type + " cannot hold it",
                    "Declare it as " + boxed.getSimpleName() + ".");
        }
        reads.set(index);
        return values -> values.get(index);
    }

    private Function<Valuation, @Nullable Object> assembled(Slot record) {
        IntStream read = Records.isRecord(record.type())
                ? ComponentReads.of(method, record.type()).stream()
                : IntStream.range(0, record.components().size());
        read.mapToObj(record.components()::get).flatMap(Slot::leaves).forEach(leaf -> reads.set(indexOf(leaf)));
        var fillers = new HashMap<Integer, List<Value>>();
        record.leaves()
                .map(this::indexOf)
                .forEach(index -> fillers.put(
                        index,
                        parameters.get(index).domain().representatives().stream()
                                .filter(Value::valid)
                                .toList()));
        return values -> assemble(record, values, fillers);
    }

    /** The components that the rule does not read take any values that the constructor accepts. */
    private @Nullable Object assemble(Slot record, Valuation values, Map<Integer, List<Value>> fillers) {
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

    private @Nullable Object fill(Slot slot, Valuation values) throws ReflectiveOperationException {
        if (slot.components().isEmpty()) {
            return values.get(indexOf(slot));
        }
        var parts = new ArrayList<@Nullable Object>();
        for (Slot component : slot.components()) {
            parts.add(fill(component, values));
        }
        return slot.assemble(parts);
    }

    private int indexOf(Slot leaf) {
        Integer index = byPath.get(leaf.path());
        if (index == null) {
            throw leaf.place()
                    .error(
                            "this component of " + leaf.owner().getSimpleName() + " has no values",
                            "Put @Values, @ValuesFrom, @Range or @Length on it.");
        }
        return index;
    }

    private Condition condition() {
        return new Condition(
                method.getName() + "()",
                place,
                new Term.Opaque(reads.stream().boxed().toList(), this::holds));
    }

    private boolean holds(Valuation values) {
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

    private String shown(Valuation values) {
        return Text.list(reads.stream()
                .mapToObj(index -> parameters.get(index).name() + "="
                        + Text.cap(Labels.of(values.get(index)).orElse("?"), 100))
                .toList());
    }
}
