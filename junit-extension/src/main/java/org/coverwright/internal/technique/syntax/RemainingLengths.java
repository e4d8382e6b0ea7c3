package org.coverwright.internal.technique.syntax;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.LongStream;

/** The least and the most characters that are left to match of a node without recursion, from some part of it on. */
final class RemainingLengths {
    private static final long ENDLESS = Integer.MAX_VALUE;

    private final Map<GrammarNode, Long> least = new HashMap<>();
    private final Map<GrammarNode, Long> most = new HashMap<>();

    /** @param dot how many of the node's characters, parts or rounds are matched already */
    long least(GrammarNode node, int dot) {
        LongStream parts = node.children().stream().mapToLong(child -> whole(child, least, false));
        return switch (node.kind()) {
            case CHARACTERS, LITERAL -> node.width() - dot;
            case RULE, CHOICE -> parts.min().orElseThrow();
            case SEQUENCE -> parts.skip(dot).sum();
            case REPETITION -> Math.min(ENDLESS, Math.max(0, node.least() - dot) * parts.sum());
        };
    }

    /** @param dot as for {@link #least} */
    long most(GrammarNode node, int dot) {
        LongStream parts = node.children().stream().mapToLong(child -> whole(child, most, true));
        long length = switch (node.kind()) {
            case CHARACTERS, LITERAL -> node.width() - dot;
            case RULE, CHOICE -> parts.max().orElseThrow();
            case SEQUENCE -> parts.skip(dot).sum();
            case REPETITION -> (node.most() - dot) * parts.sum();
        };
        return Math.min(length, ENDLESS);
    }

    private long whole(GrammarNode node, Map<GrammarNode, Long> known, boolean longest) {
        Long length = known.get(node);
        if (length == null) {
            length = longest ? most(node, 0) : least(node, 0);
            known.put(node, length);
        }
        return length;
    }
}
