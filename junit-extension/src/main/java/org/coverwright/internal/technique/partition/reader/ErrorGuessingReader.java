package org.coverwright.internal.technique.partition.reader;

import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.Boundaries;
import org.coverwright.Combine;
import org.coverwright.ErrorGuessing;
import org.coverwright.Pairwise;
import org.coverwright.Partitions;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ValueLabels;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.BeanValidation;
import org.coverwright.internal.parameter.PartScope;
import org.coverwright.internal.parameter.ValueDeclarations;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TechniqueAnnotations;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.technique.partition.ErrorGuessingDesigner;
import org.coverwright.internal.util.DisplayText;

/** Reads {@link ErrorGuessing}. */
public final class ErrorGuessingReader implements TechniqueReader<ErrorGuessing> {

    @Override
    public Design design(ErrorGuessing annotation, TestMethod method, DesignOptions options) {
        InputModel model = withFreeParts(method.modelOfWholeTypes(), method);
        List<Value> own = Arrays.stream(annotation.with())
                .flatMap(provider -> DomainResolver.provided(provider, "with", method).stream())
                .toList();
        Set<String> neverNull = method.signature().parts().stream()
                .filter(slot -> !slot.holdsNull())
                .map(ValueSlot::name)
                .collect(Collectors.toSet());
        Design design = ErrorGuessingDesigner.design(
                model,
                own,
                parameter -> !neverNull.contains(parameter.name()),
                annotation.invalid(),
                annotation.combine(),
                TechniqueAnnotations.on(method.annotated()).stream().anyMatch(ErrorGuessingReader::combinesInPairs),
                options);
        List<String> unused = own.stream()
                .filter(guess -> model.parameters().stream()
                        .noneMatch(parameter -> ErrorGuessingDesigner.takes(parameter, guess)))
                .map(Value::label)
                .toList();
        return unused.isEmpty()
                ? design
                : design.withNotes(
                        List.of("No parameter has the type of these guesses: " + DisplayText.list(unused) + "."));
    }

    private static boolean combinesInPairs(Annotation technique) {
        return (technique instanceof Pairwise pairwise && pairwise.strength() > 1)
                || (technique instanceof Boundaries boundaries && boundaries.combine() == Combine.PAIRWISE)
                || (technique instanceof Partitions partitions && partitions.combine() == Combine.PAIRWISE);
    }

    /** The model in which any value is valid for a part that a validator has no constraint on, null aside. */
    private static InputModel withFreeParts(InputModel model, TestMethod method) {
        var free = new HashMap<String, ValueSlot>();
        method.signature().parts().stream()
                .filter(slot -> !slot.isParameter() && slot.components().isEmpty() && isFree(slot))
                .forEach(slot -> free.put(slot.path(), slot));
        List<ModelParameter> parameters = model.parameters().stream()
                .map(each -> free.containsKey(each.path()) ? each.with(widened(each, free.get(each.path()))) : each)
                .toList();
        return new InputModel(model.place(), parameters, model.constraints(), model.validWhen());
    }

    private static boolean isFree(ValueSlot slot) {
        return BeanValidation.validates(slot.owner())
                && PartScope.of(slot.element()).input() == null
                && ValueDeclarations.sourcesOn(slot.element()).isEmpty()
                && ValueDeclarations.partitions(slot.element()).isEmpty()
                && (!slot.validated()
                        || BeanValidation.on(slot.element()).size()
                                == (BeanValidation.forbidsNull(slot.element()) ? 1 : 0));
    }

    private static Domain widened(ModelParameter parameter, ValueSlot slot) {
        Class<?> type = parameter.type().javaType();
        if (parameter.domain() instanceof RangedDomain range) {
            return type == Double.class || type == Float.class
                    ? range.withExtras(range.extras()
                            .with(ValueLabels.constant(type == Float.class ? (Object) Float.NaN : (Object) Double.NaN)))
                    : range;
        }
        var listed = (Domain.Listed) parameter.domain();
        var values = new ArrayList<>(listed.values());
        if (slot.holdsNull() && values.stream().noneMatch(value -> value.sample() == null)) {
            values.add(ValueLabels.constant(null)
                    .withValidity(!slot.validated() || !BeanValidation.forbidsNull(slot.element())));
        }
        return new Domain.Listed(values).standingFor(any -> Optional.of(true));
    }
}
