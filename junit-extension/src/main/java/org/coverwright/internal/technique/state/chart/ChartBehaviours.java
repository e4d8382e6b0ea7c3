package org.coverwright.internal.technique.state.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.coverwright.internal.model.expression.ModelCondition;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.text.ListSplitter;
import org.coverwright.internal.technique.state.TransitionEffect;
import org.coverwright.internal.technique.state.chart.StateChart.ChartAction;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.technique.state.event.EffectClause;
import org.coverwright.internal.technique.state.event.EventType;

/** Gives guards and actions their meaning: expressions where the chart has variables, and otherwise labels. */
final class ChartBehaviours {
    private final StateChart chart;
    private final ChartVariables variables;
    private final Map<ChartArrow, TransitionPart> tests = new HashMap<>();
    private final Map<ChartArrow, TransitionPart> failures = new HashMap<>();
    private final Map<ChartAction, List<TransitionPart>> actionParts = new HashMap<>();

    /**
     * One thing that a transition does on its way: it tests a guard, assigns a variable or gives an output.
     *
     * @param output the output, or empty for a guard or an assignment
     */
    record TransitionPart(TransitionEffect effect, String output) {}

    /**
     * Reads every guard and action now, so that mistakes are found even where no walk would go. Where events carry data,
     * each is read once its transition's event is known.
     */
    ChartBehaviours(StateChart chart, ChartVariables variables) {
        this.chart = chart;
        this.variables = variables;
        var actions = new ArrayList<ChartAction>();
        for (ChartArrow arrow : chart.arrows()) {
            if (!arrow.action().isEmpty()) {
                actions.add(actionOf(arrow));
            }
        }
        for (StateChart.ChartNode node : chart.nodes()) {
            actions.addAll(node.entry());
            actions.addAll(node.exit());
        }
        MisplacedExpressionCheck.refuseIn(chart, actions, variables);
        actions.forEach(this::of);
        Map<List<Object>, List<ChartArrow>> siblings = chart.arrows().stream()
                .filter(this::isComputed)
                .collect(Collectors.groupingBy(
                        arrow -> List.of(arrow.from(), arrow.event()), LinkedHashMap::new, Collectors.toList()));
        siblings.values().forEach(this::readGuards);
    }

    private void readGuards(List<ChartArrow> siblings) {
        List<ChartArrow> own = siblings.stream().filter(arrow -> !isElse(arrow)).toList();
        var read = new HashMap<EventType, List<EffectClause.DrawnGuard>>();
        Function<EventType, List<EffectClause.DrawnGuard>> guardsOn =
                event -> read.computeIfAbsent(event, key -> guardsOf(own, event));
        for (int i = 0; i < own.size(); i++) {
            int index = i;
            ChartArrow arrow = own.get(i);
            tests.put(arrow, test(arrow, event -> {
                EffectClause.DrawnGuard guard = guardsOn.apply(event).get(index);
                return new EffectClause.ConditionClause(guard.condition().term(), guard);
            }));
            failures.put(
                    arrow, test(arrow, event -> noneOf(guardsOn.apply(event).subList(index, index + 1))));
        }
        // Beside guards that are only words, 'else' is only a word too.
        if (!own.isEmpty()) {
            siblings.stream()
                    .filter(ChartBehaviours::isElse)
                    .forEach(arrow -> tests.put(arrow, test(arrow, event -> noneOf(guardsOn.apply(event)))));
        }
    }

    private List<EffectClause.DrawnGuard> guardsOf(List<ChartArrow> arrows, EventType event) {
        var texts = new HashMap<Term, String>();
        List<ModelCondition> conditions = arrows.stream()
                .map(arrow -> variables.guard(arrow.guard(), event, arrow.place(), texts))
                .toList();
        String source = chart.nodes().get(arrows.get(0).from()).name();
        return conditions.stream()
                .map(each -> new EffectClause.DrawnGuard(source, each, texts, conditions))
                .toList();
    }

    private static EffectClause noneOf(List<EffectClause.DrawnGuard> guards) {
        return new EffectClause.ConditionClause(
                new Term.Not(new Term.Or(
                        guards.stream().map(guard -> guard.condition().term()).toList())),
                null);
    }

    private TransitionPart test(ChartArrow arrow, Function<EventType, EffectClause> reader) {
        return new TransitionPart(new ChartEffect(variables, arrow.place(), reader), "");
    }

    private static boolean isElse(ChartArrow arrow) {
        return arrow.guard().equalsIgnoreCase("else");
    }

    private boolean isComputed(ChartArrow arrow) {
        return !variables.isEmpty() && !arrow.guard().isEmpty() && !isQuoted(arrow.guard());
    }

    private static boolean isQuoted(String guard) {
        return guard.startsWith("\"") && guard.length() > 1 && guard.indexOf('"', 1) == guard.length() - 1;
    }

    /** The guard as the test sees it. */
    static String guardText(ChartArrow arrow) {
        return isQuoted(arrow.guard())
                ? arrow.guard().substring(1, arrow.guard().length() - 1)
                : arrow.guard();
    }

    /** The test of the arrow's guard; empty if the arrow has no guard, or one that is only words. */
    Optional<TransitionPart> testOf(ChartArrow arrow) {
        return Optional.ofNullable(tests.get(arrow));
    }

    /** The test that the arrow's guard is false; empty unless the guard is an expression. */
    Optional<TransitionPart> failureOf(ChartArrow arrow) {
        return Optional.ofNullable(failures.get(arrow));
    }

    boolean hasGuardInWords(ChartArrow arrow) {
        return !arrow.guard().isEmpty() && !tests.containsKey(arrow);
    }

    /** Whether the arrow takes its event whenever the other arrows from its state do not. */
    boolean leavesNoGap(ChartArrow arrow) {
        return arrow.guard().isEmpty() || (isElse(arrow) && tests.containsKey(arrow));
    }

    static ChartAction actionOf(ChartArrow arrow) {
        return new ChartAction(arrow.action(), arrow.place());
    }

    List<TransitionPart> of(ChartAction action) {
        if (action.text().isEmpty()) {
            return List.of();
        }
        return actionParts.computeIfAbsent(
                action,
                key -> ListSplitter.split(action.text(), ",;").stream()
                        .map(clause -> ChartVariables.assignmentIn(clause)
                                .filter(written -> !variables.isEmpty())
                                .map(written -> new ChartEffect(
                                        variables,
                                        action.place(),
                                        event -> variables.update(written, event, action.place())))
                                .map(update -> new TransitionPart(update, ""))
                                .orElseGet(() -> new TransitionPart(TransitionEffect.NONE, clause)))
                        .toList());
    }

    static TransitionEffect inSequence(List<TransitionPart> parts) {
        var effects = new ArrayList<TransitionEffect>();
        for (TransitionPart part : parts) {
            if (part.output().isEmpty()) {
                effects.add(part.effect());
            }
        }
        return new ChartEffect.EffectSequence(List.copyOf(effects));
    }

    static List<String> outputsOf(List<TransitionPart> parts) {
        var outputs = new ArrayList<String>();
        for (TransitionPart part : parts) {
            if (!part.output().isEmpty()) {
                outputs.add(part.output());
            }
        }
        return List.copyOf(outputs);
    }
}
