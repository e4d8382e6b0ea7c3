package org.coverwright.internal.technique.decision.reader;

import java.util.BitSet;
import java.util.List;
import org.coverwright.CauseEffect;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.ValueTypes;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.parameter.PresenceGuards;
import org.coverwright.internal.parameter.ValueSlot;
import org.coverwright.internal.parameter.method.NamedInputs;
import org.coverwright.internal.parameter.method.PartDemands;
import org.coverwright.internal.parameter.method.TechniqueReader;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.parameter.method.UnnamedParts;
import org.coverwright.internal.technique.decision.format.CauseEffectParser;
import org.coverwright.internal.technique.decision.graph.CauseEffectDesigner;
import org.coverwright.internal.technique.decision.graph.CauseEffectGraph;
import org.coverwright.internal.technique.decision.graph.EffectEdges;

/** Reads {@link CauseEffect}. */
public final class CauseEffectReader implements TechniqueReader<CauseEffect> {

    private static final String NAME = "@CauseEffect";

    @Override
    public boolean statesRules() {
        return true;
    }

    @Override
    public Design design(CauseEffect annotation, TestMethod method, DesignOptions options) {
        ModelSource source = method.source(NAME, annotation.value(), annotation.file());
        List<String> effects = effects(method);
        var nameable = new NamedInputs(method);
        // Only the graph says which parameters are inputs, so it is first read over every parameter that could be one.
        var candidates = new InputModel(method.place(), nameable.candidates(), List.of(), List.of());
        var read = new BitSet();
        for (CauseEffectGraph.CircuitNode node :
                CauseEffectParser.read(source, candidates, effects).nodes()) {
            if (node instanceof CauseEffectGraph.CauseNode cause) {
                read.or(cause.condition().variables());
            }
        }
        List<ModelParameter> named =
                read.stream().mapToObj(nameable.candidates()::get).toList();
        InputModel inputs = nameable.model(named, false);
        List<String> unread = inputs.parameters().stream()
                .filter(input -> named.stream().noneMatch(each -> each.path().equals(input.path())))
                .map(input -> source.place() + ": no cause reads '" + input.name() + "', so it is not varied.")
                .toList();
        CauseEffectGraph graph =
                CauseEffectParser.read(source, inputs, effects, new PresenceGuards(inputs.parameters())::guarded);
        Design design = CauseEffectDesigner.design(graph, method.rejection().isPresent())
                .withWarnings(unread);
        return UnnamedParts.addedTo(
                annotation.edges() ? EffectEdges.addedTo(design, graph) : design,
                method,
                inputs.parameters(),
                PartDemands.ofRules(method));
    }

    private static List<String> effects(TestMethod method) {
        List<ValueSlot> outcomes = method.signature().outcomes();
        if (outcomes.isEmpty()) {
            throw method.place()
                    .error(
                            "the method takes no effect",
                            "Add an '@Expected boolean' parameter for each effect of the graph.");
        }
        for (ValueSlot slot : outcomes) {
            method.signature().require(slot.name(), new ModelLocation(NAME));
            if (ValueTypes.of(slot.type()).javaType() != Boolean.class) {
                throw slot.place().error("an effect is on or off", "Declare it as boolean, or use @DecisionTable.");
            }
        }
        return outcomes.stream().map(ValueSlot::name).toList();
    }
}
