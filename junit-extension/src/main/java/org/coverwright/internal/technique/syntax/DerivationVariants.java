package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Finds a few short texts for a grammar node, which differ in one choice made at the node or a few levels below it. */
final class DerivationVariants {
    private static final int DEPTH = 6;
    private static final int MOST_VARIANTS = 16;

    private DerivationVariants() {}

    /** The texts of the variants, none of them empty. */
    static List<String> of(GrammarNode node, RuleLanguage language) {
        return derive(node, language, DEPTH, new BitSet(), false).stream()
                .filter(each -> each.length() > 0 && each.isWithinLimits())
                .map(each -> language.text(each, node))
                .distinct()
                .toList();
    }

    /** The variants, including those with other repeat counts, shortest first. */
    static List<Derivation> withCounts(GrammarNode node, RuleLanguage language) {
        return derive(node, language, 2 * DEPTH, new BitSet(), true).stream()
                .filter(Derivation::isWithinLimits)
                .sorted(Comparator.comparingLong(Derivation::length))
                .toList();
    }

    private static List<Derivation> derive(
            GrammarNode node, RuleLanguage language, int depth, BitSet seen, boolean counts) {
        if (depth == 0 || seen.get(node.id())) {
            return List.of(language.visible(node));
        }
        seen.set(node.id());
        if (node.children().isEmpty()) {
            return node.options().stream()
                    .limit(MOST_VARIANTS)
                    .map(option -> language.taking(node, option))
                    .toList();
        }
        List<List<Derivation>> byChild = node.children().stream()
                .limit(MOST_VARIANTS)
                .map(child -> derive(child, language, depth - 1, seen, counts))
                .toList();
        // One from each child in turn, so that the first child cannot crowd out the rest.
        var found = new ArrayList<Derivation>();
        if (counts && node.kind() == GrammarNode.GrammarNodeKind.REPETITION) {
            node.optionsWithLongRuns().forEach(count -> found.add(language.taking(node, count)));
        }
        for (int round = 0; round < MOST_VARIANTS; round++) {
            for (int i = 0; i < byChild.size() && found.size() < MOST_VARIANTS; i++) {
                if (round < byChild.get(i).size()) {
                    found.add(language.around(node, i, byChild.get(i).get(round)));
                }
            }
        }
        return found;
    }
}
