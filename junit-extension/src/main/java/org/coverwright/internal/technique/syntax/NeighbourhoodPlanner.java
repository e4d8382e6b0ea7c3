package org.coverwright.internal.technique.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Decides which choices are combined with each other. A rule's own choices always are, with those of the rules that it
 * uses, down to three levels while that makes at most ten. Where it makes more, each run of neighbouring elements that
 * is small enough is also combined by itself, to the full depth.
 */
final class NeighbourhoodPlanner {
    private static final int RULE_DEPTH = 3;
    private static final int CHOICES = 10;

    private final RuleLanguage language;
    private final GrammarCostLimit budget;
    private final List<ChoiceNeighbourhood> found = new ArrayList<>();

    private NeighbourhoodPlanner(RuleLanguage language, GrammarCostLimit budget) {
        this.language = language;
        this.budget = budget;
    }

    static List<ChoiceNeighbourhood> of(RuleLanguage language, GrammarCostLimit budget) {
        var all = new NeighbourhoodPlanner(language, budget);
        for (GrammarNode rule : language.nodes()) {
            if (rule.kind() == GrammarNode.GrammarNodeKind.RULE) {
                all.addWhole(rule.child(0));
            }
        }
        return all.found.stream()
                .filter(each -> each.leastCases(2) > each.leastCases(1))
                .toList();
    }

    private void addWhole(GrammarNode node) {
        if (node.kind() == GrammarNode.GrammarNodeKind.CHOICE) {
            // Alternatives exclude each other, so each is planned by itself.
            node.children().forEach(this::addWhole);
        } else if (node.kind() != GrammarNode.GrammarNodeKind.RULE) {
            int depth = RULE_DEPTH;
            ChoiceNeighbourhood whole = unfolded(node, depth);
            boolean fits = whole.choices() <= CHOICES;
            while (depth > 0 && whole.choices() > CHOICES) {
                whole = unfolded(node, --depth);
            }
            found.add(whole);
            if (!fits) {
                addParts(node);
            }
        }
    }

    private void addParts(GrammarNode node) {
        int[] choices = node.children().stream()
                .mapToInt(child -> unfolded(child, RULE_DEPTH).choices())
                .toArray();
        int covered = 0;
        for (int from = 0; from < choices.length; from++) {
            int to = from;
            for (int sum = 0; to < choices.length && choices[from] > 0 && sum + choices[to] <= CHOICES; to++) {
                sum += choices[to];
            }
            if (to > covered
                    && Arrays.stream(choices, from, to)
                                    .filter(count -> count > 0)
                                    .count()
                            > 1) {
                budget.spend(choices.length);
                found.add(ChoiceNeighbourhood.ofRun(language, node, RULE_DEPTH, from, to));
                covered = to;
            } else if (from >= covered) {
                addWhole(node.child(from));
            }
        }
    }

    private ChoiceNeighbourhood unfolded(GrammarNode node, int ruleDepth) {
        ChoiceNeighbourhood unfolded = ChoiceNeighbourhood.of(language, node, ruleDepth);
        budget.spend(unfolded.extent());
        return unfolded;
    }
}
