package org.coverwright.internal.technique.suite.reader;

import java.lang.annotation.Annotation;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.random.NestedModel;
import org.coverwright.internal.technique.random.reader.ContainerLayoutReader;
import org.coverwright.internal.technique.suite.RowSpace;

/** Finds the domain of each of a design's inputs, whatever technique it comes from. */
public final class RowSpaceReader {
    private RowSpaceReader() {}

    static RowSpace read(TestMethod method, Design design) {
        InputModel model = modelOf(method, design);
        return new RowSpace(new NestedModel(model, ContainerLayoutReader.read(model, method)), design);
    }

    /** The model that has a parameter for each of the design's inputs, in their order. */
    public static InputModel modelOf(TestMethod method, Design design) {
        Set<List<String>> shapes = design.inputNames();
        Map<Annotation, TechniqueReader<Annotation>> readers = TechniqueAnnotations.readers(method.annotated());
        List<InputModel> own = readers.entrySet().stream()
                .flatMap(each -> each.getValue().modelOfRows(each.getKey(), method).stream())
                .toList();
        return own.stream()
                .filter(each -> readers.size() == 1 && shapes.equals(Set.of(namesOf(each))))
                .findFirst()
                .orElseGet(() -> method.modelOver(parameters(method, design, own)));
    }

    private static List<String> namesOf(InputModel model) {
        return model.parameters().stream().map(ModelParameter::name).toList();
    }

    /** Each input as the method declares it, or else as a technique's file does, or else as any text. */
    private static List<ModelParameter> parameters(TestMethod method, Design design, List<InputModel> own) {
        var known = new LinkedHashMap<String, ModelParameter>();
        method.wholeParameters().forEach(each -> known.put(each.name(), each));
        own.stream()
                .flatMap(model -> model.parameters().stream())
                .filter(each -> !(each.domain() instanceof Domain.Listed listed && listed.isSampled()))
                .forEach(each -> known.merge(
                        each.name(),
                        each,
                        (declared, listed) -> new ModelParameter(
                                each.name(), each.path(), each.type(), each.domain(), declared.presence())));
        Set<List<String>> shapes = design.inputNames();
        List<String> declaredOrder = List.copyOf(known.keySet());
        return shapes.stream()
                .flatMap(List::stream)
                .distinct()
                .sorted(Comparator.comparingInt(name -> shapes.size() == 1 ? 0 : declaredOrder.indexOf(name)))
                .map(name -> known.getOrDefault(
                        name, new ModelParameter(name, ValueTypes.of(String.class), new Domain.Unrestricted())))
                .map(each -> each.domain() instanceof Domain.Unrestricted ? each.with(sampled(each, design)) : each)
                .toList();
    }

    /** The valid values that the design has, as samples of their type. The design's oracle judges any other. */
    private static Domain sampled(ModelParameter parameter, Design design) {
        var values = new LinkedHashMap<String, Value>();
        design.cases().stream()
                .flatMap(each -> each.inputs().stream())
                .filter(input -> input.parameter().equals(parameter.name()))
                .map(ParameterValue::value)
                .filter(value -> value.valid() && !value.isAbsent())
                .forEach(value -> values.putIfAbsent(value.key(), value));
        return new Domain.Listed(values.isEmpty() ? List.of(Value.ABSENT) : List.copyOf(values.values()))
                .standingFor(any -> Optional.of(true));
    }
}
