package org.coverwright.internal.technique.syntax;

import java.util.List;
import org.coverwright.ModelException;
import org.coverwright.internal.design.ModelLocation;
import org.jspecify.annotations.Nullable;

/**
 * A named rule of a grammar.
 *
 * @param nearMisses texts just outside the rule that mutation might not find, such as 13 for a month
 * @param javaPattern present for a regular expression that has lookarounds or atomic groups
 */
public record GrammarRule(
        String name,
        GrammarElement body,
        ModelLocation place,
        List<String> nearMisses,
        @Nullable JavaPattern javaPattern) {
    public GrammarRule(String name, GrammarElement body, ModelLocation place) {
        this(name, body, place, List.of(), null);
    }

    public List<GrammarElement.RuleReference> references() {
        return body.tree().stream()
                .filter(GrammarElement.RuleReference.class::isInstance)
                .map(GrammarElement.RuleReference.class::cast)
                .toList();
    }

    /** The exception for a fault in this rule. */
    ModelException error(String problem, String remedy) {
        return place.error(problem, remedy);
    }

    boolean hasProse() {
        return body.tree().stream().anyMatch(GrammarElement.Prose.class::isInstance);
    }
}
