package org.coverwright.internal.technique.decision.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.design.NameMatcher;
import org.coverwright.internal.util.DisplayText;

/** A cause-effect graph's lines, sorted into definitions and constraints, before any name is looked up. */
record CauseEffectStatements(List<NodeDefinition> definitions, List<NodeRestriction> restrictions) {

    private static final Pattern DEFINITION = Pattern.compile("([\\p{L}_][\\p{L}\\p{N}_]*+)\\h*+=(?!=)(.*)");
    private static final Pattern GROUP = Pattern.compile(
            "(?i)(exclusive|inclusive|one[- ]and[- ]only[- ]one)(?:\\h*+\\((.*)\\)|\\h*+:(.*)|\\h(.*))");
    private static final Pattern PAIR = Pattern.compile("(?i)(\\H++)\\h++(requires|masks)\\h(.*)");
    private static final Pattern MARGIN = Pattern.compile("^\\h++|(?<!\\h)\\h++$");

    record NodeDefinition(String name, String expression, ModelLocation place) {}

    enum RestrictionKind {
        EXCLUSIVE,
        INCLUSIVE,
        ONE_AND_ONLY_ONE,
        REQUIRES,
        MASKS
    }

    /** @param names for {@code requires} and {@code masks}, the subject first */
    record NodeRestriction(RestrictionKind kind, List<String> names, String text, ModelLocation place) {}

    static CauseEffectStatements of(ModelSource source) {
        var statements = new CauseEffectStatements(new ArrayList<>(), new ArrayList<>());
        List<String> lines = source.text().lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = MARGIN.matcher(lines.get(i)).replaceAll("");
            if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith("//")) {
                statements.add(line, source.place().line(i + 1));
            }
        }
        return statements;
    }

    private void add(String line, ModelLocation place) {
        Matcher definition = DEFINITION.matcher(line);
        Matcher group = GROUP.matcher(line);
        Matcher pair = PAIR.matcher(line);
        if (definition.matches()) {
            definitions.add(new NodeDefinition(definition.group(1), definition.group(2), place));
        } else if (group.matches()) {
            String names = Stream.of(group.group(2), group.group(3), group.group(4))
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining());
            restrict(group.group(1), names, line, place);
        } else if (pair.matches()) {
            restrict(pair.group(2), pair.group(1) + "," + pair.group(3), line, place);
        } else {
            throw place.error(
                    DisplayText.quote(line) + " is neither a definition nor a constraint",
                    "Write 'name = a and b', 'exclusive a, b', 'inclusive a, b', 'one-and-only-one a, b', 'a requires b' or 'e masks f'.");
        }
    }

    private void restrict(String keyword, String list, String line, ModelLocation place) {
        List<String> names = Stream.of(list.split(",", -1)).map(String::strip).toList();
        if (names.size() < 2 || names.stream().distinct().count() < names.size()) {
            throw place.error(
                    DisplayText.quote(line) + " needs two or more different names", "Separate them with commas.");
        }
        RestrictionKind kind = new NameMatcher<RestrictionKind>(
                        List.of(RestrictionKind.values()), RestrictionKind::name)
                .require(keyword, "constraint", place);
        restrictions.add(new NodeRestriction(kind, names, line, place));
    }
}
