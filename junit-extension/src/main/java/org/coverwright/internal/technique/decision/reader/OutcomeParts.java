package org.coverwright.internal.technique.decision.reader;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.parameter.SlotOpener;
import org.coverwright.internal.parameter.ValueAssembler;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.parameter.reflection.TypeArguments;
import org.coverwright.internal.util.ListEdits;
import org.jspecify.annotations.Nullable;

/**
 * What a table can predict: each {@code @Expected} parameter or, if that is a record or a list of records, each of the
 * record's components. A table is designed over the components, and their values are put together afterwards.
 */
final class OutcomeParts {
    private final TestMethod method;

    /** By the name of each outcome that has components: the record, opened into them. */
    private final Map<String, ValueSlot> records = new LinkedHashMap<>();

    OutcomeParts(TestMethod method) {
        this.method = method;
        for (ValueSlot outcome : method.signature().outcomes()) {
            Type type = outcome.type().isAssignableFrom(List.class)
                            && outcome.genericType() instanceof ParameterizedType list
                    ? list.getActualTypeArguments()[0]
                    : outcome.genericType();
            if (RecordTypes.isRecord(TypeArguments.raw(type))) {
                records.put(outcome.name(), SlotOpener.components(outcome.inner("", type, Object.class)));
            }
        }
    }

    /** The parameters and the components. */
    List<ValueSlot> all() {
        return ListEdits.joined(method.signature().outcomes(), components());
    }

    private List<ValueSlot> components() {
        return records.values().stream()
                .flatMap(object -> object.leaves().filter(leaf -> !leaf.equals(object)))
                .toList();
    }

    /** The parameter or the component that a name means. A component goes by its path or by its last name. */
    Optional<ValueSlot> find(String name, ModelLocation place) {
        List<ValueSlot> all = all();
        return new NameMatcher<>(all, ValueSlot::name)
                .find(name, place)
                .or(() -> NameMatcher.byLastName(all, ValueSlot::path).find(name, place));
    }

    /** What the table must give values to: a record's components if a heading names any of them, or else the parameter. */
    List<ValueSlot> predicted(Predicate<ValueSlot> headed) {
        return method.signature().outcomes().stream()
                .flatMap(outcome -> {
                    ValueSlot object = records.get(outcome.name());
                    return object != null && object.leaves().anyMatch(headed) ? object.leaves() : Stream.of(outcome);
                })
                .toList();
    }

    /** The design with one expected value for each record, in place of those for its components. */
    Design assembledIn(Design design) {
        return records.isEmpty()
                ? design
                : design.withCases(
                                design.cases().stream().map(this::assembledIn).toList())
                        .withOracle(other -> design.oracle().complete(other).map(this::assembledIn));
    }

    private Case assembledIn(Case testCase) {
        var expected = new ArrayList<>(testCase.expected());
        records.forEach((name, object) -> {
            var parts = new LinkedHashMap<String, Value>();
            expected.stream()
                    .filter(each -> each.parameter().startsWith(object.path() + "."))
                    .forEach(each -> parts.put(each.parameter(), each.value()));
            if (expected.removeIf(each -> parts.containsKey(each.parameter()))) {
                String label = parts.entrySet().stream()
                        .map(part -> part.getKey().substring(object.path().length() + 1) + "="
                                + part.getValue().label())
                        .collect(Collectors.joining(", ", "(", ")"));
                boolean listed =
                        method.signature().require(name, method.place()).type() != object.type();
                // The label stands in as the sample, so that no constructor of the user's runs before the test does.
                expected.add(new ParameterValue(
                        name, Value.made("parts:" + label, label, label, () -> create(object, parts, listed))));
            }
        });
        return testCase.expecting(expected);
    }

    private @Nullable Object create(ValueSlot object, Map<String, Value> parts, boolean listed) {
        var instances = new HashMap<String, @Nullable Object>();
        parts.forEach((path, value) -> instances.put(path, value.fresh().create()));
        if (!listed) {
            return assemble(object, instances::get);
        }
        Function<String, List<?>> column = path -> (List<?>) requireNonNull(instances.get(path));
        return IntStream.range(0, column.apply(parts.keySet().iterator().next()).size())
                .mapToObj(index -> assemble(object, path -> column.apply(path).get(index)))
                .toList();
    }

    private @Nullable Object assemble(ValueSlot object, Function<String, @Nullable Object> instanceAt) {
        try {
            return new ValueAssembler(
                            part -> part.components().isEmpty() ? instanceAt.apply(part.path()) : Value.ABSENT,
                            method::ordinaryFor)
                    .assemble(object);
        } catch (ReflectiveOperationException e) {
            throw object.place()
                    .error(
                            object.type().getSimpleName() + " refuses the values that the table gives it",
                            "Correct the rule's outcomes.",
                            e);
        }
    }
}
