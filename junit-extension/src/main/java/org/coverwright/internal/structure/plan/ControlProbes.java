package org.coverwright.internal.structure.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.coverwright.internal.design.DisplayText;
import org.coverwright.internal.structure.model.CodeDecision;
import org.coverwright.internal.structure.model.StructuralMeasure;
import org.coverwright.internal.structure.model.UnmeasuredCode;
import org.coverwright.internal.structure.plan.EdgeProbe.Action;
import org.coverwright.internal.structure.source.SourceMark;
import org.jspecify.annotations.Nullable;

/** Plans the probes for a method's statements, decisions and conditions. */
final class ControlProbes {
    private final ProbeList probes;
    private final String className;
    private final Map<Object, Integer> flags = new HashMap<>();
    private final Map<Integer, Layout> layouts = new HashMap<>();

    /**
     * Where a decision's flags lie.
     *
     * @param tree null if each condition just has a flag for false and one for true
     * @param register the register that holds the number of the evaluation so far
     */
    private record Layout(@Nullable EvaluationTree tree, int firstFlag, int register) {}

    ControlProbes(ProbeList probes, String className) {
        this.probes = probes;
        this.className = className;
    }

    void add(MarkedEdge passage) {
        ProbeList.Site site = probes.at(passage.from(), passage.branch());
        int id = passage.call().mark();
        if (passage.mark() instanceof SourceMark.Statement statement) {
            site.flag(flag(StructuralMeasure.STATEMENTS, id, statement.line(), statement.text()));
        } else if (passage.mark() instanceof SourceMark.Loop loop) {
            String text = "`" + loop.text() + (passage.outcome() == 1 ? "` takes an element" : "` runs out");
            site.flag(flag(StructuralMeasure.DECISIONS, List.of("loop", id, passage.outcome()), loop.line(), text));
        } else if (passage.mark() instanceof SourceMark.Arm arm) {
            SourceMark.Label label = arm.selection().arms().get(passage.outcome());
            List<Object> key = List.of("arm", arm.selection().id(), passage.outcome());
            site.flag(
                    flag(StructuralMeasure.DECISIONS, key, label.line(), describe(arm.selection(), passage.outcome())));
        } else if (passage.mark() instanceof SourceMark.Operand operand) {
            Layout layout = layouts.computeIfAbsent(
                    operand.test().id(),
                    unused -> layOut(operand.test(), passage.call().constants()));
            record(layout, operand.index(), passage.outcome(), site);
        }
    }

    static String describe(SourceMark.Selection selection, int arm) {
        return "`" + selection.text() + "` takes " + selection.arms().get(arm).text();
    }

    static String describe(String expression, boolean value) {
        return "`" + expression + "` " + value;
    }

    private int flag(StructuralMeasure measure, Object key, int line, String text) {
        return flags.computeIfAbsent(key, unused -> {
            int flag = probes.newFlags(1);
            probes.shows(flag, measure, key, line, text);
            return flag;
        });
    }

    private void record(Layout layout, int condition, int outcome, ProbeList.Site site) {
        EvaluationTree tree = layout.tree();
        boolean starts = tree == null || condition == tree.first();
        int ifFalse = tree == null ? 2 * condition + 1 : tree.increment(condition, false);
        int ifTrue = tree == null ? 2 * condition + 2 : tree.increment(condition, true);
        int increment = outcome == 1 ? ifTrue : ifFalse;
        if (outcome != MarkedEdge.ON_STACK && (tree == null || tree.size() == 2)) {
            site.flag(layout.firstFlag() - 1 + increment);
            return;
        }
        site.then(starts ? Action.SET : Action.ADD, layout.register(), increment);
        if (outcome == MarkedEdge.ON_STACK) {
            site.then(Action.ADD_IF, layout.register(), ifTrue - ifFalse);
        }
        site.then(Action.FLAG_AT, layout.register(), layout.firstFlag() - 1);
    }

    private Layout layOut(SourceMark.Test test, List<Boolean> constants) {
        var logic = new ShortCircuitEvaluator(test.formula(), constants);
        EvaluationTree tree = EvaluationTree.of(logic, test.conditions().size()).orElse(null);
        int first = probes.newFlags(tree == null ? 2 * test.conditions().size() : tree.size());
        if (tree == null) {
            listOutcomesOnly(test, logic, first);
        } else {
            listEvaluations(test, logic, tree, first);
        }
        return new Layout(tree, first, probes.newRegister());
    }

    private void listEvaluations(SourceMark.Test test, ShortCircuitEvaluator logic, EvaluationTree tree, int first) {
        var evaluations = new ArrayList<CodeDecision.Evaluation>();
        tree.forEach(node -> {
            int flag = first - 1 + node.number();
            showsCondition(flag, test, node.condition(), node.value());
            if (node.next() < 0) {
                boolean outcome = node.next() == ShortCircuitEvaluator.TRUE;
                showsOutcome(flag, test, outcome);
                var itsFlags = new ArrayList<>(List.of(probes.inClass(flag)));
                evaluations.add(
                        new CodeDecision.Evaluation(logic.unmask(node.values().toCharArray()), outcome, itsFlags));
            }
        });
        probes.inventory().add(test.id(), new CodeDecision(test.line(), test.text(), test.conditions(), evaluations));
    }

    private void listOutcomesOnly(SourceMark.Test test, ShortCircuitEvaluator logic, int first) {
        boolean outcomesKnown = logic.onlyShortCircuits();
        for (int i = 0; i < 2 * test.conditions().size(); i++) {
            int flag = first + i;
            showsCondition(flag, test, i / 2, i % 2 == 1);
            if (outcomesKnown) {
                logic.outcomeAfter(i / 2, i % 2 == 1).ifPresent(outcome -> showsOutcome(flag, test, outcome));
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

    private void showsCondition(int flag, SourceMark.Test test, int index, boolean value) {
        CodeDecision.Condition condition = test.conditions().get(index);
        String text = describe(condition.text(), value);
        probes.shows(flag, StructuralMeasure.CONDITIONS, List.of(test.id(), index, value), condition.line(), text);
    }

    private void showsOutcome(int flag, SourceMark.Test test, boolean outcome) {
        probes.shows(
                flag,
                StructuralMeasure.DECISIONS,
                List.of(test.id(), outcome),
                test.line(),
                describe(test.text(), outcome));
    }
}
