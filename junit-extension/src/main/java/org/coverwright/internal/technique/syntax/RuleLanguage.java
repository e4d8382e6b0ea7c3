package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.coverwright.internal.design.ModelLimits;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/** The language of a start rule. It knows each node's shortest text, and the shortest sentence around that node. */
final class RuleLanguage {
    private final List<GrammarNode> nodes;
    private final @Nullable Derivation[] shortest;
    private final @Nullable Derivation[] shortestVisible;
    private final @Nullable NodeContext[] contexts;
    private final GrammarCostLimit budget;
    private final Optional<TokenLexer> lexer;
    private final boolean hasExceptions;

    /** For each {@code A - B} whose shortest A is a B, the derivation that stands in for it. */
    private final Map<GrammarNode, Derivation> replacedShortest = new HashMap<>();

    private final Map<GrammarNode, Derivation> replacedVisible = new HashMap<>();

    /** Where a node stands in the shortest sentence that has it, and how many characters surround it there. */
    private record NodeContext(GrammarNode node, GrammarNode parent, int index, long around, int depth) {}

    RuleLanguage(Grammar grammar, String start, GrammarCostLimit budget) {
        this(grammar, grammar, grammar.require(start, grammar.place()), budget);
    }

    /** @param written the grammar before any narrowing, whose tokens are the ones that a parser knows */
    RuleLanguage(Grammar grammar, Grammar written, GrammarRule start, GrammarCostLimit budget) {
        this.budget = budget;
        this.lexer = grammar.tokenRules().isEmpty()
                ? Optional.empty()
                : TokenLexer.of(grammar, written, start.name(), budget);
        this.nodes = lexer.isEmpty()
                ? GrammarLinker.link(grammar, start, Set.of(), budget)
                : new TokenLayers(grammar, start.name()).link(budget);
        this.hasExceptions = nodes.stream().anyMatch(node -> node.excluded() != null);
        this.shortest = new Derivation[nodes.size()];
        this.shortestVisible = new Derivation[nodes.size()];
        this.contexts = new NodeContext[nodes.size()];
        do {
            Arrays.fill(shortest, null);
            Arrays.fill(shortestVisible, null);
            relax(shortest, this::shortestFromChildren);
            requireFiniteTexts();
            relax(shortestVisible, this::visibleFromChildren);
        } while (hasExceptions && replaceExceptedText());
        findContexts();
    }

    /** Finds another text for the innermost exception whose shortest text is excepted. False if there is none such. */
    private boolean replaceExceptedText() {
        for (int id = nodes.size() - 1; id >= 0; id--) {
            GrammarNode node = nodes.get(id);
            if (node.excluded() == null
                    || !shortest(node).isWithinLimits()
                    || !visible(node).isWithinLimits()) {
                continue;
            }
            boolean shortestFails = isExcepted(shortest(node));
            if (shortestFails || isExcepted(visible(node))) {
                Derivation other = DerivationVariants.withCounts(node, this).stream()
                        .filter(each -> each.length() > 0 && each.heedsExceptions(budget))
                        .findFirst()
                        .orElseThrow(() -> node.rule()
                                .error(
                                        "no text was found for " + DisplayText.quote(node.label()) + " in "
                                                + DisplayText.quote(node.rule().name()),
                                        "Except less, or give the rule a simpler definition with narrow."));
                (shortestFails ? replacedShortest : replacedVisible).put(node, other);
                return true;
            }
        }
        return false;
    }

    private boolean isExcepted(Derivation difference) {
        return requireNonNull(difference.node().excluded()).accepts(difference.text(), budget);
    }

    /** Present for a grammar of tokens. */
    Optional<TokenLexer> lexer() {
        return lexer;
    }

    boolean hasExceptions() {
        return hasExceptions;
    }

    /** Whether a parser reads the sentence as it was derived: no part is excepted, and no tokens run together. */
    boolean readsAsDerived(Derivation sentence) {
        return (!hasExceptions || sentence.heedsExceptions(budget))
                && (lexer.isEmpty() || lexer.get().splitsInto(uncheckedText(sentence), tokensOf(sentence)));
    }

