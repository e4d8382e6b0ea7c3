package org.coverwright.internal.parameter.method;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.edge.RuleBreach;
import org.coverwright.internal.model.expression.ParameterValuation;

/** The values of the {@link UnnamedParts}, and the breaches of their rules. An invalid value masks the rest of its case. */
final class PartValueCriterion extends ListedCriterion<String> {

    private final CaseWidening widening;
    private final Predicate<Case> usesData;
    private final Map<List<String>, Integer> byValue = new HashMap<>();
    private final Map<Integer, RuleBreach> breaches = new LinkedHashMap<>();

    PartValueCriterion(CaseWidening widening, Predicate<Case> usesData) {
        super(UnsuppliedParts.KIND);
        this.widening = widening;
        this.usesData = usesData;
    }

    void add(ParameterValue value, boolean planned) {
        byValue.put(keyOf(value), enter(value.toString()));
        leaveUndecided(planned ? 0 : 1);
    }

    void add(String description, RuleBreach breach, boolean planned) {
        breaches.put(enter(description), breach);
        leaveUndecided(planned ? 0 : 1);
    }

    void addInfeasible(String description, String cause) {
        ruleOut(new InfeasibleItem(description, cause));
    }

    static List<String> keyOf(ParameterValue value) {
        return List.of(value.parameter(), value.value().key());
    }

    /** The inputs whose values the case puts to the test. */
    List<ParameterValue> triedBy(Case testCase) {
        List<ParameterValue> tried = testCase.inputs().stream()
                .filter(input -> !input.value().isAbsent() && input.value().valid() == testCase.valid())
                .toList();
        return usesData.test(testCase) && (testCase.valid() || tried.size() == 1) ? tried : List.of();
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        triedBy(testCase).stream()
                .map(input -> byValue.get(keyOf(input)))
                .filter(Objects::nonNull)
                .forEach(items::accept);
        if (!breaches.isEmpty()
                && !testCase.valid()
                && testCase.values().stream().allMatch(Value::valid)) {
            ParameterValuation row = ParameterValuation.of(widening.rowOf(testCase));
            breaches.forEach((item, breach) -> {
                if (breach.shown().holds(row)) {
                    items.accept(item);
                }
            });
        }
    }
}
