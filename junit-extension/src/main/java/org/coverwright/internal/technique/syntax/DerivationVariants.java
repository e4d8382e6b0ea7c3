package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The few short ways to derive a node that differ in one nearby choice. */
final class DerivationVariants {
    private static final int DEPTH = 6;
    private static final int MOST = 16;

    private DerivationVariants() {}

    /** The texts of the variants, none of them empty. */
    static List<String> of(GrammarNode node, RuleLanguage language) {
        return derive(node, language, DEPTH, new BitSet()).stream()
                .filter(each -> each.length() > 0 && each.isWithinLimits())
                .map(each -> language.text(each, node))
                .distinct()
                .toList();
    }

    private static List<Derivation> derive(GrammarNode node, RuleLanguage language, int depth, BitSet seen) {
        if (depth == 0 || seen.get(node.id())) {
            return List.of(language.visible(node));
        }
        seen.set(node.id());
        if (node.children().isEmpty()) {
            return node.options().stream()
                    .limit(MOST)
                    .map(option -> language.taking(node, option))
                    .toList();
        }
        List<List<Derivation>> byChild = node.children().stream()
                .limit(MOST)
                .map(child -> derive(child, language, depth - 1, seen))
                .toList();
        // One from each child in turn, so that the first child cannot crowd out the rest.
        var found = new ArrayList<Derivation>();
        for (int round = 0; round < MOST; round++) {
            for (int i = 0; i < byChild.size() && found.size() < MOST; i++) {
                if (round < byChild.get(i).size()) {
                    found.add(language.around(node, i, byChild.get(i).get(round)));
                }
            }
        }
        return found;
    }
}
