package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The choices within a part of a rule and its near descendants, unfolded into a tree. */
final class ChoiceNeighbourhood {
    private static final int MOST_NODES = 400;
    private static final int LARGEST_COUNT = 16;
    private static final int WIDEST_BELOW = 4;

    private final RuleLanguage language;
    private final GrammarNode root;
    private final int from;
    private final int to;
    private final List<ChoiceFactors.ChoiceFactor> factors = new ArrayList<>();
    private final Map<Integer, UnfoldedNode> byFactor = new HashMap<>();
    private final UnfoldedNode top;
    private int nodeCount;

    /**
     * A node at one place in the unfolded rule.
     *
     * @param factor the index of its factor, or -1 if it has nothing to choose
     * @param inner one for each option of a choice, and otherwise one for each child
     * @param fixed its derivation, where the unfolding stops
     */
    private record UnfoldedNode(
            GrammarNode node,
            List<Integer> options,
            int factor,
            List<UnfoldedNode> inner,
            @Nullable Derivation fixed) {}

    /** If the root is a sequence, only its children from {@code from} up to {@code to} vary. */
    private ChoiceNeighbourhood(RuleLanguage language, GrammarNode root, int ruleDepth, int from, int to) {
        this.language = language;
        this.root = root;
        this.from = from;
        this.to = to;
        this.top = unfold(
                root,
                ruleDepth,
                ChoiceFactors.FactorGuard.NONE,
                new ArrayDeque<>(List.of(root.rule().name())));
    }

    static ChoiceNeighbourhood of(RuleLanguage language, GrammarNode root, int ruleDepth) {
        return new ChoiceNeighbourhood(language, root, ruleDepth, 0, Integer.MAX_VALUE);
    }

    static ChoiceNeighbourhood ofRun(RuleLanguage language, GrammarNode sequence, int ruleDepth, int from, int to) {
        return new ChoiceNeighbourhood(language, sequence, ruleDepth, from, to);
    }

    private UnfoldedNode unfold(GrammarNode node, int ruleDepth, ChoiceFactors.FactorGuard guard, Deque<String> path) {
        nodeCount++;
        boolean isRule = node.kind() == GrammarNode.GrammarNodeKind.RULE;
        if (isRule && (ruleDepth == 0 || path.contains(node.rule().name()) || nodeCount > MOST_NODES)) {
            return fixed(node, language.visible(node));
        }
        List<Integer> options = optionsOf(node, path.size() > 1);
        int factor = options.size() > 1 ? factors.size() : -1;
        if (factor >= 0) {
            factors.add(new ChoiceFactors.ChoiceFactor(options.size(), guard));
        }
        var inner = new ArrayList<UnfoldedNode>();
        if (isRule) {
            path.push(node.rule().name());
            inner.add(unfold(node.child(0), ruleDepth - 1, guard, path));
            path.pop();
        } else if (node.kind() == GrammarNode.GrammarNodeKind.CHOICE) {
            for (int i = 0; i < options.size(); i++) {
                inner.add(unfold(
                        node.child(options.get(i)), ruleDepth, new ChoiceFactors.FactorGuard(factor, i, i), path));
            }
        } else {
            boolean mayBeAbsent = node.kind() == GrammarNode.GrammarNodeKind.REPETITION && node.least() == 0;
            ChoiceFactors.FactorGuard within =
                    mayBeAbsent ? new ChoiceFactors.FactorGuard(factor, 1, options.size() - 1) : guard;
            for (int i = 0; i < node.children().size(); i++) {
                boolean varies = !node.equals(root) || (i >= from && i < to);
                inner.add(
                        varies
                                ? unfold(node.child(i), ruleDepth, within, path)
                                : fixed(node.child(i), language.shortest(node.child(i))));
            }
        }
        var unfolded = new UnfoldedNode(node, options, factor, inner, null);
        if (factor >= 0) {
            byFactor.put(factor, unfolded);
        }
        return unfolded;
    }

    private static UnfoldedNode fixed(GrammarNode node, Derivation derivation) {
        return new UnfoldedNode(node, List.of(), -1, List.of(), derivation);
    }

