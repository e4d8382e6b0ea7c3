package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.coverwright.internal.util.DisplayText;
import org.jspecify.annotations.Nullable;

/**
 * An element at its place in a grammar, linked to what it consists of. A rule is one node, which all references share.
 *
 * <p>A node offers numbered options, and a derivation takes one: the index of an alternative or of a spelling, a repeat
 * count, or a code point.
 */
final class GrammarNode {
    enum GrammarNodeKind {
        RULE,
        SEQUENCE,
        CHOICE,
        REPETITION,
        CHARACTERS,
        LITERAL
    }

    /** Ten digits are too many for an {@code int}, and twenty for a {@code long}. */
    private static final List<Integer> LONG_RUNS = List.of(10, 20);

    private final int id;
    private final GrammarNodeKind kind;
    private final GrammarRule rule;
    private final GrammarElement element;
    private final List<GrammarNode> children = new ArrayList<>();
    private final List<String> spellings;
    private final int[] points;
    private @Nullable String label;
    private @Nullable GrammarNode lookaroundBody;
    private @Nullable EarleyRecogniser excluded;
    private boolean separatesTokens;

    GrammarNode(int id, GrammarNodeKind kind, GrammarRule rule, GrammarElement element) {
        this.id = id;
        this.kind = kind;
        this.rule = rule;
        this.element = element;
        this.spellings = kind == GrammarNodeKind.LITERAL
                ? spellingsOf(
                        element instanceof GrammarElement.Literal literal ? literal : GrammarElement.Literal.EMPTY)
                : List.of();
        this.points =
                spellings.isEmpty() ? new int[0] : spellings.get(0).codePoints().toArray();
    }

    /** The node for a lookaround. It counts as an empty literal, except in a {@link LanguageAutomaton}. */
    static GrammarNode ofLookaround(int id, GrammarRule rule, GrammarElement.Lookaround lookaround, GrammarNode body) {
        var node = new GrammarNode(id, GrammarNodeKind.LITERAL, rule, lookaround);
        node.lookaroundBody = body;
        return node;
    }

    /** The node for {@code A - B}: a sequence whose one child is A. */
    static GrammarNode ofDifference(
            int id, GrammarRule rule, GrammarElement.SetDifference difference, EarleyRecogniser excluded) {
        var node = new GrammarNode(id, GrammarNodeKind.SEQUENCE, rule, difference);
        node.excluded = excluded;
        return node;
    }

    /** For {@code A - B}, the recogniser of B. Null for other nodes. */
    @Nullable
    EarleyRecogniser excluded() {
        return excluded;
    }

    /** Whether white space may stand between the node's parts. A part within which none may is a token. */
    boolean separatesTokens() {
        return separatesTokens;
    }

    void separateTokens() {
        separatesTokens = true;
    }

    boolean isLookaround() {
        return lookaroundBody != null;
    }

    GrammarElement.Lookaround lookaround() {
        return (GrammarElement.Lookaround) element;
    }

    GrammarNode lookaroundBody() {
        return requireNonNull(lookaroundBody);
    }

    /** The lookaround that holds where this one does not. */
    GrammarNode negated() {
        GrammarElement.Lookaround own = lookaround();
        return ofLookaround(
                id,
                rule,
                new GrammarElement.Lookaround(own.body(), own.ahead(), !own.negated(), own.label()),
                lookaroundBody());
    }

    /** This repetition with one count only. */
    GrammarNode repeatedExactly(int count) {
        var exact = new GrammarNode(
                id,
                kind,
                rule,
                new GrammarElement.Repetition(((GrammarElement.Repetition) element).body(), count, count));
        exact.children.add(child(0));
        return exact;
    }

    GrammarElement element() {
        return element;
    }

    private static List<String> spellingsOf(GrammarElement.Literal literal) {
        String text = literal.text();
        return literal.ignoreCase()
                ? Stream.of(text, inCase(text, true), inCase(text, false))
                        .distinct()
                        .toList()
                : List.of(text);
    }

    /** Changes ASCII letters only. */
    static String inCase(String text, boolean upper) {
        var changed = new StringBuilder();
        text.codePoints().forEach(point -> changed.appendCodePoint(inCase(point, upper)));
        return changed.toString();
    }

    private static int inCase(int point, boolean upper) {
        return point > 'z' ? point : upper ? Character.toUpperCase(point) : Character.toLowerCase(point);
    }

    int id() {
        return id;
    }

    GrammarNodeKind kind() {
        return kind;
    }

    /** The rule that this node is, or is part of. */
    GrammarRule rule() {
        return rule;
    }

    List<GrammarNode> children() {
        return children;
    }

    GrammarNode child(int index) {
        return children.get(index);
    }

    String label() {
        if (label == null) {
            label = ElementWording.of(element);
        }
        return label;
    }

    int least() {
        return ((GrammarElement.Repetition) element).least();
    }

    int most() {
        return ((GrammarElement.Repetition) element).most();
    }

    /** How far a match has got after one more part. Past its least, an unbounded repetition's count does not matter. */
    int dotAfter(int dot) {
        return kind == GrammarNodeKind.REPETITION && most() == GrammarElement.Repetition.UNBOUNDED
                ? Math.min(dot + 1, least())
                : dot + 1;
    }

    /** Describes one of the node's options, with the rule that the node is in. */
    String describe(int option) {
        String in = " in " + rule.name();
        return switch (kind) {
            case RULE, SEQUENCE -> label();
            case CHOICE -> child(option).label() + in;
            case REPETITION ->
                child(0).label() + " "
                        + (option == 0 ? "absent" : isOption() ? "present" : DisplayText.count(option, "time")) + in;
            case CHARACTERS -> CharacterSet.name(option) + " for " + label() + in;
            case LITERAL -> DisplayText.literal(spellings.get(option)) + " for " + label() + in;
        };
    }

    boolean isOption() {
        return kind == GrammarNodeKind.REPETITION && least() == 0 && most() == 1;
    }

    CharacterSet set() {
        return ((GrammarElement.CharacterClass) element).set();
    }

    /** A literal as written, and then in the other letter cases that it allows. */
    List<String> spellings() {
        return spellings;
    }

    /** The number of characters that a terminal matches. */
    int width() {
        return kind == GrammarNodeKind.CHARACTERS ? 1 : points.length;
    }

    /** Whether a terminal takes this character at this index. */
    boolean takes(int index, int point) {
        if (kind == GrammarNodeKind.CHARACTERS) {
            return set().contains(point);
        }
        return points[index] == point || (spellings.size() > 1 && inCase(points[index], true) == inCase(point, true));
    }

    /** The options that a test should take: each alternative, the boundary counts, the ends of ranges, each case. */
    List<Integer> options() {
        return switch (kind) {
            case RULE, SEQUENCE -> List.of(0);
            case CHOICE -> IntStream.range(0, children.size()).boxed().toList();
            case LITERAL -> IntStream.range(0, spellings.size()).boxed().toList();
            case CHARACTERS -> set().ends();
            case REPETITION ->
                Stream.of(least(), Math.min(least() + 1, most()), most())
                        .filter(count -> count != GrammarElement.Repetition.UNBOUNDED)
                        .distinct()
                        .toList();
        };
    }

    /** The {@link #options}, and the long runs of an unbounded repetition, which are tried alone and not combined. */
    List<Integer> optionsWithLongRuns() {
        return kind == GrammarNodeKind.REPETITION && most() == GrammarElement.Repetition.UNBOUNDED
                ? Stream.concat(options().stream(), LONG_RUNS.stream().filter(count -> count > least() + 1))
                        .toList()
                : options();
    }
}
