package org.coverwright.internal.technique.syntax;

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

    private final ModelLocation place;
    private long spent;

    GrammarCostLimit(ModelLocation place) {
        this.place = place;
    }

    void spend(long steps) {
        spent += steps;
        if (spent > STEPS) {
            throw place.error(
                    "deriving and checking the sentences takes more than " + DisplayText.count(STEPS) + " steps",
                    "Lower the largest repeat counts, make the grammar less ambiguous, or start from a smaller rule.");
        }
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