    /** The options to combine. The first and last stand for a long list of characters, whose members have own cases. */
    private List<Integer> optionsOf(GrammarNode node, boolean below) {
        List<Integer> all = node.options();
        if (node.kind() == GrammarNode.GrammarNodeKind.REPETITION) {
            return all.stream()
                    .filter(count -> count <= Math.max(LARGEST_COUNT, node.least() + 1))
                    .toList();
        }
        boolean isList = node.kind() == GrammarNode.GrammarNodeKind.CHARACTERS
                || (below
                        && all.size() > WIDEST_BELOW
                        && node.children().stream().allMatch(child -> child.width() == 1));
        return isList && all.size() > 2 ? List.of(all.get(0), all.get(all.size() - 1)) : all;
    }

    GrammarNode root() {
        return root;
    }

    /** Two factors may be the same element at two places, so each is numbered from the left. */
    String describe(int factor, int index) {
        UnfoldedNode unfolded = requireNonNull(byFactor.get(factor));
        return "(" + (factor + 1) + ") "
                + unfolded.node().describe(unfolded.options().get(index));
    }

    String rule() {
        return root.rule().name();
    }

    /** The number of nodes in the unfolded tree. */
    int extent() {
        return nodeCount;
    }

    int choices() {
        return factors.size();
    }

    /**
     * A lower bound on the cases at a strength. Cases for alternatives add up; those for a sequence's parts multiply.
     */
    double leastCases(int strength) {
        return leastCases(top, strength)[strength];
    }

    private static double[] leastCases(UnfoldedNode unfolded, int strength) {
        double[] inside = new double[strength + 1];
        boolean isChoice = unfolded.node().kind() == GrammarNode.GrammarNodeKind.CHOICE;
        Arrays.fill(inside, isChoice ? 0 : 1);
        for (UnfoldedNode inner : unfolded.inner()) {
            double[] part = leastCases(inner, strength);
            for (int t = strength; t > 0; t--) {
                double most = inside[t];
                for (int share = 1; share <= t; share++) {
                    most = Math.max(most, inside[t - share] * part[share]);
                }
                inside[t] = isChoice ? inside[t] + part[t] : most;
            }
        }
        inside[0] = 1;
        if (!isChoice && unfolded.factor() >= 0) {
            int absent = unfolded.node().kind() == GrammarNode.GrammarNodeKind.REPETITION
                            && unfolded.node().least() == 0
                    ? 1
                    : 0;
            for (int t = strength; t > 0; t--) {
                inside[t] = absent + Math.max(inside[t], (unfolded.options().size() - absent) * inside[t - 1]);
            }
        }
        return inside;
    }

    ChoiceFactors factors() {
        return new ChoiceFactors(factors);
    }

    /** The whole sentence for a row of the factors' covering array. */
    Derivation sentence(int[] row) {
        return language.sentence(root, derive(top, row));
    }

    /** The row that a derivation of the root takes: -1 where a factor is unused, or takes an option that is not combined. */
    int[] row(Derivation derivation) {
        int[] row = new int[factors.size()];
        Arrays.fill(row, -1);
        read(top, derivation, row);
        return row;
    }

    private static void read(UnfoldedNode unfolded, Derivation derivation, int[] row) {
        if (unfolded.fixed() != null) {
            return;
        }
        int index = unfolded.options().indexOf(derivation.option());
        if (unfolded.factor() >= 0) {
            row[unfolded.factor()] = index;
        }
        if (unfolded.node().kind() != GrammarNode.GrammarNodeKind.CHOICE) {
            for (int i = 0;
                    i < Math.min(unfolded.inner().size(), derivation.parts().size());
                    i++) {
                read(unfolded.inner().get(i), derivation.parts().get(i), row);
            }
        } else if (index >= 0) {
            read(unfolded.inner().get(index), derivation.parts().get(0), row);
        }
    }

    private Derivation derive(UnfoldedNode unfolded, int[] row) {
        GrammarNode node = unfolded.node();
        if (unfolded.fixed() != null) {
            return unfolded.fixed();
        }
        int index = unfolded.factor() < 0 ? 0 : row[unfolded.factor()];
        int option = unfolded.options().get(index);
        if (node.kind() == GrammarNode.GrammarNodeKind.CHOICE) {
            return new Derivation(node, option, List.of(derive(unfolded.inner().get(index), row)));
        } else if (node.kind() == GrammarNode.GrammarNodeKind.REPETITION) {
            Derivation round = option == 0
                    ? language.shortest(node)
                    : derive(unfolded.inner().get(0), row);
            return Derivation.repeating(node, option, round, round);
        }
        return new Derivation(
                node,
                option,
                unfolded.inner().stream().map(inner -> derive(inner, row)).toList());
    }
}
