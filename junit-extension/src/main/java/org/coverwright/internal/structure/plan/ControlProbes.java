package org.coverwright.internal.structure.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.plan.EdgeProbe.ProbeAction;
import org.coverwright.internal.structure.source.SourceMark;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** Plans the probes for a method's statements, decisions and conditions. */
final class ControlProbes {
    private final ProbeList probes;
    private final String className;
    private final Map<Object, Integer> flags = new HashMap<>();
    private final Map<Integer, DecisionLayout> layouts = new HashMap<>();

    /**
     * Where a decision's flags lie.
     *
     * @param tree null if each condition just has a flag for false and one for true
     * @param register the register that holds the number of the evaluation so far
     */
    private record DecisionLayout(@Nullable EvaluationTree tree, int firstFlag, int register) {}

    ControlProbes(ProbeList probes, String className) {
        this.probes = probes;
        this.className = className;
    }

    void add(MarkedEdge markedEdge) {
        ProbeList.ProbeSite site = probes.at(markedEdge.from(), markedEdge.branch());
        int id = markedEdge.call().mark();
        if (markedEdge.mark() instanceof SourceMark.StatementStart statement) {
            site.flag(flag(StructuralMeasure.STATEMENTS, id, statement.line(), statement.text()));
        } else if (markedEdge.mark() instanceof SourceMark.LoopBodyStart loop) {
            String text = "`" + loop.text() + (markedEdge.outcome() == 1 ? "` takes an element" : "` runs out");
            site.flag(flag(StructuralMeasure.DECISIONS, List.of("loop", id, markedEdge.outcome()), loop.line(), text));
        } else if (markedEdge.mark() instanceof SourceMark.ArmStart arm) {
            SourceMark.ArmLabel label = arm.selection().arms().get(markedEdge.outcome());
            List<Object> key = List.of("arm", arm.selection().id(), markedEdge.outcome());
            if (!label.excluded()) {
                site.flag(flag(
                        StructuralMeasure.DECISIONS,
                        key,
                        label.line(),
                        describe(arm.selection(), markedEdge.outcome())));
            }
        } else if (markedEdge.mark() instanceof SourceMark.ConditionEnd operand) {
            DecisionLayout layout = layouts.computeIfAbsent(
                    operand.test().id(),
                    unused -> layOut(operand.test(), markedEdge.call().constants()));
            record(layout, operand.index(), markedEdge.outcome(), site);
        }
    }

    static String describe(SourceMark.MarkedSwitch selection, int arm) {
        return "`" + selection.text() + "` takes " + selection.arms().get(arm).text();
    }

    static String describe(String expression, boolean value) {
        return "`" + expression + "` " + value;
    }

    private int flag(StructuralMeasure measure, Object key, int line, String text) {
        return flags.computeIfAbsent(key, unused -> {
            int flag = probes.newFlags(1);
            probes.covers(flag, measure, key, line, text);
            return flag;
        });
    }

    private void record(DecisionLayout layout, int condition, int outcome, ProbeList.ProbeSite site) {
        EvaluationTree tree = layout.tree();
        boolean starts = tree == null || condition == tree.first();
        int ifFalse = tree == null ? 2 * condition + 1 : tree.increment(condition, false);
        int ifTrue = tree == null ? 2 * condition + 2 : tree.increment(condition, true);
        int increment = outcome == 1 ? ifTrue : ifFalse;
        if (outcome != MarkedEdge.ON_STACK && (tree == null || tree.size() == 2)) {
            site.flag(layout.firstFlag() - 1 + increment);
            return;
        }
        site.then(starts ? ProbeAction.SET : ProbeAction.ADD, layout.register(), increment);
        if (outcome == MarkedEdge.ON_STACK) {
            site.then(ProbeAction.ADD_IF, layout.register(), ifTrue - ifFalse);
        }
        site.then(ProbeAction.FLAG_AT, layout.register(), layout.firstFlag() - 1);
    }

    private DecisionLayout layOut(SourceMark.MarkedDecision test, List<Boolean> constants) {
        var evaluator = new ShortCircuitEvaluator(test.formula(), constants);
        EvaluationTree tree =
                EvaluationTree.of(evaluator, test.conditions().size()).orElse(null);
        int first = probes.newFlags(tree == null ? 2 * test.conditions().size() : tree.size());
        if (tree == null) {
            listOutcomesOnly(test, evaluator, first);
        } else {
            listEvaluations(test, evaluator, tree, first);
        }
        return new DecisionLayout(tree, first, probes.newRegister());
    }

    private void listEvaluations(
            SourceMark.MarkedDecision test, ShortCircuitEvaluator evaluator, EvaluationTree tree, int first) {
        var evaluations = new ArrayList<CodeDecision.EvaluationVector>();
        tree.forEach(node -> {
            int flag = first - 1 + node.number();
            showsCondition(flag, test, node.condition(), node.value());
            if (node.next() < 0) {
                boolean outcome = node.next() == ShortCircuitEvaluator.TRUE;
                showsOutcome(flag, test, outcome);
                var itsFlags = new ArrayList<>(List.of(probes.inClass(flag)));
                evaluations.add(new CodeDecision.EvaluationVector(
                        asWritten(evaluator.unmask(node.values().toCharArray()), test.negated()),
                        outcome,
                        itsFlags,
                        test.coupling().feasibilityOf(node.values())));
            }
        });
        probes.inventory().add(test.id(), new CodeDecision(test.line(), test.text(), test.conditions(), evaluations));
    }

    /** The values of the conditions with their {@code !}, from the values of the operands that the probes see. */
    private static String asWritten(String values, BitSet negated) {
        char[] letters = values.toCharArray();
        negated.stream().forEach(i -> letters[i] = "FTft-".charAt("TFtf-".indexOf(letters[i])));
        return new String(letters);
    }

    private void listOutcomesOnly(SourceMark.MarkedDecision test, ShortCircuitEvaluator evaluator, int first) {
        boolean outcomesKnown = evaluator.onlyShortCircuits();
        for (int i = 0; i < 2 * test.conditions().size(); i++) {
            int flag = first + i;
            showsCondition(flag, test, i / 2, i % 2 == 1);
            if (outcomesKnown) {
                evaluator.outcomeAfter(i / 2, i % 2 == 1).ifPresent(outcome -> showsOutcome(flag, test, outcome));
            }
        }
        var lacking = new ArrayList<>(List.of(
                StructuralMeasure.CONDITION_COMBINATIONS, StructuralMeasure.MCDC, StructuralMeasure.MCDC_UNIQUE_CAUSE));
        if (!outcomesKnown) {
            lacking.add(0, StructuralMeasure.DECISIONS);
        }
        String reason = "it can be evaluated in more than " + DisplayText.count(EvaluationTree.MOST_EVALUATIONS)
                + " ways; give parts of it names of their own";
        probes.inventory().add(new UnmeasuredCode(className, "the decision in line " + test.line(), reason, lacking));
    }

    private void showsCondition(int flag, SourceMark.MarkedDecision test, int index, boolean value) {
        CodeDecision.CodeCondition condition = test.conditions().get(index);
        String text = describe(condition.text(), value != test.negated().get(index));
        probes.covers(flag, StructuralMeasure.CONDITIONS, List.of(test.id(), index, value), condition.line(), text);
    }

    private void showsOutcome(int flag, SourceMark.MarkedDecision test, boolean outcome) {
        probes.covers(
                flag,
                StructuralMeasure.DECISIONS,
                List.of(test.id(), outcome),
                test.line(),
                describe(test.text(), outcome));
    }
}
