package org.coverwright.internal.technique.partition;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.design.InfeasibleItem;
import org.coverwright.internal.design.ListedCriterion;
import org.coverwright.internal.model.expression.PartNesting;
import org.coverwright.internal.model.solver.SolverAnswer;

/** The combinations of one choice for each parameter that they have. Each is a list of the choices' indexes. */
final class ChoiceCombinationCriterion extends ListedCriterion<List<Integer>> {
    /** In place of a choice, for a part that its holder's choice lacks. */
    private static final int ABSENT = -1;

    private final List<ParameterChoices> parameterChoices;
    private final PartNesting nesting;
    private final BitSet needsValidCase = new BitSet();

    ChoiceCombinationCriterion(String kind, List<ParameterChoices> parameterChoices, PartNesting nesting) {
        super(kind);
        this.parameterChoices = parameterChoices;
        this.nesting = nesting;
    }

    /** How many combinations there are, found without listing them. */
    BigInteger count() {
        BigInteger product = BigInteger.ONE;
        for (int i = 0; i < parameterChoices.size(); i = nesting.endOfParts(i)) {
            product = product.multiply(countWithParts(i));
        }
        return product;
    }

    private BigInteger countWithParts(int parameter) {
        var ofParts = new TreeMap<Integer, BigInteger>();
        for (int part = parameter + 1; part < nesting.endOfParts(parameter); part = nesting.endOfParts(part)) {
            ofParts.put(part, countWithParts(part));
        }
        return parameterChoices.get(parameter).choices().stream()
                .map(choice -> ofParts.entrySet().stream()
                        .filter(part -> has(choice, part.getKey()))
                        .map(Map.Entry::getValue)
                        .reduce(BigInteger.ONE, BigInteger::multiply))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    private boolean has(ValueChoice ofHolder, int part) {
        return nesting.conditionOf(part).holds(holder -> ofHolder.value().sample());
    }

    /** Every combination, with the last parameter varying fastest. */
    List<List<Integer>> all() {
        var all = new ArrayList<List<Integer>>();
        var current = new ArrayList<Integer>();
        do {
            while (current.size() < parameterChoices.size()) {
                current.add(exists(current.size(), current) ? 0 : ABSENT);
            }
            all.add(List.copyOf(current));
        } while (advance(current));
        return all;
    }

    private boolean exists(int parameter, List<Integer> before) {
        int holder = nesting.holderOf(parameter);
        return holder == PartNesting.NONE || (before.get(holder) != ABSENT && has(choiceOf(holder, before), parameter));
    }

    /** Moves the last parameter that has a further choice on to it, and drops those after it. */
    private boolean advance(List<Integer> current) {
        for (int last = current.size() - 1; last >= 0; last--) {
            int choice = current.remove(last);
            if (choice != ABSENT
                    && choice + 1 < parameterChoices.get(last).choices().size()) {
                return current.add(choice + 1);
            }
        }
        return false;
    }

    private ValueChoice choiceOf(int parameter, List<Integer> combination) {
        return parameterChoices.get(parameter).choices().get(combination.get(parameter));
    }

    Map<Integer, ValueChoice> chosen(List<Integer> combination) {
        var chosen = new TreeMap<Integer, ValueChoice>();
        for (int i = 0; i < combination.size(); i++) {
            if (combination.get(i) != ABSENT) {
                chosen.put(i, choiceOf(i, combination));
            }
        }
        return chosen;
    }

    /** Enters a combination as feasible, infeasible or undecided. Call it before sharing the criterion. */
    void add(List<Integer> combination, SolverAnswer answer, boolean valid) {
        if (answer instanceof SolverAnswer.Impossible) {
            ruleOut(new InfeasibleItem(words(combination), "the model's rules forbid it"));
        } else {
            needsValidCase.set(enter(combination), valid);
            leaveUndecided(answer instanceof SolverAnswer.Undecided ? 1 : 0);
        }
    }

    @Override
    protected String words(List<Integer> combination) {
        return chosen(combination).values().stream()
                .map(ValueChoice::description)
                .collect(Collectors.joining(", "));
    }

    @Override
    public void planned(Case testCase, IntConsumer items) {
        var combination = new ArrayList<Integer>();
        for (int i = 0; i < parameterChoices.size(); i++) {
            boolean exists = exists(i, combination);
            int choice = exists
                    ? parameterChoices.get(i).indexOf(testCase.inputs().get(i).value())
                    : ABSENT;
            if (exists && choice < 0) {
                return;
            }
            combination.add(choice);
        }
        Integer item = numberOf(combination);
        if (item != null && (testCase.valid() || !needsValidCase.get(item))) {
            items.accept(item);
        }
    }
}
