package org.coverwright.internal.technique.partition;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.design.ParameterValue;
import org.coverwright.internal.design.Value;
import org.coverwright.internal.model.expression.InputModel;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.ParameterValuation;
import org.coverwright.internal.model.solver.SolverAnswer;

/**
 * The choices and {@linkplain RuleItem rule items} of one kind, as coverage items. An invalid value may mask the rest
 * of its case, so it counts only if it is the case's one invalid value, and nothing else in that case counts.
 */
public final class ChoiceCriterion extends ListedCriterion<String> {

    private static final int NONE = -1;

    private final List<ParameterChoices> parameterChoices;
    private final List<Integer> everyParameter;
    private final int[][] itemOfChoice;

    private final List<SolverAnswer> witnesses = new ArrayList<>();
    private final List<Object> keys = new ArrayList<>();
    private final BitSet inNoValidCase = new BitSet();
    private final Map<Integer, RuleItem> ruleItems = new LinkedHashMap<>();
    private final NominalCases nominalCases;
    private final RuleChecklist checklist;

    /** @param invalid whether invalid cases are wanted */
    ChoiceCriterion(
            String kind,
            List<ParameterChoices> parameterChoices,
            List<RuleItem> allRuleItems,
            CaseCompletion completion,
            NominalCases nominalCases,
            boolean invalid) {
        super(kind);
        this.nominalCases = nominalCases;
        this.checklist = completion.checklist();
        this.parameterChoices = parameterChoices;
        this.everyParameter =
                IntStream.range(0, parameterChoices.size()).boxed().toList();
        this.itemOfChoice = new int[parameterChoices.size()][0];
        for (int i = 0; i < parameterChoices.size(); i++) {
            int parameter = i;
            if (parameterChoices.get(i).kind().equals(kind)) {
                itemOfChoice[i] = parameterChoices.get(i).choices().stream()
                        .mapToInt(choice -> choice.counted() ? add(parameter, choice, completion, invalid) : NONE)
                        .toArray();
                parameterChoices.get(i).infeasible().forEach(this::ruleOut);
            }
        }
        for (RuleItem ruleItem : allRuleItems) {
            int item = ruleItem.kind().equals(kind)
                    ? add(ruleItem.description(), ruleItem.description(), ruleItem.witness(), ruleItem::cause)
                    : NONE;
            if (item != NONE) {
                ruleItems.put(item, ruleItem);
            }
        }
    }

    private int add(int parameter, ValueChoice choice, CaseCompletion completion, boolean invalid) {
        Map<Integer, ValueChoice> chosen = Map.of(parameter, choice);
        InputModel model = completion.model();
        ChoiceKey key = kind().equals(ChoiceKinds.PARTITIONS)
                ? ChoiceKey.ofClass(parameter, choice.value())
                : ChoiceKey.ofValue(parameter, choice.value());
        SolverAnswer witness = completion.complete(chosen, completion.valid());
        if (witness instanceof SolverAnswer.Found
                || !invalid
                || (witness instanceof SolverAnswer.Undecided && choice.value().valid())) {
            return add(choice.description(), key, witness, () -> ruledOutBy(model.rules()));
        }
        int item = add(
                choice.description(),
                key,
                completion.complete(chosen, completion.allowed()),
                () -> ruledOutBy(model.constraints()));
        if (item != NONE) {
            inNoValidCase.set(item);
        }
        return item;
    }

    private static String ruledOutBy(List<ModelCondition> rules) {
        return "it cannot go with " + ModelCondition.texts(rules);
    }

    private int add(String description, Object key, SolverAnswer witness, Supplier<String> cause) {
        if (witness instanceof SolverAnswer.Impossible) {
            ruleOut(new InfeasibleItem(description, cause.get(), key));
            return NONE;
        }
        witnesses.add(witness);
        keys.add(key);
        leaveUndecided(witness instanceof SolverAnswer.Undecided ? 1 : 0);
        return enter(description);
    }

    @Override
    public Object key(int item) {
        return keys.get(item);
    }

    @Override
    public boolean needs(Case testCase, List<Case> others) {
        return nominalCases.isNeeded(testCase, others);
    }

    /** Values that exercise the item, or empty if the item is undecided. */
    Optional<List<Value>> witness(int item) {
        return witnesses.get(item).solution();
    }

    /** Whether the item is a {@link RuleItem}, rather than a choice of one parameter. */
    public boolean isRuleItem(int item) {
        return ruleItems.containsKey(item);
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        planned(testCase, everyParameter, items);
    }

    /** As {@link #planned(Case, IntConsumer)}, for some of the parameters. The values of all others must be valid. */
    void planned(Case testCase, Collection<Integer> parameters, IntConsumer items) {
        List<ParameterValue> inputs = testCase.inputs();
        long faults = testCase.valid()
                ? 0
                : parameters.stream()
                        .filter(i -> !inputs.get(i).value().valid())
                        .count();
        for (int i : faults <= 1 ? parameters : List.<Integer>of()) {
            Value value = inputs.get(i).value();
            boolean hidden = faults == 1 && value.valid();
            int choice = hidden || itemOfChoice[i].length == 0
                    ? NONE
                    : parameterChoices.get(i).indexOf(value);
            int item = choice == NONE ? NONE : itemOfChoice[i][choice];
            if (item != NONE && (testCase.valid() || !value.valid() || inNoValidCase.get(item))) {
                items.accept(item);
            }
        }
        if (faults == 0) {
            reached(ParameterValuation.of(testCase), items);
        }
    }

    /** Gives the rule items that these valid values reach. */
    void reached(ParameterValuation values, IntConsumer items) {
        if (ruleItems.isEmpty()) {
            return;
        }
        RuleChecklist.CheckedValues checked = checklist.check(values);
        ruleItems.forEach((item, ruleItem) -> {
            if (ruleItem.isReached().test(checked)) {
                items.accept(item);
            }
        });
    }
}
