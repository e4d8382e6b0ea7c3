package org.coverwright.internal.technique.state.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a line such as {@code state On { [*] --> Idle }} into its statements, as Mermaid reads it. */
final class OneLineComposites {
    private static final Pattern OPENING = Pattern.compile("(?i:state) (?:\"[^\"]*+\"|[^\"{}:]|:::)++\\{");
    private static final String END = "[^\\s{}:;-]++(?::::[\\w-]++)?";
    /** A brace, a divider, or a state or an arrow with any label up to a brace or to a semicolon before an arrow. */
    private static final Pattern STATEMENT = Pattern.compile(OPENING.pattern() + "|}|--(?!>)|(?:(?i:state) ++)?" + END
            + "(?: *+<<\\w++>>)?(?: *+--?> *+" + END + ")?(?: *+:(?:[^};]|;(?! *+" + END + " *+--?>))*+)?");

    private OneLineComposites() {}

    static List<String> statementsOf(String line) {
        if (!line.contains("{")) {
            return List.of(line);
        }
        Matcher opening = OPENING.matcher(line);
        if (!opening.lookingAt() || opening.end() == line.length()) {
            return List.of(line);
        }
        var statements = new ArrayList<String>();
        Matcher next = STATEMENT.matcher(line);
        for (int at = 0; at < line.length(); at++) {
            if (line.charAt(at) != ' ' && line.charAt(at) != ';') {
                int end = next.region(at, line.length()).lookingAt() ? next.end() : line.length();
                statements.add(line.substring(at, end).strip());
                at = end - 1;
            }
        }
        return statements;
    }
}
