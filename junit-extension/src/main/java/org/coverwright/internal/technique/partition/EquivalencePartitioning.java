package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.coverwright.Combine;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.DesignOptions;
import org.coverwright.internal.model.edge.RuleBreach;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.util.DisplayText;

/** Myers' equivalence partitioning, in the weak, strong, normal and robust forms that Jorgensen names. */
public final class EquivalencePartitioning {

    private EquivalencePartitioning() {}

    public static Design design(InputModel model, boolean invalid, Combine combine, DesignOptions options) {
        List<ParameterPartitioning> partitionings =
                model.parameters().stream().map(ParameterPartitioning::new).toList();
        var covering = new ChoiceCovering(
                model,
                partitionings.stream().map(each -> each.toChoices(invalid)).toList(),
                invalid);
        List<RuleItem> ruleItems = ruleItems(covering.completion(), invalid);
        return covering.design(
                        combine, ChoiceKinds.PARTITION_PAIRS, ChoiceKinds.PARTITION_COMBINATIONS, ruleItems, options)
                .withWarnings(holeWarnings(model))
                .withNotes(partitionings.stream()
                        .filter(each -> invalid)
                        .flatMap(each -> each.notes().stream())
                        .toList());
    }

    /** A warning for each parameter whose named classes leave some values out. */
    static List<String> holeWarnings(InputModel model) {
        return model.parameters().stream()
                .filter(parameter -> !parameter.domain().partitions().isEmpty())
                .flatMap(parameter -> new ParameterPartitioning(parameter).warnings().stream())
                .toList();
    }

    /**
     * Myers' "must be" classes: for each rule of validity, one where it holds and one where it is {@linkplain
     * RuleBreach broken}.
     */
    static List<RuleItem> ruleItems(CaseCompletion completion, boolean invalid) {
        List<ModelCondition> rules = completion.model().validWhen();
        List<RuleBreach> breaches = invalid ? completion.breaches() : List.of();
        Term valid = completion.valid();
        var ruleItems = new ArrayList<RuleItem>();
        for (int i = 0; i < rules.size(); i++) {
            String rule = DisplayText.quote(rules.get(i).text());
            ruleItems.add(new RuleItem(
                    ChoiceKinds.PARTITIONS,
                    rule + " holds",
                    completion.complete(Map.of(), valid),
                    completion.checklist().testOf(valid),
                    "no valid values obey all the rules"));
            if (invalid) {
                RuleBreach breach = breaches.get(i);
                ruleItems.add(new RuleItem(
                        ChoiceKinds.PARTITIONS,
                        rule + " is broken",
                        breach.witness(),
                        completion.checklist().testOf(Term.and(completion.allowed(), breach.shown())),
                        RuleBreach.UNBREAKABLE));
            }
        }
        return ruleItems;
    }
}
