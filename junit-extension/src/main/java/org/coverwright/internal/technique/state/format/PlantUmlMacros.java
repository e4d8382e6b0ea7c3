package org.coverwright.internal.technique.state.format;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;

/** PlantUML's constants: {@code !define NAME text} and {@code !$name = "text"}. Anything computed is refused where it is used. */
final class PlantUmlMacros {
    private static final Pattern DEFINITION = Pattern.compile("!define ++(\\w++)(\\(.*| .*|)");
    private static final Pattern VARIABLE = Pattern.compile("!(?:global ++)?(\\$?\\w++) *+(\\??)= *+(.*)");
    private static final Pattern LITERAL = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|(-?\\d++)");
    private static final Pattern WORD = Pattern.compile("\\$?[\\p{L}\\p{N}_]++");

    private final Map<String, String> constants = new HashMap<>();
    private final Set<String> computed = new HashSet<>();

    /** Takes in the line if it defines or removes a constant. */
    boolean define(String line, ModelLocation place) {
        Matcher definition = DEFINITION.matcher(line);
        Matcher variable = VARIABLE.matcher(line);
        if (definition.matches() && definition.group(2).startsWith("(")) {
            computed.add(definition.group(1));
        } else if (definition.matches()) {
            constants.put(definition.group(1), expand(definition.group(2).strip(), place));
        } else if (variable.matches()) {
            Matcher literal = LITERAL.matcher(variable.group(3));
            if (!literal.matches()) {
                computed.add(variable.group(1));
            } else if (variable.group(2).isEmpty() || !constants.containsKey(variable.group(1))) {
                constants.put(variable.group(1), literal.replaceFirst("$1$2$3"));
            }
        } else if (line.startsWith("!undef ")) {
            constants.remove(line.substring("!undef ".length()).strip());
        } else {
            return false;
        }
        return true;
    }

    String expand(String line, ModelLocation place) {
        if (constants.isEmpty() && computed.isEmpty()) {
            return line;
        }
        var expanded = new StringBuilder();
        Matcher word = WORD.matcher(line);
        while (word.find()) {
            if (computed.contains(word.group())) {
                throw place.error(
                        "the preprocessor is not supported beyond constants, and computes "
                                + DisplayText.quote(word.group()),
                        "Write its text out.");
            }
            word.appendReplacement(
                    expanded, Matcher.quoteReplacement(constants.getOrDefault(word.group(), word.group())));
            DiagramStatements.requireShort(expanded, place);
        }
        return word.appendTail(expanded).toString();
    }
}
