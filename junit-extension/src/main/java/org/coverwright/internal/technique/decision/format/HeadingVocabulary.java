package org.coverwright.internal.technique.decision.format;

import java.util.List;
import java.util.stream.Stream;

/** The words that can be headings in one method's table. Readers use them to tell headings from titles and cells. */
public interface HeadingVocabulary {

    boolean isInput(String text);

    boolean isOutcome(String text);

    /** Whether the cells under the heading are texts. */
    boolean isText(String heading);

    /** Whether a rule could have the text as its cell under the heading. */
    boolean couldBeCell(String heading, String text);

    /** Whether the method has an input that none of the headings is. */
    boolean hasInputBeyond(List<String> headings);

    default boolean isHeading(String text) {
        return isInput(text) || isOutcome(text);
    }

    /**
     * A score for how much a row or a column looks like the headings. Ordinary cells can be known words too, such as an
     * enum's constants, but only the headings have inputs and outcomes together, each once.
     */
    default long fit(Stream<String> cells) {
        List<String> known =
                cells.filter(cell -> !cell.isEmpty() && isHeading(cell)).toList();
        long words = known.stream().distinct().count();
        long inputs = known.stream().distinct().filter(this::isInput).count();
        boolean both = inputs > 0 && inputs < words && words == known.size();
        return both ? Integer.MAX_VALUE + words : 2 * inputs + Math.min(1, words - inputs);
    }
}
