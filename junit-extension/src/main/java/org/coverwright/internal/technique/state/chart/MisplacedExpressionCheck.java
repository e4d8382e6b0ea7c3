package org.coverwright.internal.technique.state.chart;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.model.text.ListSplitter;
import org.coverwright.internal.technique.state.chart.StateChart.ChartAction;
import org.coverwright.internal.technique.state.chart.StateChart.ChartArrow;
import org.coverwright.internal.util.DisplayText;

/** Refuses guards and assignments that would be taken for mere words, so that the walks would not honour them. */
record MisplacedExpressionCheck(Set<String> names) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*+(?:\\.[\\p{L}\\p{N}_$]++)*+");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
    private static final String ASSIGNS = "\\+\\+|--|[-+*/%:]?=(?![=>])";
    private static final Pattern ASSIGNING = Pattern.compile(" *+(?:" + ASSIGNS + ")");
    private static final Pattern COMPARING_OR_ASSIGNING = Pattern.compile(" *+(?:[<>]|[!=]=|" + ASSIGNS + ")");
    private static final Pattern ANYTHING = Pattern.compile("");

    /** @param actions the actions that run: those of the arrows, and the entry and exit actions */
    static void refuseIn(StateChart chart, List<ChartAction> actions, ChartVariables variables) {
        if (variables.isEmpty()) {
            var assigned = new MisplacedExpressionCheck(actions.stream()
                    .flatMap(action -> ListSplitter.split(action.text(), ",;").stream())
                    .flatMap(clause -> ChartVariables.assignmentIn(clause).stream())
                    .map(written -> NameMatcher.fold(written.name()))
                    .collect(Collectors.toSet()));
            if (!assigned.names.isEmpty()) {
                chart.arrows().forEach(assigned::checkGuard);
                chart.arrows().forEach(assigned::checkEvent);
            }
            return;
        }
        var declared = new MisplacedExpressionCheck(variables.byName(variables.initial()).keySet().stream()
                .map(NameMatcher::fold)
                .collect(Collectors.toSet()));
        chart.arrows().forEach(declared::checkEvent);
        for (ChartAction action : actions) {
            ListSplitter.split(action.text(), ",;").stream()
                    .filter(clause -> ChartVariables.assignmentIn(clause).isEmpty())
                    .forEach(clause -> declared.checkOutput(new ChartAction(clause, action.place())));
        }
        chart.nodes().forEach(node -> node.during().forEach(declared::checkOutput));
    }

    private void checkGuard(ChartArrow arrow) {
        variableIn(arrow.guard(), ANYTHING).ifPresent(name -> {
            throw arrow.place()
                    .error(
                            "the guard " + DisplayText.quote(arrow.guard()) + " reads " + DisplayText.quote(name)
                                    + ", which an action assigns, and the model has no variables",
                            "Declare it with its first value, as in variables = \"" + name
                                    + " = 0\", so that the walks honour the guard.");
        });
    }

    private void checkEvent(ChartArrow arrow) {
        variableIn(arrow.event(), COMPARING_OR_ASSIGNING).ifPresent(name -> {
            throw arrow.place()
                    .error(
                            "the event " + DisplayText.quote(arrow.event()) + " tests or assigns "
                                    + DisplayText.quote(name),
                            "Put a guard in brackets and an action after a slash: event [guard] / action.");
        });
    }

    private void checkOutput(ChartAction output) {
        variableIn(QUOTED.matcher(output.text()).replaceAll(""), ASSIGNING).ifPresent(name -> {
            throw output.place()
                    .error(
                            DisplayText.quote(output.text()) + " is an output, so it would not assign "
                                    + DisplayText.quote(name),
                            "Write the assignment by itself, between commas, in an arrow's action or in an entry or exit action.");
        });
    }

    private Optional<String> variableIn(String text, Pattern followedBy) {
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            if (names.contains(NameMatcher.fold(word.group()))
                    && followedBy
                            .matcher(text)
                            .region(word.end(), text.length())
                            .lookingAt()) {
                return Optional.of(word.group());
            }
        }
        return Optional.empty();
    }
}
