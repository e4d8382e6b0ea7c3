package org.coverwright.internal.util;

import java.util.List;

/** The words for kinds of coverage item in a sentence, where {@code coverage.json} has keys such as {@code 3-tuples}. */
public final class ItemWords {
    private ItemWords() {}

    /** The noun for this many items of a kind. A kind's ending such as {@code of byTable} stays as it is. */
    public static String noun(String kind, long count) {
        int space = kind.indexOf(' ');
        String plural = plural(space < 0 ? kind : kind.substring(0, space));
        return (count == 1 ? singular(plural) : plural) + (space < 0 ? "" : kind.substring(space));
    }

    private static String plural(String key) {
        if (key.endsWith(TupleKinds.WIDE)) {
            String start = key.substring(0, key.length() - TupleKinds.WIDE.length());
            int dash = start.lastIndexOf('-');
            String width = start.substring(dash + 1);
            return start.substring(0, dash + 1).replace('-', ' ')
                    + (width.equals("3") ? "triples" : width + "-way combinations");
        }
        return switch (key) {
            case "mcdc" -> "MC/DC pairs";
            case "mcdc-unique-cause" -> "unique-cause MC/DC pairs";
            case "all-defs" -> "definitions";
            case "def-use" -> "def-use pairs";
            case "data" -> "data values";
            case "invalid-data" -> "invalid data values";
            case "guesses" -> "error guesses";
            case "three-value-boundaries" -> "three-value boundaries";
            default -> key.replace('-', ' ');
        };
    }

    private static String singular(String plural) {
        if (plural.endsWith("ies")) {
            return plural.substring(0, plural.length() - 3) + "y";
        } else if (plural.endsWith("sses") || plural.endsWith("ches")) {
            return plural.substring(0, plural.length() - 2);
        }
        return plural.endsWith("s") ? plural.substring(0, plural.length() - 1) : plural.replace("s by ", " by ");
    }

    /** {@code a, b and c}. */
    public static String series(List<String> parts) {
        int last = parts.size() - 1;
        return last <= 0
                ? String.join("", parts)
                : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
    }
}
