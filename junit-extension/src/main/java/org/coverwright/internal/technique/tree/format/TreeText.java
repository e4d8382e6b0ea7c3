package org.coverwright.internal.technique.tree.format;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.design.ModelSource;
import org.coverwright.internal.model.text.ListSplitter;
import org.coverwright.internal.util.DisplayText;

/**
 * A node of a tree as it is written, with those under it.
 *
 * @param values what follows {@code =} after a class's name, or empty
 * @param invalid whether a class is marked with {@code ~}
 */
public record TreeText(String name, String values, boolean invalid, ModelLocation place, List<TreeText> children) {

    private static final Pattern LINE = Pattern.compile("(?s)(\\h*+)(?:[-*\u2022]\\h++)?(.*)");
    private static final Pattern NAMED = Pattern.compile("(?s)([\\p{L}_][\\p{L}\\p{N}_ -]*+)=(?!=)(.*)");

    private record IndentLevel(String indent, List<TreeText> siblings) {}

    /** Reads an indented outline, and returns its top classifications. Every classification has classes. */
    public static List<TreeText> read(ModelSource source) {
        var top = new ArrayList<TreeText>();
        var levels = new ArrayDeque<IndentLevel>();
        List<String> lines = source.text().lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher line = LINE.matcher(lines.get(i));
            String text = line.matches() ? line.group(2).replace('\u00A0', ' ').strip() : "";
            if (text.isEmpty() || text.startsWith("# ") || text.startsWith("//")) {
                continue;
            }
            ModelLocation place = source.place().line(i + 1);
            if (levels.isEmpty()) {
                levels.push(new IndentLevel(line.group(1), top));
            }
            enter(line.group(1), levels, place);
            levels.element()
                    .siblings()
                    .add(levels.size() % 2 == 1 ? parseClassification(text, place) : parseClass(text, place));
        }
        if (top.isEmpty()) {
            throw source.place().error("there is no tree", "Write a classification, and indent its classes under it.");
        }
        check(top, true);
        return top;
    }

    private static void enter(String indent, Deque<IndentLevel> levels, ModelLocation place) {
        IndentLevel current = levels.element();
        if (indent.length() > current.indent().length() && indent.startsWith(current.indent())) {
            TreeText above = current.siblings().get(current.siblings().size() - 1);
            if (!above.children().isEmpty() || levels.size() == ModelLimits.NESTING) {
                throw place.error(
                        above.children().isEmpty()
                                ? "nesting is deeper than " + ModelLimits.NESTING
                                : DisplayText.quote(above.name()) + " has its classes in its own line already",
                        "Indent this line less, or give each class a line of its own.");
            }
            levels.push(new IndentLevel(indent, above.children()));
            return;
        }
        while (!levels.isEmpty() && !levels.element().indent().equals(indent)) {
            levels.pop();
        }
        if (levels.isEmpty()) {
            throw place.error(
                    "the line is indented like none above it",
                    "Align it with its siblings, and do not mix tabs with spaces.");
        }
    }

    private static TreeText parseClassification(String text, ModelLocation place) {
        int colon = text.indexOf(':');
        var classes = new ArrayList<TreeText>();
        if (colon >= 0 && colon < text.length() - 1) {
            split(text.substring(colon + 1), place).forEach(part -> classes.add(parseClass(part.strip(), place)));
        }
        return new TreeText((colon < 0 ? text : text.substring(0, colon)).strip(), "", false, place, classes);
    }

    /** Splits a list of classes at the commas outside double quotes and {@code not(...)}. */
    private static List<String> split(String list, ModelLocation place) {
        List<Integer> commas = ListSplitter.separatorsIn(list, ",", index -> list.startsWith("not(", index), ")");
        if (commas.stream().anyMatch(comma -> isDigitAt(list, comma - 1) && isDigitAt(list, comma + 1))) {
            throw place.error(
                    "a comma in " + DisplayText.quote(list.strip())
                            + " could be part of a number or could separate two",
                    "Write numbers as 1000 and 1.5, and put a space after a comma that separates classes.");
        }
        return ListSplitter.cutAt(list, commas);
    }

    private static boolean isDigitAt(String text, int index) {
        return index >= 0 && index < text.length() && Character.isDigit(text.charAt(index));
    }

    private static TreeText parseClass(String written, ModelLocation place) {
        boolean invalid = written.startsWith("~");
        String text = written.substring(invalid ? 1 : 0).strip();
        Matcher named = NAMED.matcher(text);
        if (named.matches() && named.group(2).isBlank()) {
            throw place.error(DisplayText.quote(text) + " has no values", "Write a value or a range after the =.");
        }
        return named.matches()
                ? new TreeText(named.group(1).strip(), named.group(2).strip(), invalid, place, new ArrayList<>())
                : new TreeText(text, "", invalid, place, new ArrayList<>());
    }

    private static void check(List<TreeText> siblings, boolean classifications) {
        var names = new HashSet<String>();
        for (TreeText node : siblings) {
            if (node.name().isEmpty() || !names.add(node.name())) {
                throw node.place()
                        .error(
                                node.name().isEmpty()
                                        ? "a name is missing"
                                        : DisplayText.quote(node.name()) + " is there twice",
                                "Give each node its own name.");
            }
            if (classifications && node.children().isEmpty()) {
                throw node.place()
                        .error(
                                "the classification " + DisplayText.quote(node.name()) + " has no classes",
                                "Indent classes under it. Levels take turns: a classification has classes, and a class has classifications.");
            }
            check(node.children(), !classifications);
        }
    }
}
