package org.coverwright.internal.technique.syntax;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The FIRST and FOLLOW sets of a language's nodes: the characters with which each may start, and those that may come
 * after it. All characters beyond ASCII count as one.
 */
final class LookaheadSets {
    private static final int BEYOND_ASCII = 128;
    private static final int MOST_LEVELS = 8;

    private final RuleLanguage language;
    private final BitSet[] first;
    private final BitSet[] follow;
    /** For each node, the terminal with which all its matches begin, if one is found within a few levels. */
    private final @Nullable GrammarNode[] leading;

    private boolean grown;

    LookaheadSets(RuleLanguage language) {
        this.language = language;
        List<GrammarNode> nodes = language.nodes();
        this.first = nodes.stream().map(LookaheadSets::ownFirst).toArray(BitSet[]::new);
        this.follow = nodes.stream().map(node -> new BitSet()).toArray(BitSet[]::new);
        this.leading = new GrammarNode[nodes.size()];
        for (GrammarNode node : nodes) {
            leading[node.id()] = leadingTerminal(node);
        }
        do {
            grown = false;
            for (int id = nodes.size() - 1; id >= 0; id--) {
                growFirst(nodes.get(id));
            }
        } while (grown);
        do {
            grown = false;
            nodes.forEach(this::growFollow);
        } while (grown);
    }

    boolean mayStart(GrammarNode node, int point) {
        return first[node.id()].get(Math.min(point, BEYOND_ASCII));
    }

    /** Whether the text has the node's leading terminal at the index. This tells apart keywords that begin alike. */
    boolean mayMatch(GrammarNode node, String text, int index) {
        GrammarNode terminal = leading[node.id()];
        for (int i = 0, at = index; terminal != null && i < terminal.width(); i++) {
            if (at == text.length() || !terminal.takes(i, text.codePointAt(at))) {
                return false;
            }
            at += Character.charCount(text.codePointAt(at));
        }
        return true;
    }

    private static @Nullable GrammarNode leadingTerminal(GrammarNode node) {
        GrammarNode inner = node;
        for (int level = 0; level < MOST_LEVELS && inner.width() == 0; level++) {
            boolean inOrder = inner.kind() == GrammarNode.GrammarNodeKind.RULE
                    || inner.kind() == GrammarNode.GrammarNodeKind.SEQUENCE;
            if (!inOrder || inner.children().isEmpty()) {
                return null;
            }
            inner = inner.child(0);
        }
        return inner.width() > 1 ? inner : null;
    }

    boolean mayFollow(GrammarNode node, int point) {
        return follow[node.id()].get(Math.min(point, BEYOND_ASCII));
    }

    private static BitSet ownFirst(GrammarNode node) {
        var points = new BitSet();
        if (node.kind() == GrammarNode.GrammarNodeKind.CHARACTERS) {
            node.set()
                    .spans()
                    .forEach(span ->
                            points.set(Math.min(span.first(), BEYOND_ASCII), Math.min(span.last(), BEYOND_ASCII) + 1));
        } else if (node.width() > 0) {
            node.spellings().forEach(spelling -> points.set(Math.min(spelling.codePointAt(0), BEYOND_ASCII)));
        }
        return points;
    }

    private void growFirst(GrammarNode node) {
        for (GrammarNode child : node.children()) {
            add(first[node.id()], first[child.id()]);
            if (node.kind() == GrammarNode.GrammarNodeKind.SEQUENCE && !language.isNullable(child)) {
                return;
            }
        }
    }

    private void growFollow(GrammarNode node) {
        var after = (BitSet) follow[node.id()].clone();
        if (node.kind() == GrammarNode.GrammarNodeKind.REPETITION && node.most() > 1) {
            after.or(first[node.id()]);
        }
        for (int i = node.children().size() - 1; i >= 0; i--) {
            GrammarNode child = node.child(i);
            add(follow[child.id()], after);
            if (node.kind() == GrammarNode.GrammarNodeKind.SEQUENCE) {
                if (!language.isNullable(child)) {
                    after.clear();
                }
                after.or(first[child.id()]);
            }
        }
    }

    private void add(BitSet set, BitSet more) {
        int before = set.cardinality();
        set.or(more);
        grown |= set.cardinality() > before;
    }
}
