package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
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
    private final @Nullable NodeCall[] latestCalls;

    // Positions go on from one text to the next, so that nothing has to be cleared between texts.
    private long position;

    // Without the links that a derivation needs, the items of earlier positions can be collected.
    private boolean tracing;

    /** A node that was begun at a position, with the items that wait for it to end. */
    private static final class NodeCall {
        final GrammarNode node;
        final long origin;
        final List<EarleyItem> waiting = new ArrayList<>(2);
        long endedAt = -1;
        long advancedAt = -1;
        int firstDot;

        @Nullable
        Set<Integer> otherDots;

        NodeCall(GrammarNode node, long origin) {
            this.node = node;
            this.origin = origin;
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

    EarleyRecogniser(RuleLanguage language) {
        this.language = language;
        this.latestCalls = new NodeCall[language.nodes().size()];
    }

    boolean accepts(String text, GrammarCostLimit budget) {
        return text.isEmpty() ? language.isNullable(language.start()) : parse(text, false, budget) != null;
    }

    /** Tells the visitor the options of one derivation of the text, if it has any. */
    void visit(String text, GrammarCostLimit budget, Derivation.OptionVisitor visitor) {
        if (text.isEmpty() && language.isNullable(language.start())) {
            language.shortest(language.start()).visit(visitor);
        }
        var open = new ArrayDeque<EarleyItem>();
        Optional.ofNullable(parse(text, true, budget)).ifPresent(open::add);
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

    /** The start rule's ended item, for a text that is not empty and is in the language. */
    private synchronized @Nullable EarleyItem parse(String text, boolean traced, GrammarCostLimit budget) {
        tracing = traced;
        position++;
        var items = new ArrayList<EarleyItem>();
        NodeCall root = call(language.start(), items);
        for (int at = 0; !items.isEmpty(); position++) {
            int point = at < text.length() ? text.codePointAt(at) : -1;
            var scanned = new ArrayList<EarleyItem>();
            for (int i = 0; i < items.size(); i++) {
                EarleyItem item = items.get(i);
                NodeCall call = item.call();
                budget.spend(1);
                if (isEnded(item) && call.origin < position && call.endedAt < position) {
                    if (point < 0 && call.equals(root)) {
                        return item;
                    }
                    call.endedAt = position;
                    budget.spend(call.waiting.size());
                    for (EarleyItem waiting : call.waiting) {
                        advance(waiting, item, items);
                    }
                }
                if (point >= 0 && item.dot() < call.node.width() && call.node.takes(item.dot(), point)) {
                    scanned.add(new EarleyItem(call, item.dot() + 1, tracing ? item : null, null, point));
                }
                predict(item, point, items, budget);
            }
            at += Character.charCount(point);
            items = scanned;
        }
        return null;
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

    private void predict(EarleyItem item, int point, List<EarleyItem> items, GrammarCostLimit budget) {
        GrammarNode node = item.call().node;
        if (node.kind() == GrammarNode.GrammarNodeKind.SEQUENCE) {
            if (item.dot() < node.children().size()) {
                await(node.child(item.dot()), item, point, items);
                if (language.isNullable(node.child(item.dot()))) {
                    advance(item, null, items);
                }
            }
        } else if (item.dot() < (node.kind() == GrammarNode.GrammarNodeKind.REPETITION ? node.most() : 1)) {
            budget.spend(node.children().size() / 4);
            for (GrammarNode child : node.children()) {
                await(child, item, point, items);
            }
        }
    }

    private void await(GrammarNode child, EarleyItem parent, int point, List<EarleyItem> items) {
        if (point >= 0 && (child.width() == 0 || child.takes(0, point))) {
            call(child, items).waiting.add(parent);
        }
    }

    private NodeCall call(GrammarNode node, List<EarleyItem> items) {
        NodeCall call = latestCalls[node.id()];
        if (call == null || call.origin != position) {
            call = new NodeCall(node, position);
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