    /** Whether texts of this size can be written a few times over without passing the limit. */
    boolean hasStepsFor(long size) {
        return budget.hasLeft(4 * size);
    }

    static List<String> tokensOf(Derivation derivation) {
        var tokens = new ArrayList<String>();
        derivation.forEachToken(tokens::add);
        return tokens;
    }

    /** The texts in a row as parts of the node: with white space between them, if it separates tokens. */
    String joined(GrammarNode node, List<String> parts) {
        return node.separatesTokens()
                ? lexer.orElseThrow()
                        .joined(parts.stream().filter(part -> !part.isEmpty()).toList())
                : String.join("", parts);
    }

    List<GrammarNode> nodes() {
        return nodes;
    }

    GrammarNode start() {
        return nodes.get(0);
    }

    Derivation shortest(GrammarNode node) {
        return requireNonNull(shortest[node.id()]);
    }

    /** The shortest derivation that is not empty, or the empty one if the node has no other. */
    Derivation visible(GrammarNode node) {
        Derivation found = shortestVisible[node.id()];
        return found == null ? shortest(node) : found;
    }

    boolean isNullable(GrammarNode node) {
        return shortest(node).length() == 0;
    }

    /** The shortest derivation of the node that takes this option. */
    Derivation taking(GrammarNode node, int option) {
        return switch (node.kind()) {
            case RULE, SEQUENCE -> visible(node);
            case CHOICE -> new Derivation(node, option, List.of(shortest(node.child(option))));
            case REPETITION -> Derivation.repeating(node, option, visible(node.child(0)), visible(node.child(0)));
            case CHARACTERS, LITERAL -> new Derivation(node, option, List.of());
        };
    }

    /** The shortest derivation of the parent in which one child is derived as given. */
    Derivation around(GrammarNode parent, int index, Derivation child) {
        if (parent.kind() == GrammarNode.GrammarNodeKind.REPETITION) {
            return Derivation.repeating(parent, Math.max(1, parent.least()), child, shortest(parent.child(0)));
        } else if (parent.kind() != GrammarNode.GrammarNodeKind.SEQUENCE) {
            return new Derivation(parent, index, List.of(child));
        }
        budget.spend(parent.children().size());
        var parts = new ArrayList<Derivation>();
        parent.children().forEach(each -> parts.add(shortest(each)));
        parts.set(index, child);
        return new Derivation(parent, 0, parts);
    }

    /** The shortest whole sentence in which the node is derived as given. It may be past the limits. */
    Derivation sentence(GrammarNode node, Derivation part) {
        Derivation whole = part;
        for (NodeContext at = contexts[node.id()];
                at != null;
                at = contexts[at.parent().id()]) {
            whole = around(at.parent(), at.index(), whole);
        }
        return whole;
    }

    /** @param cause the node to blame if the text is past the limits */
    String text(Derivation derivation, GrammarNode cause) {
        if (!derivation.isWithinLimits()) {
            throw GrammarCostLimit.tooLong(cause);
        }
        return uncheckedText(derivation);
    }

    /** The text of a derivation that is made from parts within the limits, and may itself be a little past them. */
    String uncheckedText(Derivation derivation) {
        budget.spend(derivation.size() + derivation.length());
        return lexer.isEmpty() ? derivation.text() : lexer.get().joined(tokensOf(derivation));
    }

    /** Bellman-Ford over derivations: pass n settles every node whose best derivation is n levels high. */
    private void relax(@Nullable Derivation[] best, Function<GrammarNode, @Nullable Derivation> candidate) {
        boolean changed = true;
        while (changed) {
            changed = false;
            budget.spend(nodes.size());
            for (int id = nodes.size() - 1; id >= 0; id--) {
                Derivation found = candidate.apply(nodes.get(id));
                Derivation known = best[id];
                if (found != null && (known == null || found.length() < known.length())) {
                    if (found.height() > ModelLimits.NESTING) {
                        throw GrammarCostLimit.tooDeep(nodes.get(id).rule());
                    }
                    best[id] = found;
                    changed = true;
                }
            }
        }
    }

