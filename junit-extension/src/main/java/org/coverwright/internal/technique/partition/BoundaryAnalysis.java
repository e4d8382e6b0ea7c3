package org.coverwright.internal.technique.partition;

import org.coverwright.internal.technique.combination.TupleKinds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.coverwright.Combine;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.edge.BrokenRuleCriterion;
import org.coverwright.internal.model.edge.RuleBreach;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.jspecify.annotations.Nullable;

/** Boundary value analysis, in the forms that Jorgensen names and with the lines of domain testing. */
public final class BoundaryAnalysis {

    

    private BoundaryAnalysis() {}

    /** @param classOf names the class of the right result for some inputs, if that is known */
    public static Design design(
            InputModel model,
            BoundaryDepth depth,
            Combine combine,
            @Nullable Function<List<Value>, String> classOf,
            DesignOptions options) {
        if (model.parameters().stream().noneMatch(parameter -> parameter.domain() instanceof RangedDomain)) {
            throw model.place()
                    .error(
                            "no parameter has a range, so there are no boundaries",
                            "Put @Range or @Length on a parameter, or use @Partitions for values that have no order.");
        }
        List<ParameterChoices> factors = factors(model, depth);
        if (combine != Combine.ONE_AT_A_TIME) {
            factors = ChoiceCombiner.withNeededValues(model, factors, combine);
        }
        var covering = new ChoiceCovering(model, factors, depth.invalid());
        boolean meeting = combine == Combine.PAIRWISE || combine == Combine.ALL;
        var goals = new ArrayList<>(RuleBoundaries.goals(covering.completion(), depth, meeting ? factors : List.of()));
        var notes = new ArrayList<>(notes(model));
        if (classOf != null) {
            ClassChanges changes = ClassChanges.search(covering.completion(), factors, classOf);
            goals.addAll(changes.goals());
            notes.addAll(changes.notes());
        }
        Design design = covering.design(combine, ChoiceKinds.BOUNDARY_PAIRS, ChoiceKinds.BOUNDARY_COMBINATIONS, goals, options)
                .withNotes(notes)
                .withWarnings(EquivalencePartitioning.holes(model));
        return depth.invalid()
                ? BrokenRuleCriterion.addTo(design, model, unshown(covering.completion(), design))
                : design;
    }

    /** The breaches that crossing the lines has not brought about, as of a rule that compares no range. */
    private static List<RuleBreach> unshown(CaseCompletion completion, Design design) {
        List<ModelCondition> rules = completion.model().validWhen();
        long brokenAlone = design.cases().stream()
                .filter(each -> each.values().stream().allMatch(Value::valid))
                .map(each -> rules.stream()
                        .filter(rule -> !rule.term().holds(ParameterValuation.of(each)))
                        .toList())
                .filter(broken -> broken.size() == 1)
                .distinct()
                .count();
        return brokenAlone == rules.size()
                ? List.of()
                : completion.breaches().stream()
                        .filter(breach -> design.cases().stream().noneMatch(breach::isShownBy))
                        .toList();
    }

    static List<ParameterChoices> factors(InputModel model, BoundaryDepth depth) {

        var factors = new ArrayList<ParameterChoices>();
        for (ModelParameter parameter : model.parameters()) {
            factors.add(
                    parameter.domain() instanceof RangedDomain ranged
                            ? new RangeBoundaries(parameter, ranged.stepped(), depth).factor()
                            : listed(parameter, depth));
        }
        return factors;
    }

    private static ParameterChoices listed(ModelParameter parameter, BoundaryDepth depth) {
        List<Value> values = parameter.domain() instanceof Domain.Listed listed ? listed.values() : List.of();
        List<ValueChoice> choices = values.stream()
                .filter(value -> value.valid() || depth.invalid())
                .map(value -> ValueChoice.named(parameter.name(), value, values.size() > 1))
                .toList();
        return ParameterChoices.ofValues(TupleKinds.VALUES, choices, parameter.domain().nominalValue());
    }

    private static List<String> notes(InputModel model) {
        var notes = new ArrayList<String>();
        for (ModelParameter parameter : model.parameters()) {
            if (parameter.domain() instanceof RangedDomain ranged
                    && ranged.scale().grid() instanceof ValueGrid.Continuous
                    && ranged.stepped().scale().grid() instanceof ValueGrid.Steps steps) {
                notes.add("'" + parameter.name() + "' declares no step, so its neighbours are taken " + steps.step()
                        + " apart.");
            }
        }
        return notes;
    }
}
