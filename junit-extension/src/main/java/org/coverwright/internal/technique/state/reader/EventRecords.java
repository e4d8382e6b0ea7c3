package org.coverwright.internal.technique.state.reader;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.ValueAssembler;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.reflection.ObjectRecipe;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.technique.random.NestedModel;
import org.coverwright.internal.technique.random.reader.ContainerLayoutReader;
import org.coverwright.internal.technique.state.event.EventType;
import org.coverwright.internal.technique.state.event.RecordParts;
import org.jspecify.annotations.Nullable;

/** The events of a walk whose event type is sealed: its records, and the constants of any enum among its subtypes. */
final class EventRecords {
    private EventRecords() {}

    /** Each record's class and each constant, in the order declared, through sealed subtypes too. */
    static List<Object> of(Class<?> type, ModelLocation place) {
        if (type.isEnum()) {
            return List.of((Object[]) type.getEnumConstants());
        } else if (RecordTypes.isRecord(type)) {
            return List.of(type);
        } else if (!type.isSealed()) {
            throw place.error(
                    "the event " + type.getSimpleName() + " is neither a record, an enum nor a sealed type",
                    "Make it a record.");
        }
        return Stream.of(type.getPermittedSubclasses())
                .flatMap(subtype -> of(subtype, place).stream())
                .distinct()
                .toList();
    }

    /** @param member a constant, or the class of a record */
    static String nameOf(Object member) {
        return member instanceof Enum<?> constant ? constant.name() : ((Class<?>) member).getSimpleName();
    }

    /** Reads a record's components as if the test took the record as its only parameter. */
    static EventType typeOf(String name, Object member, TestMethod method) {
        if (!(member instanceof Class<?> record)) {
            return EventType.withoutComponents(name, () -> member);
        }
        TestMethod alone = method.takingOnly(name.replaceAll("\\W+", "_"), record);
        ValueSlot whole = alone.signature().parameters().get(0);
        if (!alone.hasWholeTypes()) {
            return EventType.withoutComponents(name, () -> assemble(whole, alone, part -> Value.ABSENT));
        }
        InputModel model = alone.modelOfWholeTypes();
        List<String> paths =
                model.parameters().stream().map(ModelParameter::path).toList();
        var declared = new BitSet();
        whole.parts()
                .filter(part -> part.varies() && paths.contains(part.path()))
                .forEach(part -> declared.set(paths.indexOf(part.path())));
        boolean plain = record.isRecord()
                && whole.components().stream().map(ValueSlot::path).toList().equals(paths)
                && whole.components().stream()
                        .allMatch(part -> part.components().isEmpty());
        return new EventType(
                name,
                new NestedModel(model, ContainerLayoutReader.read(model, alone)),
                declared,
                plain && model.nesting().isFlat()
                        ? constructorOf(record)
                        : instances -> assemble(whole, alone, part -> {
                            int index = paths.indexOf(part.path());
                            return index < 0 ? Value.ABSENT : instances.get(index);
                        }));
    }

    /** Probing a machine's guards makes events by the hundred thousand, so plain ones are not assembled part by part. */
    private static Function<List<@Nullable Object>, Object> constructorOf(Class<?> record) {
        Constructor<?> constructor = RecordParts.constructorOf(record);
        return instances -> {
            try {
                return constructor.newInstance(instances.toArray());
            } catch (ReflectiveOperationException e) {
                throw unchecked(e, record);
            }
        };
    }

    private static Object assemble(ValueSlot whole, TestMethod method, Function<ValueSlot, @Nullable Object> parts) {
        try {
            return whole.components().isEmpty()
                    ? ObjectRecipe.of(whole.type()).orElseThrow().make(Map.of(), property -> null)
                    : requireNonNull(new ValueAssembler(parts, method::ordinaryFor).assemble(whole));
        } catch (ReflectiveOperationException e) {
            throw unchecked(e, whole.type());
        }
    }

    /** What the record's own code threw, if that is the cause. */
    private static RuntimeException unchecked(ReflectiveOperationException failure, Class<?> record) {
        if (!(failure instanceof InvocationTargetException)) {
            return new IllegalStateException("Cannot make " + record.getName(), failure);
        } else if (failure.getCause() instanceof Error error) {
            throw error;
        }
        return failure.getCause() instanceof RuntimeException thrown
                ? thrown
                : new IllegalStateException(failure.getCause());
    }
}
