package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a text is in a language, by Earley's algorithm with Aycock and Horspool's step over empty rules. It
 * takes any grammar: left recursion, ambiguity and cycles included. Repetitions are counted, not unrolled.
 */
final class EarleyRecogniser {
    private final RuleLanguage language;
    private final LookaheadSets lookahead;
    private final @Nullable NodeCall[] latestCalls;

    // Positions go on from one text to the next, so that nothing has to be cleared between texts.
    private long position;

    // Without the links that a derivation needs, the items of earlier positions can be collected.
    private boolean tracing;

    /** A node that was begun at a position, with the items that wait for it to end. */
    private static final class NodeCall {
        final GrammarNode node;
        final long origin;
        final int index;
        final List<EarleyItem> waiting = new ArrayList<>(2);
        long endedAt = -1;
        long advancedAt = -1;
        int firstDot;

        @Nullable
        Set<Integer> otherDots;

        NodeCall(GrammarNode node, long origin, int index) {
            this.node = node;
            this.origin = origin;
            this.index = index;
        }

        boolean isNew(int dot, long at) {
            if (advancedAt != at) {
                advancedAt = at;
                firstDot = dot;
                otherDots = null;
                return true;
            }
            if (dot != firstDot && otherDots == null) {
                otherDots = new HashSet<>();
            }
            return dot != firstDot && requireNonNull(otherDots).add(dot);
        }
    }

    /**
     * An Earley item: a call that is matched up to the dot, and the first way in which it got there.
     *
     * @param passed the ended item of the child that it last stepped over, or null if that was empty or a character
     */
    private record EarleyItem(
            NodeCall call,
            int dot,
            @Nullable EarleyItem previous,
            @Nullable EarleyItem passed,
            int point) {}

    /**
     * @param end the index after the longest match, or else the index from which it was sought
     * @param reached the index up to which the text could be the start of a match
     */
    record PrefixMatch(int end, int reached) {}

    EarleyRecogniser(RuleLanguage language) {
        this.lookahead = new LookaheadSets(language);
        this.language = language;
        this.latestCalls = new NodeCall[language.nodes().size()];
    }

    /** The recogniser of a rule that may use the grammar's rules, with nothing between tokens. */
    static EarleyRecogniser of(GrammarRule rule, Grammar grammar, GrammarCostLimit budget) {
        Grammar spelt = grammar.withoutGaps();
        return new EarleyRecogniser(new RuleLanguage(spelt, spelt, rule, budget));
    }

    RuleLanguage language() {
        return language;
    }

    /** Whether the text is in the language. A grammar's tokens are found by longest match. */
    boolean accepts(String text, GrammarCostLimit budget) {
        TextScan scan = scanOf(text, budget);
        return scan != null && (scan.isValidAndEmpty() || scan.parse(false) != null);
    }

    /** Tells the visitor the options of one derivation of the text, if it has any. */
    void visit(String text, GrammarCostLimit budget, Derivation.OptionVisitor visitor) {
        TextScan scan = scanOf(text, budget);
        if (scan == null) {
            return;
        } else if (scan.isValidAndEmpty()) {
            language.shortest(language.start()).visit(visitor);
        }
        var open = new ArrayDeque<EarleyItem>();
        Optional.ofNullable(scan.parse(true)).ifPresent(open::add);
        while (!open.isEmpty()) {
            EarleyItem ended = open.pop();
            GrammarNode node = ended.call().node;
            var steps = new ArrayDeque<EarleyItem>();
            for (EarleyItem step = ended; step.previous() != null; step = step.previous()) {
                steps.push(step);
                if (step.passed() != null) {
                    open.push(step.passed());
                } else if (node.kind() == GrammarNode.GrammarNodeKind.SEQUENCE) {
                    language.shortest(node.child(step.dot() - 1)).visit(visitor);
                }
            }
            visitor.took(node, optionOf(ended, steps));
        }
    }

    private static int optionOf(EarleyItem ended, Collection<EarleyItem> steps) {
        GrammarNode node = ended.call().node;
        return switch (node.kind()) {
            case RULE, SEQUENCE -> 0;
            case CHOICE ->
                node.children().indexOf(requireNonNull(ended.passed()).call().node);
            case REPETITION -> Math.max(steps.size(), node.least());
            case CHARACTERS -> ended.point();
            case LITERAL -> {
                var spelling = new StringBuilder();
                steps.forEach(step -> spelling.appendCodePoint(step.point()));
                yield node.spellings().indexOf(spelling.toString());
            }
        };
    }

    /** The longest part of the text, from an index on, that is in the language. It must be one without a lexer. */
    synchronized PrefixMatch longestPrefix(String text, int from, GrammarCostLimit budget) {
        if (!lookahead.mayStart(language.start(), text.codePointAt(from))) {
            return new PrefixMatch(from, from);
        }
        tracing = false;
        var scan = new TextScan(text, null, true, budget);
        scan.run(from);
        return new PrefixMatch(Math.max(from, scan.end), scan.at);
    }

    /** The text without its gaps, or null if it cannot be cut into tokens. */
    private @Nullable TextScan scanOf(String text, GrammarCostLimit budget) {
        if (language.lexer().isEmpty()) {
            return new TextScan(text, null, false, budget);
        }
        List<String> tokens = language.lexer().get().split(text, budget).orElse(null);
        if (tokens == null) {
            return null;
        }
        var joined = new StringBuilder();
        var starts = new BitSet();
        for (String token : tokens) {
            starts.set(joined.length());
            joined.append(token);
        }
        starts.set(joined.length());
        return new TextScan(joined.toString(), starts, false, budget);
    }

