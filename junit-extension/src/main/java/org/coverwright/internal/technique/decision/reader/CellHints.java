package org.coverwright.internal.technique.decision.reader;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.parameter.ValueSlot;

/** Suggests a remedy for a cell that cannot be read, from what its author is likely to have meant. */
final class CellHints {

    private static final Set<String> THE_REST = Set.of("else", "otherwise", "default", "other");
    private static final Set<String> ANYTHING = Set.of("*", "any", "all", "n/a");
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{N}_]*+");

    private CellHints() {}

    static Optional<String> remedyFor(String cell, String heading, List<ValueSlot> inputs) {
        if (THE_REST.contains(NameMatcher.fold(cell))) {
            return Optional.of("Write not(...), or write - in the last rule and set hitPolicy = FIRST.");
        }
        if (ANYTHING.contains(NameMatcher.fold(cell))) {
            return Optional.of("Write - for any value.");
        }

        return WORD.matcher(cell)
                .results()
                .map(MatchResult::group)
                .filter(word -> inputs.stream().anyMatch(slot -> slot.name().equals(word)))
                .findFirst()
                .map(name -> name.equals(heading)
                        ? "Leave the name out of the cell, as in '< 10'."
                        : "A cell cannot name a parameter. Head a column with a condition, such as '" + heading + " <= "
                                + name + "', and write Y or N under it.");
    }
}
