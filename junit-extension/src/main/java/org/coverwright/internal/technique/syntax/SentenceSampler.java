package org.coverwright.internal.technique.syntax;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Draws random derivations of a grammar. It passes over lookarounds, so a caller must check the texts against those. */
public final class SentenceSampler implements Function<Random, String> {
    // After so many nodes, or so deep, a derivation ends in the shortest way.
    private static final int MOST_NODES = 2_000;
    private static final int DEEPEST = 60;
    // A repetition has up to 2^6 rounds more than its least, each order of magnitude as often as any other.
    private static final int MAGNITUDES = 7;
    private static final int FEW_CHARACTERS = 500;

    private final RuleLanguage language;
    private final Map<Integer, int[]> alphabets = new HashMap<>();

    public SentenceSampler(Grammar grammar, String start) {
        this.language = new RuleLanguage(grammar, start, new GrammarCostLimit(grammar.place()));
        language.nodes().stream()
                .filter(node -> node.kind() == GrammarNode.GrammarNodeKind.CHARACTERS)
                .forEach(node -> alphabets.put(node.id(), alphabetOf(node.set())));
    }

    /** All members of a small set. Of a large one such as {@code [^,]}, the printable ASCII ones if it has any. */
    private static int[] alphabetOf(CharacterSet set) {
        int[] first = set.spans().stream()
                .flatMapToInt(span -> IntStream.rangeClosed(span.first(), Math.min(span.last(), set.horizon())))
                .filter(point -> !CharacterSet.isSurrogate(point))
                .limit(FEW_CHARACTERS)
                .toArray();
        int[] printable =
                CharacterSet.plainestFirst().filter(set::contains).distinct().toArray();
        return first.length == FEW_CHARACTERS && printable.length > 0 ? printable : first;
    }

    @Override
    public String apply(Random random) {
        var draw = new SentenceDraw(random);
        draw.derive(language.start(), 0);
        return draw.text.toString();
    }

    private final class SentenceDraw {
        private final Random random;
        private final StringBuilder text = new StringBuilder();
        private int nodes;

        SentenceDraw(Random random) {
            this.random = random;
        }

        void derive(GrammarNode node, int depth) {
            if (++nodes > MOST_NODES || depth > DEEPEST) {
                text.append(language.shortest(node).text());
                return;
            }
            switch (node.kind()) {
                case RULE, CHOICE ->
                    derive(node.child(random.nextInt(node.children().size())), depth + 1);
                case SEQUENCE -> node.children().forEach(child -> derive(child, depth + 1));
                case REPETITION -> {
                    int rounds = node.least() + furtherRounds(node);
                    for (int i = 0; i < rounds && (i < node.least() || nodes < MOST_NODES); i++) {
                        derive(node.child(0), depth + 1);
                    }
                }
                case CHARACTERS -> {
                    int[] alphabet = requireNonNull(alphabets.get(node.id()));
                    text.appendCodePoint(
                            alphabet.length == 0 ? node.set().plainest() : alphabet[random.nextInt(alphabet.length)]);
                }
                case LITERAL ->
                    text.append(
                            node.spellings().get(random.nextInt(node.spellings().size())));
            }
        }

        private int furtherRounds(GrammarNode repetition) {
            int span = repetition.most() - repetition.least();
            return span < 1 << MAGNITUDES ? random.nextInt(span + 1) : random.nextInt(1 << random.nextInt(MAGNITUDES));
        }
    }
}
