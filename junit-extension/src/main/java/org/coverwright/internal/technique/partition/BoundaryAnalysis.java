package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.coverwright.Combine;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.domain.Domain;
import org.coverwright.internal.model.domain.ModelParameter;
import org.coverwright.internal.model.domain.RangedDomain;
import org.coverwright.internal.model.domain.ValidityTest;
import org.coverwright.internal.model.domain.ValueGrid;
import org.coverwright.internal.model.edge.BrokenRuleCriterion;
import org.coverwright.internal.model.edge.RuleBreach;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.util.TupleKinds;
import org.jspecify.annotations.Nullable;

/**
 * Boundary value analysis, in the forms that Jorgensen names, together with domain testing of the model's rules. A call
 * of {@link #design} goes through these steps:
 *
 * <ol>
 *   <li>Each parameter gets its {@link ParameterChoices}: a range's boundary values from {@link RangeBoundaries}, or
 *       the values that are listed for it.
 *   <li>{@link RuleBoundaries} adds an item for each side of each comparison in the rules, such as {@code low <= high}.
 *   <li>If the test names a reference method, {@link ClassChanges} adds the inputs at which its result changes class.
 *   <li>{@link ChoiceCovering} combines the choices as asked, and adds a case for each item that is still uncovered.
 *   <li>If invalid cases are wanted, each rule of validity that no case breaks yet gets a case that does.
 * </ol>
 */
public final class BoundaryAnalysis {

    private BoundaryAnalysis() {}

    /**
     * Designs the cases and their criteria.
     *
     * @param classOf names the class of the expected result for one value of each parameter; null if no reference is
     *     known
     */
    public static Design design(
            InputModel model,
            BoundaryDepth depth,
            Combine combine,
            @Nullable Function<List<Value>, String> classOf,
            DesignOptions options) {
        if (model.parameters().stream().noneMatch(parameter -> hasEdges(parameter.domain()))) {
            throw model.place()
                    .error(
                            "no parameter has a range, so there are no boundaries",
                            "Put @Range or @Length on a parameter, or use @Partitions for values that have no order.");
        }
        List<ParameterChoices> parameterChoices = choicesOf(model, depth);
        if (combine != Combine.ONE_AT_A_TIME) {
            parameterChoices = ChoiceCombiner.withNeededValues(model, parameterChoices, combine);
        }
        var covering = new ChoiceCovering(model, parameterChoices, depth.invalid());
        boolean pairsEdgePoints = combine == Combine.PAIRWISE || combine == Combine.ALL;
        var ruleItems = new ArrayList<>(
                RuleBoundaries.ruleItems(covering.completion(), depth, pairsEdgePoints ? parameterChoices : List.of()));
        var notes = new ArrayList<>(notes(model));
        if (classOf != null) {
            ClassChanges changes = ClassChanges.search(covering.completion(), parameterChoices, classOf);
            ruleItems.addAll(changes.ruleItems());
            notes.addAll(changes.notes());
        }
        Design design = covering.design(
                        combine, ChoiceKinds.BOUNDARY_PAIRS, ChoiceKinds.BOUNDARY_COMBINATIONS, ruleItems, options)
                .withNotes(notes)
                .withWarnings(EquivalencePartitioning.holeWarnings(model));
        return depth.invalid() && !model.validWhen().isEmpty()
                ? BrokenRuleCriterion.addTo(design, model, breachesWithoutCase(covering.completion(), design))
                : design;
    }

    /** Designs cases that vary one parameter at a time, without a reference method. */
    public static Design oneAtATime(InputModel model, BoundaryDepth depth, DesignOptions options) {
        return design(model, depth, Combine.ONE_AT_A_TIME, null, options);
    }

    /** A range has edges, and so has a list that stands for a larger set, such as the dates before today or a pattern's texts. */
    private static boolean hasEdges(Domain domain) {
        return domain instanceof RangedDomain
                || (domain instanceof Domain.Listed listed && !listed.others().equals(ValidityTest.NONE));
    }

    /** The breaches of rules of validity that no case shows yet, such as that of a rule which compares no range. */
    private static List<RuleBreach> breachesWithoutCase(CaseCompletion completion, Design design) {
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

    /** For each parameter, its boundary values if it has a range, and otherwise its listed values. */
    static List<ParameterChoices> choicesOf(InputModel model, BoundaryDepth depth) {

        var parameterChoices = new ArrayList<ParameterChoices>();
        for (ModelParameter parameter : model.parameters()) {
            parameterChoices.add(
                    parameter.domain() instanceof RangedDomain ranged
                            ? new RangeBoundaries(parameter, ranged.stepped(), depth).toChoices()
                            : listed(parameter, depth));
        }
        return parameterChoices;
    }

    private static ParameterChoices listed(ModelParameter parameter, BoundaryDepth depth) {
        List<Value> values = parameter.domain() instanceof Domain.Listed listed ? listed.values() : List.of();
        List<ValueChoice> choices = values.stream()
                .filter(value -> value.valid() || depth.invalid())
                .map(value -> ValueChoice.named(parameter.name(), value, values.size() > 1))
                .toList();
        return ParameterChoices.ofValues(
                TupleKinds.VALUES, choices, parameter.domain().nominalValue());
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
