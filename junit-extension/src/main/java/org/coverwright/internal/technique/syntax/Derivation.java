package org.coverwright.internal.technique.syntax;

import java.util.List;
import java.util.function.Consumer;

/** One way in which a node produces a text. Derivations share their parts. */
final class Derivation {
    // Far past every limit, and small enough that multiplying by a repeat count cannot overflow.
    private static final long HUGE = 1L << 30;

    private final GrammarNode node;
    private final int option;
    private final List<Derivation> parts;
    private final long length;
    private final long size;
    private final int height;

    /** Is told each option that a derivation takes. */
    @FunctionalInterface
    interface OptionVisitor {
        void took(GrammarNode node, int option);
    }

    /**
     * @param parts one for a rule or a choice, and one for each child of a sequence. A repetition that is not absent
     *     has its first round, and then the one that all later rounds repeat.
     */
    Derivation(GrammarNode node, int option, List<Derivation> parts) {
        this.node = node;
        this.option = option;
        this.parts = parts;
        long characters = node.width();
        long elements = 1;
        int tallest = 0;
        for (int i = 0; i < parts.size(); i++) {
            characters += times(i) * parts.get(i).length;
            elements += times(i) * parts.get(i).size;
            tallest = Math.max(tallest, parts.get(i).height);
        }
        this.length = Math.min(characters, HUGE);
        this.size = Math.min(elements, HUGE);
        this.height = tallest + 1;
    }

    static Derivation repeating(GrammarNode repetition, int count, Derivation first, Derivation later) {
        return new Derivation(
                repetition, count, count == 0 ? List.of() : count == 1 ? List.of(first) : List.of(first, later));
    }

    /** A derivation of arbitrary text in place of an element. The grammar need not allow it. */
    static Derivation foreign(GrammarNode in, String text) {
        return new Derivation(
                new GrammarNode(
                        -1, GrammarNode.GrammarNodeKind.LITERAL, in.rule(), new GrammarElement.Literal(text, false)),
                0,
                List.of());
    }

    private int times(int part) {
        return node.kind() == GrammarNode.GrammarNodeKind.REPETITION && part == 1 ? option - 1 : 1;
    }

    GrammarNode node() {
        return node;
    }

    int option() {
        return option;
    }

    List<Derivation> parts() {
        return parts;
    }

    /** The length of the text, in code points. */
    long length() {
        return length;
    }

    long size() {
        return size;
    }

    int height() {
        return height;
    }

    boolean isWithinLimits() {
        return length <= GrammarCostLimit.SENTENCE_LENGTH && size <= GrammarCostLimit.DERIVATION_SIZE;
    }

    /** The text, with nothing between its tokens. */
    String text() {
        var text = new StringBuilder();
        write(text);
        return text.toString();
    }

    private void write(StringBuilder text) {
        if (node.kind() == GrammarNode.GrammarNodeKind.CHARACTERS) {
            text.appendCodePoint(option);
        } else if (node.kind() == GrammarNode.GrammarNodeKind.LITERAL) {
            text.append(node.spellings().get(option));
        }
        for (int i = 0; i < parts.size(); i++) {
            for (int round = 0; round < times(i) && parts.get(i).length > 0; round++) {
                parts.get(i).write(text);
            }
        }
    }

    /** Gives each token that is not empty, in order. */
    void forEachToken(Consumer<String> tokens) {
        if (length > 0 && !node.separatesTokens()) {
            tokens.accept(text());
        }
        for (int i = 0; i < parts.size() && node.separatesTokens(); i++) {
            for (int round = 0; round < times(i) && parts.get(i).length > 0; round++) {
                parts.get(i).forEachToken(tokens);
            }
        }
    }

    /** Whether no part has a text that its rule excepts. */
    boolean heedsExceptions(GrammarCostLimit budget) {
        EarleyRecogniser excluded = node.excluded();
        if (excluded != null && excluded.accepts(text(), budget)) {
            return false;
        }
        for (Derivation part : parts) {
            if (!part.heedsExceptions(budget)) {
                return false;
            }
        }
        return true;
    }

    void visit(OptionVisitor visitor) {
        visitor.took(node, node.kind() == GrammarNode.GrammarNodeKind.REPETITION ? visibleRounds() : option);
        for (Derivation part : parts) {
            part.visit(visitor);
        }
    }

    /** The number of rounds that produce text, since a parser cannot see the others; at least the required number. */
    private int visibleRounds() {
        int rounds = 0;
        for (int i = 0; i < parts.size(); i++) {
            rounds += parts.get(i).length > 0 ? times(i) : 0;
        }
        return Math.max(rounds, node.least());
    }
}
