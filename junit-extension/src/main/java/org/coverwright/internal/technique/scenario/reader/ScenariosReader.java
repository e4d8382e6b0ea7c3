package org.coverwright.internal.technique.scenario.reader;

import java.util.List;
import org.coverwright.InvalidThrows;
import org.coverwright.Scenario;
import org.coverwright.Scenarios;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.technique.scenario.ScenarioDesigner;
import org.coverwright.internal.technique.scenario.UseCase;
import org.coverwright.internal.technique.scenario.format.UseCaseParser;
import org.coverwright.internal.technique.state.reader.PathParameter;

/** Reads a {@code @Scenarios} and its method's data. */
public final class ScenariosReader implements TechniqueReader<Scenarios> {
    private static final String NAME = "@Scenarios";

    @Override
    public Design design(Scenarios annotation, TestMethod method, DesignOptions options) {
        method.refuseBeside(NAME, List.of(ValidWhen.class, InvalidThrows.class));
        ValueSlot scenario = PathParameter.of(method, Scenario.class, "Scenario scenario");
        UseCase useCase = UseCaseParser.read(method.source(NAME, annotation.value(), annotation.file()));
        boolean hasData = method.signature().inputs().stream()
                .anyMatch(slot -> DomainResolver.declared(slot, method).isPresent());
        InputModel data = hasData ? method.model() : method.modelOver(List.of());
        return ScenarioDesigner.design(
                useCase, data, annotation.extensionPairs(), options, scenario.name(), RunningScenario::new);
    }
}
