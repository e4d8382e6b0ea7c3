package org.coverwright.internal.state.chart;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.coverwright.internal.design.Names;
import org.coverwright.internal.design.Text;
import org.coverwright.internal.state.Clauses;

/** Refuses guards and assignments that would be taken for mere words, so that the walks would not honour them. */
final class Misplaced {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*+(?:\\.[\\p{L}\\p{N}_$]++)*+");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
    private static final String ASSIGNS = "\\+\\+|--|[-+*/%:]?=(?![=>])";
    private static final Pattern ASSIGNING = Pattern.compile(" *+(?:" + ASSIGNS + ")");
    private static final Pattern COMPARING_OR_ASSIGNING = Pattern.compile(" *+(?:[<>]|[!=]=|" + ASSIGNS + ")");
    private static final Pattern ANYTHING = Pattern.compile("");

    private final Set<String> names;

    private Misplaced(Set<String> names) {
        this.names = names;
    }

    /** @param actions those that run: the arrows', and the entry and exit actions */
    static void refuseIn(Chart chart, List<Chart.Action> actions, Variables variables) {
        if (variables.isEmpty()) {
            var assigned = new Misplaced(actions.stream()
                    .flatMap(action -> Clauses.split(action.text(), ",;").stream())
                    .flatMap(clause -> Variables.assignmentIn(clause).stream())
                    .map(written -> Names.fold(written.name()))
                    .collect(Collectors.toSet()));
            chart.arrows().forEach(assigned::checkGuard);
            chart.arrows().forEach(assigned::checkEvent);
            return;
        }
        var declared = new Misplaced(variables.byName(variables.initial()).keySet().stream()
                .map(Names::fold)
                .collect(Collectors.toSet()));
        chart.arrows().forEach(declared::checkEvent);
        for (Chart.Action action : actions) {
            Clauses.split(action.text(), ",;").stream()
                    .filter(clause -> Variables.assignmentIn(clause).isEmpty())
                    .forEach(clause -> declared.checkOutput(new Chart.Action(clause, action.place())));
        }
        chart.nodes().forEach(node -> node.during().forEach(declared::checkOutput));
    }

    private void checkGuard(Chart.Arrow arrow) {
        variableIn(arrow.guard(), ANYTHING).ifPresent(name -> {
            throw arrow.place()
                    .error(
                            "the guard " + Text.quote(arrow.guard()) + " reads " + Text.quote(name)
                                    + ", which an action assigns, and the model has no variables",
                            "Declare it with its first value, as in variables = \"" + name
                                    + " = 0\", so that the walks honour the guard.");
        });
    }

    private void checkEvent(Chart.Arrow arrow) {
        variableIn(arrow.event(), COMPARING_OR_ASSIGNING).ifPresent(name -> {
            throw arrow.place()
                    .error(
                            "the event " + Text.quote(arrow.event()) + " tests or assigns " + Text.quote(name),
                            "Put a guard in brackets and an action after a slash: event [guard] / action.");
        });
    }

    private void checkOutput(Chart.Action output) {
        variableIn(QUOTED.matcher(output.text()).replaceAll(""), ASSIGNING).ifPresent(name -> {
            throw output.place()
                    .error(
                            Text.quote(output.text()) + " is an output, so it would not assign " + Text.quote(name),
                            "Write the assignment by itself, between commas, in an arrow's action or in an entry or exit action.");
        });
    }

    private Optional<String> variableIn(String text, Pattern followedBy) {
        for (Matcher word = WORD.matcher(text); !names.isEmpty() && word.find(); ) {
            if (names.contains(Names.fold(word.group()))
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
