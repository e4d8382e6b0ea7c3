package org.coverwright.internal.technique.combination.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.coverwright.Pairwise;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.Oracle;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.SuiteRules;
import org.coverwright.internal.model.expression.ExpressionScope;
import org.coverwright.internal.parameter.method.TestMethod;
import org.coverwright.internal.technique.combination.ArrayRequest;
import org.coverwright.internal.technique.combination.CombinationDesigner;
import org.coverwright.internal.technique.combination.ParameterGroup;
import org.coverwright.internal.technique.combination.PinnedCase;
import org.coverwright.internal.util.DisplayText;

/** Reads {@link Pairwise}. */
public final class PairwiseReader implements CombiningReader<Pairwise> {

    private static final ModelLocation PLACE = new ModelLocation("@Pairwise");

    @Override
    public CombinationInputs inputs(Pairwise annotation, TestMethod method, int strength) {
        return new CombinationInputs(method, annotation.file(), annotation.invalid(), strength);
    }

    @Override
    public Design design(Pairwise annotation, TestMethod method, DesignOptions options) {
        int strength = Math.max(checked(annotation.strength(), PLACE), options.strength());
        CombinationInputs inputs = inputs(annotation, method, strength);
        var scope = new ExpressionScope(inputs.model().parameters());
        var groups = new ArrayList<ParameterGroup>();
        for (Pairwise.Group group : annotation.groups()) {
            groups.add(group(group, scope));
        }
        var pins = new ArrayList<PinnedCase>();
        for (String text : annotation.include()) {
            if (text.isBlank()) {
                throw PLACE.then("include").error("a case is empty", "Write name=value, or remove it.");
            }
            pins.add(PinReader.read(text, scope, PLACE.then("include"), annotation.invalid()));
        }
        pins.addAll(inputs.seedRows(annotation.includeFile()));
        ArrayRequest request = inputs.request.with(groups, pins);
        Design design = inputs.finish(CombinationDesigner.design(request, options), request);
        return pins.isEmpty() ? design : design.withSuiteRules(new SuiteRules(valuesOf(pins, scope), 0, Oracle.NONE));
    }

    private static List<List<ParameterValue>> valuesOf(List<PinnedCase> pins, ExpressionScope scope) {
        return pins.stream()
                .map(pin -> pin.values().entrySet().stream()
                        .map(cell -> new ParameterValue(
                                scope.parameters().get(cell.getKey()).name(), cell.getValue()))
                        .toList())
                .toList();
    }

    private static int checked(int strength, ModelLocation place) {
        if (strength < 1 || strength > ModelLimits.STRENGTH) {
            throw place.error(
                    "the strength is " + strength,
                    "Use one from 1 to " + ModelLimits.STRENGTH + ", or @AllCombinations.");
        }
        return strength;
    }

    private static ParameterGroup group(Pairwise.Group annotation, ExpressionScope scope) {
        ModelLocation place = PLACE.then("group " + DisplayText.quote(String.join(", ", annotation.value())));
        var members = new TreeSet<Integer>();
        for (String name : annotation.value()) {
            List<Integer> components = IntStream.range(0, scope.parameters().size())
                    .filter(index -> scope.parameters().get(index).path().startsWith(name + "."))
                    .boxed()
                    .toList();
            members.addAll(components.isEmpty() ? List.of(scope.require(name, place)) : components);
        }
        if (checked(annotation.strength(), place) > members.size()) {
            throw place.error(
                    "the strength is " + annotation.strength() + ", and the group has "
                            + DisplayText.count(members.size(), "parameter"),
                    "Name more parameters, or lower the group's strength.");
        }
        return new ParameterGroup(List.copyOf(members), annotation.strength());
    }
}
