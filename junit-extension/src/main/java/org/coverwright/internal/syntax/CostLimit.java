package org.coverwright.internal.syntax;

import org.coverwright.ModelException;
import org.coverwright.internal.design.Limits;
import org.coverwright.internal.design.Place;
import org.coverwright.internal.design.Text;

/** The limits on what a grammar may cost, counted in steps so that every machine refuses the same grammars. */
final class CostLimit {
    static final int SENTENCE_LENGTH = 100_000;
    static final int ELEMENTS = 100_000;
    static final long DERIVATION_SIZE = 1_000_000;
    private static final long STEPS = 30_000_000;

    private final Place place;
    private long spent;

    CostLimit(Place place) {
        this.place = place;
    }

    void spend(long steps) {
        spent += steps;
        if (spent > STEPS) {
            throw place.error(
                    "deriving and checking the sentences takes more than " + Text.count(STEPS) + " steps",
                    "Lower the largest repeat counts, make the grammar less ambiguous, or start from a smaller rule.");
        }
    }

    static ModelException tooDeep(Rule rule) {
        return rule.place()
                .error(
                        "rules and groups nest deeper than " + Limits.NESTING + " at " + Text.quote(rule.name()),
                        "Write the grammar flatter, or start from a rule further down.");
    }

    static ModelException tooLong(Node node) {
        return node.rule()
                .place()
                .error(
                        "covering " + Text.quote(node.label()) + " in "
                                + Text.quote(node.rule().name())
                                + " needs a sentence of more than " + Text.count(SENTENCE_LENGTH) + " characters or "
                                + Text.count(DERIVATION_SIZE) + " elements",
                        "Lower the repeat counts, or leave a repetition without an upper bound.");
    }
}
