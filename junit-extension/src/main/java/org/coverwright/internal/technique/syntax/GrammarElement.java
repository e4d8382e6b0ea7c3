package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.List;
import org.coverwright.internal.design.ModelLocation;

/** A part of a rule's definition, whatever the notation that it was written in. */
public sealed interface GrammarElement {

    /**
     * Any one character of a set.
     *
     * @param label as the user wrote it
     */
    record CharacterClass(CharacterSet set, String label) implements GrammarElement {}

    /** @param ignoreCase of ASCII letters only */
    record Literal(String text, boolean ignoreCase) implements GrammarElement {
        public static final Literal EMPTY = new Literal("", false);
    }

    record Sequence(List<GrammarElement> parts) implements GrammarElement {}

    record Choice(List<GrammarElement> alternatives) implements GrammarElement {}

    /** An optional element is a repetition from 0 to 1. */
    record Repetition(GrammarElement body, int least, int most) implements GrammarElement {
        public static final int UNBOUNDED = Integer.MAX_VALUE;

        /** Stands for any count that is too large for an int. */
        public static final int HUGE = UNBOUNDED - 1;
    }

    record RuleReference(String rule, ModelLocation place) implements GrammarElement {}

    /** A description in words, from which nothing can be derived. */
    record Prose(String text, ModelLocation place) implements GrammarElement {}

    /** What one element matches and another does not. */
    record SetDifference(GrammarElement base, GrammarElement excluded, ModelLocation place) implements GrammarElement {}

    /**
     * A regular expression's test of the text after or before this place, which takes no character itself.
     *
     * @param label as the user wrote it
     */
    record Lookaround(GrammarElement body, boolean ahead, boolean negated, String label) implements GrammarElement {}

    static GrammarElement sequence(List<GrammarElement> parts) {
        return parts.isEmpty() ? Literal.EMPTY : parts.size() == 1 ? parts.get(0) : new Sequence(List.copyOf(parts));
    }

    static GrammarElement choice(List<GrammarElement> alternatives) {
        return alternatives.size() == 1 ? alternatives.get(0) : new Choice(List.copyOf(alternatives));
    }

    /** The elements directly inside this one. */
    default List<GrammarElement> children() {
        if (this instanceof Sequence sequence) {
            return sequence.parts();
        } else if (this instanceof Choice choice) {
            return choice.alternatives();
        } else if (this instanceof Repetition repetition) {
            return List.of(repetition.body());
        } else if (this instanceof SetDifference difference) {
            return List.of(difference.base(), difference.excluded());
        }
        return List.of();
    }

    /** This element and all inside it, outermost first, without following references. */
    default List<GrammarElement> tree() {
        var all = new ArrayList<GrammarElement>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children());
        }
        return all;
    }
}
