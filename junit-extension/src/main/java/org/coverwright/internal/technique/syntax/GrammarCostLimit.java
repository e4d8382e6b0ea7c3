package org.coverwright.internal.technique.syntax;

import java.util.function.Supplier;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.design.ModelLocation;
import org.coverwright.internal.util.DisplayText;

/** The limits on what a grammar may cost, counted in steps so that every machine refuses the same grammars. */
final class GrammarCostLimit {
    static final int SENTENCE_LENGTH = 100_000;
    static final int ELEMENTS = 100_000;
    static final long DERIVATION_SIZE = 1_000_000;
    private static final long STEPS = 30_000_000;

    // A grammar has a few texts for each element, so a large one may take more steps.
    private static final long STEPS_FOR_AN_ELEMENT = 5_000;
    private static final int NESTED_EXCEPTIONS = 20;

    private final ModelLocation place;
    private long limit = STEPS;
    private long spent;
    private int nesting;

    GrammarCostLimit(ModelLocation place) {
        this.place = place;
    }

    /** A limit for work that can stop early, and that should ask {@link #isHalfSpent} before each step. */
    GrammarCostLimit another() {
        return new GrammarCostLimit(place);
    }

    /** A limit that suffices to parse the text, unless it is long and the grammar reads it in very many ways. */
    static GrammarCostLimit linearIn(String text, ModelLocation place) {
        var linear = new GrammarCostLimit(place);
        linear.limit = Math.min(STEPS, 500_000 + 200L * text.length());
        return linear;
    }

    void allowFor(int elements) {
        limit += elements * STEPS_FOR_AN_ELEMENT;
    }

    boolean hasLeft(long steps) {
        return spent + steps <= limit;
    }

    boolean isHalfSpent() {
        return spent > limit / 2;
    }

    /** Prepares what a rule excepts, which may have exceptions of its own. */
    <T> T nested(GrammarRule rule, Supplier<T> preparing) {
        if (++nesting > NESTED_EXCEPTIONS) {
            throw rule.error("exceptions nest deeper than " + NESTED_EXCEPTIONS, "Write the grammar with fewer.");
        }
        spend(STEPS_FOR_AN_ELEMENT);
        T prepared = preparing.get();
        nesting--;
        return prepared;
    }

    void spend(long steps) {
        spent += steps;
        if (spent > limit) {
            throw exceeding(limit, place);
        }
    }

    /** Refuses sentences that hold too many elements together. They stay in memory, so this does not grow with the grammar. */
    static void requireRoomFor(long elements, ModelLocation place) {
        if (elements > STEPS) {
            throw exceeding(STEPS, place);
        }
    }

    private static ModelException exceeding(long steps, ModelLocation place) {
        return place.error(
                "deriving and checking the sentences takes more than " + DisplayText.count(steps) + " steps",
                "Lower the largest repeat counts, make the grammar less ambiguous, or start from a smaller rule.");
    }

    static ModelException tooDeep(GrammarRule rule) {
        return rule.error(
                "rules and groups nest deeper than " + ModelLimits.NESTING + " at " + DisplayText.quote(rule.name()),
                "Write the grammar flatter, or start from a rule further down.");
    }

    static ModelException tooLong(GrammarNode node) {
        return node.rule()
                .error(
                        "covering " + DisplayText.quote(node.label()) + " in "
                                + DisplayText.quote(node.rule().name())
                                + " needs a sentence of more than " + DisplayText.count(SENTENCE_LENGTH)
                                + " characters or "
                                + DisplayText.count(DERIVATION_SIZE) + " elements",
                        "Lower the repeat counts, or leave a repetition without an upper bound.");
    }
}
