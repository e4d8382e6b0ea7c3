package org.coverwright.internal.technique.scenario.reader;

import java.util.BitSet;
import java.util.List;
import org.coverwright.InvalidThrows;
import org.coverwright.Scenario;
import org.coverwright.Scenarios;
import org.coverwright.ValidWhen;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.NamedInputs;
import org.coverwright.internal.parameter.method.PartDemands;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.method.UnnamedParts;
import org.coverwright.internal.parameter.source.DomainResolver;
import org.coverwright.internal.technique.scenario.PlannedFlow;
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
        InputModel data = hasData ? dataOf(useCase, method) : method.modelOver(List.of());
        Design design = ScenarioDesigner.design(
                useCase, data, annotation.extensionPairs(), options, scenario.name(), RunningScenario::new);
        return UnnamedParts.addedTo(
                design, method, data.parameters(), PartDemands.ofFlows(ScenariosReader::doesEveryMainStep));
    }

    private static boolean doesEveryMainStep(Case testCase) {
        return testCase.values().stream()
                .anyMatch(value -> value.sample() instanceof PlannedFlow flow && flow.doesEveryMainStep());
    }

    /** The inputs that every case has, and the parts that the extensions' conditions name. */
    private static InputModel dataOf(UseCase useCase, TestMethod method) {
        var nameable = new NamedInputs(method);
        List<ModelParameter> candidates = nameable.candidates().stream()
                .filter(each -> !nameable.slotOf(each).isParameter()
                        || nameable.slotOf(each).varies())
                .toList();
        var scope = new ExpressionScope(candidates);
        var read = new BitSet();
        useCase.extensions().stream()
                .filter(extension -> !extension.guard().isEmpty())
                .forEach(extension -> read.or(scope.condition(extension.guard(), extension.place())
                        .term()
                        .variables()));
        InputModel data = nameable.model(read.stream().mapToObj(candidates::get).toList(), true);
        for (ModelParameter part : data.parameters()) {
            if (part.presence() != null) {
                throw useCase.place()
                        .error(
                                "the conditions name both '" + part.presence().holder() + "' and its part '"
                                        + part.name() + "'",
                                "Name only one of them, or use @DecisionTable.");
            }
        }
        return data;
    }
}
