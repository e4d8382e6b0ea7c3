package org.coverwright.internal.technique.combination.pict;

import java.util.List;
import java.util.regex.Pattern;
import org.coverwright.internal.model.text.TextCursor;

/** How a PICT file is to be read: what PICT's options {@code /d}, {@code /a}, {@code /n} and {@code /c} set. */
public record PictDialect(String valueSeparator, String aliasSeparator, String negativePrefix, boolean caseSensitive) {
    public static final PictDialect DEFAULT = new PictDialect(",", "|", "~", false);

    /** The form in which PICT compares names and text. */
    String fold(String text) {
        if (caseSensitive) {
            return text;
        }
        char[] units = text.toCharArray();
        for (int i = 0; i < units.length; i++) {
            units[i] = Character.toUpperCase(units[i]);
        }
        return new String(units);
    }

    /** The trimmed items of a list. Where the separator is white space, a run of it is one separator. */
    static List<String> split(String list, String separator) {
        if (!list.contains(separator)) {
            return List.of(TextCursor.trim(list));
        }
        // A comma needs no quoting, and then no pattern is compiled for each line.
        String between = separator.equals(",") ? "," : Pattern.quote(separator) + (separator.isBlank() ? "++" : "");
        String[] items = (separator.isBlank() ? TextCursor.trim(list) : list).split(between, -1);
        for (int i = 0; i < items.length; i++) {
            items[i] = TextCursor.trim(items[i]);
        }
        return List.of(items);
    }

    /** The name without the prefix of a negative value, if it has that. */
    String withoutPrefix(String name) {
        return name.startsWith(negativePrefix) ? TextCursor.trim(name.substring(negativePrefix.length())) : name;
    }
}
