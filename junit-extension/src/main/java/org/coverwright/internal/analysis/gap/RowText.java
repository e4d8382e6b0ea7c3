package org.coverwright.internal.analysis.gap;

import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import java.lang.reflect.Array;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.SizedDomains;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.parameter.SlotContent;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.reflection.RecordTypes;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Writes a case as a row of a test's own argument source. What the model does not know, such as a result, is a {@code ?}. */
final class RowText {

    private static final String UNKNOWN = "?";

    private final TestMethod method;
    private final List<ValueSlot> columns;

    RowText(TestMethod method) {
        this.method = method;
        List<ValueSlot> parameters = method.signature().parameters();
        int end = parameters.size();
        while (end > 1 && isInjected(parameters.get(end - 1))) {
            end--;
        }
        this.columns = parameters.subList(0, end);
    }

    private static boolean isInjected(ValueSlot slot) {
        return slot.type() == TestInfo.class
                || slot.type() == TestReporter.class
                || (ValueDeclarations.belongsToAnother(slot.element())
                        && Arrays.stream(slot.element().getAnnotations())
                                .noneMatch(each ->
                                        each.annotationType().getName().startsWith("org.junit.jupiter.params.")));
    }

    String of(Case row) {
        var values = new HashMap<String, Value>();
        Stream.concat(row.inputs().stream(), row.expected().stream())
                .filter(input -> !input.value().isAbsent())
                .forEach(input -> values.put(input.parameter(), input.value()));
        Optional<CsvRows> csv = source(CsvSource.class)
                .map(CsvRows::of)
                .or(() -> source(CsvFileSource.class).map(CsvRows::of));
        ValueSource literals = source(ValueSource.class).orElse(null);
        EnumSource constants = source(EnumSource.class).orElse(null);
        Value first = row.inputs().get(0).value();
        if (csv.isPresent()) {
            return csv.get()
                    .row(columns.stream()
                            .flatMap(ValueSlot::leaves)
                            .map(slot -> slot.deepTree().skip(1).anyMatch(part -> values.containsKey(part.name()))
                                    ? Optional.of(java(slot, values))
                                    : cell(values.get(slot.name())))
                            .toList());
        } else if (literals == null && constants == null) {
            // A lone null or array would be taken for the whole list of arguments.
            boolean spreads = columns.size() == 1
                    && columns.get(0).components().isEmpty()
                    && (first.sample() == null || first.sample() instanceof Object[]);
            return "arguments(" + (spreads ? "(Object) " : "") + java(columns, values) + "),";
        } else if (first.sample() == null) {
            return "// add @NullSource";
        } else if (constants != null) {
            String name = DisplayText.literal(first.label());
            return constants.mode() == EnumSource.Mode.INCLUDE ? name + "," : "// let " + name + " through";
        }
        return literal(first, Objects.requireNonNull(literals)) + ",";
    }

    /** The value as a constant of the type that the {@code @ValueSource} already uses. JUnit converts it. */
    private static String literal(Value value, ValueSource source) {
        if (source.strings().length > 0) {
            return DisplayText.literal(textOf(value));
        }
        return source.ints().length > 0 ? value.label() : expression(value.sample());
    }

    /** The test's argument source of this type. Newer versions of JUnit allow several, and then it is the first. */
    private <A extends Annotation> Optional<A> source(Class<A> type) {
        return type.isAnnotationPresent(Repeatable.class)
                ? method.findAll(type).stream().findFirst()
                : method.find(type);
    }

    private static String textOf(Value value) {
        Object sample = value.sample();
        return sample instanceof String || sample instanceof Character ? sample.toString() : value.label();
    }

    private static Optional<String> cell(@Nullable Value value) {
        return value == null
                ? Optional.of(UNKNOWN)
                : Optional.of(value).filter(each -> each.sample() != null).map(RowText::textOf);
    }

    private static String java(List<ValueSlot> slots, Map<String, Value> values) {
        return slots.stream().map(slot -> java(slot, values)).collect(Collectors.joining(", "));
    }

    private static String java(ValueSlot slot, Map<String, Value> values) {
        Value own = values.get(slot.name());
        Object sample = own == null ? null : own.sample();
        if (own != null && sample == null) {
            return "null";
        } else if (!slot.components().isEmpty()) {
            return object(slot, values);
        } else if (sample == null) {
            return UNKNOWN;
        }
        var contents = new EnumMap<SlotContent.ContentRole, String>(SlotContent.ContentRole.class);
        slot.contents().stream()
                .filter(content -> content.slot().parts().anyMatch(part -> values.containsKey(part.name())))
                .forEach(content -> contents.put(content.role(), java(content.slot(), values)));
        if (contents.containsKey(SlotContent.ContentRole.SUBTYPE)) {
            return contents.get(SlotContent.ContentRole.SUBTYPE);
        } else if (contents.containsKey(SlotContent.ContentRole.PRESENT)) {
            return "Optional.of(" + contents.get(SlotContent.ContentRole.PRESENT) + ")";
        }
        return contents.isEmpty() ? expression(sample) : container(sample, contents);
    }