    /** One pass over a text. */
    private final class TextScan {
        private final String text;
        private final @Nullable BitSet tokenStarts;
        private final boolean endsAnywhere;
        private final GrammarCostLimit budget;
        private int at;

        // The start rule's latest ended item, and the index at which it ended.
        private @Nullable EarleyItem ended;
        private int end = -1;

        TextScan(String text, @Nullable BitSet tokenStarts, boolean endsAnywhere, GrammarCostLimit budget) {
            this.text = text;
            this.tokenStarts = tokenStarts;
            this.endsAnywhere = endsAnywhere;
            this.budget = budget;
        }

        /** Reads on for as long as some item takes the next character. */
        void run(int from) {
            position++;
            at = from;
            var items = new ArrayList<EarleyItem>();
            NodeCall root = call(language.start(), at, items);
            for (; ; position++) {
                int point = at < text.length() ? text.codePointAt(at) : -1;
                var scanned = new ArrayList<EarleyItem>();
                for (int i = 0; i < items.size(); i++) {
                    EarleyItem item = items.get(i);
                    NodeCall call = item.call();
                    budget.spend(1);
                    if (isEnded(item) && call.origin < position && call.endedAt < position) {
                        call.endedAt = position;
                        if (call.equals(root)) {
                            ended = item;
                            end = at;
                        }
                        complete(item, point, items);
                    }
                    if (point >= 0 && item.dot() < call.node.width() && call.node.takes(item.dot(), point)) {
                        scanned.add(new EarleyItem(call, item.dot() + 1, tracing ? item : null, null, point));
                    }
                    predict(item, point, this, items);
                }
                if (scanned.isEmpty()) {
                    return;
                }
                at += Character.charCount(point);
                items = scanned;
            }
        }

        /** Steps over the ended node in each item that waits for it. Looking ahead keeps right recursion linear. */
        private void complete(EarleyItem item, int point, List<EarleyItem> items) {
            NodeCall call = item.call();
            EarleyRecogniser excluded = call.node.excluded();
            if ((point >= 0 && !endsAnywhere && !lookahead.mayFollow(call.node, point))
                    || (excluded != null && excluded.accepts(text.substring(call.index, at), budget))) {
                return;
            }
            boolean mayBeToken = tokenStarts == null
                    || call.node.separatesTokens()
                    || (tokenStarts.get(call.index) && tokenStarts.nextSetBit(call.index + 1) == at);
            budget.spend(call.waiting.size());
            for (EarleyItem waiting : call.waiting) {
                if (mayBeToken || !waiting.call().node.separatesTokens()) {
                    advance(waiting, item, items);
                }
            }
        }

        /** The start rule's ended item, if the whole text is in the language and is not empty. */
        @Nullable
        EarleyItem parse(boolean traced) {
            synchronized (EarleyRecogniser.this) {
                tracing = traced;
                run(0);
            }
            return end == text.length() ? ended : null;
        }

        boolean isValidAndEmpty() {
            return text.isEmpty() && language.isNullable(language.start());
        }
    }

    private boolean isEnded(EarleyItem item) {
        GrammarNode node = item.call().node;
        return switch (node.kind()) {
            case RULE, CHOICE -> item.dot() == 1;
            case SEQUENCE -> item.dot() == node.children().size();
            case REPETITION -> item.dot() >= node.least() || language.isNullable(node.child(0));
            case CHARACTERS, LITERAL -> item.dot() == node.width();
        };
    }

    private void predict(EarleyItem item, int point, TextScan scan, List<EarleyItem> items) {
        GrammarNode node = item.call().node;
        if (node.kind() == GrammarNode.GrammarNodeKind.SEQUENCE) {
            if (item.dot() < node.children().size()) {
                await(node.child(item.dot()), item, point, scan, items);
                if (language.isNullable(node.child(item.dot()))) {
                    advance(item, null, items);
                }
            }
        } else if (item.dot() < (node.kind() == GrammarNode.GrammarNodeKind.REPETITION ? node.most() : 1)) {
            scan.budget.spend(node.children().size() / 4);
            for (GrammarNode child : node.children()) {
                await(child, item, point, scan, items);
            }
        }
    }

    private void await(GrammarNode child, EarleyItem parent, int point, TextScan scan, List<EarleyItem> items) {
        // A search for a prefix must also say how far a part of a terminal matches.
        if (point >= 0
                && lookahead.mayStart(child, point)
                && (scan.endsAnywhere || lookahead.mayMatch(child, scan.text, scan.at))) {
            call(child, scan.at, items).waiting.add(parent);
        }
    }

    private NodeCall call(GrammarNode node, int index, List<EarleyItem> items) {
        NodeCall call = latestCalls[node.id()];
        if (call == null || call.origin != position) {
            call = new NodeCall(node, position, index);
            latestCalls[node.id()] = call;
            items.add(new EarleyItem(call, 0, null, null, -1));
        }
        return call;
    }

    private void advance(EarleyItem item, @Nullable EarleyItem passed, List<EarleyItem> items) {
        int dot = item.call().node.dotAfter(item.dot());
        if (item.call().isNew(dot, position)) {
            items.add(new EarleyItem(item.call(), dot, tracing ? item : null, tracing ? passed : null, -1));
        }
    }
}
