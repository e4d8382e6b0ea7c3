package org.coverwright.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.design.Place;

/** A part of a rule's definition, whatever the notation that it was written in. */
public sealed interface Element {

    /**
     * Any one character of a set.
     *
     * @param label as the user wrote it
     */
    record Characters(CharacterSet set, String label) implements Element {}

    /** @param ignoreCase of ASCII letters only */
    record Literal(String text, boolean ignoreCase) implements Element {
        public static final Literal EMPTY = new Literal("", false);
    }

    record Sequence(List<Element> parts) implements Element {}

    record Choice(List<Element> alternatives) implements Element {}

    /** An option is a repetition from 0 to 1. */
    record Repetition(Element body, int least, int most) implements Element {
        public static final int UNBOUNDED = Integer.MAX_VALUE;

        /** Stands for every count from itself up. */
        public static final int HUGE = UNBOUNDED - 1;
    }

    record Reference(String rule, Place place) implements Element {}

    /** A description in words, from which nothing can be derived. */
    record Prose(String text, Place place) implements Element {}

    /** What one element matches and another does not. Both must stand for single characters. */
    record Difference(Element base, Element excluded, Place place) implements Element {}

    /**
     * A regular expression's test of the text after or before this place, which takes no character itself.
     *
     * @param label as the user wrote it
     */
    record Lookaround(Element body, boolean ahead, boolean negated, String label) implements Element {}

    static Element sequence(List<Element> parts) {
        return parts.isEmpty() ? Literal.EMPTY : parts.size() == 1 ? parts.get(0) : new Sequence(List.copyOf(parts));
    }

    static Element choice(List<Element> alternatives) {
        return alternatives.size() == 1 ? alternatives.get(0) : new Choice(List.copyOf(alternatives));
    }

    /** The elements directly inside this one. */
    default List<Element> children() {
        if (this instanceof Sequence sequence) {
            return sequence.parts();
        } else if (this instanceof Choice choice) {
            return choice.alternatives();
        } else if (this instanceof Repetition repetition) {
            return List.of(repetition.body());
        } else if (this instanceof Difference difference) {
            return List.of(difference.base(), difference.excluded());
        }
        return List.of();
    }

    /** This element and all inside it, outermost first, without following references. */
    default List<Element> tree() {
        var all = new ArrayList<Element>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children());
        }
        return all;
    }
}
