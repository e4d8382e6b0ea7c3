package org.coverwright.internal.technique.partition;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.model.solver.SolverAnswer;

/** The combinations of one choice for each parameter, numbered with the last parameter varying fastest. */
final class ChoiceCombinationCriterion extends ListedCriterion<Integer> {
    private final List<ParameterChoices> parameterChoices;
    private final BitSet needsValidCase = new BitSet();

    ChoiceCombinationCriterion(String kind, List<ParameterChoices> parameterChoices) {
        super(kind);
        this.parameterChoices = parameterChoices;
    }

    Map<Integer, ValueChoice> chosen(int number) {
        var chosen = new TreeMap<Integer, ValueChoice>();
        int rest = number;
        for (int i = parameterChoices.size() - 1; i >= 0; i--) {
            List<ValueChoice> choices = parameterChoices.get(i).choices();
            chosen.put(i, choices.get(rest % choices.size()));
            rest /= choices.size();
        }
        return chosen;
    }

    /** Enters a combination with the solver's answer. Call it in order of number, before sharing the criterion. */
    void add(int number, SolverAnswer answer, boolean valid) {
        if (answer instanceof SolverAnswer.Impossible) {
            ruleOut(new InfeasibleItem(words(number), "the model's rules forbid it"));
        } else {
            needsValidCase.set(enter(number), valid);
            leaveUndecided(answer instanceof SolverAnswer.Undecided ? 1 : 0);
        }
    }

    @Override
    protected String words(Integer number) {
        return chosen(number).values().stream().map(ValueChoice::description).collect(Collectors.joining(", "));
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        int number = 0;
        for (int i = 0; i < parameterChoices.size(); i++) {
            int choice =
                    parameterChoices.get(i).indexOf(testCase.inputs().get(i).value());
            if (choice < 0) {
                return;
            }
            number = number * parameterChoices.get(i).choices().size() + choice;
        }
        Integer item = numberOf(number);
        if (item != null && (testCase.valid() || !needsValidCase.get(item))) {
            items.accept(item);
        }
    }
}
