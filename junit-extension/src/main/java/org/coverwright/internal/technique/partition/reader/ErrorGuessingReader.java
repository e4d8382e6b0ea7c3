package org.coverwright.internal.technique.partition.reader;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.coverwright.ErrorGuessing;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.technique.partition.ErrorGuessingDesigner;

/** Reads {@link ErrorGuessing}. */
public final class ErrorGuessingReader implements TechniqueReader<ErrorGuessing> {

    @Override
    public Design design(ErrorGuessing annotation, TestMethod method, DesignOptions options) {
        InputModel model = method.modelOfWholeTypes();
        List<Value> own = Arrays.stream(annotation.with())
                .flatMap(provider -> DomainResolver.provided(provider, "with", method).stream())
                .toList();
        Set<String> neverNull = method.signature().parts().stream()
                .filter(slot -> !slot.holdsNull())
                .map(ValueSlot::name)
                .collect(Collectors.toSet());
        Design design = ErrorGuessingDesigner.design(
                model, own, parameter -> !neverNull.contains(parameter.name()), annotation.invalid(), options);
        List<String> unused = own.stream()
                .filter(guess -> model.parameters().stream()
                        .noneMatch(parameter -> parameter.type().javaType().isInstance(guess.sample())))
                .map(Value::label)
                .toList();
        return unused.isEmpty()
                ? design
                : design.withNotes(
                        List.of("No parameter has the type of these guesses: " + DisplayText.list(unused) + "."));
    }
}
