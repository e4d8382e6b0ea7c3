package org.coverwright.internal.model.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Splits a list that a user typed. */
public final class ListSplitter {
    private ListSplitter() {}

    /** The parts between separators that stand outside brackets and double quotes, stripped, without the blank ones. */
    public static List<String> split(String text, String separators) {
        List<Integer> cuts = separatorsIn(text, separators, index -> "([{".indexOf(text.charAt(index)) >= 0, ")]}");
        return cutAt(text, cuts).stream()
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    /**
     * The indexes of the separators that stand outside brackets and double quotes.
     *
     * @param opensAt whether a bracket opens at an index
     * @param closers the characters that close one
     */
    public static List<Integer> separatorsIn(String text, String separators, IntPredicate opensAt, String closers) {
        var indexes = new ArrayList<Integer>();
        int depth = 0;
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '"') {
                quoted = !quoted;
            } else if (quoted) {
                i += next == '\\' ? 1 : 0;
            } else if (opensAt.test(i)) {
                depth++;
            } else if (closers.indexOf(next) >= 0) {
                depth = Math.max(0, depth - 1);
            } else if (depth == 0 && separators.indexOf(next) >= 0) {
                indexes.add(i);
            }
        }
        return indexes;
    }

    /** The parts around the characters at these indexes, which ascend. */
    public static List<String> cutAt(String text, List<Integer> indexes) {
        var parts = new ArrayList<String>();
        int start = 0;
        for (int index : indexes) {
            parts.add(text.substring(start, index));
            start = index + 1;
        }
        parts.add(text.substring(start));
        return parts;
    }
}
