package org.coverwright.internal.technique.state.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.model.expression.Term;
import org.coverwright.internal.model.text.ListSplitter;
import org.coverwright.internal.technique.state.TransitionEffect;
import org.coverwright.internal.technique.state.chart.StateChart.ChartAction;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;

/** Gives guards and actions their meaning: expressions where the chart has variables, and otherwise labels. */
final class ChartBehaviours {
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

    /** Reads every guard and action now, so that mistakes are found even where no walk would go. */
    ChartBehaviours(StateChart chart, ChartVariables variables) {
        this.variables = variables;
        List<ChartAction> actions = Stream.concat(
                        chart.arrows().stream().map(ChartBehaviours::actionOf),
                        chart.nodes().stream()
                                .flatMap(node -> Stream.concat(node.entry().stream(), node.exit().stream())))
                .toList();
        MisplacedExpressionCheck.refuseIn(chart, actions, variables);
        actions.forEach(this::of);
        Map<List<Object>, List<ChartArrow>> siblings = chart.arrows().stream()
                .filter(this::isComputed)
                .collect(Collectors.groupingBy(
                        arrow -> List.of(arrow.from(), arrow.event()), LinkedHashMap::new, Collectors.toList()));
        siblings.values().forEach(this::readGuards);
    }

    private void readGuards(List<ChartArrow> siblings) {
        var terms = new ArrayList<Term>();
        for (ChartArrow arrow : siblings) {
            if (!isElse(arrow)) {
                Term term = variables.guard(arrow.guard(), arrow.place());
                terms.add(term);
                tests.put(arrow, test(term));
                failures.put(arrow, test(new Term.Not(term)));
            }
        }
        // Beside guards that are only words, 'else' is only a word too.
        if (!terms.isEmpty()) {
            siblings.stream()
                    .filter(ChartBehaviours::isElse)
                    .forEach(arrow -> tests.put(arrow, test(new Term.Not(new Term.Or(terms)))));
        }
    }

    private static TransitionPart test(Term guard) {
        return new TransitionPart(values -> ChartVariables.holds(guard, values) ? values : null, "");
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
                                .map(written -> variables.update(written, action.place()))
                                .map(update -> new TransitionPart(values -> variables.apply(update, values), ""))
                                .orElseGet(() -> new TransitionPart(TransitionEffect.NONE, clause)))
                        .toList());
    }

    static TransitionEffect inSequence(List<TransitionPart> parts) {
        List<TransitionEffect> effects = parts.stream()
                .filter(part -> part.output().isEmpty())
                .map(TransitionPart::effect)
                .toList();
        return values -> {
            Object result = values;
            for (int i = 0; i < effects.size() && result != null; i++) {
                result = effects.get(i).apply(result);
            }
            return result;
        };
    }

    static List<String> outputsOf(List<TransitionPart> parts) {
        return parts.stream()
                .map(TransitionPart::output)
                .filter(output -> !output.isEmpty())
                .toList();
    }
}
