package org.coverwright.internal.technique.syntax;

import java.util.List;
import java.util.function.Predicate;
import org.coverwright.Syntax.Mutation;
import org.coverwright.internal.design.ModelLocation;
import org.jspecify.annotations.Nullable;

/**
 * Invalid texts that a parser may accept. It applies to a mutant that meets all its conditions.
 *
 * @param mutations empty for any
 * @param rule the exact name of the rule that is mutated, or null for any
 * @param text what the whole mutant must match, or null for any
 */
public record MutantExemption(
        List<Mutation> mutations,
        @Nullable String rule,
        @Nullable Predicate<String> text,
        ModelLocation place) {
    boolean appliesTo(MutatedText mutant) {
        return (mutations.isEmpty() || mutations.contains(mutant.mutation()))
                && (rule == null || mutant.rules().contains(rule))
                && (text == null || text.test(mutant.text()));
    }

    /** Whether the exemption applies to a text from another technique, whose mutation is not known. */
    boolean appliesTo(String foreign) {
        return mutations.isEmpty() && rule == null && text != null && text.test(foreign);
    }
}
