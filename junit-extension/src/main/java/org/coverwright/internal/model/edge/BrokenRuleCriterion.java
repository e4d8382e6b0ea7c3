package org.coverwright.internal.model.edge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.Design;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.solver.SolverAnswer;

/** The {@code @ValidWhen} rules as coverage items, each met by a case that {@linkplain RuleBreach breaks} it. */
public final class BrokenRuleCriterion extends ListedCriterion<String> {

    public static final String KIND = "broken-rules";

    private final List<RuleBreach> breaches = new ArrayList<>();

    private BrokenRuleCriterion(List<RuleBreach> all) {
        super(KIND);
        for (RuleBreach breach : all) {
            String item = "not (" + breach.rule().text() + ")";
            if (breach.witness() instanceof SolverAnswer.Impossible) {
                ruleOut(new InfeasibleItem(item, RuleBreach.UNBREAKABLE));
            } else {
                enter(item);
                breaches.add(breach);
                leaveUndecided(breach.witness() instanceof SolverAnswer.Undecided ? 1 : 0);
            }
        }
    }

    /** The design with this criterion, and with a case for each breach that none of its cases shows. */
    public static Design addTo(Design design, InputModel model, List<RuleBreach> breaches) {
        if (breaches.isEmpty()) {
            return design;
        }
        var criterion = new BrokenRuleCriterion(breaches);
        var cases = new ArrayList<>(design.cases());
        for (RuleBreach breach : criterion.breaches) {
            if (cases.stream().noneMatch(breach::isShownBy)) {
                breach.witness().solution().map(model::caseOf).ifPresent(cases::add);
            }
        }

        boolean eachNeedsItsOwnCase =
                criterion.undecided() == 0 && criterion.breaches.stream().allMatch(RuleBreach::alone);
        return design.withCases(cases).withCriterion(criterion).withMinimal(design.minimal() && eachNeedsItsOwnCase);
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        IntStream.range(0, size())
                .filter(item -> breaches.get(item).isShownBy(testCase))
                .forEach(items);
    }
}