    private @Nullable Derivation shortestFromChildren(GrammarNode node) {
        if (node.excluded() != null && replacedShortest.containsKey(node)) {
            return replacedShortest.get(node);
        }
        return switch (node.kind()) {
            case LITERAL -> new Derivation(node, 0, List.of());
            case CHARACTERS ->
                shortest[node.id()] != null
                        ? null
                        : new Derivation(node, node.set().plainest(), List.of());
            case RULE, CHOICE -> throughBestChild(node, shortest);
            case REPETITION ->
                node.least() == 0 ? new Derivation(node, 0, List.of()) : throughBestChild(node, shortest);
            case SEQUENCE ->
                node.children().stream().allMatch(child -> shortest[child.id()] != null)
                        ? around(node, 0, shortest(node.child(0)))
                        : null;
        };
    }

    private @Nullable Derivation visibleFromChildren(GrammarNode node) {
        if (node.excluded() != null && replacedVisible.containsKey(node)) {
            return replacedVisible.get(node);
        }
        return isNullable(node) ? throughBestChild(node, shortestVisible) : shortest(node);
    }

    private @Nullable Derivation throughBestChild(GrammarNode node, @Nullable Derivation[] known) {
        Derivation best = null;
        int index = 0;
        for (int i = 0; i < node.children().size(); i++) {
            Derivation child = known[node.child(i).id()];
            if (child != null && (best == null || child.length() < best.length())) {
                best = child;
                index = i;
            }
        }
        return best == null ? null : around(node, index, best);
    }

    /** Refuses a rule that derives no finite text. It follows such nodes until one recurs, to name the real cause. */
    private void requireFiniteTexts() {
        GrammarNode at = nodes.stream()
                .filter(node -> shortest[node.id()] == null)
                .findFirst()
                .orElse(null);
        if (at == null) {
            return;
        }
        var seen = new BitSet();
        while (!seen.get(at.id())) {
            seen.set(at.id());
            at = at.children().stream()
                    .filter(child -> shortest[child.id()] == null)
                    .findFirst()
                    .orElseThrow();
        }
        throw at.rule()
                .error(
                        "the rule " + DisplayText.quote(at.rule().name())
                                + " is endless: every way through it needs itself again",
                        "Give it an alternative without the recursion, or make the recursion optional.");
    }

    /** Finds the shortest sentence around each node, by Dijkstra's algorithm from the start rule. */
    private void findContexts() {
        var open = new PriorityQueue<>(Comparator.comparingLong(NodeContext::around)
                .thenComparingInt(NodeContext::depth)
                .thenComparingInt(setting -> setting.parent().id())
                .thenComparingInt(NodeContext::index));
        offerChildren(start(), 0, 0, open);
        while (!open.isEmpty()) {
            NodeContext next = open.poll();
            int id = next.node().id();
            if (id != 0 && contexts[id] == null) {
                if (next.depth() > ModelLimits.NESTING) {
                    throw GrammarCostLimit.tooDeep(next.node().rule());
                }
                contexts[id] = next;
                offerChildren(next.node(), next.around(), next.depth(), open);
            }
        }
    }

    private void offerChildren(GrammarNode parent, long around, int depth, Queue<NodeContext> open) {
        boolean hasSiblings = parent.kind() == GrammarNode.GrammarNodeKind.SEQUENCE
                || parent.kind() == GrammarNode.GrammarNodeKind.REPETITION;
        for (int i = 0; i < parent.children().size(); i++) {
            GrammarNode child = parent.child(i);
            long siblings = hasSiblings
                    ? Math.max(0, shortest(parent).length() - shortest(child).length())
                    : 0;
            open.add(new NodeContext(child, parent, i, around + siblings, depth + 1));
        }
    }
}
