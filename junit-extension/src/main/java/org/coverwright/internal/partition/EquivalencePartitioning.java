package org.coverwright.internal.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.coverwright.Combine;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.Options;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.logic.Condition;
import org.coverwright.internal.logic.InputModel;
import org.coverwright.internal.logic.Term;

/** Myers' equivalence partitioning, in the weak, strong, normal and robust forms that Jorgensen names. */
public final class EquivalencePartitioning {

    private EquivalencePartitioning() {}

    public static Design design(InputModel model, boolean invalid, Combine combine, Options options) {
        List<Partitioning> partitionings =
                model.parameters().stream().map(Partitioning::new).toList();
        var covering = new Covering(
                model, partitionings.stream().map(each -> each.factor(invalid)).toList(), invalid);
        return covering.design(combine, "partition", mustBe(covering.completion(), invalid), options)
                .withWarnings(holes(model))
                .withNotes(partitionings.stream()
                        .filter(each -> invalid)
                        .flatMap(each -> each.notes().stream())
                        .toList());
    }

    static List<String> holes(InputModel model) {
        return model.parameters().stream()
                .filter(parameter -> !parameter.domain().partitions().isEmpty())
                .flatMap(parameter -> new Partitioning(parameter).warnings().stream())
                .toList();
    }

    /** Each rule of validity has a class where it holds, and one where it alone is broken. */
    static List<Goal> mustBe(Completion completion, boolean invalid) {
        List<Condition> rules = completion.model().validWhen();
        var goals = new ArrayList<Goal>();
        for (int i = 0; i < rules.size(); i++) {
            var others = new ArrayList<>(rules);
            Condition rule = others.remove(i);
            goals.add(goal(Text.quote(rule.text()) + " holds", completion.valid(), completion));
            if (invalid) {
                Term broken = Term.and(completion.allowed(), Condition.all(others), new Term.Not(rule.term()));
                goals.add(goal(Text.quote(rule.text()) + " is broken", broken, completion));
            }
        }
        return goals;
    }

    private static Goal goal(String description, Term condition, Completion completion) {
        return new Goal(
                Partitioning.KIND,
                description,
                completion.complete(Map.of(), condition),
                condition::holds,
                "no valid values break that rule alone");
    }
}
