package org.coverwright.internal.parameter.method;

import java.util.function.Predicate;
import org.coverwright.internal.design.Case;
import org.coverwright.internal.model.domain.Domain;

/**
 * What a technique asks of the {@link UnnamedParts}.
 *
 * @param predicts whether its model says what a valid case leads to, so that none can run which the model cannot place
 * @param opensSubtypes whether it builds a sealed type's values from their components itself
 * @param usesData whether one of its cases puts the data to use
 */
public record PartDemands(InvalidParts invalid, boolean predicts, boolean opensSubtypes, Predicate<Case> usesData) {
    /** Which of a part's invalid values are coverage items. */
    public enum InvalidParts {
        NONE,
        /** Those that are listed, and none that lie just outside a range. */
        LISTED,
        /** As {@link #LISTED}, but they get no case, since the model does not say what they lead to. */
        UNDECIDED,
        ALL
    }

    /** For a table or a graph, which steps outside a range only where the test says how that is rejected. */
    public static PartDemands ofRules(TestMethod method) {
        return new PartDemands(listedUnlessRejected(method), true, false, each -> true);
    }

    public static PartDemands ofTree(TestMethod method, boolean opensSubtypes) {
        return new PartDemands(listedUnlessRejected(method), false, opensSubtypes, each -> true);
    }

    public static PartDemands ofCombinations(boolean invalid) {
        return new PartDemands(invalid ? InvalidParts.ALL : InvalidParts.NONE, false, false, each -> true);
    }

    public static PartDemands ofFlows(Predicate<Case> usesData) {
        return new PartDemands(InvalidParts.UNDECIDED, true, false, usesData);
    }

    private static InvalidParts listedUnlessRejected(TestMethod method) {
        return method.rejection().isPresent() ? InvalidParts.ALL : InvalidParts.LISTED;
    }

    boolean countsInvalidValuesOf(Domain domain) {
        return invalid == InvalidParts.ALL || (invalid != InvalidParts.NONE && domain instanceof Domain.Listed);
    }
}