    /** Only a record's constructor is sure to take its components, so any other object is left to the reader to make. */
    private static String object(ValueSlot slot, Map<String, Value> values) {
        String type = slot.type().getSimpleName();
        return RecordTypes.isRecord(slot.type())
                ? "new " + type + "(" + java(slot.components(), values) + ")"
                : slot.components().stream()
                        .filter(part -> part.parts().anyMatch(each -> values.containsKey(each.name())))
                        .map(part -> "." + part.propertyName() + "(" + java(part, values) + ")")
                        .collect(Collectors.joining("", UNKNOWN + type, ""));
    }

    /** A collection, an array or a map, with these texts at its ends. */
    private static String container(Object sample, Map<SlotContent.ContentRole, String> ends) {
        if (sample instanceof Map<?, ?> map) {
            List<String> keys = withEnds(
                    map.keySet(),
                    ends.get(SlotContent.ContentRole.FIRST_KEY),
                    ends.get(SlotContent.ContentRole.LAST_KEY),
                    true);
            List<String> values = withEnds(
                    map.values(),
                    ends.get(SlotContent.ContentRole.FIRST),
                    ends.get(SlotContent.ContentRole.LAST),
                    false);
            return IntStream.range(0, keys.size())
                    .mapToObj(i -> "Map.entry(" + keys.get(i) + ", " + values.get(i) + ")")
                    .collect(Collectors.joining(", ", "Map.ofEntries(", ")"));
        }
        List<String> items = withEnds(
                SizedDomains.elementsOf(sample),
                ends.get(SlotContent.ContentRole.FIRST),
                ends.get(SlotContent.ContentRole.LAST),
                sample instanceof Set);
        String type = ValueLabels.typeOf(sample);
        String listed = String.join(", ", items);
        if (sample.getClass().isArray()) {
            return "new " + type + " {" + listed + "}";
        }
        // The factories named "of" refuse null, and a lone null would be taken for the array of elements.
        return items.contains("null")
                ? "Stream.of(" + (items.size() == 1 ? "(Object) " : "") + listed + ")"
                        + (sample instanceof Set ? ".collect(toSet())" : ".toList()")
                : (sample instanceof Set ? "Set" : "List") + ".of(" + listed + ")";
    }

    private static List<String> withEnds(
            Collection<?> elements, @Nullable String first, @Nullable String last, boolean distinct) {
        var items = new ArrayList<>(elements.stream().map(RowText::expression).toList());
        for (int end = 0; end < 2; end++) {
            String text = end == 0 ? first : last;
            if (text != null && !(distinct && items.contains(text))) {
                items.set(end == 0 ? 0 : items.size() - 1, text);
            }
        }
        return items;
    }

    /** A record whose own text hides a component does not show it here either. */
    private static String record(Object sample) {
        String shown = ValueLabels.of(sample).orElse("");
        return RecordTypes.components(sample.getClass()).stream()
                .map(component -> component.valueIn(sample))
                .map(part -> shown.contains(String.valueOf(part)) ? expression(part) : UNKNOWN)
                .collect(Collectors.joining(", ", "new " + sample.getClass().getSimpleName() + "(", ")"));
    }

    private static String expression(@Nullable Object sample) {
        String label = ValueLabels.of(sample).orElse(UNKNOWN);
        String type = ValueLabels.typeOf(sample);
        if (sample instanceof String text) {
            return DisplayText.literal(text);
        } else if (sample instanceof Optional<?> held) {
            return held.map(each -> "Optional.of(" + expression(each) + ")").orElse("Optional.empty()");
        } else if (sample != null && RecordTypes.isRecord(sample.getClass())) {
            return record(sample);
        } else if (sample instanceof Collection<?> items && (items instanceof List || items instanceof Set)) {
            return items.stream().map(RowText::expression).collect(Collectors.joining(", ", type + ".of(", ")"));
        } else if (sample instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> "Map.entry(" + expression(entry.getKey()) + ", " + expression(entry.getValue()) + ")")
                    .collect(Collectors.joining(", ", "Map.ofEntries(", ")"));
        } else if (sample != null && sample.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(sample))
                    .mapToObj(i -> expression(Array.get(sample, i)))
                    .collect(Collectors.joining(", ", "new " + type + " {", "}"));
        } else if (sample instanceof Enum) {
            return type + "." + label;
        } else if (sample instanceof TemporalAccessor || sample instanceof TemporalAmount) {
            return type + ".parse(" + DisplayText.literal(label) + ")";
        } else if (sample instanceof Character letter) {
            return "'" + (letter == '\'' || letter == '\\' ? "\\" : "") + DisplayText.visible(letter.toString()) + "'";
        } else if ((sample instanceof Double || sample instanceof Float)
                && !Double.isFinite(((Number) sample).doubleValue())) {
            return type
                    + (label.equals("NaN")
                            ? ".NaN"
                            : label.startsWith("-") ? ".NEGATIVE_INFINITY" : ".POSITIVE_INFINITY");
        }
        return switch (type) {
            case "", "Boolean", "Integer", "Double" -> label;
            case "Class" -> label.replace('$', '.') + ".class";
            case "Long" -> label + "L";
            case "Float" -> label + "f";
            case "Byte", "Short" -> "(" + type.toLowerCase(Locale.ROOT) + ") " + label;
            case "BigDecimal", "BigInteger" -> "new " + type + "(" + DisplayText.literal(label) + ")";
            case "Locale" -> "Locale.forLanguageTag(" + DisplayText.literal(label) + ")";
            default -> DisplayText.literal(label); // JUnit converts text to most other types.
        };
    }
}
